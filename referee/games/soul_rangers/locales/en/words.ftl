who_game = Dr Mastiff

game_lost = The tape has run out. Dr Mastiff wins!
game_blurb = Get rid of six Keystones and get Home, while Dr Mastiff interrupts for the whole hour.

sr_roll-for-filth = Roll one die. The lowest is The Most Filthy One.
sr_filthiest = { NAME($seat) } is The Most Filthy One, and goes first.
sr_duties-handed-on = { NAME($seat) } takes over as The Most Filthy One.
sr_lightened = From now on the table keeps its own Keystones, cards and Pit. Dr Mastiff goes on.
sr_latecomer = { NAME($seat) } takes a Slab with six Keystones, and starts as a Numbskull.
sr_turn = Your turn.
sr_move = { $piece ->
    [numbskull] Roll, and move your Numbskull.
    [grunt] Roll, and move your Grunt.
   *[ranger] Roll, and move your Ranger.
}
sr_move-by = Move your { $piece ->
    [numbskull] Numbskull
    [grunt] Grunt
   *[ranger] Ranger
} { $n ->
    [one] { $n } space
   *[other] { $n } spaces
}.
sr_land = { $move } What did it land on?
sr_landed = { WORD("sr.landing", $on) }
sr_laid-out = { $segments ->
    [one] { NAME($seat) } chooses { $segments } segment to stay coloured side up. Put each Numbskull on its Home in the Ring Road.
   *[other] { NAME($seat) } chooses { $segments } segments to stay coloured side up. Put each Numbskull on its Home in the Ring Road.
}
sr_segments = { $n ->
    [one] Which { $n } segment began coloured side up?
   *[other] Which { $n } segments began coloured side up?
}
sr_coloured = The coloured segments are those of { $rangers }.
sr_booklet = Record what your own booklet ruled
sr_promoted = { NAME($seat) } is promoted to { $ranger }. Flip that segment if it is coloured side up, and start on its Skull.
sr_recast = { NAME($seat) } is really { $ranger }.
sr_demoted = { NAME($seat) } is still a Numbskull.
sr_numbskull = Still a Numbskull
sr_power-won = { NAME($seat) } wins a power: { WORD("sr.power-name", $power) }.
sr_power-lost = { NAME($seat) } loses a power: { WORD("sr.power-name", $power) }.
sr_home = { NAME($seat) } is Home, with no Keystones!
sr_not-home = { NAME($seat) } must come Home again.
sr_grunt-on-skull = { NAME($seat) }'s Grunt goes to its Skull.
sr_kidnapped = { NAME($captor) } kidnaps { NAME($seat) }'s Grunt, with all that it carries.
sr_shrugged = { NAME($seat) } has a Thick Skin, and misses nothing.
sr_disobeyed = { NAME($judge) }, The Most Filthy One, catches { NAME($seat) } disobeying.
sr_penalty = Make somebody miss a turn for disobeying
sr_record = Record what happened
sr_a-keystone = { WORD("sr.colour-name", $colour) }
sr_keystone-for = { WORD("sr.colour-name", $colour) }, to win { WORD("sr.power-name", $power) }
sr_give = Which Keystone do you give { NAME($to) }?
sr_give-from-board = Which Keystone from the board do you give { NAME($to) }?
sr_give-whom = Who gets one of your Keystones?
sr_shed-which = Which Keystone goes back to the Sewers?
sr_name-the-ransom = { NAME($to) } wants their Grunt back. Which Keystone must they take?
sr_dice-rival = Dice duel! Against whom?
sr_weapon-rival = Weapon duel! Against whom?

sr_landing_nothing = You land on an empty space.
sr_landing_headstone = You land on a Headstone!
sr_landing_shed = You land on an empty Keystone space!
sr_landing_home = You land on your Home!
sr_landing_skull = You land on a Skull!
sr_landing_kidnap = You land on a rival's Grunt!
sr_landing_pick-up = Your Grunt lands on a Keystone!
sr_landing_deliver = Your Grunt lands on a rival's Ranger!

sr_side_coloured = Coloured
sr_side_sewer = Sewer

sr_used_keen-eye = { NAME($seat) } has a Keen Eye, and keeps the better of two cards.
sr_used_tiebreaker = Tiebreaker gives it to { NAME($seat) }.
sr_used_lowest-wins = A Fate card makes the lower card win.
sr_used_long-arm = { NAME($seat) } has a Long Arm, and gets another draw.

sr_deed_numbskull = Roll one die
sr_deed_ranger = Move your Ranger
sr_deed_two-dice = Move with two dice
sr_deed_grunt = Move your Grunt
sr_deed_duel = Weapon duel with { NAME($seat) }
sr_deed_ransom = Ransom your Grunt
sr_deed_nothing = Nothing
sr_deed_reroll = Roll again
sr_deed_headstone = { $ranger }'s Headstone
sr_deed_shed = Shed { WORD("sr.colour", $colour) }
sr_deed_skull = A Skull: dice duel
sr_deed_home = Home
sr_deed_kidnap = Kidnap { NAME($seat) }'s Grunt
sr_deed_pick-up = Grunt picks up { WORD("sr.colour", $colour) }
sr_deed_deliver = Grunt delivers to { NAME($seat) }
sr_deed_promoted = Promoted to { $ranger }
sr_deed_pay-keystone = Give { NAME($seat) } a Keystone
sr_deed_pay-card = Give { NAME($seat) } a Weapon card
sr_deed_freed = My Grunt is free again
sr_deed_pit = Draw from the Pit
sr_deed_sit-out = Missed a turn
sr_deed_go-again = Took an extra turn

sr_moved_slab-to-board = { NAME($seat) } puts their { WORD("sr.colour", $colour) } Keystone down in the Sewers.
sr_moved_slab-to-slab = { NAME($seat) } gives { NAME($to) } their { WORD("sr.colour", $colour) } Keystone.
sr_moved_slab-to-grunt = { NAME($seat) }'s { WORD("sr.colour", $colour) } Keystone is really with { NAME($to) }'s Grunt.
sr_moved_board-to-slab = { NAME($to) } gets one { WORD("sr.colour", $colour) } Keystone from the board.
sr_moved_board-to-grunt = { NAME($to) }'s Grunt picks up one { WORD("sr.colour", $colour) } Keystone.
sr_moved_grunt-to-slab = { NAME($seat) }'s Grunt hands { NAME($to) } one { WORD("sr.colour", $colour) } Keystone.
sr_moved_grunt-to-board = { NAME($seat) }'s Grunt drops one { WORD("sr.colour", $colour) } Keystone.
sr_moved_grunt-to-grunt = The { WORD("sr.colour", $colour) } Keystone of { NAME($seat) }'s Grunt is really with { NAME($to) }'s.

sr_colour-name_purple = Purple
sr_colour-name_yellow = Yellow
sr_colour-name_orange = Orange
sr_colour-name_blue = Blue
sr_colour-name_red = Red
sr_colour-name_green = Green

sr_power-name_grunt = Grunt
sr_power-name_double-dice = Double Dice
sr_power-name_weapons = Weapons
sr_power-name_reroll = Reroll
sr_power-name_super-grunt = Super Grunt
sr_power-name_kidnap = Kidnap
sr_power-name_keen-eye = Keen Eye
sr_power-name_tiebreaker = Tiebreaker
sr_power-name_long-arm = Long Arm
sr_power-name_thick-skin = Thick Skin
sr_power-name_lowest-wins = Lowest Wins

sr_power-about_grunt = Move your Grunt instead, to carry Keystones to rivals.
sr_power-about_double-dice = Move your Ranger with one die or two.
sr_power-about_weapons = Duel with Weapon cards instead of moving.
sr_power-about_reroll = Roll your Ranger's move again, once a turn.
sr_power-about_super-grunt = Your Grunt carries any number of Keystones.
sr_power-about_kidnap = Land on a rival's Grunt to hold it to ransom.
sr_power-about_keen-eye = When you earn a Weapon card, keep the better of two.
sr_power-about_tiebreaker = You win a tied Weapon duel.
sr_power-about_long-arm = Two draws from the Pit on each try.
sr_power-about_thick-skin = No cue or Fate card can make you miss a turn.
sr_power-about_lowest-wins = The lower card wins your Weapon duels.

sr_place_slab = { NAME($seat) }'s Slab
sr_place_grunt = { NAME($seat) }'s Grunt
sr_place_board = The board

sr_fact_keystone = Where a Keystone is
sr_fact_keystone-moved = { $colour } Keystone: from { $start } to { $end }
sr_fact_colour = Colour
sr_fact_from = The referee has it on
sr_fact_to = It is really on
sr_fact_ranger = { NAME($seat) }'s Ranger
sr_fact_is-home = Whether { NAME($seat) } is Home
sr_fact_home = Home
sr_fact_away = Not Home yet
sr_fact_grunt = { NAME($seat) }'s Grunt
sr_fact_free = On the board
sr_fact_held-by = Kidnapped by { NAME($seat) }
sr_fact_filthiest = Who is The Most Filthy One

effect_shed = Shed a Keystone
effect_gain = Take a Keystone from the board
effect_give = Give a rival a Keystone
effect_dice-duel = Fight a dice duel
effect_weapon-duel = Fight a Weapon duel
effect_drop-load = Drop the Grunt's load
effect_promote = Become a Ranger

target_filthiest = The Most Filthy One
target_escaping = Everybody with one Keystone or none

law_double-dice = May move with two dice
law_one-die = May not move with two dice
law_reroll = May roll again
law_no-reroll = May not roll again
law_weapons = May start Weapon duels
law_keen-eye = Keeps the better of two Weapon cards
law_tiebreaker = Wins tied Weapon duels
law_long-arm = Has two draws from the Pit
law_thick-skin = Never misses a turn
law_lowest-wins = The lower card takes a duel
law_highest-wins = The higher card takes a duel

recap_unit = Steps towards escape

sr_colour_purple = purple
sr_colour_yellow = yellow
sr_colour_orange = orange
sr_colour_blue = blue
sr_colour_red = red
sr_colour_green = green
