storm_roll-distance = You steer the storm. Roll one die for how far it moves.
storm_distance-die = Distance
storm_distance = { $distance ->
    [one] { NAME($seat) } must move the funnel { $distance } square in a straight line.
   *[other] { NAME($seat) } must move the funnel { $distance } squares in a straight line.
}
storm_roll-sharks = Flying sharks: one die each. { $odds }
storm_shark-odds = A 5 or 6 brings a shark.
storm_house-odds = By a house rule, { $face } or more brings a shark.
storm_reroll-sharks = Roll each 4 again.
storm_no-more-sharks = No other sharks
storm_no-sharks = No sharks fly this time.
storm_roll-damage = Your turn starts at the funnel. Roll for damage: a 5 or 6 hurts.
storm_no-more-damage = No other damage
storm_inside = { $piece }, inside
storm_adjacent = { $piece }, adjacent
storm_attack-dice = Attack roll
storm_damage-die = Damage
