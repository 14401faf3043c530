weapon_named = { PINNED($name) } ({ $rank })
weapon_ranked = Wert { $rank }
weapon_which = Zieh eine echte Waffenkarte und zeig sie niemandem. Welchen Wert hat sie?
weapon_which-of-two = Zieh zwei echte Waffenkarten und behalte die bessere. Welchen Wert hat sie?
weapon_discard = Wähle eine Waffenkarte zum Abwerfen.
weapon_hand-over = Wähle eine Waffenkarte für { NAME($to) }.
weapon_rob = Wer muss dir eine Waffenkarte geben?
weapon_shuffled = Die Waffenkarten werden gemischt.
weapon_drew = { NAME($seat) } zieht eine Waffenkarte.
weapon_none-left = Für { NAME($seat) } ist keine Waffenkarte mehr da.
weapon_missed = { NAME($seat) } wird übersprungen und zieht keine Waffenkarte.
weapon_lost = { NAME($seat) } wirft eine Waffenkarte ab.
weapon_passed = { NAME($seat) } gibt { NAME($to) } eine Waffenkarte.

weapon_fact_hand = Waffenkarten von { NAME($seat) }
weapon_fact_same = Sie stimmen
weapon_fact_drop = Habe ich nicht: { $card }
weapon_fact_add = Habe ich auch: { $card }
weapon_fact_rank = Nicht Wert { $rank }? Welcher ist es wirklich?
weapon_fact_draw = Mir steht eine Karte zu

effect_draw-weapon = Eine Waffenkarte ziehen
effect_lose-weapon = Eine Waffenkarte abwerfen
effect_steal-weapon = Einem Gegner eine Waffenkarte abnehmen
