## On several screens

how-to-play-game = How to play { $game }
how-to-play = How to play
undo = Undo
head-to-head = Head to head
back = Back

## Copying, dice, files and time

copy = Copy
copied = Copied.
copy-by-hand = It is selected: now choose Copy.
not-rolled = not rolled
choose-file = Choose a file
use-no-file = Use no file
file-as-before = The same file as last time
file-brought = Has brought a file
file-cues = { $cues ->
    [one] has 1 cue.
   *[other] has { $cues } cues.
}
file-unread = { $lines ->
    [one] Line { $first } was not understood, and is left out.
   *[other] { $lines } lines were not understood, and are left out. The first is line { $first }.
}
file-too-large = That file is over { $megabytes } MB, so it is too large. Is it the right one?
seconds-left =
    { $seconds ->
        [one] { $seconds } second left
       *[other] { $seconds } seconds left
    }

## Options

pace = Pace
# In an empty field, whose number the referee will choose.
number-automatic = auto
turn-clock-off = Off
pack = Box
yes = Yes
no = No
none = None
in-seconds = { $seconds } s
in-minutes = { $minutes } min

## Players

colour-red = Red
colour-yellow = Yellow
colour-green = Green
colour-blue = Blue
colour-purple = Purple
colour-orange = Orange
# These three stand where a player's name would.
the-host = The host
the-game = The game
the-referee = The referee
you = You
# One on each line.
bot-names =
    Bolt
    Widget
    Sprocket
    Gizmo
    Rivet
    Cog

## Rules

origin-printed = Printed
origin-printed-meaning = It is in the game's own rules.
origin-ruling = Ruling
origin-ruling-meaning = Our reading of a gap in the printed rules.
origin-house = House
origin-house-meaning = Invented here. It is not official.
rule-title = The rule
whole-rulebook = The whole rulebook

## Wins

won-of = Won { $won } of { $played }
streak = { $streak } in a row now. Best run: { $best }.
best-run = Best run: { $best }.
