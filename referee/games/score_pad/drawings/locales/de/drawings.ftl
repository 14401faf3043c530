player = Spieler
total = Summe
round = Runde { $number }
leading = Führt
add-round = Runde eintragen
add-and-finish = Eintragen und beenden
finish = Beenden
