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
choose-file = Datei wählen
use-no-file = Keine Datei verwenden
file-as-before = Dieselbe Datei wie beim letzten Mal
file-brought = Hat eine Datei mitgebracht
file-cues = { $cues ->
    [one] enthält 1 Ansage.
   *[other] enthält { $cues } Ansagen.
}
file-unread = { $lines ->
    [one] Zeile { $first } wurde nicht verstanden und bleibt weg.
   *[other] { $lines } Zeilen wurden nicht verstanden und bleiben weg. Die erste ist Zeile { $first }.
}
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
