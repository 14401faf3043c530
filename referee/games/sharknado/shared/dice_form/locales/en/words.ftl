handful_rest = Dice left blank
handful_roll = The app rolls them
