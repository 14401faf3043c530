player = Player
total = Total
round = Round { $number }
leading = Leading
add-round = Add the round
add-and-finish = Add and finish
finish = Finish
