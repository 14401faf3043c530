### Model-written, and not reviewed by a native speaker.

## The replay

replay-title = Repetición de { $game } { $code }
share-or-download = Compartir o descargar
dispute-step = Impugnar este paso
show-latest = Ver lo último
everybody = Todos
seen-by = Desde el punto de vista de
sides-open-later = Lo que ven los demás se abre al cerrar la mesa.
replay-shut = Solo los jugadores de esta mesa pueden ver su repetición. Pídeles un enlace.
replay-controls = Controles de la repetición
entry = Entrada
replay-place = Turno { $turn }. Paso { $step } de { $steps }
replay-place-undone = { replay-place }, deshecho
replay-play = Reproducir
previous-turn = Turno anterior
previous-step = Paso anterior
next-step = Paso siguiente
next-turn = Turno siguiente

## Sharing a game

share-title = Compartir esta partida
link-to-turn = Un enlace al turno { $turn }
link-to-move = Un enlace a esta jugada
link-about = Quien lo tenga puede repasar toda la partida, sin cambiar nada.
link-shows-hands = Eso incluye todas las manos.
link-hides-secrets = Los secretos solo se ven cuando se cierra la mesa.
log = El registro
log-closed = Su cadena y cada tirada se pueden comprobar en cualquier teléfono.
log-open = Su cadena se puede comprobar ya, y cada tirada cuando se cierre la mesa.
log-holds-secrets = Hasta entonces, el archivo contiene tus propios secretos.
