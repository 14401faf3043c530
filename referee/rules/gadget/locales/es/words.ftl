rex_release = ¡Manos fuera! Allá va.

release_go-ahead = Manos fuera. ¿Todo listo para el aparato?
release_release = ¡Soltar!
release_by-hand = Hacerlo a mano
release_report = ¿Se movió el aparato?
release_waiting = Esperando al aparato…
release_carry-on = Seguir a mano

release_ended_released = El aparato se ha movido.
release_ended_sent = Se ordena al aparato que se mueva.
release_ended_withdrawn = Se retira la orden.
release_ended_jammed = El aparato se ha atascado.
release_ended_failed = Falló la llamada al aparato. Mira si se movió antes de volver a intentarlo.
release_ended_expired = El aparato no respondió a tiempo.
release_ended_by-hand = Se hace a mano.

device_armed = { TEXT($name) } está a punto.
device_pressed = { TEXT($name) }: se ha pulsado el botón.
device_test-fired = ¡Manos fuera! Probando { TEXT($name) }.

device_reported_released = { TEXT($name) } avisa de que se ha movido.
device_reported_jammed = { TEXT($name) } avisa de que se ha atascado.
device_reported_sent = { TEXT($name) } ha recibido la orden de moverse.
device_reported_failed = Falló la llamada a { TEXT($name) }.
