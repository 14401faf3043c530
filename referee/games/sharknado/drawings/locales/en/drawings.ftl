## The weather

points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
# Who wins, when nobody else does.
foe = The storm
storms-turn = The storm's turn
take-your-turns = Take your turns on the table
the-map = The map
round = Round { $round }
round-of = Round { $round } of { $rounds }
to-rescue = { $stranded } to rescue
storm-is-over = The storm has blown over
game-is-over = The game is over
actions-used =
    { $actions ->
        [one] { $used } of { $actions } action used
       *[other] { $used } of { $actions } actions used
    }
actions-a-turn =
    { $actions ->
        [one] { $actions } action a turn
       *[other] { $actions } actions a turn
    }
stage-roll-off = Roll-off
stage-move = Move
stage-sharks = Sharks
stage-bites = Bites
die-attack = Attack
die-damage = Damage
# Powers keep the names that are on the cards.
die-shape_change = Shape Change
die-super_senses = Super Senses
die-impervious = Impervious
probability-control = Probability Control
attack-on = An attack on { $name }…
roll-is-settled = That roll has been settled, or rerolled by somebody else.
bites-with-real-dice = Probability Control may reroll either roll. Doubles knock back, double 6 adds 1, and double 1 removes the shark.
bites-in-round-one = In round 1, no shark bites a figure that has not acted or moved.
bite-knocks-back = a hit knocks it back
bite-takes = takes { $taken }
bite-shape-change = Shape Change turns it away
bite-evaded = Super Senses evades it
bite-fumble = Double 1: take the shark away
bite-miss = Missed
bite-against = { $total } against { $defense }
bite-total = Attack total { $total }
bite-critical = Critical hit
bite-unrolled = Two dice + { $attack }, for one die of damage
bite-hits-on = Two dice: hits on { $needs } or more
bite-needs-die = Roll one die
enter-die = Enter the die
hit = Hit
probability-control-on = PC: Probability Control on the bite at { $name }
probability-control-short = PC
bites-not-counted = The sheet of bites is still open. Tap Done there first, or its KOs will not count.
waiting-for-done = The sharks bite. { $name } taps Done.
reroll-attack = Reroll the attack
reroll-damage = Reroll the damage

## The storm's questions

done = Done
app-rolls-rest = App rolls the rest
let-app-roll = Let the app roll
no-sharks = No sharks
no-damage = No damage
who-is-highest = Roll any ties again. Who is highest?
enter-dice = Enter the dice, or let the app roll
how-many-clicks = How many clicks does it take, after its powers?
compass-n = N
compass-ne = NE
compass-e = E
compass-se = SE
compass-s = S
compass-sw = SW
compass-w = W
compass-nw = NW
no-room = No room
die-for = The die for { $name }
no-more-sharks = No more sharks
shark-count =
    { $sharks ->
        [one] { $sharks } shark
       *[other] { $sharks } sharks
    }
reroll-fours = Roll each 4 again
has-it-stirred = Has it acted or moved? If not, no shark bites it.
sharks-beside-each = Sharks beside each figure
new-shark = New
say-who-moved = First say who has moved
one-shark-fewer = { $name }: one shark fewer
one-shark-more = { $name }: one shark more
has-stirred = Has { $name } acted or moved?
no = No
yes = Yes

## Zones. Each has a name, and a short one for a small button

figures-zone = Zone of { $name }
zone-inside = Inside
zone-inside-short = In
zone-adjacent = Adjacent
zone-adjacent-short = Adj
zone-clear = 2 or more away
# Not "Clear": to a HeroClix player, a button that says so takes tokens off.
zone-clear-short = Away
zone-near = Within 5
zone-near-short = 0–5
zone-middle = 6 to 10
zone-middle-short = 6–10
zone-far = Beyond 10
zone-far-short = 11+

## A figure

damage-count = { $damage } damage
clicks-left =
    { $clicks ->
        [one] { $left } of { $clicks } click left
       *[other] { $left } of { $clicks } clicks left
    }
points-short = { $points } pts
ko = KO
token-count =
    { $tokens ->
        [one] { $tokens } action token
       *[other] { $tokens } action tokens
    }
sharks-beside = Sharks beside it:
holds-a-shark = holds a shark
figure-gone = This figure has gone.
figures-left =
    { $figures ->
        [one] { $figures } figure
       *[other] { $figures } figures
    }
immune = Immune in round 1
take-back-ko = Take back this KO
change-ko = Change this KO
adjust-anything = Adjust anything, with a note
stat-speed = speed
stat-attack = attack
stat-defense = defense
stat-damage = damage
this-turn = This turn
why-cannot-act = Why can't it act?
why-no-attack = Why can't I attack it?
only-with-a-power = Only if a power allows it
push = Push it
give-action = Give an action
push-with-willpower = Push with Willpower
attack = Attack…
rescue = Rescue a bystander
attack-shark = Attack a shark
attack-shark-on = Attack the shark on { $square }
roll-it = Roll it
killed-it = Killed it
missed = Missed
break-away = Break away, before it moves
knocked-out = Knocked out
starts-its-turn = If its turn in this round is still to come, it starts it
ko-by-storm = KO by the storm: { $name } loses { $points }
ko-by-storm-solo = KO by the storm
ko-by-rival = KO: { $name } scores { $points }
ko-by-itself = KO by its own doing
ko-in-own-turn = KO in its own turn: { $name } scores { $points }
ko-shared = KO in its own turn: the others share { $points }
damage-from-storm = Damage from the storm
damage-taken = Damage taken
damage-from = Damage from { $name }
amount-damage = damage { $amount }
amount-heal = heal { $amount }
healed = Healed
action-tokens = Action tokens
add-token = Add a token
remove-token = Remove a token
attacks = { $name } attacks
no-attack-now = No attack can be recorded just now.
target = Target
kind-of-attack = Kind of attack
roll-from-dial = Roll it from the dial
or = Or
miss = Miss

## Sharks and bystanders

sharks = Sharks
pick-up-from = Pick up from { $square }
pick-one-up = Pick one up
use-shark = Use it up
put-shark-down = Put it down
one-more-beside = One more beside it
one-fewer = One fewer
shark-on = The shark on { $square }
picks-it-up = { $name } picks it up
attacks-shark = { $name } attacks it
remove-shark = Remove it
bystander-on = The bystander on { $square }
how-to-rescue = A figure next to a bystander rescues it with an action, in its own turn.
far-rescue = Too far away, but if a power allows it

## The map

map-help = The map. Arrow keys move the cursor, N goes to the next figure, and Enter taps.
tool-move = Move
tool-terrain = Blocking
tool-shark = Sharks
zoom-out = Zoom out
zoom-in = Zoom in
tap-a-square = Tap a square
costs-action = Action
more-for = More for { $name }
leave-figure = Leave it where it is
where-to = Where does { $name } go?
which-square = Which square?
# These four are listed after a square's name.
on-square-shark = a shark
on-square-bystander = a bystander
on-square-blocking = blocking
on-square-funnel = the funnel
not-recorded = Play has moved on, so that was not recorded.

## Making a table

print-tokens = Print the funnel and sharks
mover-limit = The referee chooses if the storm's mover is slow
scenario-has = The scenario has { $value }.
edition = HeroClix edition
no-edition = The options match neither edition.

## The sheet of tokens to print

tokens-title = Sharknado tokens
tokens-how = Print at 100%, not “fit to page”, on Letter or A4.
tokens-print = Print
tokens-ruler = 1 square: 1½ in, 38 mm
tokens-funnel = The funnel, four squares by four
tokens-shark = A shark

## Bringing a force

plays-sample = Plays a sample force
start-now = Start now
start-with-samples = Start with sample forces
lacking-rosters = There is no roster for { $names }. Bring one, or play with invented figures.
roster-for = Bring a roster for { $name }
rosters = Rosters
no-roster-yet = No roster yet
change-roster = Change roster
bring-roster = Bring a roster
your-force = Your force
kept-rosters = On this phone
type-roster = Type or paste a name and points for each figure
roster-example =
    Captain Riptide 150
    2x Dock Thug - 35 pts
preview = Preview
open-roster = Open a list, a sheet or an HCUnits file
play-sample = Play a sample force instead
whole-set = There are { $units } units here. Tap yours.
roster-total =
    { $figures ->
        [one] { $figures } figure
       *[other] { $figures } figures
    }, { points }.
over-build-total = That is { $over } over the build total.
back = Back
lines-to-settle =
    { $lines ->
        [one] { $lines } line to settle
       *[other] { $lines } lines to settle
    }
bring-force = Bring this force
kind-figure = Figure
kind-add-on = Add-on
kind-title = Title
kind-total = Total
kind-skipped = Skipped
unclear-line = What is this line?
answer-typed = Type it in
answer-none = Not a figure
answer-add-on = Add { $points } to the figure above
answer-figure =
    { $copies ->
        [one] { $name }: { $points }
       *[other] { $copies } × { $name }: { $points } each
    }
give-points = Give its points, from 0 to { $most }.
give-copies = Give from 1 to { $most } copies.
add-on-needs-figure = An add-on needs a figure above it.
give-name = Give it a name of up to { $most } letters.
click-count =
    { $clicks ->
        [one] { $clicks } click
       *[other] { $clicks } clicks
    }
line-is = Line { $line } is
field-copies = Copies on line { $line }
field-name = Name on line { $line }
field-points = Points on line { $line }
