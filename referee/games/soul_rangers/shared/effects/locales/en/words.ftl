effects_whom = Choose your victim.

target_anyone = One player, by chance
target_everyone = Everybody
target_current = Whoever's turn it is
target_leader = The leader
target_last = Whoever is last
target_you = Whoever has the card
target_left = The player on their left
target_others = Everybody else
target_chosen = A rival of their choice
