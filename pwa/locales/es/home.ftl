### Model-written, and not reviewed by a native speaker.

## The first page

install = Añadir Referee a este dispositivo
tagline = Se juega en el tablero de verdad. Los teléfonos llevan las reglas, los turnos y los puntos.
join-a-table = Unirse a una mesa
what-to-play = ¿A qué jugamos?
more-to-play = Más juegos
move-to-new-phone = Cambiar de teléfono
unofficial = Una herramienta no oficial, de aficionados, para quienes tienen los juegos. Sin cuentas.
for-players = De { $min } a { $max } jugadores.
play-game = Jugar a { $game }
play = Jugar
try-game-with-bots = Probar con bots: { $game }
try-with-bots = Probar con bots
rules-of = Reglas de { $game }
guest = Visitante
status-lobby = En la sala
status-playing = En juego
status-paused = En pausa
status-finished = Terminada
won-by = Victoria de { $names }
my-tables = Mis mesas
standings = Clasificación
older-tables = Mesas anteriores
earlier-still = Más antiguas

## Standings

choose-a-name = Elige un nombre
two-names = ¿Una persona con dos nombres?
this-name = Este nombre
same-person-as = Es la misma persona que
merge-names = Unirlos
counts-as = { $name } cuenta como { $into }.
undo-merge = Deshacer que { $name } cuente como { $into }
no-finished-game = Aún no se ha terminado ninguna partida. Las de práctica con bots no cuentan.
standings-game = Juego
all-games = Todos
tonight = Esta noche
all-time = Siempre
a-season = Una temporada
standings-when = Cuándo
season-since = Desde
season-until = Hasta
which-code = ¿Qué mesa o grupo debe mostrar esta pantalla?
download-results = Descargar los resultados

## Making a table

new-table = Nueva mesa: { $game }
options = Opciones
usual-options = Volver a lo habitual
make-table = Crear la mesa
make-a-group = Crear un grupo
party-name = Jugador { $number }
party-play = Jugar
on-one-device = Todos en este dispositivo
with-phones = O cada cual con su teléfono
host-only = Organizar sin jugar
key = Clave
go-on = Continuar
server-has-key = Este servidor tiene clave
bring-gadgets-title = ¿Traer tus aparatos?
gadgets-are-busy = Tus aparatos y webhooks están en la mesa { $code }, que no ha terminado.
leave-gadgets = Dejarlos en { $code }
bring-gadgets = Traerlos a la mesa nueva

## The rulebook

rulebook-title = Reglas de { $game }
find-rule = Buscar una regla
no-rule-found = Ninguna regla tiene esas palabras.

## Moving to a new phone

move-unknown-file = Ese archivo es de otro Referee, o no lo guardó Referee.
move-title = Traslada tus mesas
move-about = Tus asientos, partidas anteriores y aparatos pertenecen a este navegador, en esta dirección.
move-back = Volver a las mesas que había antes aquí
move-away = Llevarlas a otro sitio
move-qr = Código QR de tus mesas
move-scan = Escanéalo con el teléfono nuevo o escribe allí este código. Sirve una vez, durante cinco minutos.
move-warning = Quien lo use podrá ver tus secretos y jugar en tu nombre. Este teléfono también.
move-too-much = Lo más grande que tienes, como una caja con miles de intervenciones, no cabe en un código. Guarda el archivo, que lo contiene todo.
move-show-code = Mostrar un código para un teléfono nuevo
move-save = Guardarlas en un archivo
move-file-note = El archivo sirve aunque cambie la dirección del servidor. No lo compartas.
move-here = Traerlas aquí
move-code = El código de tu teléfono anterior
move-own-code = Usa solo un código tuyo: quien lo haya creado verá tus secretos.
move-bring = Traer mis mesas
move-open-file = Abrir un archivo guardado
move-done = Tus mesas ya están aquí.
