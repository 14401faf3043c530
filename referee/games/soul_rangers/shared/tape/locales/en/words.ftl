tape_seconds = { $n ->
    [one] { $n } second
   *[other] { $n } seconds
}
tape_minutes = { $n ->
    [one] { $n } minute
   *[other] { $n } minutes
}
tape_ready = Wind the tape to its start, and put a finger on Play.
tape_counting-in = { NAME($seat) } starts the count-in. The tape plays from zero.
tape_end = End of the tape
tape_has-it-ended = The clock has run out. Has the tape ended?
tape_ended = The tape has ended
tape_confirmed = { NAME($seat) } confirms that the tape has ended.
tape_order = Enter an order from the real tape or a real card
tape_ordered = Dr Mastiff orders { NAME($seats) }: { WORD("effect", $effect) }.
tape_unfitting = The order “{ WORD("effect", $effect) }” changes nothing.
tape_everyone = Everybody
tape_screened = A screen is playing your tape, in step with the clock.
tape_unscreened = No screen is playing your tape now.
tape_demand = Dr Mastiff wants an answer. Quick!
tape_defy = Say nothing, and pay
tape_replied = { NAME($seat) } answers: “{ PINNED($reply) }”
tape_unanswered = { NAME($seat) } gives Dr Mastiff no answer, and pays for it.
tape_heeded = Dr Mastiff has his answer: “{ PINNED($reply) }”
tape_unheard = Time is up for an answer. Whoever kept quiet pays.
tape_if-able = { $order } Obey if you can.
tape_title_promote = Any Remaining Numbskull
tape_title_leader = Whoever Is Winning
tape_title_last = Whoever Is Last
tape_title_current = Whoever Is Moving
tape_title_filthiest = Most Filthy One
tape_title_escaping = Anybody Down To One Keystone Or None

tape_file_loaded = Your tape
tape_file_ended = Your tape, which has reached its end
tape_file_over = Your tape, and a player says that it has ended

tape_field_who = Who
tape_field_order = What they must do
