goal_rescue-every-bystander = Rescue every bystander before the storm gets you.
goal_knock-out-every = Knock out every rival figure.

guide_goal-title = The goal
guide_goal = You lead a force, which is a team of HeroClix figures. Knock out, or KO, every rival figure: each one scores its cost in victory points, which decide the game if time runs out.
guide_goal-solo-title = The goal
guide_goal-solo = Six bystanders are stranded near the funnel, which is the tornado's token. Walk your force of HeroClix figures up to them, and spend an action on each to rescue them all.
guide_turn-title = Your turn
guide_turn = { $actions ->
    [one] You have { $actions } action, and each lets one figure move or attack on the real map. Then tap End turn.
   *[other] You have { $actions } actions, and each lets one figure move or attack on the real map. Then tap End turn.
}
guide_turn-light = Each of your actions lets one figure move or attack on the real map. When everybody has played, the last player taps the big button.
guide_action-tokens-title = Action tokens
guide_action-tokens = A figure that acts gets an action token, a marker that it keeps until it rests for a turn. With two it cannot act.
guide_attacks-title = Attacks
guide_attacks = Roll two dice and add the attack number on your figure's dial, the wheel in its base. If that reaches the target's defense, turn its dial one click for each damage.
guide_keeping-score-title = Keeping score
guide_keeping-score = When a dial shows KO, tap that figure on your phone. The referee keeps the points, the rounds and the clock.
guide_storm-turn-title = The storm's turn
guide_storm-turn = After everybody has played, you all roll two dice. The highest moves the funnel, the tornado's token, in a straight line.
guide_funnel-title = The funnel
guide_funnel = A figure that starts your turn in or next to the funnel rolls a die, or two if it is inside. A 5 or 6 hurts it.
guide_wind-title = The wind
guide_wind = The funnel stays in the middle. Each figure rolls up to three dice as your turn starts, more when it is nearer, and each 1 hurts it.
guide_flying-sharks-title = Flying sharks
guide_flying-sharks = A figure away from the funnel rolls a die too, and on { $shark_face } or more a shark lands beside it and bites. If the storm KOs your figure, you lose its points.
guide_flying-sharks-solo-title = Flying sharks
guide_flying-sharks-solo = After your turn each figure rolls a die, and on { $shark_face } or more a shark lands beside it and bites. One hit kills a shark.

set-up_builds-force-up = Each player builds a force of up to { $points } points, and turns every dial to its starting line.
set-up_give-referee-force = Give the referee your force, under your name above. Without one, you play a sample force.
set-up_lay-out-map = Lay out a map, and agree which edge is north.
set-up_lay-out-map-squares = Lay out a map that is { $map_height } squares from north to south, with north as it is on the phones.
set-up_print-cut-out = Print and cut out the funnel and some sharks. The sheet is under Change, in Set-up.
set-up_lay-funnel-middle = Lay the funnel in the middle of the map.
set-up_lay-funnel-by = Lay a funnel of { $funnel_size } by { $funnel_size } squares in the middle of the map.
set-up_have-six-bystanders = Have six bystanders ready. They stand 2 to 4 squares from the funnel, and the phone says when to place them.
set-up_stands-figures-starting = Each player stands their figures in a starting area, at their own edge of the map.
set-up_have-two-dice = Have two dice and some action tokens ready.

hint_sn_ask_turn = Move and attack on the real map, and then tap End turn. Nothing else has to be recorded.
hint_sn_ask_round = Nobody ends a turn here. Tap once, when everybody has played.
hint_roll-off_roll = Whoever rolls highest steers the funnel this round.
hint_storm_roll-distance = The funnel goes as far as the die says, less its drag, and always moves.
hint_storm_roll-sharks = Roll for each figure in the list, to see whether a shark lands beside it.
hint_storm_reroll-sharks = By this table's optional rule, a 4 does not count.
hint_storm_roll-damage = Inside the funnel, roll two dice and keep the higher.
hint_sn_ask_direction = The funnel hurts only where it stops, so aim it at your rivals.
hint_sn_ask_zones = Slide the real funnel first, and then mark whoever it touches.
hint_sn_ask_land = The shark will bite every figure next to it.
hint_sn_ask_count = Put the new sharks on the map first. Old ones bite too: tap any figure that has one more beside it.
hint_sn_ask_fates = The referee cannot see the real dials, so tell it of any KO.
hint_sn_ask_wind = The nearer a figure is to the funnel, the more dice it rolls.
hint_sn_ask_bite-dice = A bite is an ordinary attack, and a hit deals one die of damage.
hint_sn_ask_bites = A bite hits if its total reaches the figure's defense. Nothing counts until Done.
hint_sn_ask_attack-dice = Two dice and the attack value must reach the target's defense.
hint_sn_ask_fight-dice = One hit kills a shark.
hint_sn_ask_verdict = It is your figure, so you have the last word on what its powers stop.
hint_sn_ask_knock-back = A hit with doubles pushes the figure straight back.
