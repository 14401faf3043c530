### Model-written, and not reviewed by a native speaker.

## Gadgets and webhooks at a table

owned-gadget = Aparato de { $owner }.
owned-webhook = Webhook de { $owner }.
hosts-gadget = Aparato del anfitrión.
hosts-webhook = Webhook del anfitrión.
referee-calls-it = Referee lo llama
online = Conectado
offline = Desconectado
no-gadget-now = Ya no hay ningún aparato en esta mesa.
not-asking = No está pidiendo órdenes. Comprueba que está encendido y en la red.
armed = Cargado
not-rewound = Sin cuerda
gadgets = Aparatos
gadgets-about = Un servo o un relé puede servir de aparato para { $subject }, y moverse cuando un jugador lo diga. Vincúlalo una vez y te seguirá a cada mesa que crees.
gadgets-unneeded = En este juego no hay nada que un aparato pueda soltar. Vincúlalo una vez y te seguirá a cada mesa que crees.
pair-gadget = Vincular un aparato
webhooks = Webhooks
webhooks-about = Cuéntale a otro sistema lo que pasa en la mesa: haz parpadear las luces o publica el resultado en un chat. Solo se entera de lo que todos pueden ver.
add-webhook = Añadir un webhook
serving-elsewhere = Están en la mesa { $code }, no en esta.
serving-nowhere = No están en ninguna mesa.
use-here = Usarlos en esta mesa
allow-here = Permitirlo en esta mesa
is-held = Alguien reclamó el papel de anfitrión, así que no mueve nada hasta que su dueño lo permita.
is-chosen = Es el que se usa para { $subject }.
use-instead = Usar { $name } en su lugar
switched-off-here = El anfitrión lo ha desactivado aquí.
serving-this-table = En esta mesa

## A gadget

test-waiting = Prueba: esperando al aparato…
test-sent = Prueba: el aparato tiene la orden.
test-released = Prueba: dice que ha soltado.
test-jammed = Prueba: se ha atascado.
test-failed = Prueba: falló la llamada. Vuelve a probar.
test-expired = Prueba: el aparato no la pidió a tiempo. ¿Está encendido?
test-unreported = Prueba: recibió la orden, pero no informó. Si no puede informar, indícalo en sus ajustes.
test-done = Prueba hecha: se envió la orden. ¿Se ha movido?
revoke-title = ¿Revocar el aparato?
revoke-gadget = Revocar el aparato
revoke-warning = { $name } dejará de funcionar aquí para siempre.
gadget-settings = Cambiar sus ajustes
revoke-named = Revocar { $name }
test-fire = Manos fuera: disparo de prueba
trust-certificate = Confiar en este certificado
fingerprint = Huella del certificado (SHA-256)
its-url = Su URL
method = Método
reports-back = Informa del resultado
reports-back-note = La mayoría no puede. Entonces se sigue jugando en cuanto recibe la orden.
command-topic = Sus órdenes llegan por
report-topic = Informa por
change-gadget = Cambiar el aparato
password-again = Si cambias esto, vuelve a poner su contraseña: http://usuario:contraseña@dirección/…

## Pairing a gadget

kind-shelly = Shelly
setting-shelly = Vale cualquier generación. Su primer relé se cierra durante un segundo. Haz que arranque apagado.
kind-tasmota = Tasmota
setting-tasmota = En su consola, escribe «SetOption128 1» para activar su API HTTP y «PulseTime 10» para que el relé se abra de nuevo tras un segundo.
kind-esphome = ESPHome
setting-esphome = Su configuración necesita «web_server:» y un botón llamado «release».
kind-home-assistant = Home Assistant
setting-home-assistant = Pon su dirección tal como la muestra tu navegador, con el puerto si lo hay. Luego crea una automatización con un desencadenante Webhook y el ID que verás a continuación.
kind-mqtt = MQTT
setting-mqtt = Suscríbelo al tema que verás a continuación, en el broker de este servidor.
kind-url = Otra URL
setting-url = Para cualquier cosa de la red del servidor que se mueva al llamar a su URL.
kind-polls = Pregunta a Referee
setting-polls = Para los programas de ESPHome y MicroPython de Referee, y para su aparato simulado.
gadget-for = Aparato para { $subject }
gadget = Aparato
what-is-it = ¿Qué es?
no-broker = Este servidor no tiene broker MQTT. Quien lo administra puede definir REFEREE_MQTT.
its-address = Su dirección
has-password = Tiene contraseña
user = Usuario
password = Contraseña
pair = Vincular
set-up-gadget = Configurar el aparato
skip-the-test = Probarlo más tarde
now-test-it = Por último, pruébalo.
webhook-id = ID del webhook
any-id-is-accepted = Home Assistant acepta cualquier ID sin avisar, así que haz un disparo de prueba y mira.
play-goes-on = Se sigue jugando en cuanto recibe la orden. Si nada se mueve, un jugador puede decirlo y reintentarlo.
server = Servidor
token = Token
shown-once = Pon ahora estos datos en el aparato. Solo se muestran esta vez.
to-report = Para informar de «{ $type }»
no-hardware = ¿Aún no tienes el aparato?
run-stand-in = Ejecuta esto en cualquier equipo que tenga Referee
report-with-token = Informar con un token
report-signed = Informar con un webhook firmado
url = URL
secret = Secreto

## Adding a webhook

every-event = Todos los eventos
webhook-added = Webhook añadido
search-event = Búscalo
no-event-found = Ningún evento coincide.
posts-to = Envía a
webhook-language = Idioma de sus mensajes
send-when = Enviar cuando
another-event = Otro evento
choose-an-event = Elige al menos un evento.
send-every-event = Enviar todos los eventos públicos
for-every-table = Para todas las mesas que organizo
it-releases = Es un aparato para { $subject }
it-releases-note = Entonces es un aparato y recibe una orden cada vez que se da la señal.
add = Añadir

## A webhook

format-standard = Un programa
format-discord = Discord
format-slack = Slack
format-text = Texto simple
retrying = Referee lo está intentando de nuevo.
retry-in-seconds = Referee lo intentará de nuevo dentro de { $seconds } s.
retry-in-minutes = Referee lo intentará de nuevo dentro de { $minutes } minutos.
webhook-gone = Dice que ya no existe, así que está apagado hasta que llegue una prueba.
secret-about = El receptor puede comprobar cada envío con este secreto. Solo se muestra esta vez.
remove-webhook-title = ¿Quitar el webhook?
remove-webhook = Quitar el webhook
remove-webhook-warning = No se enviará nada más a { $url }.
remove-named = Quitar { $url }
failing = Con fallos
every-table = Todas las mesas que organizas
test-and-deliveries = Prueba y envíos
new-secret = Nuevo secreto
old-secret-lasts = El anterior seguirá funcionando un día.
change-secret-title = ¿Cambiar el secreto?
change-secret-note = Tendrás un día para darle el nuevo al receptor.
change-secret = Cambiar el secreto
sending = Enviando…
send-test = Enviar una prueba
a-test = Una prueba
nothing-sent = Aún no se ha enviado nada.
deliveries = Envíos
delivered = Entregado
failed = Fallido
milliseconds = { $ms } ms
