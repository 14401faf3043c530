## The first page

install = Add Referee to this device
tagline = You play on the real board. Your phones keep the rules, the turns and the score.
join-a-table = Join a table
what-to-play = What are we playing?
more-to-play = More to play
move-to-new-phone = Move to a new phone
unofficial = An unofficial fan tool for people who own the games. No accounts.
for-players = For { $min } to { $max }.
play-game = Play { $game }
play = Play
try-game-with-bots = Try it with bots: { $game }
try-with-bots = Try it with bots
rules-of = Rules of { $game }
# The name of somebody who has not given one.
guest = Guest
status-lobby = In the lobby
status-playing = Playing
status-paused = Paused
status-finished = Finished
won-by = Won by { $names }
my-tables = My tables
standings = Standings
older-tables = Older tables
earlier-still = Earlier still

## Standings

choose-a-name = Choose a name
two-names = One person under two names?
this-name = This name
same-person-as = Is the same person as
merge-names = Merge them
counts-as = { $name } counts as { $into }.
undo-merge = Undo counting { $name } as { $into }
no-finished-game = No game has been finished yet. Practice with bots does not count.
standings-game = Game
all-games = All
tonight = Tonight
all-time = All time
a-season = A season
standings-when = When
season-since = From
season-until = To
which-code = Which table or group should this screen show?
download-results = Download the results

## Making a table

new-table = New table: { $game }
options = Options
usual-options = Back to the usual
make-table = Make the table
make-a-group = Make a group
party-name = Player { $number }
party-play = Play
on-one-device = Everybody on this device
with-phones = Or each with a phone
host-only = Host without playing
key = Key
go-on = Go on
server-has-key = This server has a key
bring-gadgets-title = Bring your gadgets?
gadgets-are-busy = Your gadgets and webhooks are serving table { $code }, which has not finished.
leave-gadgets = Leave them at { $code }
bring-gadgets = Bring them to the new table

## The rulebook

rulebook-title = { $game } rules
find-rule = Find a rule
no-rule-found = No rule has those words.

## Moving to a new phone

move-unknown-file = That file is from another Referee, or is not one that Referee saved.
move-title = Move your tables
move-about = Your seats, past games and gadgets belong to this browser, at this address.
move-back = Go back to the tables that were here before
move-away = Take them elsewhere
move-qr = QR code for your tables
move-scan = Scan it on the new phone, or type this code there. It works once, for five minutes.
move-warning = Whoever uses it can see your secrets and play as you. So can this phone.
move-too-much = Your largest belonging, such as a box with thousands of cues, does not fit in a code. Save the file instead, which holds everything.
move-show-code = Show a code for a new phone
move-save = Save them to a file
move-file-note = The file works even after the server's address has changed. Keep it private.
move-here = Bring them here
move-code = The code on your old phone
move-own-code = Use only a code of your own: whoever made it will see your secrets.
move-bring = Bring my tables
move-open-file = Open a saved file
move-done = Your tables are here.
