## The board

in-the-sewers = In the Sewers
no-keystones = No Keystones yet
count-keystones =
    { $count ->
        [one] { $count } Keystone
       *[other] { $count } Keystones
    }
# For a screen reader: how many Keystones there are of that colour.
stones-purple =
    { $count ->
        [0] no purple
       *[other] { $count } purple
    }
stones-yellow =
    { $count ->
        [0] no yellow
       *[other] { $count } yellow
    }
stones-orange =
    { $count ->
        [0] no orange
       *[other] { $count } orange
    }
stones-blue =
    { $count ->
        [0] no blue
       *[other] { $count } blue
    }
stones-red =
    { $count ->
        [0] no red
       *[other] { $count } red
    }
stones-green =
    { $count ->
        [0] no green
       *[other] { $count } green
    }
# On a Keystone: one letter or two, and different for each colour.
initial-purple = P
initial-yellow = Y
initial-orange = O
initial-blue = B
initial-red = R
initial-green = G
face-down = face down
still-choosing = still choosing
for-everybody = For everybody
for-player = For { $name }

## A Slab

players = Players
numbskull = Numbskull
at-home = Home
most-filthy = Most Filthy
misses-turns =
    { $count ->
        [one] Misses { $count } turn
       *[other] Misses { $count } turns
    }
extra-turns =
    { $count ->
        [one] { $count } extra turn
       *[other] { $count } extra turns
    }
grunt-kidnapped = Grunt kidnapped
grunt-has = Grunt has { $stones }
count-weapons =
    { $count ->
        [one] { $count } Weapon
       *[other] { $count } Weapons
    }
count-fates =
    { $count ->
        [one] { $count } Fate card
       *[other] { $count } Fate cards
    }
power-is-active = Active
ranger-powers = { $ranger } has each power while there is no Keystone of its colour on the Slab.
numbskull-has-no-card = A Numbskull has no Ranger card yet. Land on a Headstone to be promoted.
from-fate = Fate
card-from-pack = This card comes from the table's pack, and may differ from the one in your box.

## A player's cards

hide-cards = Hide
my-cards = My cards
your-cards = Your cards
no-cards = You hold no cards.
how-to-earn-cards = Each Keystone that you get rid of earns one.
play-card = Play { $title }
play = Play
secret-fate-card = Secret Fate card
fate-card = Fate card
look-at-cards = Look at my cards
not-this-rank = Not { $rank }?
end-turn = End my turn
card-from-box = One from the box
card-of-referee = A copy of one of the referee's

## Dr Mastiff, duels and slips

mastiff = Dr Mastiff
mastiff-speaks-here = Dr Mastiff speaks from this phone
listen-to-tape = Listen to the tape.
get-tape-ready = Get the tape ready.
tape-starts-in = The tape starts in { $count }
press-play-in = Press Play in { $count }
clock-stopped = The clock stopped. Tap Tape, and set it to match.
pause-tape = Pause the tape too.
duel = Duel
weapon-duel = Weapon duel!
takes-duel = { $name } takes the duel
tie = A tie!
plays-fate = { $name } plays a Fate card
draws-fate = { $name } draws a Fate card
pit = The Pit of Scum

## The tools at the top of a phone

tool-tape = Tape
tool-record = Record
tool-booklet = Booklet
tool-segments = Segments
tool-order = Order
tool-penalty = Penalty
mark-cue = Mark cue
cue-marked = Cue { $number } is marked at { $time }. Give it its words later, under Tape.
free-play = Play on, and record what matters
party-on = Play on. Dr Mastiff is watching.
pause = Pause
go-on = Go on
somebody-won = Somebody has won
who-won = Who has won?
link-a-tv = Pause and answer from a TV
any-key = Say it, and press any key or tap anywhere.
answer-together = One tap answers for them all

## The owner's own copy of the tape

show-screen-key = Show the screen key
fill-screen = Fill the screen

## Making a table

seconds = { $seconds } s
minutes = { $minutes } min
suit-the-players = To suit the players
pack-not-loaded = That file was not loaded, and your box is as it was.
edit-box = Edit my box
add-file = Add a file
built-in-box = The built-in one
use-box = Use “{ $title }”
mend-box = Your box has a mistake. Mend it, and then it can be played.
built-in-pack = Use the built-in one
packed-rangers = Rangers: { $count }
packed-weapons = Weapon names: { $count }
packed-fate = Fate cards: { $count }
packed-cues = Cues: { $count }
pack-extends = It adds to the built-in pack.
pack-counts-down = Its times are read as time left.

## My box: a pack, made on a phone

# The line of a cue that has only been marked.
marked-line = Dr Mastiff speaks.
our-box = Our box
my-box = My box
box-about = Make the referee match your own copy. Every change is saved at once. Write { $placeholder } for a player's name.
for-next-game = Changes are played from the next game on.
pack-name = Name of this pack
pack-language = The language that it is written in
keep-built-in = Keep the built-in Fate cards and cues as well
section-rangers = Rangers and their powers
section-fate = Fate cards
section-cues = Cues
add-fate = Add a Fate card
add-cues = Add a cue
remove-entry = Remove it
save-pack = Save or share it
start-again = Start again
empty-box-question = Take everything out of your box? Undo brings it back.
empty-box = Yes, empty it
undo-change = Undo
box-done = Done
more-entries = Show more ({ $count } hidden)
put-in-box = Put it in my box
leave-box = Leave my box as it is
box-arrived = The box from your other phone
box-has = Already in your box. { $contents }
way-add = Add to mine
way-replace = Replace mine
way-keep = Keep only mine
line-left-out = Line { $line } was not understood, and is left out: { $text }
more-left-out = More lines left out: { $count }
ranger-name = Name
stone-earns = { $stone } earns
card-title = Title
card-text = What it says
card-kind = Kind
card-rule = Its rule
who-for = Who it is for
cue-when = When
cue-any-time = At any time
cue-times = 12:30 is time played, and -12:30 is time left.
cue-source = It belongs to
source-any = Any tape
source-tape = My tape, timed by the game's clock
source-video = My video, timed from the file's beginning
cue-line = What he says
cue-reply = An answer that escapes it
cue-no-reply = None
what-happens = What happens
and-then = And then
only-read-out = Nothing: it is only read out
nothing-more = Nothing more
