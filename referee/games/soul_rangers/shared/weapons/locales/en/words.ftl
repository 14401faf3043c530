weapon_named = { PINNED($name) } ({ $rank })
weapon_ranked = Rank { $rank }
weapon_which = Draw a real Weapon card, and show nobody. What is its rank?
weapon_which-of-two = Draw two real Weapon cards and keep the better. What is its rank?
weapon_discard = Choose a Weapon card to discard.
weapon_hand-over = Choose a Weapon card to hand to { NAME($to) }.
weapon_rob = Who must hand you a Weapon card?
weapon_shuffled = The Weapon cards are shuffled.
weapon_drew = { NAME($seat) } draws a Weapon card.
weapon_none-left = There is no Weapon card left for { NAME($seat) }.
weapon_missed = { NAME($seat) } is skipped, and draws no Weapon card.
weapon_lost = { NAME($seat) } discards a Weapon card.
weapon_passed = { NAME($seat) } hands { NAME($to) } a Weapon card.

weapon_fact_hand = { NAME($seat) }'s Weapon cards
weapon_fact_same = They are right
weapon_fact_drop = I do not hold { $card }
weapon_fact_add = I also hold { $card }
weapon_fact_rank = Not rank { $rank }? Which is it really?
weapon_fact_draw = I am owed a card

effect_draw-weapon = Draw a Weapon card
effect_lose-weapon = Discard a Weapon card
effect_steal-weapon = Take a Weapon card from a rival
