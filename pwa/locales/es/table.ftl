### Model-written, and not reviewed by a native speaker.

## The table on a phone

title-table = { $game } { $code }
title-your-move = ¡Te toca! { $game } { $code }
menu = Menú
tap-too-late = Ese toque no se confirmó a tiempo, así que no se enviará con retraso.
reconnecting = Reconectando…
tap-for-sound = Toca la pantalla para oír el sonido
seat-left-device = { $name } ya no está en este dispositivo.
slower = Las jugadas llegan más despacio porque algo bloquea los WebSockets entre este dispositivo y el árbitro.
volume = Volumen

## The feed

what-happened = Lo que ha pasado
tap-a-line = Toca una línea si ves algo mal.
earlier = Anterior
back-to-turn = Vuelve el turno de { $name }.
line-undone = { $line } (deshecho)
latest-moves = Últimas jugadas
all-moves = Todas
plays-on = { $name } sigue jugando.
play-goes-back = La partida retrocede.

## The lobby

at-the-table = En la mesa
number-of = { $number } de { $all }
share-phone = Compartir este teléfono
take-a-seat = Sentarme
add-bot = Añadir un bot
shuffle = Mezclar
show-on-tv = Ver en una tele
set-up-board = Preparar el tablero
starting = Inicio de la partida
you-are-in = ¡Ya estás dentro!
host-starts = El anfitrión empieza la partida.
waiting-for-more =
    { $missing ->
        [one] Falta { $missing } más
       *[other] Faltan { $missing } más
    }
start-game = Empezar la partida
player-here = Un jugador en este dispositivo
no-phone-needed = Nadie necesita un teléfono propio. Este dice a quién le toca.
name = Nombre
add-player = Añadir jugador
set-up = Ajustes
change = Cambiar
change-set-up = Cambiar los ajustes
save = Guardar
own-colour = Color de { $name }
code-spelt = Código { $letters }
qr-seat = Código QR de este asiento
qr-join = Código QR para unirse
how-to-join = Cómo unirse
scan-or-type = Escanéalo o escribe el código en { $address }
use-address = Usar { $address } ({ $adapter })
cannot-connect = ¿Los teléfonos no se conectan?
other-addresses = Este equipo tiene otras direcciones. Elige la de la red Wi-Fi de los teléfonos.

## The menu

speak-here = Hablar desde este dispositivo
speak-here-note = Elige uno: una tele o un solo teléfono.
chime = Sonar en mi turno
board-is-right = El tablero manda: corregir la app
pause = Pausa
players-and-seats = Jugadores y asientos
take-over-as-host = Relevar al anfitrión
rulebook = Reglamento
replay = Repetición
more = Más
theme = Claro u oscuro
theme-auto = Automático
theme-light = Claro
theme-dark = Oscuro
gadgets-and-webhooks = Aparatos y webhooks
close-table-title = ¿Cerrar la mesa?
close-table-warning = La partida termina para todos y se revelan sus secretos.
close-unfinished-warning = Esta partida aún no tiene resultado y no contará en ninguna clasificación. Al cerrar se revelan sus secretos.
close-table = Cerrar la mesa
finish-now = Terminar ahora
lighten = Dejar de seguir las piezas
lighten-warning = Referee sigue haciendo su papel, y vosotros lleváis el tablero. Vale para el resto de la partida.
lighten-now = Dejar de seguirlas
who-wins = ¿Quién gana?
the-team = El equipo
leading = va delante
finish-needs-vote = La mesa lo votará.
finish-with = { $count ->
    [0] Terminar sin resultado
    [one] Terminar: gana { $name }
   *[other] Terminar en empate
}
concede = { $name } se rinde
concede-and-leave = { $name } se rinde y los demás siguen
no-result = Sin resultado
the-result = El resultado
send-to-bg-stats = Enviar a BG Stats
sit-out = Retirarse por ahora
sit-in = Volver
arriving = a la espera de volver
sitting-out = ausente
sits-out = { $name } se ha retirado por ahora.
conceded = se ha rendido
has-conceded = { $name } se ha rendido.
delete-table-title = ¿Borrar la mesa?
delete-table-warning = Su registro se borra del servidor, y no se puede deshacer. Los demás conservan la copia de sus teléfonos.
delete-table = Borrar la mesa
host-elsewhere = Ser anfitrión desde otro dispositivo
tv-address = Abre esta dirección en una tele, una tableta o un portátil. Solo muestra lo que todos pueden ver.
open-here = Abrirla en este dispositivo

## The TV

sound-is-on = Sonido activado
turn-sound-on = Activar sonido
full-screen = Pantalla completa
free-seat = Asiento libre
grab-a-phone = ¡Saca el teléfono y únete!
players = Jugadores
paused = En pausa

## Prompts

prompt-for = Por { $name }
answer-held = Guardado. Se enviará en cuanto vuelva la conexión.
app-rolls = Tira la app.
dice-entered = Dados anotados
take-back-die = Quitar el último dado
done = Listo
roll-dice =
    { $dice ->
        [1] Tirar
       *[other] Tirar { $dice } dados
    }
let-app-roll = Que tire la app
my-roll = Esa es mi tirada
your-move = Te toca
prompt-of = { $name }: { $prompt }
pass-phone-aloud = Pásale el teléfono a { $name }.
who-answers = Quién responde
host-paused = El anfitrión ha pausado la partida. Cualquiera podrá reanudarla dentro de { $time }.
play-on = Reanudar
pass-phone = Pásale el teléfono a { $name }
next-is-secret = La siguiente pantalla es secreta.
i-am = Soy { $name }
show-secret = Mirar en secreto
at-any-time = En cualquier momento
look-at-secrets = Mira tus secretos sin que los vean los demás

## Waiting

starts-in = Empieza en { $seconds }
time-left = Tiempo restante: { $time }
turn-time-left = A { $name } le queda { $time } de turno
turn-time-over = { $name } se ha pasado { $time } del tiempo
out-of-time = A { $name } se le ha acabado el tiempo.
last-round = Última ronda
table-is-voting = La mesa está votando
one-moment = Un momento…
turn-of = Turno de { $name }
waiting-for = Esperando a { $names }
away = { $name } no tiene conexión.
away-skip-later = { $name } no tiene conexión. Podrás saltar su turno dentro de { $time }.
holding-up = { $name } está haciendo esperar a la mesa.
skip-player = Saltar a { $name }
bot-takes-over = Que siga un bot
you-will-host = Si nadie se opone, relevarás al anfitrión.
asks-to-host = { $name } pide relevar al anfitrión.
cancel = Cancelar
object = Oponerme
about-to-close = La mesa va a cerrarse para comprobar sus dados. Si quieres impugnar algo, hazlo ahora.

## The end of a game

winners =
    { $names ->
        [one] ¡Gana { $names }!
       *[other] ¡Ganan { $names }!
    }
foe-wins = ¡{ $foe } gana!
table-closed = Esta mesa está cerrada
all-beaten = Han perdido todos ustedes.
rematch = Revancha
play-something-else = Jugar a otra cosa
play-this = Jugar a esto
seat-a-member = Sentar a un miembro
back-to-group = Volver al grupo
go-to-rematch = Ir a la revancha
keep-your-seat = Si el anfitrión pide la revancha, conservas tu asiento.
other-games = Otros juegos
wins-tonight = Victorias de hoy
standings-at = Clasificación de { $game }

## Learning a game

goal = El objetivo:
previous-card = Tarjeta anterior
stop-reading = Dejar de leer
read-out = Leer en voz alta
from-the-start = Desde el principio
next = Siguiente
hints = Pistas
hint-draw = Roba del mazo de verdad y toca lo que te ha salido.
hint-roll = Tira, y el árbitro calcula lo que sigue.
hint-form = Cambia solo lo que haga falta y confirma.
hint-pick = Toca una opción. Si te equivocas, arriba tienes Deshacer.
hint-number = Pon el número y confirma.
hint-numbers = Toca cada número que corresponda y confirma.
hint-text = Escribe tu respuesta y confirma.
lesson-1 = Es una práctica, sin tablero.
lesson-2 = Eso ha sido un turno. Las líneas de abajo cuentan lo que ha hecho cada cual. En una mesa de verdad, mueves las piezas igual.
lesson-3 = ¿Has tocado lo que no era? Usa Deshacer o toca la línea que esté mal. El libro junto a una pregunta muestra su regla.
lesson-4 = Y eso es todo. Sigue jugando o elige Inicio en el menú para crear una mesa con tus amigos.
practice-step = Paso { $number } de { $all }.
end-tour = Terminar la visita

## Seats

not-connected-label = sin conexión
not-connected = Sin conexión
host-gone = ¿Se ha ido el anfitrión? Toma el relevo
who-hosts = ¿Quién releva al anfitrión?
host-duties = El anfitrión empieza la partida, la pausa y pide la revancha.
stay-host = Seguir de anfitrión, sin jugar
seat-here = Aquí
bot = Bot
seat-options = Opciones de { $name }
not-now = Ahora no
bot-title = ¿Ceder el asiento a un bot?
bot-warning = Un bot seguirá jugando por { $name }. El anfitrión puede devolver el asiento.
let-bot-play = Que juegue un bot
seat-gone = Este asiento ya no existe.
rename = Cambiar el nombre
give-seat-to-person = Dar este asiento a una persona
move-seat = Pasar a otro teléfono
play-earlier = Jugar antes
skip-this-time = Saltar su turno esta vez
make-host = Nombrar anfitrión
leave-table = Dejar la mesa
remove = Quitar
move-seat-title = Traslado: { $name }
seat-moved = Listo. El asiento está en el otro teléfono.
back-to-table = Volver a la mesa
scan-pass = Escanéalo con el otro teléfono. O abre { $address }, elige «Ya tengo asiento» y escribe
pass-lasts =
    { $minutes ->
        [one] Sirve una vez, durante { $minutes } minuto.
       *[other] Sirve una vez, durante { $minutes } minutos.
    }
take-seat-back = Recupera tu asiento
where-is-pass = En tu teléfono anterior o en el del anfitrión, abre las opciones de tu asiento y elige «Pasar a otro teléfono». Verás un pase.
host-phone-lost = Si el teléfono perdido es el del anfitrión, otro jugador puede relevarlo desde el menú.
pass = Pase
take-the-seat = Ocupar el asiento

## Coming late

watching-full = Esta mesa está llena. Estás mirando.
seat-came-free = Ha quedado un asiento libre. Ocúpalo arriba.
watching-over = Esta partida ha terminado. Estás mirando.
watching-started = La partida ya ha empezado. Estás mirando.
watching-refused = El anfitrión ha rechazado tu petición. Estás mirando.
ask-to-play = Pedir jugar
asked-for-seat = Has pedido un asiento. Decide el anfitrión.
seat-went = Ese asiento ya es de otra persona.
place-in-rematch = Tienes sitio en la revancha. Deja esta página abierta.
never-mind = Mejor no
take-over-from = Relevar a { $bot }
play-in-rematch = Jugar la revancha
join-now = Unirme a esta partida
asks-for-seat = { $name } pide relevar a { $bot }.
asks-to-join = { $name } pide unirse a esta partida.
asks-for-rematch = { $name } pide un asiento en la revancha.
let-them-in = Dejar que entre
