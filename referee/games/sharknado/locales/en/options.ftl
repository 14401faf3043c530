option_storm = The storm (without it, plain HeroClix)
option_tracking = Tracking
option_tracking_light = Light: no turns, dials or tokens
option_tracking_zones = No coordinates
option_tracking_map = A map of every square
option_solo = Single-player rules, alone or together (the goal is a house rule)
option_points = Build total
option_actions = Actions a turn (blank: the usual number)
option_pushing = Pushing damage
option_rounds = Round limit
option_minutes = Time limit in minutes
option_map-width = Map width (blank: 16, or 24 for three or four)
option_map-height = Map height
option_funnel-size = The funnel's width in squares
option_funnel-speed = Added to the die for the funnel's move
option_storm-round = The storm's first round
option_shark-face = The lowest roll that brings a shark
option_funnel-damage = The funnel's damage
option_mover-seconds = Seconds for the storm's mover to choose (blank: 60 on a map; 0: no limit)

preset_plain_blurb = Forces, actions, tokens, the round clock and victory points, for any game night.

preset_2013_title = 2013 rules
preset_2013_blurb = Pushing deals damage, and two players use a map of 16 by 24.

preset_2023_title = 2023 rules
preset_2023_blurb = No pushing damage, and a map of 16 by 16. The app's own attack rolls keep to 2013.
