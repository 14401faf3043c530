### Model-written, and not reviewed by a native speaker.

## On several screens

how-to-play-game = So geht’s: { $game }
how-to-play = So geht’s
undo = Zurücknehmen
head-to-head = Direkter Vergleich
back = Zurück

## Copying, dice, files and time

copy = Kopieren
copied = Kopiert.
copy-by-hand = Es ist markiert: Wähle jetzt Kopieren.
not-rolled = nicht gewürfelt
file-too-large = Die Datei hat mehr als { $megabytes } MB und ist damit zu groß. Ist es die richtige?
seconds-left =
    { $seconds ->
        [one] Noch { $seconds } Sekunde
       *[other] Noch { $seconds } Sekunden
    }

## Options

pace = Tempo
number-automatic = auto
turn-clock-off = Aus
pack = Schachtel
yes = Ja
no = Nein
none = Keine
in-seconds = { $seconds } Sek.
in-minutes = { $minutes } Min.

## Players

colour-red = Rot
colour-yellow = Gelb
colour-green = Grün
colour-blue = Blau
colour-purple = Violett
colour-orange = Orange
the-host = Der Gastgeber
the-game = Das Spiel
the-referee = Der Schiri
you = Du
bot-names =
    Bolzen
    Dingsda
    Ritzel
    Schraube
    Kurbel
    Zahnrad

## Rules

origin-printed = Gedruckt
origin-printed-meaning = Das steht in den Regeln des Spiels.
origin-ruling = Auslegung
origin-ruling-meaning = So lesen wir eine Lücke in den gedruckten Regeln.
origin-house = Hausregel
origin-house-meaning = Hier erfunden. Das ist nicht offiziell.
rule-title = Die Regel
whole-rulebook = Das ganze Regelheft

## Wins

won-of = { $won } von { $played } gewonnen
streak = Gerade { $streak } in Folge. Beste Serie: { $best }.
best-run = Beste Serie: { $best }.
