### Model-written, and not reviewed by a native speaker.

## The first page

install = Referee auf diesem Gerät installieren
tagline = Ihr spielt auf dem echten Brett. Eure Handys kümmern sich um Regeln, Züge und Punkte.
join-a-table = An einen Tisch setzen
what-to-play = Was spielen wir?
more-to-play = Noch mehr Spiele
move-to-new-phone = Auf ein neues Handy umziehen
unofficial = Ein inoffizielles Fan-Werkzeug für alle, die die Spiele besitzen. Ohne Konten.
for-players = Für { $min } bis { $max }.
play-game = { $game } spielen
play = Spielen
try-game-with-bots = Mit Bots ausprobieren: { $game }
try-with-bots = Mit Bots ausprobieren
rules-of = Regeln von { $game }
guest = Gast
status-lobby = In der Lobby
status-playing = Läuft
status-paused = Pausiert
status-finished = Beendet
won-by = Gewonnen von { $names }
my-tables = Meine Tische
standings = Rangliste
older-tables = Ältere Tische
earlier-still = Noch ältere

## Standings

choose-a-name = Namen wählen
two-names = Eine Person unter zwei Namen?
this-name = Dieser Name
same-person-as = Ist dieselbe Person wie
merge-names = Zusammenlegen
counts-as = { $name } zählt als { $into }.
undo-merge = Zurücknehmen, dass { $name } als { $into } zählt
no-finished-game = Noch ist keine Partie zu Ende gespielt. Üben mit Bots zählt nicht.
standings-game = Spiel
all-games = Alle
tonight = Heute Abend
all-time = Insgesamt
a-season = Eine Saison
standings-when = Wann
season-since = Von
season-until = Bis
which-code = Welchen Tisch oder welche Gruppe soll dieser Bildschirm zeigen?
download-results = Ergebnisse herunterladen

## Making a table

new-table = Neuer Tisch: { $game }
options = Optionen
usual-options = Zurück zum Üblichen
make-table = Tisch eröffnen
make-a-group = Gruppe gründen
party-name = Spieler { $number }
party-play = Spielen
on-one-device = Alle an diesem Gerät
with-phones = Oder alle mit eigenem Handy
host-only = Nur Gastgeber sein
key = Schlüssel
go-on = Weiter
server-has-key = Dieser Server hat einen Schlüssel
bring-gadgets-title = Deine Geräte mitnehmen?
gadgets-are-busy = Deine Geräte und Webhooks sind an Tisch { $code }, wo noch gespielt wird.
leave-gadgets = An Tisch { $code } lassen
bring-gadgets = An den neuen Tisch mitnehmen

## The rulebook

rulebook-title = Regeln von { $game }
find-rule = Regel suchen
no-rule-found = Keine Regel enthält diese Wörter.

## Moving to a new phone

move-unknown-file = Die Datei stammt von einem anderen Referee oder wurde nicht von Referee gespeichert.
move-title = Mit deinen Tischen umziehen
move-about = Deine Plätze, früheren Partien und Geräte gehören zu diesem Browser, unter dieser Adresse.
move-back = Zurück zu den Tischen, die vorher hier waren
move-away = Woandershin mitnehmen
move-qr = QR-Code für deine Tische
move-scan = Scanne ihn mit dem neuen Handy oder tippe dort diesen Code ein. Er gilt einmal, fünf Minuten lang.
move-warning = Wer ihn benutzt, kann deine Geheimnisse sehen und für dich spielen. Dieses Handy auch.
move-too-much = Dein größter Besitz, etwa eine Schachtel mit Tausenden Ansagen, passt nicht in einen Code. Speichere stattdessen die Datei, die alles enthält.
move-show-code = Code für ein neues Handy zeigen
move-save = In einer Datei speichern
move-file-note = Die Datei gilt auch, wenn sich die Adresse des Servers ändert. Gib sie nicht weiter.
move-here = Hierher holen
move-code = Der Code auf deinem alten Handy
move-own-code = Nimm nur einen eigenen Code: Wer ihn erzeugt hat, sieht deine Geheimnisse.
move-bring = Meine Tische holen
move-open-file = Gespeicherte Datei öffnen
move-done = Deine Tische sind da.
