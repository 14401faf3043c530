### Model-written, and not reviewed by a native speaker.

## Gadgets and webhooks at a table

owned-gadget = Gerät von { $owner }.
owned-webhook = Webhook von { $owner }.
hosts-gadget = Gerät des Gastgebers.
hosts-webhook = Webhook des Gastgebers.
referee-calls-it = Referee ruft es auf
online = Online
offline = Offline
no-gadget-now = An diesem Tisch ist kein Gerät mehr.
not-asking = Es fragt nicht nach Befehlen. Prüfe Strom und Netzwerk.
armed = Aufgezogen
not-rewound = Nicht aufgezogen
gadgets = Geräte
gadgets-about = Ein Servo oder Relais kann { $subject } loslassen, wenn jemand es sagt. Einmal gekoppelt, folgt es dir an jeden Tisch, den du eröffnest.
gadgets-unneeded = In diesem Spiel hat ein Gerät nichts loszulassen. Einmal gekoppelt, folgt es dir an jeden Tisch, den du eröffnest.
pair-gadget = Gerät koppeln
webhooks = Webhooks
webhooks-about = Sag einem anderen System, was am Tisch passiert: Lass das Licht blinken oder schick das Ergebnis in einen Chat. Es erfährt nur, was alle sehen dürfen.
add-webhook = Webhook hinzufügen
serving-elsewhere = Sie sind an Tisch { $code }, nicht an diesem.
serving-nowhere = Sie sind an keinem Tisch.
use-here = An diesem Tisch verwenden
allow-here = An diesem Tisch erlauben
is-held = Die Gastgeberrolle wurde übernommen, daher bewegt es nichts, bis sein Besitzer es erlaubt.
is-chosen = Es lässt { $subject } los.
use-instead = Stattdessen { $name } verwenden
switched-off-here = Vom Gastgeber hier ausgeschaltet.
serving-this-table = An diesem Tisch

## A gadget

test-waiting = Test: Warten auf das Gerät…
test-sent = Test: Das Gerät hat den Befehl.
test-released = Test: Es meldet, dass es losgelassen hat.
test-jammed = Test: Es hat geklemmt.
test-failed = Test: Der Aufruf ist fehlgeschlagen. Versuche es noch einmal.
test-expired = Test: Das Gerät hat nicht rechtzeitig nachgefragt. Ist es eingeschaltet?
test-unreported = Test: Es hat den Befehl angenommen, aber nichts gemeldet. Wenn es nichts melden kann, gib das in seinen Einstellungen an.
test-done = Test fertig: Der Befehl wurde gesendet. Hat es sich bewegt?
revoke-title = Das Gerät entkoppeln?
revoke-gadget = Gerät entkoppeln
revoke-warning = { $name } funktioniert hier dann endgültig nicht mehr.
gadget-settings = Einstellungen ändern
revoke-named = { $name } entkoppeln
test-fire = Hände weg: Probelauf
trust-certificate = Diesem Zertifikat vertrauen
fingerprint = Fingerabdruck des Zertifikats (SHA-256)
its-url = URL
method = Methode
reports-back = Es meldet sich zurück
reports-back-note = Die meisten können das nicht. Dann geht es weiter, sobald es den Befehl hat.
command-topic = Seine Befehle kommen über
report-topic = Es meldet über
change-gadget = Gerät ändern
password-again = Wenn du das änderst, gib sein Passwort noch einmal an: http://benutzer:passwort@adresse/…

## Pairing a gadget

kind-shelly = Shelly
setting-shelly = Jede Generation geht. Das erste Relais schließt für eine Sekunde. Stell den Einschaltzustand auf Aus.
kind-tasmota = Tasmota
setting-tasmota = Gib in der Konsole „SetOption128 1“ ein, um die HTTP-API einzuschalten, und „PulseTime 10“, damit das Relais nach einer Sekunde wieder öffnet.
kind-esphome = ESPHome
setting-esphome = Die Konfiguration braucht „web_server:“ und einen Button namens „release“.
kind-home-assistant = Home Assistant
setting-home-assistant = Gib die Adresse so an, wie dein Browser sie zeigt, gegebenenfalls mit Port. Leg dann eine Automation mit einem Webhook-Auslöser und der ID an, die du gleich siehst.
kind-mqtt = MQTT
setting-mqtt = Lass es auf dem Broker dieses Servers das Topic abonnieren, das du gleich siehst.
kind-url = Andere URL
setting-url = Für alles im Netz des Servers, das sich bewegt, wenn seine URL aufgerufen wird.
kind-polls = Es fragt Referee
setting-polls = Für die ESPHome- und MicroPython-Programme von Referee und sein simuliertes Gerät.
gadget-for = Gerät für { $subject }
gadget = Gerät
what-is-it = Was ist es?
no-broker = Dieser Server hat keinen MQTT-Broker. Wer ihn betreibt, kann REFEREE_MQTT setzen.
its-address = Adresse
has-password = Es hat ein Passwort
user = Benutzer
password = Passwort
pair = Koppeln
set-up-gadget = Gerät einrichten
skip-the-test = Später testen
now-test-it = Teste es zum Schluss.
webhook-id = Webhook-ID
any-id-is-accepted = Home Assistant nimmt jede ID wortlos an. Mach also einen Probelauf und sieh zu.
play-goes-on = Es geht weiter, sobald es den Befehl hat. Bewegt sich nichts, kann jemand das melden und es noch einmal versuchen.
server = Server
token = Token
shown-once = Trag das jetzt im Gerät ein. Es wird nur dieses eine Mal gezeigt.
to-report = Um „{ $type }“ zu melden
no-hardware = Noch keine Hardware?
run-stand-in = Führe das auf einem Computer mit Referee aus
report-with-token = Mit einem Token melden
report-signed = Per signiertem Webhook melden
url = URL
secret = Geheimnis

## Adding a webhook

every-event = Jedes Ereignis
webhook-added = Webhook hinzugefügt
search-event = Danach suchen
no-event-found = Kein Ereignis passt dazu.
posts-to = Er sendet an
webhook-language = Sprache seiner Nachrichten
send-when = Senden, wenn
another-event = Anderes Ereignis
choose-an-event = Wähle mindestens ein Ereignis.
send-every-event = Jedes öffentliche Ereignis senden
for-every-table = Für jeden Tisch, an dem ich Gastgeber bin
it-releases = Er lässt { $subject } los
it-releases-note = Dann ist er ein Gerät und bekommt bei jeder Freigabe einen Befehl.
add = Hinzufügen

## A webhook

format-standard = Ein Programm
format-discord = Discord
format-slack = Slack
format-text = Reiner Text
retrying = Referee versucht es gerade noch einmal.
retry-in-seconds = Referee versucht es in { $seconds } s noch einmal.
retry-in-minutes = Referee versucht es in { $minutes } Minuten noch einmal.
webhook-gone = Die Gegenstelle gibt es nicht mehr, daher ist er aus, bis ein Test ankommt.
secret-about = Mit diesem Geheimnis kann ein Empfänger jede Zustellung prüfen. Es wird nur dieses eine Mal gezeigt.
remove-webhook-title = Den Webhook entfernen?
remove-webhook = Webhook entfernen
remove-webhook-warning = An { $url } wird nichts mehr gesendet.
remove-named = { $url } entfernen
failing = Gestört
every-table = Jeder Tisch, an dem du Gastgeber bist
test-and-deliveries = Test und Zustellungen
new-secret = Neues Geheimnis
old-secret-lasts = Das alte gilt noch einen Tag lang.
change-secret-title = Das Geheimnis ändern?
change-secret-note = Du hast einen Tag Zeit, dem Empfänger das neue zu geben.
change-secret = Geheimnis ändern
sending = Wird gesendet…
send-test = Test senden
a-test = Ein Test
nothing-sent = Bisher wurde nichts gesendet.
deliveries = Zustellungen
delivered = Zugestellt
failed = Fehlgeschlagen
milliseconds = { $ms } ms
