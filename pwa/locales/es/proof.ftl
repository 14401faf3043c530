### Model-written, and not reviewed by a native speaker.

## The checking page

check-a-game = Comprobar una partida
choose-a-log = Elige un registro de Referee. Se comprueba en este dispositivo y no se envía a ningún sitio.
log-file = El registro
receipts-field = Recibos de los teléfonos de los jugadores, uno por línea (opcional)
kept-logs = Registros que ha guardado este teléfono
save-page-note = Una página solo es tan honrada como el servidor que la envía. { $link } desde uno en el que confíes. El archivo guardado funciona sin servidor.
save-page = Guarda esta página
bad-receipt = Un recibo es un número, dos puntos y al menos 16 letras y cifras.
checking = Comprobando…
check-table = Comprobar { $code }
download = Descargar

## What a check proves, and what it does not

verdict-tampered = Este registro ha sido manipulado
verdict-older = El registro es anterior al recibo
verdict-unreadable = Esto no se puede comprobar
verdict-confirmed = El registro y los dados están en orden
verdict-open = Intacto hasta ahora, pero los dados aún no se pueden comprobar
proved-chain = Las { $entries } entradas de la mesa { $code } ({ $names }) forman una cadena intacta, y todo lo que contiene el archivo es tal como se anotó.
proved-seed = La semilla es la misma a la que se comprometió la mesa antes de que nadie se sentara.
proved-dice = De esa semilla sale cada dado y cada mezcla de la app. Números en total: { $outcomes }.
proved-no-dice = La app no tiró ni barajó nada en esta partida.
proved-receipt = El registro coincide con el recibo, así que hasta ahí no se reescribió la historia.
names-left-out = De este archivo se han quitado nombres o notas: { $count } en total.
not-proved = Lo que esto no demuestra
unproved-dice = Los dados y las mezclas. La semilla es secreta hasta que se cierra la mesa.
unproved-history = Que esta sea la partida que se jugó. Sin un recibo, también pasaría una historia reescrita de principio a fin.
unproved-rules = Que las reglas se aplicaran bien y las cartas se repartieran tal como se barajaron. El comando «referee verify» comprueba las decisiones.
unproved-foresight = Que nadie viera venir los dados. Quien administra el servidor conoce la semilla y puede preverlos.
unproved-declared = Los dados y las cartas de verdad, que se anotan tal como los declararon los jugadores.

## A file that cannot be checked

foreign-file = Esto no es un registro de Referee.
log-too-large = Este archivo pasa de { $megabytes } MB, más que cualquier registro.
empty-file = El archivo está vacío.
file-changed = El archivo ha cambiado o ya no está desde que lo elegiste. Elígelo otra vez.
newer-format = El registro está en el formato { $format }: necesita una copia más nueva de esta página.
not-json = El archivo está dañado en la línea { $line }: no es JSON.
key-twice = El archivo está dañado en la línea { $line }: un objeto tiene dos veces la misma clave.
file-cut-short = El archivo está cortado: termina en mitad de una entrada.
log-cut-short = El registro está cortado: termina antes del cierre que reveló su semilla.
older-than-receipt = Está intacto, pero se guardó antes de leer el recibo. Descárgalo otra vez y comprueba el nuevo.

## An entry that was tampered with

entry-misdated = La entrada { $seq } tiene una fecha anterior a la de la entrada a la que sigue.
entry-withholds-secret = La entrada { $seq } oculta un secreto, aunque ya se ha revelado la semilla.
entry-wrong-roll = La entrada { $seq } contiene una tirada o una carta que no sale de la semilla.
entry-not-opening = La entrada { $seq } no es la apertura de una mesa con su semilla sellada.
entry-unknown-format = La entrada { $seq } declara un formato que nunca existió.
entry-wrong-seed = La entrada { $seq } revela una semilla que no es aquella a la que se comprometió la mesa.
entry-impossible = La entrada { $seq } contiene eventos que no pueden haber ocurrido.
entry-withholds-seed = La entrada { $seq } oculta la semilla, aunque la mesa está cerrada.
entry-missing = Falta la entrada { $seq }: el registro termina antes de la entrada del recibo, la { $receipt }.
entry-contradicts-receipt = La entrada { $seq } contradice el recibo: la historia se reescribió ahí o antes.
entry-malformed = La entrada { $seq } no tiene la forma de una entrada.
entry-out-of-order = La entrada { $seq } falta o está fuera de orden: la que ocupa su lugar lleva el número { $found }.
entry-wrong-hash = La entrada { $seq } no coincide con su hash: se modificó o pertenece a otra historia.
entry-wrong-secret = La entrada { $seq } contiene un secreto que no es el que selló.
entry-wrong-text = La entrada { $seq } contiene un nombre, una nota o un papelito que no es el que anotó.
entry-stray-text = La entrada { $seq } contiene un texto al que no se refiere ninguno de sus datos.
