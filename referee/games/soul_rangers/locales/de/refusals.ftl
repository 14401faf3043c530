refusal_no-keystone-there = { $colour ->
    [purple] Der Schiri führt dort keinen violetten Stein.
    [yellow] Der Schiri führt dort keinen gelben Stein.
    [orange] Der Schiri führt dort keinen orangen Stein.
    [blue] Der Schiri führt dort keinen blauen Stein.
    [red] Der Schiri führt dort keinen roten Stein.
   *[green] Der Schiri führt dort keinen grünen Stein.
}
refusal_powers-must-differ = Jede Farbe braucht eine andere Kraft.
refusal_wrong-segments = Wähle { $n } farbige Segmente, eines pro Spieler.

refusal_pack-kind-clash = Eine Karte der Art { $kind } hat kein { $key }.
refusal_pack-lasting-target = Eine dauerhafte Karte gilt für 'you' oder 'everyone'.
refusal_pack-demand-needs-cost = Eine Forderung braucht ein 'do': was Schweigen kostet.
refusal_pack-cue-clash = Eine Ansage hat { $one } oder { $other }, nicht beides.
refusal_pack-repeat = Nummer { $number } hat bei { $key } dasselbe.
