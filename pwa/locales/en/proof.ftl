## The checking page

check-a-game = Check a game
choose-a-log = Choose a log from Referee. It is checked on this device, and is sent nowhere.
log-file = The log
receipts-field = Receipts from the players' phones, one on each line (optional)
kept-logs = Logs that this phone has kept
# The link's words are save-page.
save-page-note = A page is only as honest as the server that sent it. { $link } from one that you trust. The saved file works with no server.
save-page = Save this page
bad-receipt = A receipt is a number, a colon, and at least 16 letters and digits.
checking = Checking…
check-table = Check { $code }
download = Download

## What a check proves, and what it does not

verdict-tampered = This log has been tampered with
verdict-older = The log is older than the receipt
verdict-unreadable = This cannot be checked
verdict-confirmed = The record and the dice check out
verdict-open = Intact so far, but the dice cannot be checked yet
proved-chain = The { $entries } entries of table { $code } ({ $names }) form one unbroken chain, and all that the file holds is as it was recorded.
proved-seed = The seed is the one that the table committed to before anybody sat down.
proved-dice = That seed gives every die and shuffle of the app's: { $outcomes } numbers in all.
proved-no-dice = The app rolled and shuffled nothing in this game.
proved-receipt = The log agrees with the receipt, so the history up to there was not rewritten.
names-left-out = Names or notes have been taken out of this file: { $count } in all.
not-proved = What this does not prove
unproved-dice = The dice and shuffles. The seed stays secret until the table is closed.
unproved-history = That this is the game that was played. Without a receipt, a history rewritten from end to end would pass too.
unproved-rules = That the rules were applied rightly, and the cards dealt as the shuffles fell. The command “referee verify” checks the rulings.
unproved-foresight = That nobody saw the dice coming. Whoever runs the server knows the seed, and can foresee them.
unproved-declared = Real dice and cards, which are recorded as the players reported them.

## A file that cannot be checked

foreign-file = This is not a Referee log.
log-too-large = This file is over { $megabytes } MB, which is larger than any log.
empty-file = The file is empty.
file-changed = The file has changed or gone since it was chosen. Choose it again.
newer-format = The log is in format { $format }: it needs a newer copy of this page.
not-json = The file is damaged at line { $line }: it is not JSON.
key-twice = The file is damaged at line { $line }: an object has the same key twice.
file-cut-short = The file is cut short: it stops in the middle of an entry.
log-cut-short = The log is cut short: it ends before the close that revealed its seed.
older-than-receipt = It is intact, but it was saved before the receipt was read. Download it again, and check the new one.

## An entry that was tampered with

entry-misdated = Entry { $seq } is dated before the entry that it follows.
entry-withholds-secret = Entry { $seq } withholds a secret, though the seed has been revealed.
entry-wrong-roll = Entry { $seq } holds a roll or draw that the seed does not give.
entry-not-opening = Entry { $seq } is not the opening of a table with its sealed seed.
entry-unknown-format = Entry { $seq } claims a format that there never was.
entry-wrong-seed = Entry { $seq } reveals a seed that is not the one that the table committed to.
entry-impossible = Entry { $seq } holds events that cannot have happened.
entry-withholds-seed = Entry { $seq } withholds the seed, though the table is closed.
entry-missing = Entry { $seq } is missing: the log ends before the receipt's entry, { $receipt }.
entry-contradicts-receipt = Entry { $seq } contradicts the receipt: history was rewritten there or earlier.
entry-malformed = Entry { $seq } does not have the form of an entry.
entry-out-of-order = Entry { $seq } is missing or out of order: the one in its place is numbered { $found }.
entry-wrong-hash = Entry { $seq } does not match its hash: it was changed, or belongs to another history.
entry-wrong-secret = Entry { $seq } holds a secret that is not the one that it sealed.
entry-wrong-text = Entry { $seq } holds a name, note or slip that is not the one that it recorded.
entry-stray-text = Entry { $seq } holds a text that none of its records refers to.
