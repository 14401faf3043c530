## The cards

card-move-1 = Move 1
card-move-3 = Move 3
card-move-4 = Move 4
card-move-7 = Move 7
card-move-10 = Move 10
card-back-5 = Back 5
card-split-8 = Split 8
card-switch-11 = Switch or Move 11
card-copter = Copter
card-rex = Tornado Rex
deck = The deck

## The mountain, for a screen reader

hiker-in-camp = { $name } has a hiker in Base Camp.
hiker-on-top = { $name } has a hiker on Lookout Point.
hiker-in-cave = { $name } has a hiker in the cave at space { $space }.
hiker-down = { $name } has a hiker knocked down on space { $space }.
hiker-standing = { $name } has a hiker on space { $space }.

## Playing

# Beside a name, before the spaces that its hikers are on. There is room for six letters.
hikers = Hikers
hands-clear = Hands clear!
push-the-button = Push the button!
after-rex = Did he knock anybody off? They go back to the tent. Now wind Rex up: 13 clicks.
name-then = { $name }! { $what }
your-turn = { $name }, your turn!
do-move = { $steps ->
    [one] Climb { $steps } step.
   *[other] Climb { $steps } steps.
}
do-back-5 = Pick any hiker on the trail, and send it 5 steps down.
do-split-8 = Share 8 steps between your two hikers, or give them all to one.
do-switch-11 = Swap places with somebody on the trail, or climb 11 steps.
do-copter = Fly a hiker from the tent to anybody on the trail.
do-rex = It's Rex!
give-turn = Make it { $name }'s turn
rex-hit =
    { $hits ->
        [0] Rex hit nobody
        [one] Rex hit { $hits } hiker
       *[other] Rex hit { $hits } hikers
    }
# These two are small buttons: knocked down, and knocked off the trail.
knocked-down = Down
knocked-off = Off

## Choosing a move

send-back = Which hiker goes back?
fly-to = Fly to which hiker?
switch-with =
    { $hiker ->
        [front] Or switch your front hiker with:
        [rear] Or switch your rear hiker with:
        [cave] Or switch your cave hiker with:
       *[either] Or switch your hiker with:
    }
# Under a rival's piece, on a small button.
which-hiker =
    { $hiker ->
        [front] front
        [rear] rear
        [cave] cave
       *[either] hiker
    }
spaces-gained = { NUMBER($spaces, signDisplay: "exceptZero") }
front-hiker = Front hiker
rear-hiker = Rear hiker
cave-hiker = Cave hiker
trail-hiker = Trail hiker
one-hiker = One hiker
other-hiker = The other
one-step-more = Give it one step more
into-the-cave = { $hiker }: into the cave
move = Move

## Counting the mountain, and correcting it

your-mountain = Your mountain
trail-evenly = { $trail } spaces, caves spread evenly.
trail-with-caves =
    { $count ->
        [0] { $trail } spaces, no caves.
       *[other] { $trail } spaces, caves at { $caves }.
    }
trail-is-a-guess = That is a guess: count yours once.
tap-caves = Tap each space that has a cave
trail-picture = A trail of { $trail } spaces
tap-the-place = Tap where the hiker really is.
catch-up = Catch up
card-was-played = They have played their card, and draw again
drag-the-hikers = Drag each hiker to where it really is.
base-camp = Base Camp
lookout-point = Lookout Point
space = Space { $space }
one-space-back = One space back
one-space-on = One space on
