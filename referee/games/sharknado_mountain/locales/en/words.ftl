# Ids that other games have too are worded here for this board, where Keystones have no colours.

who_game = The storm

game_lost = The tape has run out. Dr Mastiff wins!
game_blurb = Race up the mountain through a storm of sharks, before Dr Mastiff's tape runs out.

sm_storm = The sky darkens. It is the storm's turn.
sm_steer = { $spaces ->
    [one] You steer the funnel { $spaces } space. Which way?
   *[other] You steer the funnel { $spaces } spaces. Which way?
}
sm_funnel = The funnel now covers spaces { $lowest } to { $highest }.
sm_hiker-on = { NAME($seat) } on { $space }
sm_pinned = The wind pins { NAME($seat) }'s hiker down: it cannot move this turn.
sm_weathered = { NAME($seat) } holds on against the funnel.
sm_land = A shark falls beside { NAME($seat) }'s hiker. Where does it land?
sm_space = space { $space }
sm_on-space = On space { $space }
sm_shark = A shark lands on space { $space }.
sm_no-room = A shark finds no room beside { NAME($seat) }'s hiker, and blows away.
sm_roll-bite = The shark on space { $shark } goes for { NAME($seat) }. Roll its attack.
sm_missed = The shark on space { $shark } snaps at { NAME($seat) } and misses.
sm_bitten = The shark on space { $shark } bites { NAME($seat) }'s hiker!
sm_fight = The shark on space { $shark } has you! Spend a Weapon card to kill it?
sm_run = Run for it
sm_roll-run = Run! Roll one die, and go back half as far.
sm_duel = You have run into a rival. Duel?
sm_no-duel = Walk on
sm_challenge = Duel { NAME($seat) }
sm_duel-whom = Duel! Against whom?
sm_top-duel = You are at the top with Keystones left. Whom do you duel with dice?
sm_nobody-to-duel = Nobody is here to duel

sm_way_up = Up, to { $lowest }–{ $highest }
sm_way_down = Down, to { $lowest }–{ $highest }

sm_gone_swept = Rex sweeps every shark off the trail.
sm_gone_killed = The shark on space { $spaces } is killed.
sm_gone_fumbled = The shark on space { $spaces } lunges, and goes over the edge.
sm_gone_corrected = There is really no shark on space { $spaces }.

sm_fact_funnel = The lowest space under the funnel
sm_fact_shark-changed = The referee was wrong about a shark on space { $space }
sm_fact_shark = Add or remove the shark on a space
sm_fact_keystones = Keystones that { NAME($seat) } holds

sr_moved_slab-to-board = { NAME($seat) } sheds a Keystone.
sr_moved_slab-to-slab = { NAME($seat) } gives { NAME($to) } a Keystone.
sr_moved_board-to-slab = { NAME($to) } gets a Keystone from the heap.

storm_distance = { $distance ->
    [one] { NAME($seat) } must move the funnel { $distance } space.
   *[other] { NAME($seat) } must move the funnel { $distance } spaces.
}

effect_move-3 = Move a hiker up 3
effect_move-7 = Move a hiker up 7
effect_back-5 = Send a hiker back 5
effect_copter = Take the Copter
effect_slip = Slip back 3
effect_rex = Release Rex
effect_steer = Steer the funnel
effect_shark = Have a shark land beside them
effect_frenzy = Make every shark bite
effect_duel = Fight a duel
effect_gain = Take a Keystone from the heap

law_sure-footed = The funnel cannot hurt them
law_shark-proof = A shark needs 3 more to bite them

recap_unit = Spaces climbed, less five for each Keystone
