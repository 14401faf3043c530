chat_test = Esto es una prueba de Referee.
chat_line = { $game }, mesa { $table }: { $text }
chat_result = { $game }, mesa { $table }: { $text } Jugaron: { $names }.
chat_taken-back = { $game }, mesa { $table }: se ha retirado «{ $text }»

highlight_turn_name = Nuevo turno
highlight_turn_label = Empieza un turno

highlight_due_name = Toca soltar
highlight_due_name_named = Toca { $subject }
highlight_due_label = Se va a soltar algo
highlight_due_label_named = Viene { $subject }

highlight_release_name = Suelta
highlight_release_name_named = Sale { $subject }
highlight_release_label = Se ordena soltar a un aparato
highlight_release_label_named = Se suelta a { $subject }

highlight_storm_name = Tormenta
highlight_storm_label = Llega la tormenta

highlight_cue_name = Intervención
highlight_cue_label = Habla la cinta

highlight_win_name = Victoria
highlight_win_label = Termina la partida

delivery_redirect = Respondió { $status }. No se siguen redirecciones, así que indica la dirección de destino.
delivery_status = Respondió { $status }.
delivery_password = Pide otra contraseña ({ $status }). Vuelve a escribir su usuario y su contraseña.
delivery_forbidden = No permite esta petición ({ $status }). Revisa su contraseña y sus ajustes.
delivery_not-found = No tiene nada en esa dirección ({ $status }). Revisa la URL.
delivery_no-name = No se encontró su nombre. Revisa cómo se escribe o indica su dirección IP.
delivery_certificate = Su certificado no es de confianza para ese nombre.
delivery_now-https = Solo habla https, que Referee usará a partir de ahora. Vuelve a probarlo.
delivery_other-certificate = Muestra un certificado distinto del de confianza, así que no se le envía nada. Confía en el nuevo solo si has restablecido, actualizado o cambiado el aparato.
delivery_not-https = No habla https. Prueba con http://.
delivery_timeout = No respondió a tiempo. Comprueba que está encendido y en la red.
delivery_refused = Rechazó la conexión. Revisa su dirección y su puerto.
delivery_hung-up = Colgó sin responder. Reinícialo y comprueba si necesita https://.
delivery_unreachable = No se pudo contactar. Comprueba que está encendido y en la red.
delivery_not-http = Su respuesta no era HTTP. Revisa su puerto.
delivery_withdrawn = No se envió: caducó o se retiró por el camino.
delivery_broker-down = No se puede contactar con el servidor MQTT.
delivery_no-broker = Este servidor ya no tiene MQTT.
delivery_broker-refused = El servidor MQTT no reenvió la orden. Deja que el usuario de Referee lea y escriba en { $topic }.

refusal_just-tested = Se acaba de probar. Entre dos pruebas deben pasar { $seconds } segundos.
refusal_bare-press = Una pulsación necesita `go_ahead` o un `id`; si no, una repetición podría pasar por una nueva.
refusal_no-such-gadget-here = Ningún aparato así puede soltar en esta mesa.
refusal_gadget-is-busy = Hay un lanzamiento en curso. Elige otro aparato después.
refusal_no-certificate-to-trust = Solo un aparato con una URL https tiene un certificado en el que confiar.
refusal_chat-releases-nothing = Un chat no puede ser un aparato. Solo el formato `standard` lleva una orden.
