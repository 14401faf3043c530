### Model-written, and not reviewed by a native speaker.

## Questioning a move

i-meant = Quería decir…
amendment-about = Las jugadas posteriores se conservan mientras encajen. Si el cambio le cuesta algo a alguien, antes vota la mesa.
something-else = El problema es otro
board-before = Antes
board-after = Después
board-before-rewind = Antes del retroceso
board-now = Ahora
changes-ringed = Lo que ha cambiado está marcado.
which-board = Qué tablero
setting-up = Preparación
no-turns = La partida
this-move = Esta jugada
turn-and-player = Turno { $turn }: { $name }
turn-number = Turno { $turn }
ask-to-undo-rewind = Pedir que se anule el retroceso
nothing-yet = En este turno aún no ha pasado nada.
tap-the-step = Toca el paso en el que empezó el error.
dispute-note = ¿Qué está mal? (opcional)
dispute-it = Impugnar
dispute-alone = Solo esta jugada
undo-rewind = Anular el retroceso
just-correct = Solo corregir
undone = Deshecho
silent-answer = Responde, sin nada que anunciar.
the-gadget = El aparato
declared = Declarado
from-the-app = De la app

## The vote

dispute = Impugnación
wants-rewind-back = { $name } quiere anular el retroceso
wants-a-correction = { $name } pide una corrección
wants-to-finish = { $name } pide terminar ahora
disputes-turn =
    { $turn ->
        [0] { $name } impugna una jugada
       *[other] { $name } impugna el turno { $turn }
    }
should-have-been = Debería haber sido: { $answer }
seconds-to-vote = segundos para votar
more-time = Más tiempo
disputed = Impugnado
and-more = Y { $more } más.
seen-in-secret = { $name } ha visto una carta en secreto.
revealed-since = Ya visto, y se deshace
same-after-rewind = Tras un retroceso, la app da las mismas cartas y los mismos dados.
nothing-revealed = No se deshace nada que la app haya mostrado.
rewind-undoes =
    { $moves ->
        [one] Un sí deshace { $moves } jugada
       *[other] Un sí deshace { $moves } jugadas
    }
stakes = { rewind-undoes }.
stakes-reveals = Ya se han visto cartas o dados.
moves-held =
    { $moves ->
        [one] { $moves } jugada posterior espera una nueva respuesta y se conserva si aún encaja.
       *[other] { $moves } jugadas posteriores esperan una nueva respuesta y se conservan si aún encajan.
    }
host-decides = Decide el anfitrión. Si se acaba el tiempo, votan los demás.
needs-majority = Un cambio necesita { $needed } de los { $voters } votos. El silencio cuenta como no.
needs-everybody = Un cambio necesita a todos. Si se acaba el tiempo, bastan { $needed } de los { $voters } votos, siempre que nadie esté en contra.
votes = Votos
yes-for-the-device = Un sí vale por todos los de este dispositivo.
voted-stand = Mantener
voted-rewind = Retroceder
not-voted = no ha votado

## Correcting the record

what-is-wrong = ¿Qué está mal?
pick-a-fact = El tablero de verdad siempre tiene razón. Elige qué debe cambiar la app.
find = Buscar
no-such-fact = Ahora no se lleva la cuenta de nada así.
look-first = Para corregir un secreto, mira antes tus secretos.
everybody-is-told = Todos sabrán qué cambias y por qué.
why = Motivo
nothing-changed = Aún no has cambiado nada.
correct-it = Corregir

## The proof and the receipt

download-log = Descargar el registro
proof = La prueba
checking-dice = Comprobando los dados…
check-at-close = Los dados se comprobarán en cuanto se cierre la mesa.
check-dice = Comprobar los dados
check-dice-note = Esto pide que se cierre la mesa, lo que revela sus secretos y pone fin a las impugnaciones.
download-receipts =
    { $downloads ->
        [1] El recibo de tu descarga
       *[other] Recibos de tus descargas, del más antiguo al más nuevo
    }
record-contradicted = El registro del árbitro ya no coincide con lo que vio este teléfono en la entrada { $seq }. O se restauró una copia más antigua, o se reescribió la historia. Esta es la prueba:
entropy-missing = El azar que envió este teléfono no se usó en los dados ni en las cartas.
record-is-wrong = El registro no cuadra
show-the-others = Enséñaselo a los demás. Esto queda en el menú, en Recibo.
understood = Entendido
receipt = Recibo
receipt-about = Este teléfono guarda una huella de lo jugado hasta ahora y te avisa si el pasado cambia.
entropy-used = El azar de este teléfono se usó en los dados.
check-a-log = Comprobar un registro descargado
deleted-title = Mesa { $code }
table-deleted = La mesa { $code } se ha borrado
log-kept = Este teléfono ha guardado su registro.
