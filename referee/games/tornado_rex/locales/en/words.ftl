tr_draw = Your turn. Draw a card!
tr_draw-a-card = Draw a card
tr_which-card = Draw a real card. Which is it?
tr_use = { WORD("tr.card", $card) }: choose your move.
tr_let-go = Let Rex go!
tr_is-loose = Rex is loose!
tr_who-was-hit = { $launch } Tap only the hikers that he hits.
tr_did-he-go = Did Rex go?
tr_hiker-at = { NAME($seat) }'s hiker at { $place }
tr_lies-on = Lying on space
tr_shuffled = The cards are shuffled.
tr_miscounted = That is one { WORD("tr.card", $card) } more than a deck holds. Play on, but the deck may be short.
tr_drew = { NAME($seat) } draws { WORD("tr.card", $card) }.
tr_no-use = { NAME($seat) } cannot use { WORD("tr.card", $card) }.
tr_stood-up = { NAME($seat) }'s hiker on space { $space } stands up.
tr_set-out = { NAME($seat) }'s hikers go to Base Camp.
tr_rex-called = { $hiker ->
    [front] { NAME($seat) }'s front hiker, if out on the open trail: { WORD("tr.result", $result) }.
   *[rear] { NAME($seat) }'s rear hiker, if out on the open trail: { WORD("tr.result", $result) }.
}
tr_placed = { NAME($seat) }'s hiker is really at { $place }.
tr_placed-down = { NAME($seat) }'s hiker is really at { $place }, knocked down.
tr_recounted = { $trail ->
    [one] The trail is recounted: { $trail } space, with caves at { $caves }.
   *[other] The trail is recounted: { $trail } spaces, with caves at { $caves }.
}
tr_recounted-bare = { $trail ->
    [one] The trail is recounted: { $trail } space, with no caves.
   *[other] The trail is recounted: { $trail } spaces, with no caves.
}

tr_card_move-1 = Move 1
tr_card_move-3 = Move 3
tr_card_move-4 = Move 4
tr_card_move-7 = Move 7
tr_card_move-10 = Move 10
tr_card_back-5 = Back 5
tr_card_split-8 = Split 8
tr_card_switch-11 = Switch or Move 11
tr_card_copter = Copter
tr_card_rex = Tornado Rex

tr_place_base-camp = Base Camp
tr_place_lookout = Lookout Point
tr_place_space = space { $space }
tr_place_cave = the cave at { $space }

tr_option_split = Front hiker { $first }, rear hiker { $second }
tr_option_split-level = One hiker { $first }, the other { $second }
tr_option_back = { $hiker ->
    [front] { NAME($seat) }'s front hiker back { $steps }
    [rear] { NAME($seat) }'s rear hiker back { $steps }
    [cave] { NAME($seat) }'s cave hiker back { $steps }
   *[either] { NAME($seat) }'s hiker back { $steps }
}
tr_option_switch = Switch your { $hiker ->
    [front] front hiker
    [rear] rear hiker
    [cave] cave hiker
   *[either] hiker
} with { NAME($seat) }'s { $rival ->
    [front] front hiker
    [rear] rear hiker
    [cave] cave hiker
   *[either] hiker
}
tr_option_copter = { $hiker ->
    [front] Fly to { NAME($seat) }'s front hiker
    [rear] Fly to { NAME($seat) }'s rear hiker
    [cave] Fly to { NAME($seat) }'s cave hiker
   *[either] Fly to { NAME($seat) }'s hiker
}

tr_option_climb_front = Front hiker { $steps }
tr_option_climb_rear = Rear hiker { $steps }
tr_option_climb_cave = Cave hiker { $steps }
tr_option_climb_either = One hiker { $steps }

tr_steps_trail = { $n }
tr_steps_cave = { $n } into the cave
tr_steps_home = { $n } to the top

tr_moved_climb = { NAME($seat) } climbs from { $start } to { $to }.
tr_moved_back = { NAME($seat) }'s hiker goes back from { $start } to { $to }.
tr_moved_switch = { NAME($seat) }'s hiker is switched from { $start } to { $to }.
tr_moved_copter = { NAME($seat) } flies from { $start } to { $to }.

tr_knocked_down = { NAME($seat) }'s hiker on space { $start } is knocked down.
tr_knocked_along = { NAME($seat) }'s hiker is knocked from space { $start } down onto space { $to }.
tr_knocked_off = { NAME($seat) }'s hiker is knocked off space { $start }, back to Base Camp.

tr_result_unharmed = Unharmed
tr_result_down = Knocked down
tr_result_off = Knocked off

tr_launch_went = Done: he has stopped
tr_launch_stayed = He did not go

tr_rex_stayed = Rex did not go.
tr_rex_push = Hands clear! Push the button on Rex's winder.
tr_rex_missed = Rex hits nobody.
tr_rex_jumped = Rex jumps off the trail at space { $space }.
tr_rex_nobody-out = Nobody is on the trail, so Rex can stay in his den.
tr_rex_rewind = Wind Rex up again: 13 to 14 clicks.

tr_light_won = I'm home!
tr_home = Both hikers are on Lookout Point
tr_untracked = The referee stops following the hikers.

tr_pose_standing = Standing
tr_pose_down = Knocked down
tr_pose_cave = In the cave

tr_fact_space = Place
tr_fact_played = The turn whose card has been played already
tr_fact_pose = How it stands
tr_fact_catch-up = Catch up
tr_fact_caught-up = { $n ->
    [0] The referee catches up with the mountain
    [one] The referee catches up with the mountain, where { $n } hiker has moved
   *[other] The referee catches up with the mountain, where { $n } hikers have moved
}
tr_fact_mountain = The trail's length and its caves
tr_fact_caves = Spaces with a cave
tr_fact_trail = Spaces between Base Camp and Lookout Point
tr_fact_cave = Add or remove the cave at a space

recap_unit = Spaces climbed

game_blurb = Race two hikers up the mountain before the spinning top knocks them down.
