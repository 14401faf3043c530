## The table on a phone

title-table = { $game } { $code }
title-your-move = Your move! { $game } { $code }
menu = Menu
tap-too-late = That tap was not confirmed in time, so it will not be sent late.
reconnecting = Reconnecting…
tap-for-sound = Tap anywhere for sound
seat-left-device = { $name } is no longer on this device.
slower = Moves arrive more slowly, because something between this device and the referee blocks WebSockets.
volume = Volume

## The feed

what-happened = What happened
tap-a-line = Tap a line if it looks wrong.
earlier = Earlier
back-to-turn = Back to { $name }'s turn.
line-undone = { $line } (undone)
latest-moves = Latest moves
# On a small button, which shows all the latest moves.
all-moves = All
plays-on = { $name } plays on.
play-goes-back = Play goes back.

## The lobby

at-the-table = At the table
number-of = { $number } of { $all }
share-phone = Share this phone
take-a-seat = Take a seat
add-bot = Add a bot
shuffle = Shuffle
show-on-tv = Show on a TV
set-up-board = Set up the board
starting = Starting
you-are-in = You're in!
host-starts = The host starts the game.
waiting-for-more = Waiting for { $missing } more
start-game = Start the game
player-here = A player on this device
no-phone-needed = Nobody needs a phone of their own. This one says whose turn it is.
name = Name
add-player = Add player
set-up = Set-up
change = Change
change-set-up = Change the set-up
save = Save
own-colour = Colour for { $name }
code-spelt = Code { $letters }
qr-seat = QR code for this seat
qr-join = QR code to join
how-to-join = How to join
scan-or-type = Scan it, or type the code at { $address }
use-address = Use { $address } ({ $adapter })
cannot-connect = Phones cannot connect?
other-addresses = This computer has other addresses. Choose the one on the phones' Wi-Fi.

## The menu

speak-here = Speak from this device
speak-here-note = Choose one: a TV or a single phone.
chime = Chime on my turn
board-is-right = The board is right: correct the app
pause = Pause
players-and-seats = Players and seats
take-over-as-host = Take over as the host
rulebook = Rulebook
replay = Replay
more = More
theme = Light or dark
theme-auto = Automatic
theme-light = Light
theme-dark = Dark
gadgets-and-webhooks = Gadgets and webhooks
close-table-title = Close the table?
close-table-warning = The game ends for everybody, and its secrets are revealed.
close-unfinished-warning = This game has no result yet, and will be in nobody's standings. Closing reveals its secrets.
close-table = Close the table
finish-now = Finish now
lighten = Stop following the pieces
lighten-warning = Referee goes on playing its own part, and you keep track of the board yourselves. This lasts for the rest of the game.
lighten-now = Stop following them
who-wins = Who wins?
the-team = The team
leading = leading
finish-needs-vote = The table will vote on it.
finish-with = { $count ->
    [0] Finish with no result
    [one] Finish: { $name } wins
   *[other] Finish in a tie
}
concede = { $name } concedes
concede-and-leave = { $name } concedes, and the others play on
no-result = No result
the-result = The result
send-to-bg-stats = Send to BG Stats
sit-out = Sit out
sit-in = Come back
arriving = waiting to rejoin
sitting-out = sitting out
sits-out = { $name } is sitting out.
conceded = conceded
has-conceded = { $name } has conceded.
delete-table-title = Delete the table?
delete-table-warning = Its record is erased from the server, and this cannot be undone. The other players keep the copy on their own phones.
delete-table = Delete the table
host-elsewhere = Host from another device
tv-address = Open this address on a TV, a tablet or a laptop. It shows only what everybody may see.
open-here = Open it on this device

## The TV

sound-is-on = Sound is on
turn-sound-on = Turn sound on
full-screen = Full screen
free-seat = Free seat
grab-a-phone = Grab a phone and join!
players = Players
paused = Paused

## Prompts

prompt-for = For { $name }
answer-held = Saved. It goes as soon as the connection is back.
app-rolls = The app rolls.
dice-entered = Dice entered
take-back-die = Take back the last die
done = Done
roll-dice =
    { $dice ->
        [1] Roll
       *[other] Roll { $dice } dice
    }
let-app-roll = Let the app roll
my-roll = That is my roll
your-move = Your move
prompt-of = { $name }: { $prompt }
pass-phone-aloud = Pass the phone to { $name }.
who-answers = Who answers
host-paused = The host has paused the game. Anybody can play on in { $time }.
play-on = Play on
pass-phone = Pass the phone to { $name }
next-is-secret = The next screen is secret.
i-am = I am { $name }
show-secret = Look in secret
at-any-time = At any time
look-at-secrets = Look at your secrets, away from the others

## Waiting

starts-in = Starts in { $seconds }
time-left = Time left: { $time }
turn-time-left = { $name } has { $time } left for this turn
turn-time-over = { $name } is { $time } over time
out-of-time = { $name } has run out of time.
last-round = Last round
table-is-voting = The table is voting
one-moment = One moment…
turn-of = { $name }'s turn
waiting-for = Waiting for { $names }
away = { $name } is not connected.
away-skip-later = { $name } is not connected. You can skip them in { $time }.
holding-up = { $name } is keeping the table waiting.
skip-player = Skip { $name }
bot-takes-over = Let a bot take over
you-will-host = Unless somebody objects, you will be the host.
asks-to-host = { $name } asks to take over as the host.
cancel = Cancel
object = Object
about-to-close = The table is about to close, so that its dice can be checked. Dispute anything now.

## The end of a game

winners =
    { $names ->
        [one] { $names } wins!
       *[other] { $names } win!
    }
# The foe's name starts with a capital, as in "The storm".
foe-wins = { $foe } wins!
table-closed = This table is closed
all-beaten = Every one of you is beaten.
rematch = Rematch
play-something-else = Play something else
play-this = Play this
seat-a-member = Seat a member
back-to-group = Back to the group
go-to-rematch = Go to the rematch
keep-your-seat = If the host calls a rematch, you keep your seat.
other-games = Other games
wins-tonight = Wins tonight
standings-at = Standings at { $game }

## Learning a game

goal = The goal:
previous-card = Previous card
stop-reading = Stop reading
read-out = Read it out
from-the-start = From the start
next = Next
hints = Hints
hint-draw = Draw from the real deck, and tap what you got.
hint-roll = Roll, and the referee works out what follows.
hint-form = Change only what needs it, and then confirm.
hint-pick = Tap one. If it was a slip, Undo is above.
hint-number = Set the number, and then confirm.
hint-numbers = Tap each number that applies, and then confirm.
hint-text = Type your answer, and then confirm.
lesson-1 = This is practice, so you need no board.
lesson-2 = That was a turn. The lines below say what everybody did. At a real table, you move the pieces to match.
lesson-3 = Tapped the wrong thing? Use Undo, or tap the line that looks wrong. The book beside a question gives its rule.
lesson-4 = That is all there is to it. Play on, or choose Home in the menu to make a table for your friends.
practice-step = Step { $number } of { $all }.
end-tour = End the tour

## Seats

not-connected-label = not connected
not-connected = Not connected
host-gone = Has the host gone? Take over
who-hosts = Who takes over as the host?
host-duties = The host starts the game, pauses it and calls the rematch.
stay-host = Stay the host, without playing
seat-here = Here
bot = Bot
seat-options = Options for { $name }
not-now = Not now
bot-title = Hand over to a bot?
bot-warning = A bot plays on for { $name }. The host can give the seat back.
let-bot-play = Let a bot play
seat-gone = This seat has gone.
rename = Rename
give-seat-to-person = Give this seat to a person
move-seat = Move to another phone
play-earlier = Play earlier
skip-this-time = Skip them this time
make-host = Make them the host
leave-table = Leave the table
remove = Remove
move-seat-title = Move { $name }
seat-moved = Done. The seat is on the other phone.
back-to-table = Back to the table
# The pass follows, in large letters.
scan-pass = Scan it with the other phone. Or open { $address }, choose “I already have a seat” and type
pass-lasts =
    { $minutes ->
        [one] It works once, within { $minutes } minute.
       *[other] It works once, within { $minutes } minutes.
    }
take-seat-back = Take your seat back
where-is-pass = On your old phone or the host's, open your seat's options and choose “Move to another phone”. It shows a pass.
host-phone-lost = If the host's phone is the lost one, another player can take over as the host from the menu.
pass = Pass
take-the-seat = Take the seat

## Coming late

watching-full = This table is full. You are watching.
seat-came-free = A seat has come free. Take it above.
watching-over = This game is over. You are watching.
watching-started = The game has started. You are watching.
watching-refused = The host has turned your request down. You are watching.
ask-to-play = Ask to play
asked-for-seat = You have asked for a seat. The host decides.
seat-went = That seat has gone to somebody else.
place-in-rematch = You have a place in the rematch. Keep this page open.
never-mind = Never mind
take-over-from = Take over from { $bot }
play-in-rematch = Play in the rematch
join-now = Join this game
asks-for-seat = { $name } asks to take over from { $bot }.
asks-to-join = { $name } asks to join this game.
asks-for-rematch = { $name } asks for a place in the rematch.
let-them-in = Let them in
