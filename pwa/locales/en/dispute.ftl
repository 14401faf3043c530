## Questioning a move

i-meant = I meant…
amendment-about = Later moves are kept as far as they still fit. If the change costs anybody anything, the table votes first.
something-else = Something else is wrong
board-before = Before
board-after = After
board-before-rewind = Before the rewind
board-now = Now
changes-ringed = What changed is ringed.
which-board = Which board
setting-up = Setting up
no-turns = Play
this-move = This move
turn-and-player = Turn { $turn }: { $name }
turn-number = Turn { $turn }
ask-to-undo-rewind = Ask to take the rewind back
nothing-yet = Nothing has happened in this turn yet.
tap-the-step = Tap the step where it first went wrong.
dispute-note = What is wrong? (optional)
dispute-it = Dispute it
dispute-alone = Only this move
undo-rewind = Take the rewind back
just-correct = Just correct it
undone = Undone
silent-answer = Answers, with nothing to announce.
the-gadget = The gadget
# Of a card or a die that a player read off the real thing.
declared = Declared
from-the-app = The app's

## The vote

dispute = Dispute
wants-rewind-back = { $name } wants to take the rewind back
wants-a-correction = { $name } asks for a correction
wants-to-finish = { $name } asks to finish now
disputes-turn =
    { $turn ->
        [0] { $name } disputes a move
       *[other] { $name } disputes turn { $turn }
    }
should-have-been = It should have been: { $answer }
# Under the number of seconds.
seconds-to-vote = seconds to vote
more-time = More time
disputed = Disputed
and-more = And { $more } more.
seen-in-secret = { $name } has seen a card in secret.
revealed-since = Already seen, and taken back
same-after-rewind = After a rewind, the app gives the same cards and dice.
nothing-revealed = Nothing that the app has shown is taken back.
rewind-undoes =
    { $moves ->
        [one] A yes takes back { $moves } move
       *[other] A yes takes back { $moves } moves
    }
stakes = { rewind-undoes }.
stakes-reveals = Cards or dice have been seen.
moves-held =
    { $moves ->
        [one] { $moves } later move waits for a new answer, and is kept if it still fits.
       *[other] { $moves } later moves wait for a new answer, and are kept if they still fit.
    }
host-decides = The host decides. When time is up, the others vote instead.
needs-majority = A change needs { $needed } of the { $voters } votes. Silence counts as no.
needs-everybody = A change needs everybody. When time is up, { $needed } of the { $voters } votes are enough, if nobody is against.
votes = Votes
yes-for-the-device = A yes counts for everybody on this device.
voted-stand = Stand
voted-rewind = Rewind
not-voted = has not voted

## Correcting the record

what-is-wrong = What is wrong?
pick-a-fact = The real board is always right. Pick what the app should change.
find = Find
no-such-fact = Nothing like that is tracked now.
look-first = To correct a secret, first look at your secrets.
everybody-is-told = Everybody is told what you change, and why.
why = Why
nothing-changed = You have not changed anything yet.
correct-it = Correct it

## The proof and the receipt

download-log = Download the log
proof = The proof
checking-dice = Checking the dice…
check-at-close = The dice will be checked as soon as the table closes.
check-dice = Check the dice
check-dice-note = This asks for the table to be closed, which reveals its secrets and ends disputes.
download-receipts =
    { $downloads ->
        [1] The receipt for your download
       *[other] Receipts for your downloads, oldest first
    }
record-contradicted = The referee's record no longer agrees with what this phone saw at entry { $seq }. Either an older backup was restored, or the history was rewritten. This is the proof:
entropy-missing = The randomness that this phone sent was left out of the dice and cards.
record-is-wrong = The record does not add up
show-the-others = Show the others. This stays under Receipt in the menu.
understood = I understand
receipt = Receipt
receipt-about = This phone keeps a fingerprint of the game so far, and warns you if the past changes.
entropy-used = This phone's randomness went into the dice.
check-a-log = Check a downloaded log
deleted-title = Table { $code }
table-deleted = Table { $code } has been deleted
log-kept = This phone has kept its log.
