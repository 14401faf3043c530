owed_must-miss = { $missed ->
    [one] { NAME($seat) } muss { $missed } Zug aussetzen.
   *[other] { NAME($seat) } muss { $missed } Züge aussetzen.
}
owed_missed = { NAME($seat) } setzt diesen Zug aus.
owed_forgiven = { NAME($seat) } muss nicht mehr aussetzen.
owed_granted = { NAME($seat) } bekommt einen Extrazug nach dem eigenen Zug.
owed_again = { NAME($seat) } ist noch einmal dran.
owed_recounted = { NAME($seat) } muss tatsächlich { $missed ->
    [one] { $missed } Zug
   *[other] { $missed } Züge
} aussetzen und hat { $extra ->
    [one] { $extra } Extrazug
   *[other] { $extra } Extrazüge
}.

owed_fact_turns = Aussetzen und Extrazüge von { NAME($seat) }
owed_fact_missed = Züge auszusetzen
owed_fact_extra = Extrazüge

effect_miss-turn = Einmal aussetzen
effect_extra-turn = Einen Extrazug machen
effect_forgive = Nicht mehr aussetzen
