### Model-written, and not reviewed by a native speaker.

## The weather

points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
foe = Der Sturm
storms-turn = Der Sturm ist am Zug
take-your-turns = Spielt eure Züge am Tisch
the-map = Die Karte
round = Runde { $round }
round-of = Runde { $round } von { $rounds }
to-rescue = { $stranded } zu retten
storm-is-over = Der Sturm ist vorüber
game-is-over = Die Partie ist vorbei
actions-used =
    { $actions ->
        [one] { $used } von { $actions } Aktion genutzt
       *[other] { $used } von { $actions } Aktionen genutzt
    }
actions-a-turn =
    { $actions ->
        [one] { $actions } Aktion pro Zug
       *[other] { $actions } Aktionen pro Zug
    }
stage-roll-off = Stechen
stage-move = Ziehen
stage-sharks = Haie
stage-bites = Bisse
die-attack = Angriff
die-damage = Schaden
die-shape_change = Shape Change
die-super_senses = Super Senses
die-impervious = Impervious
probability-control = Probability Control
attack-on = Ein Angriff auf { $name }…
roll-is-settled = Dieser Wurf ist schon entschieden, oder jemand anderes hat ihn wiederholt.
bites-with-real-dice = Probability Control darf jeden Wurf wiederholen. Ein Pasch stößt zurück, Doppel-6 gibt 1 dazu, Doppel-1 entfernt den Hai.
bites-in-round-one = In Runde 1 beißt kein Hai eine Figur, die weder gehandelt hat noch gezogen ist.
bite-knocks-back = ein Treffer stößt zurück
bite-takes = erleidet { $taken }
bite-shape-change = Shape Change wehrt ihn ab
bite-evaded = Super Senses weicht aus
bite-fumble = Doppel-1: Nimm den Hai weg
bite-miss = Daneben
bite-against = { $total } gegen { $defense }
bite-total = Angriffssumme { $total }
bite-critical = Kritischer Treffer
bite-unrolled = Zwei Würfel + { $attack }, ein Würfel Schaden
bite-hits-on = Zwei Würfel: trifft ab { $needs }
bite-needs-die = Wirf einen Würfel
enter-die = Würfel eingeben
hit = Treffer
probability-control-on = PC: Probability Control für den Biss gegen { $name }
probability-control-short = PC
bites-not-counted = Die Liste der Bisse ist noch offen. Tippe dort erst auf Fertig, sonst zählen ihre K. o. nicht.
waiting-for-done = Die Haie beißen. { $name } tippt auf Fertig.
reroll-attack = Angriff neu würfeln
reroll-damage = Schaden neu würfeln

## The storm's questions

done = Fertig
app-rolls-rest = App würfelt den Rest
let-app-roll = App würfeln lassen
no-sharks = Keine Haie
no-damage = Kein Schaden
who-is-highest = Bei Gleichstand noch einmal. Wer liegt vorn?
enter-dice = Würfel eingeben oder App würfeln lassen
how-many-clicks = Wie viele Klicks nimmt die Figur, nach ihren Kräften?
compass-n = N
compass-ne = NO
compass-e = O
compass-se = SO
compass-s = S
compass-sw = SW
compass-w = W
compass-nw = NW
no-room = Kein Platz
die-for = Der Würfel für { $name }
no-more-sharks = Keine weiteren Haie
shark-count =
    { $sharks ->
        [one] { $sharks } Hai
       *[other] { $sharks } Haie
    }
reroll-fours = Jede 4 neu würfeln
has-it-stirred = Hat die Figur gehandelt oder sich bewegt? Wenn nicht, beißt sie kein Hai.
sharks-beside-each = Haie neben jeder Figur
new-shark = Neu
say-who-moved = Sag erst, wer sich bewegt hat
one-shark-fewer = { $name }: ein Hai weniger
one-shark-more = { $name }: ein Hai mehr
has-stirred = Hat { $name } gehandelt oder sich bewegt?
no = Nein
yes = Ja

## Zones. Each has a name, and a short one for a small button

figures-zone = Zone von { $name }
zone-inside = Im Wirbel
zone-inside-short = Drin
zone-adjacent = Angrenzend
zone-adjacent-short = Dran
zone-clear = 2 oder mehr entfernt
zone-clear-short = Weg
zone-near = Bis 5
zone-near-short = 0–5
zone-middle = 6 bis 10
zone-middle-short = 6–10
zone-far = Über 10
zone-far-short = 11+

## A figure

damage-count = { $damage } Schaden
clicks-left =
    { $clicks ->
        [one] Noch { $left } von { $clicks } Klick
       *[other] Noch { $left } von { $clicks } Klicks
    }
points-short = { $points } Pkt.
ko = K. o.
token-count = { $tokens } Aktionsmarker
sharks-beside = Haie daneben:
holds-a-shark = hält einen Hai
figure-gone = Diese Figur ist weg.
figures-left =
    { $figures ->
        [one] { $figures } Figur
       *[other] { $figures } Figuren
    }
immune = In Runde 1 immun
take-back-ko = Dieses K. o. zurücknehmen
change-ko = Dieses K. o. ändern
adjust-anything = Etwas anpassen, mit Notiz
stat-speed = Tempo
stat-attack = Angriff
stat-defense = Vertei{"\u00AD"}digung
stat-damage = Schaden
this-turn = In diesem Zug
why-cannot-act = Warum kann sie nicht handeln?
why-no-attack = Warum kann ich ihn nicht angreifen?
only-with-a-power = Nur wenn eine Kraft es erlaubt
push = Überanstrengen
give-action = Aktion geben
push-with-willpower = Mit Willpower überanstrengen
attack = Angreifen…
rescue = Passanten retten
attack-shark = Hai angreifen
attack-shark-on = Den Hai auf { $square } angreifen
roll-it = Würfeln
killed-it = Erledigt
missed = Verfehlt
break-away = Sich lösen, vor der Bewegung
knocked-out = Ausgeschaltet
starts-its-turn = Steht ihr Zug in dieser Runde noch aus, beginnt sie ihn
ko-by-storm = K. o. durch den Sturm: { $name } verliert { $points }
ko-by-storm-solo = K. o. durch den Sturm
ko-by-rival = K. o.: { $name } bekommt { $points }
ko-by-itself = K. o. durch eigene Schuld
ko-in-own-turn = K. o. im eigenen Zug: { $name } bekommt { $points }
ko-shared = K. o. im eigenen Zug: Die anderen teilen sich { $points }
damage-from-storm = Schaden durch den Sturm
damage-taken = Erlittener Schaden
damage-from = Schaden durch { $name }
amount-damage = Schaden { $amount }
amount-heal = Heilung { $amount }
healed = Geheilt
action-tokens = Aktionsmarker
add-token = Marker dazu
remove-token = Marker weg
attacks = { $name } greift an
no-attack-now = Gerade lässt sich kein Angriff eintragen.
target = Ziel
kind-of-attack = Art des Angriffs
roll-from-dial = Nach der Drehscheibe würfeln
or = Oder
miss = Daneben

## Sharks and bystanders

sharks = Haie
pick-up-from = Von { $square } aufheben
pick-one-up = Einen aufheben
use-shark = Verbrauchen
put-shark-down = Ablegen
one-more-beside = Einer mehr daneben
one-fewer = Einer weniger
shark-on = Der Hai auf { $square }
picks-it-up = { $name } hebt ihn auf
attacks-shark = { $name } greift ihn an
remove-shark = Entfernen
bystander-on = Der Passant auf { $square }
how-to-rescue = Eine Figur neben einem Passanten rettet ihn mit einer Aktion im eigenen Zug.
far-rescue = Zu weit weg, außer eine Kraft erlaubt es

## The map

map-help = Die Karte. Die Pfeiltasten bewegen den Cursor, N springt zur nächsten Figur, und die Eingabetaste tippt.
tool-move = Ziehen
tool-terrain = Blockiert
tool-shark = Haie
zoom-out = Verkleinern
zoom-in = Vergrößern
tap-a-square = Feld antippen
costs-action = Aktion
more-for = Mehr für { $name }
leave-figure = Stehen lassen
where-to = Wohin geht { $name }?
which-square = Welches Feld?
on-square-shark = ein Hai
on-square-bystander = ein Passant
on-square-blocking = ein Hindernis
on-square-funnel = der Wirbel
not-recorded = Es wurde schon weitergespielt, deshalb ist das nicht eingetragen.

## Making a table

print-tokens = Wirbel und Haie drucken
mover-limit = Der Schiri wählt, wenn das Ziehen des Sturms zu lange dauert
scenario-has = Im Szenario ist es { $value }.
edition = HeroClix-Ausgabe
no-edition = Die Optionen passen zu keiner Ausgabe.

## The sheet of tokens to print

tokens-title = Sharknado-Marker
tokens-how = Drucke mit 100 %, nicht „an Seite anpassen“, auf A4 oder Letter.
tokens-print = Drucken
tokens-ruler = 1 Feld: 38 mm, 1½ Zoll
tokens-funnel = Der Wirbel, vier mal vier Felder
tokens-shark = Ein Hai

## Bringing a force

plays-sample = Spielt ein Beispielteam
start-now = Jetzt starten
start-with-samples = Mit Beispielteams starten
lacking-rosters = Für { $names } fehlt die Liste. Bring eine mit, oder spielt mit erfundenen Figuren.
roster-for = Liste für { $name } mitbringen
rosters = Listen
no-roster-yet = Noch keine Liste
change-roster = Liste ändern
bring-roster = Liste mitbringen
your-force = Dein Team
kept-rosters = Auf diesem Handy
type-roster = Tippe oder füge Name und Punkte jeder Figur ein
roster-example =
    Käpt’n Brandung 150
    2x Hafenschläger - 35
preview = Vorschau
open-roster = Liste, Tabelle oder HCUnits-Datei öffnen
play-sample = Lieber ein Beispielteam spielen
whole-set = Hier stehen { $units } Einheiten. Tippe deine an.
roster-total =
    { $figures ->
        [one] { $figures } Figur
       *[other] { $figures } Figuren
    }, { points }.
over-build-total = Das sind { $over } über dem Punktelimit.
back = Zurück
lines-to-settle =
    { $lines ->
        [one] { $lines } Zeile zu klären
       *[other] { $lines } Zeilen zu klären
    }
bring-force = Dieses Team mitbringen
kind-figure = Figur
kind-add-on = Zusatz
kind-title = Titel
kind-total = Summe
kind-skipped = Egal
unclear-line = Was ist diese Zeile?
answer-typed = Selbst eingeben
answer-none = Keine Figur
answer-add-on = { $points } zur Figur darüber
answer-figure =
    { $copies ->
        [one] { $name }: { $points }
       *[other] { $copies } × { $name }: je { $points }
    }
give-points = Gib die Punkte an, von 0 bis { $most }.
give-copies = Gib eine Anzahl von 1 bis { $most } an.
add-on-needs-figure = Ein Zusatz braucht eine Figur über sich.
give-name = Gib einen Namen mit höchstens { $most } Zeichen an.
click-count =
    { $clicks ->
        [one] { $clicks } Klick
       *[other] { $clicks } Klicks
    }
line-is = Zeile { $line } ist
field-copies = Anzahl in Zeile { $line }
field-name = Name in Zeile { $line }
field-points = Punkte in Zeile { $line }
