rex_release = ¡Manos fuera! Ahí viene Rex.

release_subject = Rex
release_go-ahead = Manos fuera de la montaña. ¿Todo listo para Rex?
release_release = ¡Soltar a Rex!
release_by-hand = Soltarlo a mano
release_report = ¿Salió Rex?
release_waiting = Esperando al aparato…
release_carry-on = Seguir a mano

release_ended_released = El aparato suelta a Rex.
release_ended_sent = Se ordena al aparato soltar a Rex.
release_ended_withdrawn = Se retira la orden de soltarlo.
release_ended_jammed = El aparato se ha atascado.
release_ended_failed = Falló la llamada al aparato. Mira si Rex salió antes de volver a intentarlo.
release_ended_expired = El aparato no respondió a tiempo.
release_ended_by-hand = Se suelta a Rex a mano.

device_armed = { TEXT($name) }: Rex tiene cuerda y está listo.
device_pressed = { TEXT($name) }: se ha pulsado el botón.
device_test-fired = ¡Manos fuera! Probando { TEXT($name) }.

device_reported_released = { TEXT($name) } avisa de que ha soltado a Rex.
device_reported_jammed = { TEXT($name) } avisa de que se ha atascado.
device_reported_sent = { TEXT($name) } ha recibido la orden de soltar a Rex.
device_reported_failed = Falló la llamada a { TEXT($name) }.
