option_dice = Dice
option_dice_app = The app's dice
option_dice_real = Real dice
option_shark-attack = A shark's attack value (house rule: none is printed)
option_sharks-always-hit = Sharks always hit (house rule)
option_reroll-fours = Optional rule: reroll a 4 for flying sharks
option_pace-ms = Milliseconds between the storm's stages
option_mover-seconds = Seconds for the storm's mover to choose (0: no limit)
