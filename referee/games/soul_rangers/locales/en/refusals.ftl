refusal_no-keystone-there = { $colour ->
    [purple] The referee has no purple Keystone there.
    [yellow] The referee has no yellow Keystone there.
    [orange] The referee has no orange Keystone there.
    [blue] The referee has no blue Keystone there.
    [red] The referee has no red Keystone there.
   *[green] The referee has no green Keystone there.
}
refusal_powers-must-differ = Each colour needs a different power.
refusal_wrong-segments = Choose { $n } coloured segments, one for each player.

refusal_pack-kind-clash = A card of kind { $kind } has no { $key }.
refusal_pack-lasting-target = A lasting card is for 'you' or 'everyone'.
refusal_pack-demand-needs-cost = A demand needs a 'do': what silence costs.
refusal_pack-cue-clash = A cue has { $one } or { $other }, not both.
refusal_pack-repeat = Number { $number } has the same { $key }.
