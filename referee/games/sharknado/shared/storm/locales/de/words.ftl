storm_roll-distance = Du lenkst den Sturm. Wirf einen Würfel dafür, wie weit er zieht.
storm_distance-die = Entfernung
storm_distance = { $distance ->
    [one] { NAME($seat) } muss den Wirbel { $distance } Feld in gerader Linie bewegen.
   *[other] { NAME($seat) } muss den Wirbel { $distance } Felder in gerader Linie bewegen.
}
storm_roll-sharks = Fliegende Haie: je ein Würfel. { $odds }
storm_shark-odds = Eine 5 oder 6 bringt einen Hai.
storm_house-odds = Nach Hausregel bringt eine { $face } oder mehr einen Hai.
storm_reroll-sharks = Würfle jede 4 noch einmal.
storm_no-more-sharks = Keine weiteren Haie
storm_no-sharks = Diesmal fliegen keine Haie.
storm_roll-damage = Dein Zug beginnt am Wirbel. Würfle den Schaden aus: Eine 5 oder 6 tut weh.
storm_no-more-damage = Kein weiterer Schaden
storm_inside = { $piece }, im Wirbel
storm_adjacent = { $piece }, angrenzend
storm_attack-dice = Angriffswurf
storm_damage-die = Schaden
