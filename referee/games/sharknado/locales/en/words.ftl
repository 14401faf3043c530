who_game = The storm

game_lost = The storm wins.
game_blurb = Play HeroClix while a tornado full of sharks takes a turn of its own.

recap_unit = { $solo ->
    [1] Bystanders rescued
   *[0] Victory points
}

sn_round = Round { $number }.
sn_round-is = It is really round { $number }.
sn_storm = It is the storm's turn.
sn_storm-passed = The storm's turn is over.
sn_end-turn = End turn
sn_lightened = From now on, the real dials and tokens are the only ones.
sn_sharks-always-hit = The sharks bite, and by a house rule always hit.
sn_sharks-attack = The sharks bite, with a house attack of { $attack }.
sn_roll-for-wind = { NAME($seat) }'s turn starts: roll for the wind
sn_roll-at-funnel = { NAME($seat) }'s turn starts: roll for { $names }
sn_roll-the-rest = Let the app roll the rest
sn_bites-done = Done
sn_next-round = Next round
sn_storm-now = Storm!
sn_funnel-moved = { $squares ->
    [one] The funnel moves { $squares } square { WORD("sn.heading", $direction) }, to cover { $near } to { $far }.
   *[other] The funnel moves { $squares } squares { WORD("sn.heading", $direction) }, to cover { $near } to { $far }.
}
sn_funnel-placed = The funnel really covers { $near } to { $far }.
sn_funnel-sent = { $squares ->
    [one] The funnel heads { $squares } square { WORD("sn.heading", $direction) }, or as far as the edge.
   *[other] The funnel heads { $squares } squares { WORD("sn.heading", $direction) }, or as far as the edge.
}
sn_shark-landed = A shark lands on { $square }.
sn_shark-gone = The shark on { $square } is gone.
sn_land-all = Land them on { $squares }
sn_terrain = { $terrain ->
    [blocking] { $square } is blocking.
   *[open] { $square } is open.
}
sn_zoned = { $zone ->
    [inside] { $name } is inside the funnel.
    [adjacent] { $name } is adjacent to the funnel.
    [near] { $name } is within 5 squares of the funnel.
    [middle] { $name } is 6 to 10 squares from the funnel.
    [far] { $name } is more than 10 squares from the funnel.
   *[clear] { $name } is clear of the funnel.
}
sn_stirred = { $name } has acted or moved.
sn_has-stirred = Has { $name } acted or moved?
sn_sharks-beside = { $sharks ->
    [one] { $name } has { $sharks } shark beside it.
   *[other] { $name } has { $sharks } sharks beside it.
}
sn_attacked = { $how ->
    [ranged] { $name } attacks { $target_name } at range.
    [shark-close] { $name } attacks { $target_name } with a shark.
    [shark-thrown] { $name } attacks { $target_name } by throwing a shark.
   *[close] { $name } attacks { $target_name } in close combat.
}
sn_ruling = { $strike }: { $roll }. { $result }
sn_ruling-unrolled = { $strike }. { $result }
sn_rerolled = { $die ->
    [damage] { NAME($seat) } calls Probability Control on the damage roll: { $was } becomes { $now }.
   *[attack] { NAME($seat) } calls Probability Control on the attack roll: { $was } becomes { $now }.
}
sn_blow-conceded = On the real dial, that is a hit.
sn_takes = { $name } takes { $n }
sn_damaged = { $cause ->
    [funnel] { $name } takes { $amount } damage from the funnel, unavoidable.
    [bite] { $name } takes { $amount } damage from the bite.
    [knock-back] { $name } takes { $amount } damage from the knock back.
    [storm] { $name } takes { $amount } damage from the storm.
    [pushing] { $name } takes { $amount } damage for pushing.
   *[other] { $name } takes { $amount } damage.
}
sn_healed = { $name } heals { $amount }.
sn_ko = { $cause ->
    [funnel] { $name } is KO'd by the funnel: { $shares }.
    [bite] { $name } is KO'd by a shark: { $shares }.
    [knock-back] { $name } is KO'd by a shark's knock back: { $shares }.
    [storm] { $name } is KO'd by the storm: { $shares }.
    [attack] { $name } is KO'd in combat: { $shares }.
    [pushing] { $name } is KO'd by pushing: { $shares }.
   *[other] { $name } is KO'd: { $shares }.
}
sn_ko-unscored = { $cause ->
    [funnel] { $name } is KO'd by the funnel.
    [bite] { $name } is KO'd by a shark.
    [knock-back] { $name } is KO'd by a shark's knock back.
    [storm] { $name } is KO'd by the storm.
    [attack] { $name } is KO'd in combat.
    [pushing] { $name } is KO'd by pushing.
   *[other] { $name } is KO'd.
}
sn_gains = { $n ->
    [one] { NAME($seat) } scores { $n } point
   *[other] { NAME($seat) } scores { $n } points
}
sn_loses = { $n ->
    [one] { NAME($seat) } loses { $n } point
   *[other] { NAME($seat) } loses { $n } points
}
sn_eliminated = { NAME($seat) } has no figures left.
sn_revived = The KO of { $name } is taken back, with its points.
sn_worth = { $name } is worth { $points ->
    [one] { $points } point
   *[other] { $points } points
}.
sn_adjusted = { $name } is worth { $points ->
    [one] { $points } point
   *[other] { $points } points
}, with { $damage } damage and { $tokens ->
    [one] { $tokens } token
   *[other] { $tokens } tokens
}.
sn_joined = { $points ->
    [one] { $name } joins { NAME($seat) }'s force, at { $points } point.
   *[other] { $name } joins { NAME($seat) }'s force, at { $points } points.
}
sn_force-arrived = { NAME($seat) } sets up along a free edge: { $names }.
sn_force-awaited = { NAME($seat) } brings a force, and sets it up along a free edge.
sn_ask_last-look = Play is over. { $score }. Is every KO entered?
sn_has-points = { NAME($seat) } has { $n }
sn_count-the-points = Yes, name the winner
sn_scored = { $points ->
    [one] { NAME($seat) } has { $points } victory point.
   *[other] { NAME($seat) } has { $points } victory points.
}
sn_bystanders = { $stranded ->
    [one] Still stranded: { $stranded } bystander.
   *[other] Still stranded: { $stranded } bystanders.
}
sn_place-bystanders = { $stranded ->
    [one] Put { $stranded } bystander on the map, each 2 to 4 squares from the funnel (house rule).
   *[other] Put { $stranded } bystanders on the map, each 2 to 4 squares from the funnel (house rule).
}
sn_bystanders-on = Put the bystanders on { $squares } (house rule).
sn_roll-off-won = { NAME($seat) } wins the roll-off.
sn_just-moved = That was a move in this turn, so there is no roll for it.
sn_started_moved = No, it got there later
sn_started_there = Yes, roll for it
sn_at-square = { $what }: { $square }
sn_bystander-placed = A bystander is stranded on { $square }.
sn_rescued = { $name } rescues a bystander: take it off the map.
sn_rescue-at = { $name } rescues the bystander on { $square }

sn_ask_turn = Your turn. { WORD("sn.aim", $aim) }
sn_ask_round = Take your turns on the table. Tap a figure when it is KO'd.
sn_ask_gusts = Roll for the start of a turn
sn_ask_started-there = { $name } is nearer the funnel than when the round began. Was it there as its turn started?
sn_ask_muster = Bring your force
sn_ask_direction = { $squares ->
    [one] Move the funnel { $squares } square in a straight line. Which way?
   *[other] Move the funnel { $squares } squares in a straight line. Which way?
}
sn_ask_zones = { $squares ->
    [one] Move the funnel { $squares } square in a straight line. Who is in it now, or next to it?
   *[other] Move the funnel { $squares } squares in a straight line. Who is in it now, or next to it?
}
sn_ask_land = Where does the shark beside { $name } land?
sn_ask_count = { $new ->
    [0] How many sharks are now beside each figure?
    [one] Place { $new } new shark. How many sharks are now beside each figure?
   *[other] Place { $new } new sharks. How many sharks are now beside each figure?
}
sn_ask_fates = Turn these dials. Is anybody KO'd?
sn_ask_wind = Roll for the wind: each 1 is { $n } unavoidable damage.
sn_ask_bite-dice = Roll for the bite on { $name }.
sn_ask_bites = { $sharks }
sn_ask_bite = Say what a bite did
sn_ask_reroll-bite = Probability Control: reroll a bite
sn_ask_attack-dice = Roll for the attack on { $name }.
sn_ask_fight-dice = Roll for { $name } against a shark's defense of { $defense }.
sn_ask_verdict = { $ruling }
sn_ask_knock-back = { $squares ->
    [one] Doubles: { $name } is knocked back { $squares } square, unless a power stops it.
   *[other] Doubles: { $name } is knocked back { $squares } squares, unless a power stops it.
}
sn_ask_reroll-attack = Probability Control: reroll the attack
sn_ask_reroll-damage = Probability Control: reroll the damage
sn_ask_move = Move a figure
sn_ask_terrain = Mark a square
sn_ask_zone = Change a figure's zone
sn_ask_record = Record damage, healing, a token or a KO
sn_ask_shark = Do something with a shark
sn_ask_action = Give a figure an action
sn_ask_attack = Record an attack
sn_ask_fight = Attack a shark
sn_ask_rescue = Rescue a bystander
sn_ask_far-rescue = Rescue a bystander who is not adjacent
sn_ask_break-away = Break away from a shark
sn_ask_mover = Say who won the roll-off
sn_ask_just-moved = It has only just moved there


sn_call_miss = Missed
sn_call_hit = Hit
sn_call_doubles = Hit, on doubles
sn_call_critical = Double 6
sn_call_fumble = Double 1
sn_die_damage = The damage to { $name }
sn_die_attack = The attack on { $name }
sn_bite-is_roll = Enter the dice
sn_bite-is_ko = KO
sn_bite-is_ruled = As the dice say

sn_break-away_roll = Roll it
sn_break-away_free = Broke away
sn_break-away_held = Failed

sn_house_funnel-size = The funnel is { $n } by { $n }.
sn_house_funnel-speed = The funnel's move is one die, changed by { $n }.
sn_house_storm-round = The storm starts in round { $n }.
sn_house_shark-face = A shark flies on { $n } or more.
sn_house_funnel-damage = The funnel deals { $n } damage.

sn_aim_rivals = Tap a figure to record a KO, or anything else.
sn_aim_solo = Tap a piece to rescue a bystander or attack a shark.

sn_news_weathered = The funnel spares { $names }.
sn_news_sharks-fly = A shark flies at { $names }!
sn_news_no-room = There is no free square beside { $name }, so its shark is lost.
sn_news_immune = First-round immunity protects { $names }.
sn_news_unharmed = { $name } takes no damage.
sn_news_slammed = { $name } slams into blocking terrain or the edge.
sn_news_slammed-unhurt = { $name } slams into blocking terrain or the edge, and reduces the damage to 0.
sn_news_knocked-back = { $n ->
    [one] { $name } is knocked back { $n } square.
   *[other] { $name } is knocked back { $n } squares.
}
sn_news_willpower = { $name } ignores the pushing damage.
sn_news_extra-action = { $n ->
    [one] That is more than the turn's { $n } action.
   *[other] That is more than the turn's { $n } actions.
}
sn_news_acted-again = { $name } had already acted this turn.
sn_news_spent = { $name } had two tokens already.
sn_news_attacked-early = { $name } is not on record as having acted or moved, and it is round 1.
sn_news_funnel-token = Give { $name } an action token, unless it has two. It does not push.
sn_news_roll-again = Probability Control: the bite on { $name } is rolled again.
sn_news_bitten = A shark bites { $name }.
sn_news_missed = The shark missed { $name }.
sn_news_no-shark = { $name } was too near the funnel for a shark: take its new one away.
sn_news_in-the-funnel = { $name } is on the funnel, which is blocking terrain.
sn_news_had-to-break-away = { $name } was beside a shark, so that move needed a break away.
sn_news_passed-a-shark = { $name } could not get there without stopping beside a shark.
sn_news_rescued-from-afar = { $name } is on record as too far away to reach that bystander.
sn_news_break-free = { $name } breaks away, and may move.
sn_news_break-held = { $name } fails to break away.
sn_news_shark-ko = { $name } kills a shark.
sn_news_shark-miss = { $name } misses a shark.

sn_strike_bite = A shark bites { $name }
sn_strike_rolled-bite = A shark (house attack { $attack }) bites { $name }
sn_strike_attack = The attack on { $name }

sn_roll_sure = it always hits (house rule)
sn_roll_open = attack total { $total }
sn_roll_against = { $total } against defense { $defense }
sn_roll_critical = a critical hit

sn_outcome_shape-change = Shape Change: it cannot be targeted.
sn_outcome_fumble = A critical miss!
sn_outcome_miss = It missed.
sn_outcome_evaded = Super Senses evades it.
sn_outcome_hit = It hit, for { $dealt } damage.
sn_outcome_reduced = It hit for { $dealt } damage, reduced to { $taken }.
sn_outcome_ask = If that hits, it deals { $dealt } damage.
sn_outcome_unsure = Has it missed or hit?
sn_outcome_unrolled = It hit: roll one die for the damage.
sn_outcome_critical-unrolled = It hit: roll one die for the damage, and add 1.

sn_verdict_go-on = Go on
sn_verdict_hit = It hits after all
sn_verdict_none = No damage
sn_verdict_missed = Missed, or no damage
sn_verdict_takes = Takes { $n }

sn_knocked_back = Knocked back, away from the attack
sn_knocked_stays = Still in reach
sn_knocked_ko = KO'd by the knock back
sn_knocked_slain = KO'd by the knock back

sn_power_shape-change = Shape Change
sn_power_super-senses = Super Senses
sn_power_impervious = Impervious

sn_moved_moved = { $name } moves to { $to }.
sn_moved_placed = { $name } is placed on { $to }.
sn_moved_knocked = { $name } is knocked back to { $to }.

sn_holding_pick-up = { $name } picks up a shark.
sn_holding_put-down = { $name } puts down its shark.
sn_holding_use = { $name } uses up its shark.

sn_tokens_action = { $tokens ->
    [one] { $name } takes an action, and has { $tokens } token.
   *[other] { $name } takes an action, and has { $tokens } tokens.
}
sn_tokens_funnel = The funnel gives { $name } an action token.
sn_tokens_given = { $name } is given a token, and has { $tokens }.
sn_tokens_taken = { $name } loses a token, and has { $tokens }.
sn_tokens_cleared = { $name } clears.

sn_ended_survivor = Only one force is left.
sn_ended_wiped-out = No figure is left in play.
sn_ended_rounds = That was the last round.
sn_ended_time = Time is up.
sn_ended_rescued = Every bystander is safe.

sn_way_n = North
sn_way_ne = North-east
sn_way_e = East
sn_way_se = South-east
sn_way_s = South
sn_way_sw = South-west
sn_way_w = West
sn_way_nw = North-west

sn_heading_n = north
sn_heading_ne = north-east
sn_heading_e = east
sn_heading_se = south-east
sn_heading_s = south
sn_heading_sw = south-west
sn_heading_w = west
sn_heading_nw = north-west

sn_zone_inside = Inside
sn_zone_adjacent = Adjacent
sn_zone_clear = 2 or more away
sn_zone_near = Within 5
sn_zone_middle = 6 to 10
sn_zone_far = Beyond 10

sn_fate_stands = Still standing
sn_fate_ko = KO'd
sn_fate_storm = KO'd by the storm
sn_fate_ko-by = KO'd by { NAME($seat) }

sn_stirred-or_no = Not yet
sn_stirred-or_yes = Yes

sn_yes-no_no = No
sn_yes-no_yes = Yes

sn_terrain-is_open = Open
sn_terrain-is_blocking = Blocking

sn_record_damage = Damage
sn_record_heal = Healing
sn_record_token = Add a token
sn_record_untoken = Remove a token
sn_record_ko = KO

sn_by_turn = Whoever last acted
sn_by_storm = The storm

sn_whose_player = { NAME($seat) }
sn_whose_players = The players
sn_whose_back = Back to { NAME($seat) }
sn_whose_storm = The storm
sn_whose_next-round = On to the next round

sn_how_close = Close combat
sn_how_ranged = Ranged combat
sn_how_shark-close = Swing the shark (+2)
sn_how_shark-thrown = Throw the shark (3)

sn_result_miss = Miss
sn_result_ko = KO
sn_result_roll = Roll it from the dial

sn_shark-deed_destroy = Destroy one
sn_shark-deed_add = Add one
sn_shark-deed_pick-up = Pick one up
sn_shark-deed_put-down = Put it down
sn_shark-deed_use = Use it up

sn_field_figure = Figure
sn_field_target = Target
sn_field_bite = Bite
sn_field_square = Square
sn_field_x = Column
sn_field_y = Row
sn_field_action = As an action
sn_field_terrain = The square is
sn_field_zone = Zone
sn_field_what = What happened
sn_field_amount = Clicks
sn_field_by = Caused by
sn_field_do = What happened
sn_field_willpower = Ignore pushing damage
sn_field_how = Kind of attack
sn_field_result = Result
sn_field_fate = Standing or KO'd
sn_field_damage = Damage taken
sn_field_tokens = Action tokens
sn_field_points = Points
sn_field_sharks = Sharks beside it
sn_field_holding = Holding a shark
sn_field_stirred = Has acted or moved in this game
sn_field_seat = Player
sn_field_name = Name

sn_fact_figure = { $name } ({ NAME($seat) })
sn_fact_points = { NAME($seat) }'s victory points
sn_fact_turn = Whose turn it is
sn_fact_round = The round
sn_fact_actions = Actions used this turn
sn_fact_mover = Who moves the storm
sn_fact_join = Add a figure to a force
sn_fact_funnel = The funnel's north-west corner
sn_fact_shark = Add or remove the shark on a square
sn_fact_blocking = Block or open a square
sn_fact_bystander = Add or remove the bystander on a square
sn_fact_bystanders = Bystanders still stranded
