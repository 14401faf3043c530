owed_must-miss = { $missed ->
    [one] { NAME($seat) } must miss { $missed } turn.
   *[other] { NAME($seat) } must miss { $missed } turns.
}
owed_missed = { NAME($seat) } misses this turn.
owed_forgiven = { NAME($seat) } has no more turns to miss.
owed_granted = { NAME($seat) } gains an extra turn, to follow their own.
owed_again = { NAME($seat) } goes again.
owed_recounted = { NAME($seat) } really has { $missed ->
    [one] { $missed } turn
   *[other] { $missed } turns
} to miss and { $extra ->
    [one] { $extra } extra turn
   *[other] { $extra } extra turns
}.

owed_fact_turns = { NAME($seat) }'s missed and extra turns
owed_fact_missed = Turns to miss
owed_fact_extra = Extra turns

effect_miss-turn = Miss a turn
effect_extra-turn = Take an extra turn
effect_forgive = Miss no more turns
