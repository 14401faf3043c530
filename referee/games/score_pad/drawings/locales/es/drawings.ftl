player = Jugador
total = Total
round = Ronda { $number }
leading = Va delante
points-for-round = Puntos de la ronda { $n }
add-round = Anotar la ronda
add-and-finish = Anotar y terminar
finish = Terminar
