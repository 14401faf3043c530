effects_whom = Elige a tu víctima.

target_anyone = Un jugador, al azar
target_everyone = Todos
target_current = Quien tenga el turno
target_leader = Quien vaya en cabeza
target_last = Quien vaya a la cola
target_you = Quien tenga la carta
target_left = Quien esté a su izquierda
target_others = Todos los demás
target_chosen = Un rival a su elección
