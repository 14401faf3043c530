## The replay

replay-title = Replay of { $game } { $code }
share-or-download = Share or download
dispute-step = Dispute this step
show-latest = Show the latest
everybody = Everybody
seen-by = As seen by
sides-open-later = Other players' sides open when the table is closed.
replay-shut = Only this table's players can replay it. Ask one of them for a link.
replay-controls = Replay controls
entry = Entry
replay-place = Turn { $turn }. Step { $step } of { $steps }
replay-place-undone = { replay-place }, undone
replay-play = Play
previous-turn = Previous turn
previous-step = Previous step
next-step = Next step
next-turn = Next turn

## Sharing a game

share-title = Share this game
link-to-turn = A link to turn { $turn }
link-to-move = A link to this move
link-about = Whoever has it can replay the whole game, and change nothing.
link-shows-hands = That includes every hand.
link-hides-secrets = Secrets show only once the table is closed.
log = The log
log-closed = Its chain and every roll can be checked on any phone.
log-open = Its chain can be checked now, and every roll once the table is closed.
log-holds-secrets = Until then, the file holds your own secrets.
