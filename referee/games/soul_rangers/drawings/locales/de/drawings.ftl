### Model-written, and not reviewed by a native speaker.

## The board

in-the-sewers = In der Kanalisation
no-keystones = Noch keine Steine
count-keystones =
    { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    }
stones-purple =
    { $count ->
        [0] kein Violett
       *[other] { $count }-mal Violett
    }
stones-yellow =
    { $count ->
        [0] kein Gelb
       *[other] { $count }-mal Gelb
    }
stones-orange =
    { $count ->
        [0] kein Orange
       *[other] { $count }-mal Orange
    }
stones-blue =
    { $count ->
        [0] kein Blau
       *[other] { $count }-mal Blau
    }
stones-red =
    { $count ->
        [0] kein Rot
       *[other] { $count }-mal Rot
    }
stones-green =
    { $count ->
        [0] kein Grün
       *[other] { $count }-mal Grün
    }
initial-purple = V
initial-yellow = Ge
initial-orange = O
initial-blue = B
initial-red = R
initial-green = Gr
face-down = verdeckt
still-choosing = wählt noch
for-everybody = Für alle
for-player = Für { $name }

## A Slab

players = Spieler
numbskull = Hohlkopf
at-home = Zuhause
most-filthy = Oberschmutzfink
misses-turns = Setzt { $count }-mal aus
extra-turns =
    { $count ->
        [one] { $count } Extrazug
       *[other] { $count } Extrazüge
    }
grunt-kidnapped = Scherge entführt
grunt-has = Scherge trägt { $stones }
count-weapons =
    { $count ->
        [one] { $count } Waffe
       *[other] { $count } Waffen
    }
count-fates =
    { $count ->
        [one] { $count } Schicksalskarte
       *[other] { $count } Schicksalskarten
    }
power-is-active = Aktiv
ranger-powers = { $ranger } hat jede Kraft, solange kein Stein ihrer Farbe auf der Platte liegt.
numbskull-has-no-card = Ein Hohlkopf hat noch keine Rangerkarte. Lande auf einem Grabstein, um aufzusteigen.
from-fate = Schicksal
card-from-pack = Diese Karte stammt aus dem Paket des Tisches und kann von der in deiner Schachtel abweichen.

## A player's cards

hide-cards = Verdecken
my-cards = Meine Karten
your-cards = Deine Karten
no-cards = Du hast keine Karten.
how-to-earn-cards = Für jeden Stein, den du ablegst, bekommst du eine.
play-card = { $title } ausspielen
play = Ausspielen
secret-fate-card = Geheime Schicksalskarte
fate-card = Schicksalskarte
look-at-cards = Meine Karten ansehen
not-this-rank = Nicht { $rank }?
end-turn = Zug beenden
card-from-box = Eine aus der Schachtel
card-of-referee = Eine Kopie von einer des Schiris

## Dr Mastiff, duels and slips

mastiff = Dr Mastiff
mastiff-speaks-here = Dr Mastiff spricht aus diesem Handy
listen-to-tape = Hört aufs Band.
get-tape-ready = Legt das Band bereit.
tape-starts-in = Das Band startet in { $count }
press-play-in = Drück Play in { $count }
clock-stopped = Die Uhr stand still. Tippe auf Band und stell sie passend ein.
pause-tape = Haltet auch das Band an.
duel = Duell
weapon-duel = Waffen{"\u00AD"}duell!
takes-duel = { $name } gewinnt das Duell
tie = Gleichstand!
plays-fate = { $name } spielt eine Schicksalskarte
draws-fate = { $name } zieht eine Schicksalskarte
pit = Die Schleimgrube

## The tools at the top of a phone

tool-tape = Band
tool-record = Eintragen
tool-booklet = Heft
tool-segments = Segmente
tool-order = Befehl
tool-penalty = Strafe
mark-cue = Ansage merken
cue-marked = Ansage { $number } ist bei { $time } vorgemerkt. Den Text gibst du später unter Band ein.
free-play = Spielt weiter und tragt ein, was zählt
party-on = Spielt weiter. Dr Mastiff sieht zu.
pause = Pause
go-on = Weiter
somebody-won = Jemand hat gewonnen
who-won = Wer hat gewonnen?
link-a-tv = Am Fernseher pausieren und antworten
any-key = Sag es, und drück irgendeine Taste oder tippe irgendwohin.
answer-together = Ein Tippen antwortet für alle

## The owner's own copy of the tape

show-screen-key = Bildschirmschlüssel zeigen
fill-screen = Vollbild

## Making a table

seconds = { $seconds } s
minutes = { $minutes } Min.
suit-the-players = Je nach Spielerzahl
pack-not-loaded = Diese Datei wurde nicht geladen, und deine Schachtel bleibt, wie sie war.
edit-box = Meine Schachtel bearbeiten
add-file = Datei hinzufügen
built-in-box = Die eingebaute
use-box = „{ $title }“ nehmen
mend-box = Deine Schachtel enthält einen Fehler. Behebe ihn, dann lässt sie sich spielen.
built-in-pack = Die eingebaute nehmen
packed-rangers = Ranger: { $count }
packed-weapons = Waffennamen: { $count }
packed-fate = Schicksalskarten: { $count }
packed-cues = Ansagen: { $count }
pack-extends = Es ergänzt das eingebaute Paket.
pack-counts-down = Seine Zeiten gelten als Restzeit.

## My box: a pack, made on a phone

marked-line = Dr Mastiff spricht.
our-box = Unsere Schachtel
my-box = Meine Schachtel
box-about = Pass den Schiedsrichter an dein eigenes Spiel an. Jede Änderung wird sofort gespeichert. Schreib { $placeholder } für den Namen eines Spielers.
for-next-game = Änderungen gelten ab dem nächsten Spiel.
pack-name = Name dieses Pakets
pack-language = Die Sprache, in der es geschrieben ist
keep-built-in = Die eingebauten Schicksalskarten und Ansagen zusätzlich behalten
section-rangers = Ranger und ihre Kräfte
section-fate = Schicksalskarten
section-cues = Ansagen
add-fate = Schicksalskarte hinzufügen
add-cues = Ansage hinzufügen
remove-entry = Entfernen
save-pack = Speichern oder teilen
start-again = Neu anfangen
empty-box-question = Alles aus deiner Schachtel nehmen? Rückgängig holt es zurück.
empty-box = Ja, ausleeren
undo-change = Rückgängig
box-done = Fertig
more-entries = Mehr zeigen ({ $count } verborgen)
put-in-box = In meine Schachtel legen
leave-box = Meine Schachtel so lassen
box-arrived = Die Schachtel von deinem anderen Handy
box-has = Schon in deiner Schachtel. { $contents }
way-add = Meine ergänzen
way-replace = Meine ersetzen
way-keep = Nur meine behalten
line-left-out = Zeile { $line } wurde nicht verstanden und bleibt weg: { $text }
more-left-out = Weitere ausgelassene Zeilen: { $count }
ranger-name = Name
stone-earns = { $stone } bringt
card-title = Titel
card-text = Was darauf steht
card-kind = Art
card-rule = Ihre Regel
who-for = Für wen
cue-when = Wann
cue-any-time = Irgendwann
cue-times = 12:30 ist gespielte Zeit, -12:30 ist Restzeit.
cue-source = Gehört zu
source-any = Jedem Band
source-tape = Meinem Band, nach der Spieluhr
source-video = Meinem Video, ab dem Anfang der Datei
cue-line = Was er sagt
cue-reply = Eine Antwort, die davor rettet
cue-no-reply = Keine
what-happens = Was passiert
and-then = Und dann
only-read-out = Nichts: Es wird nur vorgelesen
nothing-more = Nichts weiter
