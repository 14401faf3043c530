### Model-written, and not reviewed by a native speaker.

## The board

in-the-sewers = En las Cloacas
no-keystones = Aún no hay Piedras
count-keystones =
    { $count ->
        [one] { $count } Piedra
       *[other] { $count } Piedras
    }
stones-purple =
    { $count ->
        [0] ninguna morada
        [one] { $count } morada
       *[other] { $count } moradas
    }
stones-yellow =
    { $count ->
        [0] ninguna amarilla
        [one] { $count } amarilla
       *[other] { $count } amarillas
    }
stones-orange =
    { $count ->
        [0] ninguna naranja
        [one] { $count } naranja
       *[other] { $count } naranjas
    }
stones-blue =
    { $count ->
        [0] ninguna azul
        [one] { $count } azul
       *[other] { $count } azules
    }
stones-red =
    { $count ->
        [0] ninguna roja
        [one] { $count } roja
       *[other] { $count } rojas
    }
stones-green =
    { $count ->
        [0] ninguna verde
        [one] { $count } verde
       *[other] { $count } verdes
    }
initial-purple = M
initial-yellow = Am
initial-orange = N
initial-blue = Az
initial-red = R
initial-green = V
face-down = boca abajo
still-choosing = aún eligiendo
for-everybody = Para todos
for-player = Para { $name }

## A Slab

players = Jugadores
numbskull = Zoquete
at-home = En Casa
most-filthy = Mugrienta Majestad
misses-turns =
    { $count ->
        [one] Pierde { $count } turno
       *[other] Pierde { $count } turnos
    }
extra-turns =
    { $count ->
        [one] { $count } turno extra
       *[other] { $count } turnos extra
    }
grunt-kidnapped = Esbirro secuestrado
grunt-has = El Esbirro lleva { $stones }
count-weapons =
    { $count ->
        [one] { $count } Arma
       *[other] { $count } Armas
    }
count-fates =
    { $count ->
        [one] { $count } carta de Destino
       *[other] { $count } cartas de Destino
    }
power-is-active = Activo
ranger-powers = { $ranger } tiene cada poder mientras no haya ninguna Piedra de ese color en la Losa.
numbskull-has-no-card = Un Zoquete aún no tiene carta de Ranger. Cae en una Lápida para ascender.
from-fate = Destino
card-from-pack = Esta carta viene del paquete de la mesa y puede ser distinta de la de tu caja.

## A player's cards

hide-cards = Ocultar
my-cards = Mis cartas
your-cards = Tus cartas
no-cards = No tienes cartas.
how-to-earn-cards = Ganas una por cada Piedra que sueltas.
play-card = Jugar { $title }
play = Jugar
secret-fate-card = Carta de Destino secreta
fate-card = Carta de Destino
look-at-cards = Mirar mis cartas
not-this-rank = ¿No es { $rank }?
end-turn = Terminar mi turno
card-from-box = Una de la caja
card-of-referee = Una copia de una del árbitro

## Dr Mastiff, duels and slips

mastiff = Dr Mastiff
mastiff-speaks-here = Dr Mastiff habla desde este teléfono
listen-to-tape = Escuchen la cinta.
get-tape-ready = Preparen la cinta.
tape-starts-in = La cinta empieza en { $count }
press-play-in = Pulsa Play en { $count }
clock-stopped = El reloj se ha parado. Toca Cinta y ponlo a la par.
pause-tape = Pausen también la cinta.
duel = Duelo
weapon-duel = ¡Duelo de Armas!
takes-duel = { $name } gana el duelo
tie = ¡Empate!
plays-fate = { $name } juega una carta de Destino
draws-fate = { $name } roba una carta de Destino
pit = El Pozo de la Mugre

## The tools at the top of a phone

tool-tape = Cinta
tool-record = Anotar
tool-booklet = Manual
tool-segments = Sectores
tool-order = Orden
tool-penalty = Castigo
mark-cue = Marcar intervención
cue-marked = La intervención { $number } queda marcada en { $time }. Ponle texto más tarde, en Cinta.
free-play = Sigan jugando y anoten lo que importe
party-on = Seguid jugando. El Dr Mastiff os vigila.
pause = Pausa
go-on = Continuar
somebody-won = Alguien ha ganado
who-won = ¿Quién ha ganado?
link-a-tv = Pausar y responder desde una tele
any-key = Dilo, y pulsa cualquier tecla o toca donde quieras.
answer-together = Un toque responde por todos

## The owner's own copy of the tape

show-screen-key = Mostrar la clave de pantalla
fill-screen = Pantalla completa

## Making a table

seconds = { $seconds } s
minutes = { $minutes } min
suit-the-players = Según los jugadores
pack-not-loaded = Ese archivo no se ha cargado, y tu caja sigue como estaba.
edit-box = Editar mi caja
add-file = Añadir un archivo
built-in-box = La incluida
use-box = Usar «{ $title }»
mend-box = Tu caja tiene un error. Corrígelo para poder jugar con ella.
built-in-pack = Usar la incluida
packed-rangers = Rangers: { $count }
packed-weapons = Nombres de Armas: { $count }
packed-fate = Cartas de Destino: { $count }
packed-cues = Intervenciones: { $count }
pack-extends = Se suma al paquete incluido.
pack-counts-down = Sus tiempos se leen como tiempo restante.

## My box: a pack, made on a phone

marked-line = Habla Dr Mastiff.
our-box = Nuestra caja
my-box = Mi caja
box-about = Haz que el árbitro coincida con tu juego. Cada cambio se guarda al momento. Escribe { $placeholder } para el nombre de un jugador.
for-next-game = Los cambios valen desde la próxima partida.
pack-name = Nombre de este paquete
pack-language = El idioma en que está escrito
keep-built-in = Conservar también las cartas de Destino y las intervenciones incluidas
section-rangers = Los Rangers y sus poderes
section-fate = Cartas de Destino
section-cues = Intervenciones
add-fate = Añadir una carta de Destino
add-cues = Añadir una intervención
remove-entry = Quitarla
save-pack = Guardarlo o compartirlo
start-again = Empezar de nuevo
empty-box-question = ¿Sacarlo todo de tu caja? Deshacer lo recupera.
empty-box = Sí, vaciarla
undo-change = Deshacer
box-done = Listo
more-entries = Mostrar más (sin mostrar: { $count })
put-in-box = Meterlo en mi caja
leave-box = Dejar mi caja como está
box-arrived = La caja de tu otro teléfono
box-has = Ya está en tu caja. { $contents }
way-add = Añadir a lo mío
way-replace = Sustituir lo mío
way-keep = Dejar solo lo mío
line-left-out = La línea { $line } no se ha entendido y queda fuera: { $text }
more-left-out = Más líneas que quedan fuera: { $count }
ranger-name = Nombre
stone-earns = { $stone } da
card-title = Título
card-text = Lo que dice
card-kind = Tipo
card-rule = Su regla
who-for = Para quién es
cue-when = Cuándo
cue-any-time = En cualquier momento
cue-times = 12:30 es tiempo jugado y -12:30 es tiempo restante.
cue-source = Pertenece a
source-any = Cualquier cinta
source-tape = Mi cinta, según el reloj de la partida
source-video = Mi vídeo, desde el principio del archivo
cue-line = Lo que dice él
cue-reply = Una respuesta para librarse
cue-no-reply = Ninguna
what-happens = Qué pasa
and-then = Y luego
only-read-out = Nada: solo se lee en voz alta
nothing-more = Nada más
