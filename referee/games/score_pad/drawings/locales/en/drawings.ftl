player = Player
total = Total
round = Round { $number }
leading = Leading
points-for-round = Points for round { $n }
add-round = Add the round
add-and-finish = Add and finish
finish = Finish
