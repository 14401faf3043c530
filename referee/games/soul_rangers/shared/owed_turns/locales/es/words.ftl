owed_must-miss = { $missed ->
    [one] { NAME($seat) } debe perder { $missed } turno.
   *[other] { NAME($seat) } debe perder { $missed } turnos.
}
owed_missed = { NAME($seat) } pierde este turno.
owed_forgiven = { NAME($seat) } ya no tiene turnos que perder.
owed_granted = { NAME($seat) } gana un turno extra, justo después del suyo.
owed_again = { NAME($seat) } juega otra vez.
owed_recounted = En realidad, { NAME($seat) } tiene { $missed ->
    [one] { $missed } turno
   *[other] { $missed } turnos
} que perder y { $extra ->
    [one] { $extra } turno extra
   *[other] { $extra } turnos extra
}.

owed_fact_turns = Turnos perdidos y extra de { NAME($seat) }
owed_fact_missed = Turnos que perder
owed_fact_extra = Turnos extra

effect_miss-turn = Perder un turno
effect_extra-turn = Jugar un turno extra
effect_forgive = No perder más turnos
