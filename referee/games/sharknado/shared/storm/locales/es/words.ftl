storm_roll-distance = Tú diriges la tormenta. Tira un dado para ver cuánto avanza.
storm_distance-die = Distancia
storm_distance = { $distance ->
    [one] { NAME($seat) } debe mover el tornado { $distance } casilla en línea recta.
   *[other] { NAME($seat) } debe mover el tornado { $distance } casillas en línea recta.
}
storm_roll-sharks = Tiburones voladores: un dado cada uno. { $odds }
storm_shark-odds = Un 5 o un 6 trae un tiburón.
storm_house-odds = Por regla casera, un { $face } o más trae un tiburón.
storm_reroll-sharks = Vuelve a tirar cada 4.
storm_no-more-sharks = No hay más tiburones
storm_no-sharks = Esta vez no vuela ningún tiburón.
storm_roll-damage = Tu turno empieza junto al tornado. Tira el daño: un 5 o un 6 duele.
storm_no-more-damage = No hay más daño
storm_inside = { $piece }, dentro
storm_adjacent = { $piece }, adyacente
storm_attack-dice = Tirada de ataque
storm_damage-die = Daño
