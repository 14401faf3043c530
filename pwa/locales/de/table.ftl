### Model-written, and not reviewed by a native speaker.

## The table on a phone

title-table = { $game } { $code }
title-your-move = Du bist dran! { $game } { $code }
menu = Menü
tap-too-late = Das Tippen wurde nicht rechtzeitig bestätigt und wird nicht nachträglich gesendet.
reconnecting = Verbinde neu…
tap-for-sound = Für Ton irgendwo tippen
seat-left-device = { $name } ist nicht mehr auf diesem Gerät.
slower = Spielzüge kommen langsamer an, weil etwas zwischen diesem Gerät und dem Schiri WebSockets blockiert.
volume = Lautstärke

## The feed

what-happened = Was passiert ist
tap-a-line = Tippe auf eine Zeile, wenn sie falsch aussieht.
earlier = Früher
back-to-turn = Zurück zum Zug von { $name }.
line-undone = { $line } (zurückgenommen)
latest-moves = Letzte Spielzüge
all-moves = Alle
plays-on = { $name } spielt weiter.
play-goes-back = Die Partie springt zurück.

## The lobby

at-the-table = Am Tisch
number-of = { $number } von { $all }
share-phone = Dieses Handy teilen
take-a-seat = Platz nehmen
add-bot = Bot dazuholen
shuffle = Mischen
show-on-tv = Auf Fernseher zeigen
set-up-board = Brett aufbauen
starting = Spielstart
you-are-in = Du bist dabei!
host-starts = Der Gastgeber startet die Partie.
waiting-for-more =
    { $missing ->
        [one] Es fehlt noch { $missing }
       *[other] Es fehlen noch { $missing }
    }
start-game = Partie starten
player-here = Ein Spieler an diesem Gerät
no-phone-needed = Niemand braucht ein eigenes Handy. Dieses sagt, wer dran ist.
name = Name
add-player = Spieler hinzufügen
set-up = Einstellungen
change = Ändern
change-set-up = Einstellungen ändern
save = Speichern
own-colour = Farbe für { $name }
code-spelt = Code { $letters }
qr-seat = QR-Code für diesen Platz
qr-join = QR-Code zum Mitspielen
how-to-join = So spielst du mit
scan-or-type = Scannen oder Code eingeben auf { $address }
use-address = { $address } ({ $adapter }) verwenden
cannot-connect = Handys verbinden sich nicht?
other-addresses = Dieser Computer hat weitere Adressen. Wähle die im WLAN der Handys.

## The menu

speak-here = Von diesem Gerät sprechen
speak-here-note = Wählt eines: einen Fernseher oder ein einziges Handy.
chime = Ton, wenn ich dran bin
board-is-right = Das Brett hat recht: App korrigieren
pause = Pause
players-and-seats = Spieler und Plätze
take-over-as-host = Als Gastgeber übernehmen
rulebook = Regelheft
replay = Wiederholung
more = Mehr
theme = Hell oder dunkel
theme-auto = Automatisch
theme-light = Hell
theme-dark = Dunkel
gadgets-and-webhooks = Geräte und Webhooks
close-table-title = Den Tisch schließen?
close-table-warning = Die Partie endet für alle, und ihre Geheimnisse werden aufgedeckt.
close-unfinished-warning = Diese Partie hat noch kein Ergebnis und zählt in keiner Rangliste. Beim Schließen werden ihre Geheimnisse aufgedeckt.
close-table = Tisch schließen
finish-now = Jetzt beenden
lighten = Figuren nicht mehr verfolgen
lighten-warning = Referee spielt seine eigene Rolle weiter, und ihr behaltet das Brett selbst im Blick. Das gilt für den Rest des Spiels.
lighten-now = Nicht mehr verfolgen
who-wins = Wer gewinnt?
the-team = Das Team
leading = führt
finish-needs-vote = Der Tisch stimmt darüber ab.
finish-with = { $count ->
    [0] Ohne Ergebnis beenden
    [one] Beenden: { $name } gewinnt
   *[other] Unentschieden beenden
}
concede = { $name } gibt auf
concede-and-leave = { $name } gibt auf, die anderen spielen weiter
no-result = Kein Ergebnis
the-result = Das Ergebnis
send-to-bg-stats = An BG Stats senden
sit-out = Pause machen
sit-in = Zurückkommen
arriving = steigt gleich wieder ein
sitting-out = macht Pause
sits-out = { $name } macht Pause.
conceded = hat aufgegeben
has-conceded = { $name } hat aufgegeben.
delete-table-title = Den Tisch löschen?
delete-table-warning = Sein Protokoll wird endgültig vom Server gelöscht. Die anderen behalten die Kopie auf ihren Handys.
delete-table = Tisch löschen
host-elsewhere = Von einem anderen Gerät aus Gastgeber sein
tv-address = Öffne diese Adresse auf einem Fernseher, Tablet oder Laptop. Sie zeigt nur, was alle sehen dürfen.
open-here = Auf diesem Gerät öffnen

## The TV

sound-is-on = Ton ist an
turn-sound-on = Ton einschalten
full-screen = Vollbild
free-seat = Freier Platz
grab-a-phone = Handy raus und mitspielen!
players = Spieler
paused = Pausiert

## Prompts

prompt-for = Für { $name }
answer-held = Gespeichert. Es geht raus, sobald die Verbindung wieder da ist.
app-rolls = Die App würfelt.
dice-entered = Eingegebene Würfel
take-back-die = Letzten Würfel zurücknehmen
done = Fertig
roll-dice =
    { $dice ->
        [1] Würfeln
       *[other] Mit { $dice } Würfeln würfeln
    }
let-app-roll = App würfeln lassen
my-roll = Das ist mein Wurf
your-move = Du bist dran
prompt-of = { $name }: { $prompt }
pass-phone-aloud = Gib das Handy an { $name } weiter.
who-answers = Wer antwortet
host-paused = Der Gastgeber hat die Partie pausiert. In { $time } können alle sie fortsetzen.
play-on = Fortsetzen
pass-phone = Gib das Handy an { $name } weiter
next-is-secret = Was jetzt kommt, ist geheim.
i-am = Ich bin { $name }
show-secret = Heimlich ansehen
at-any-time = Jederzeit
look-at-secrets = Sieh dir deine Geheimnisse an, ohne dass jemand mitliest

## Waiting

starts-in = Start in { $seconds }
time-left = Restzeit: { $time }
turn-time-left = { $name } hat noch { $time } für diesen Zug
turn-time-over = { $name } ist { $time } über der Zeit
out-of-time = Die Zeit von { $name } ist abgelaufen.
last-round = Letzte Runde
table-is-voting = Der Tisch stimmt ab
one-moment = Einen Moment…
turn-of = { $name } ist am Zug
waiting-for = Warten auf { $names }
away = { $name } ist nicht verbunden.
away-skip-later = { $name } ist nicht verbunden. Überspringen geht in { $time }.
holding-up = { $name } lässt den Tisch warten.
skip-player = { $name } überspringen
bot-takes-over = Bot übernehmen lassen
you-will-host = Wenn niemand widerspricht, wirst du Gastgeber.
asks-to-host = { $name } möchte als Gastgeber übernehmen.
cancel = Abbrechen
object = Widersprechen
about-to-close = Der Tisch wird gleich geschlossen, damit die Würfel geprüft werden können. Wer etwas anfechten will, tut es jetzt.

## The end of a game

winners =
    { $names ->
        [one] { $names } gewinnt!
       *[other] { $names } gewinnen!
    }
foe-wins = { $foe } gewinnt!
table-closed = Dieser Tisch ist geschlossen
all-beaten = Ihr seid alle geschlagen.
rematch = Revanche
play-something-else = Etwas anderes spielen
play-this = Das spielen
seat-a-member = Ein Mitglied setzen
back-to-group = Zurück zur Gruppe
go-to-rematch = Zur Revanche
keep-your-seat = Wenn der Gastgeber eine Revanche ansetzt, behältst du deinen Platz.
other-games = Andere Spiele
wins-tonight = Siege heute
standings-at = Rangliste bei { $game }

## Learning a game

goal = Das Ziel:
previous-card = Vorige Karte
stop-reading = Nicht mehr vorlesen
read-out = Vorlesen
from-the-start = Von vorn
next = Weiter
hints = Tipps
hint-draw = Zieh vom echten Stapel und tippe an, was du gezogen hast.
hint-roll = Würfle, und der Schiri rechnet aus, was folgt.
hint-form = Ändere nur, was nötig ist, und bestätige dann.
hint-pick = Tippe eins an. Vertippt? Oben kannst du es zurücknehmen.
hint-number = Stell die Zahl ein und bestätige dann.
hint-numbers = Tippe jede passende Zahl an und bestätige dann.
hint-text = Schreib deine Antwort und bestätige dann.
lesson-1 = Zum Üben brauchst du kein Brett.
lesson-2 = Das war ein Zug. Die Zeilen unten sagen, was alle getan haben. Am echten Tisch setzt ihr die Figuren genauso.
lesson-3 = Vertippt? Nimm es zurück oder tippe auf die Zeile, die falsch aussieht. Das Buch neben einer Frage zeigt ihre Regel.
lesson-4 = Das ist schon alles. Spiel weiter oder wähle im Menü die Startseite, um einen Tisch für deine Freunde zu eröffnen.
practice-step = Schritt { $number } von { $all }.
end-tour = Einführung beenden

## Seats

not-connected-label = nicht verbunden
not-connected = Nicht verbunden
host-gone = Gastgeber weg? Übernehmen
who-hosts = Wer übernimmt als Gastgeber?
host-duties = Der Gastgeber startet die Partie, pausiert sie und setzt die Revanche an.
stay-host = Gastgeber bleiben, ohne mitzuspielen
seat-here = Hier
bot = Bot
seat-options = Optionen für { $name }
not-now = Jetzt nicht
bot-title = An einen Bot übergeben?
bot-warning = Ein Bot spielt für { $name } weiter. Der Gastgeber kann den Platz zurückgeben.
let-bot-play = Bot spielen lassen
seat-gone = Diesen Platz gibt es nicht mehr.
rename = Umbenennen
give-seat-to-person = Diesen Platz einem Menschen geben
move-seat = Auf ein anderes Handy umziehen
play-earlier = Früher drankommen
skip-this-time = Diesmal überspringen
make-host = Zum Gastgeber machen
leave-table = Tisch verlassen
remove = Entfernen
move-seat-title = Umzug: { $name }
seat-moved = Fertig. Der Platz ist auf dem anderen Handy.
back-to-table = Zurück zum Tisch
scan-pass = Scanne ihn mit dem anderen Handy. Oder öffne { $address }, wähle „Ich habe schon einen Platz“ und tippe
pass-lasts =
    { $minutes ->
        [one] Er gilt einmal, { $minutes } Minute lang.
       *[other] Er gilt einmal, { $minutes } Minuten lang.
    }
take-seat-back = Hol dir deinen Platz zurück
where-is-pass = Öffne auf deinem alten Handy oder dem des Gastgebers die Optionen deines Platzes und wähle „Auf ein anderes Handy umziehen“. Dort erscheint ein Pass.
host-phone-lost = Ist das Handy des Gastgebers weg, kann jemand anderes im Menü als Gastgeber übernehmen.
pass = Pass
take-the-seat = Platz übernehmen

## Coming late

watching-full = Dieser Tisch ist voll. Du schaust zu.
seat-came-free = Ein Platz ist frei geworden. Nimm ihn dir oben.
watching-over = Diese Partie ist vorbei. Du schaust zu.
watching-started = Die Partie hat begonnen. Du schaust zu.
watching-refused = Der Gastgeber hat deine Anfrage abgelehnt. Du schaust zu.
ask-to-play = Mitspielen anfragen
asked-for-seat = Du hast um einen Platz gebeten. Der Gastgeber entscheidet.
seat-went = Den Platz hat jemand anderes bekommen.
place-in-rematch = Du hast einen Platz in der Revanche. Lass diese Seite offen.
never-mind = Doch nicht
take-over-from = Für { $bot } übernehmen
play-in-rematch = Bei der Revanche mitspielen
join-now = In diese Partie einsteigen
asks-for-seat = { $name } möchte für { $bot } übernehmen.
asks-to-join = { $name } möchte in diese Partie einsteigen.
asks-for-rematch = { $name } bittet um einen Platz in der Revanche.
let-them-in = Mitspielen lassen
