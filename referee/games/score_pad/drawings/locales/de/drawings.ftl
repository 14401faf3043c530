player = Spieler
total = Summe
round = Runde { $number }
leading = Führt
points-for-round = Punkte für Runde { $n }
add-round = Runde eintragen
add-and-finish = Eintragen und beenden
finish = Beenden
