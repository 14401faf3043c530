## Gadgets and webhooks at a table

owned-gadget = { $owner }’s gadget.
owned-webhook = { $owner }’s webhook.
hosts-gadget = The host’s gadget.
hosts-webhook = The host’s webhook.
referee-calls-it = Referee calls it
online = Online
offline = Offline
no-gadget-now = No gadget serves this table any more.
not-asking = It is not asking for commands. Check that it is on, and on the network.
armed = Armed
not-rewound = Not rewound
gadgets = Gadgets
gadgets-about = A servo or a relay can release { $subject } when a player says so. Pair it once, and it follows you to each table that you make.
gadgets-unneeded = This game has nothing for a gadget to release. Pair it once, and it follows you to each table that you make.
pair-gadget = Pair a gadget
webhooks = Webhooks
webhooks-about = Tell another system what happens at the table: flash the lights, or post the result to a chat. It hears only what everybody may see.
add-webhook = Add a webhook
serving-elsewhere = These are serving table { $code }, not this one.
serving-nowhere = These are serving no table.
use-here = Use them at this table
allow-here = Allow it at this table
is-held = The host’s role was claimed, so it moves nothing until its owner allows it.
is-chosen = It is the one that releases { $subject }.
use-instead = Use { $name } instead
switched-off-here = The host has switched it off here.
serving-this-table = Serving this table

## A gadget

test-waiting = Test: waiting for the gadget…
test-sent = Test: the gadget has the command.
test-released = Test: it reports a release.
test-jammed = Test: it jammed.
test-failed = Test: the call failed. Try it again.
test-expired = Test: the gadget did not ask for it in time. Is it switched on?
test-unreported = Test: it took the command, but never reported. If it cannot report, say so in its settings.
test-done = Test done: the command was sent. Did it move?
revoke-title = Revoke the gadget?
revoke-gadget = Revoke the gadget
revoke-warning = { $name } stops working here for good.
gadget-settings = Change its settings
revoke-named = Revoke { $name }
test-fire = Hands clear: test-fire
trust-certificate = Trust this certificate
fingerprint = The certificate’s fingerprint (SHA-256)
its-url = Its URL
method = Method
reports-back = It reports back
reports-back-note = Most cannot. Then play goes on once it has the command.
command-topic = Its commands come on
report-topic = It reports on
change-gadget = Change the gadget
password-again = If you change these, put its password in again: http://user:password@address/…

## Pairing a gadget

kind-shelly = Shelly
setting-shelly = Any generation will do. Its first relay closes for one second. Set its power-on default to off.
kind-tasmota = Tasmota
setting-tasmota = In its console, enter “SetOption128 1” to switch on its HTTP API, and “PulseTime 10” so that the relay opens again after one second.
kind-esphome = ESPHome
setting-esphome = Its configuration needs “web_server:”, and a button with the name “release”.
kind-home-assistant = Home Assistant
setting-home-assistant = Give its address as your browser shows it, with the port if there is one. Then make an automation with a Webhook trigger, and the ID that you are shown next.
kind-mqtt = MQTT
setting-mqtt = Have it subscribe to the topic that you are shown next, on this server’s broker.
kind-url = Another URL
setting-url = For anything on the server’s network that moves when its URL is called.
kind-polls = It asks Referee
setting-polls = For Referee’s own ESPHome and MicroPython programs, and its stand-in gadget.
gadget-for = Gadget for { $subject }
gadget = Gadget
what-is-it = What is it?
no-broker = This server has no MQTT broker. Whoever runs it can set REFEREE_MQTT.
its-address = Its address
has-password = It has a password
user = User
password = Password
pair = Pair
set-up-gadget = Set up the gadget
skip-the-test = Test it later
now-test-it = Last, test it.
webhook-id = Webhook ID
any-id-is-accepted = Home Assistant accepts any ID without a word, so test-fire it and watch.
play-goes-on = Play goes on as soon as it has the command. If nothing moves, a player can say so and try again.
server = Server
token = Token
shown-once = Put these into the gadget now. They are shown only this once.
to-report = To report “{ $type }”
no-hardware = No hardware yet?
run-stand-in = Run this on any computer that has Referee
report-with-token = Report with a token
report-signed = Report by signed webhook
url = URL
secret = Secret

## Adding a webhook

every-event = Every event
webhook-added = Webhook added
search-event = Search for it
no-event-found = No event matches that.
posts-to = It posts to
webhook-language = Language of its messages
send-when = Send when
another-event = Another event
choose-an-event = Choose at least one event.
send-every-event = Send every public event
for-every-table = For every table that I host
it-releases = It releases { $subject }
it-releases-note = Then it is a gadget, and is sent a command at each go-ahead.
add = Add

## A webhook

format-standard = A program
format-discord = Discord
format-slack = Slack
format-text = Plain text
retrying = Referee is trying again.
retry-in-seconds = Referee will try again in { $seconds } s.
retry-in-minutes = Referee will try again in { $minutes } minutes.
webhook-gone = It says that it no longer exists, so it is off until a test gets through.
secret-about = A receiver can check each delivery with this secret. It is shown only this once.
remove-webhook-title = Remove the webhook?
remove-webhook = Remove the webhook
remove-webhook-warning = Nothing more is sent to { $url }.
remove-named = Remove { $url }
failing = Failing
every-table = Every table that you host
test-and-deliveries = Test and deliveries
new-secret = New secret
old-secret-lasts = The old one goes on working for a day.
change-secret-title = Change the secret?
change-secret-note = You will have a day to give the receiver the new one.
change-secret = Change the secret
sending = Sending…
send-test = Send a test
a-test = A test
nothing-sent = Nothing has been sent yet.
deliveries = Deliveries
delivered = Delivered
failed = Failed
milliseconds = { $ms } ms
