weapon_named = { PINNED($name) } ({ $rank })
weapon_ranked = Valor { $rank }
weapon_which = Roba una carta de Arma de verdad sin enseñarla. ¿Qué valor tiene?
weapon_which-of-two = Roba dos cartas de Arma de verdad y quédate la mejor. ¿Qué valor tiene?
weapon_discard = Elige una carta de Arma para descartar.
weapon_hand-over = Elige una carta de Arma para dársela a { NAME($to) }.
weapon_rob = ¿Quién debe darte una carta de Arma?
weapon_shuffled = Se barajan las cartas de Arma.
weapon_drew = { NAME($seat) } roba una carta de Arma.
weapon_none-left = No queda ninguna carta de Arma para { NAME($seat) }.
weapon_missed = Se salta a { NAME($seat) }, que no roba carta de Arma.
weapon_lost = { NAME($seat) } descarta una carta de Arma.
weapon_passed = { NAME($seat) } da una carta de Arma a { NAME($to) }.

weapon_fact_hand = Cartas de Arma de { NAME($seat) }
weapon_fact_same = Están bien
weapon_fact_drop = No tengo: { $card }
weapon_fact_add = También tengo: { $card }
weapon_fact_rank = ¿No es de valor { $rank }? ¿Cuál es en realidad?
weapon_fact_draw = Me falta una carta

effect_draw-weapon = Robar una carta de Arma
effect_lose-weapon = Descartar una carta de Arma
effect_steal-weapon = Quitar una carta de Arma a un rival
