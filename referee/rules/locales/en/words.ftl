who_host = The host
who_referee = The referee
who_device = The device
who_game = The game

table_opened = The table is open.
table_closed = The table is closed, and its secrets are open.
table_configured = The host changes the set-up.
table_closing = { NAME($seat) } asks for the table to be closed, so that its dice can be checked.
table_rematch = The host calls a rematch.
table_wait = Go on

seat_taken = { TEXT($name) } sits down.
seat_kit = { NAME($seat) } is ready with their own things.
seat_renamed = A player is now called { TEXT($name) }.
seat_removed = A player leaves the table.
seat_moved = { NAME($seat) } moves to another phone.
seat_to-bot = A bot takes over for { NAME($seat) }.
seat_asked = { TEXT($name) } asks for { NAME($seat) }'s seat.
seat_asked-to-join = { TEXT($name) } asks to join.
seat_given = { TEXT($name) } takes over from a bot.
seat_promised = { TEXT($name) } has a place in the rematch.
seat_out = { NAME($seat) } sits out.
seat_in = { NAME($seat) } is back.
seat_ordered = The order of play is { NAME($seats) }.

host_changed = { NAME($seat) } is now the host.
host_claimed = { NAME($seat) } asks to take over as the host.
host_objected = { NAME($seat) } objects, so the host stays the same.

game_started = The game begins.
game_paused = The game is paused.
game_outage = The referee was away, so the game is paused with the time that it had.
game_fault = The referee has run into a fault of its own, so the game is paused. Correct the record or rewind, and then resume.
game_resumed = Play goes on.
game_rewound = Play goes back to how it was before.
game_over = { NAME($winners) } wins!
game_shared = { NAME($winners) } win!
game_lost = The game wins.
game_finished = { NAME($seat) } ends the game here.
game_conceded = { NAME($seat) } concedes.
game_no-result = The game ends with no result.
game_reopened = The game is not over after all.

turn_started = It is { NAME($seat) }'s turn.
turn_skipped = The host skips { NAME($seat) }.
turn_stalled = The table has waited long enough, so { NAME($seat) } is skipped.
turn_fact = Whose turn it is

dice_rolled = { NAME($seat) } rolls { $faces }.
dice_declared = { NAME($seat) } rolls { $faces } on real dice.
dice_hidden = { $dice ->
    [one] { NAME($seat) } rolls { $dice } die in secret.
   *[other] { NAME($seat) } rolls { $dice } dice in secret.
}
dice_left-to-the-app = the app's roll

prompt_timed-out = { NAME($seat) } ran out of time.

record_corrected = { NAME($seat) } corrects the record.
record_why = { NAME($seat) } corrects the record: { TEXT($note) }
record_changed = { $change }.
record_change = { $what }: from { $was } to { $now }
record_changes = { $what }. { $parts }
record_unchanged = { $what }: no change
record_field = { $what }: { $now }
record_nothing = nothing to report
record_none = none
record_secret = something secret
record_dropped = What { NAME($seat) } had begun this turn is set aside.
record_dropped-roll = { NAME($seat) }'s roll of { $faces } is set aside.
record_kept = { NAME($seat) } leaves the record as it is.

rules_changed = The referee has been upgraded.

step_restarted = The upgrade changed this part of the turn, so it starts again.

entry_undone = { NAME($seat) } takes back their last move.
entry_amended = { NAME($seat) } meant: { $meant }.
entry_holding = { $moves ->
    [one] Leave the board as it is: the later move is kept, and follows the new answer.
   *[other] Leave the board as it is: { $moves } later moves are kept, and follow the new answer.
}
entry_secret = something else, which stays secret

dispute_opened = { NAME($seat) } disputes a move.
dispute_proposal = { NAME($seat) } says that it should have been: { $meant }.
dispute_correction = { NAME($seat) } asks for a correction. { $meant }.
dispute_finish = { NAME($seat) } asks to end the game here. { $meant }
dispute_why = { NAME($seat) } disputes a move: { TEXT($note) }
dispute_of-a-rewind = { NAME($seat) } asks to take the rewind back.
dispute_settled = The table has decided: { $verdict }.

vote_ballot = { NAME($seat) } disputes this. Take it back, with all that followed?
vote_cast = { NAME($seat) } votes: { $verdict }.
vote_together = { NAME($seat) } vote: { $verdict }.
vote_on-a-proposal = { NAME($seat) } says that it should have been: { $meant }. Change it?
vote_on-a-correction = { NAME($seat) } asks for a correction. Make it?
vote_on-a-finish = { NAME($seat) } asks to end the game here. Do you agree?
vote_on-a-one-move = { NAME($seat) } disputes this move alone. Play it again, and keep what followed?
vote_on-a-rewind = { NAME($seat) } wants to take the rewind back. Bring those moves back?
vote_extended = { NAME($seat) } asks for more time.
vote_interrupted = The referee was away, so the vote keeps the time that it had.
vote_timed-out = The time for voting is up.

verdict_move_stand = Let it stand
verdict_move_rewind = Rewind to before it
verdict_move_correct = Correct the record

verdict_proposal_stand = No, let it stand
verdict_proposal_rewind = Yes, change it
verdict_one-move_stand = No, let it stand
verdict_one-move_rewind = Yes, play it again
verdict_correction_stand = No, leave it
verdict_correction_rewind = Yes, correct it
verdict_finish_stand = No, play on
verdict_finish_rewind = Yes, end it

verdict_rewind_stand = No, keep the rewind
verdict_rewind_rewind = Yes, bring them back
stake_roll = { NAME($seat) }'s roll of { $faces } would be set aside.
stake_card = What the app showed for { NAME($seat) } would be set aside.
stake_unseats = The win would be taken from { NAME($seats) }.
stake_decides = It would decide the game.

recap_unit = Points

pack_untitled = Untitled pack
pack_built-in = Built-in pack
