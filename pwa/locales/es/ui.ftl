### Model-written, and not reviewed by a native speaker.

## On several screens

how-to-play-game = Cómo se juega a { $game }
how-to-play = Cómo se juega
undo = Deshacer
head-to-head = Cara a cara
back = Volver

## Copying, dice, files and time

copy = Copiar
copied = Copiado.
copy-by-hand = Está seleccionado: ahora elige Copiar.
not-rolled = sin tirar
choose-file = Elegir un archivo
use-no-file = No usar ningún archivo
file-as-before = El mismo archivo que la última vez
file-brought = Ha traído un archivo
file-cues = { $cues ->
    [one] tiene 1 intervención.
   *[other] tiene { $cues } intervenciones.
}
file-unread = { $lines ->
    [one] La línea { $first } no se ha entendido y se omite.
   *[other] No se han entendido { $lines } líneas y se omiten. La primera es la línea { $first }.
}
file-too-large = Ese archivo pasa de { $megabytes } MB, así que es demasiado grande. ¿Es el correcto?
seconds-left =
    { $seconds ->
        [one] Queda { $seconds } segundo
       *[other] Quedan { $seconds } segundos
    }

## Options

pace = Ritmo
number-automatic = auto
turn-clock-off = Sin reloj
pack = Caja
yes = Sí
no = No
none = Nada
in-seconds = { $seconds } s
in-minutes = { $minutes } min

## Players

colour-red = Rojo
colour-yellow = Amarillo
colour-green = Verde
colour-blue = Azul
colour-purple = Morado
colour-orange = Naranja
the-host = El anfitrión
the-game = El juego
the-referee = El árbitro
you = Tú
bot-names =
    Tuerca
    Chispa
    Piñón
    Cachivache
    Remache
    Muelle

## Rules

origin-printed = Impresa
origin-printed-meaning = Está en las reglas del propio juego.
origin-ruling = Criterio
origin-ruling-meaning = Así entendemos un hueco de las reglas impresas.
origin-house = Casera
origin-house-meaning = Inventada aquí. No es oficial.
rule-title = La regla
whole-rulebook = El reglamento completo

## Wins

won-of = Ganadas: { $won } de { $played }
streak = Lleva { $streak } seguidas. Mejor racha: { $best }.
best-run = Mejor racha: { $best }.
