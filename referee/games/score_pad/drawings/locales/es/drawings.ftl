player = Jugador
total = Total
round = Ronda { $number }
leading = Va delante
add-round = Anotar la ronda
add-and-finish = Anotar y terminar
finish = Terminar
