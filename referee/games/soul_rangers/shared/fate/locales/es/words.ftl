fate_which = Roba una carta de Destino de verdad. ¿Cuál es?
fate_other = Una que no está en la lista
fate_play = Jugar una carta de Destino

fate_shown_immediate = { NAME($seat) } roba la carta de Destino «{ PINNED($title) }»: { $text }
fate_shown_delayed = { NAME($seat) } se guarda para luego la carta de Destino «{ PINNED($title) }»: { $text }
fate_shown_lasting = { NAME($seat) } deja en la mesa la carta de Destino permanente «{ PINNED($title) }»: { $text }
fate_shown_played = { NAME($seat) } juega la carta de Destino «{ PINNED($title) }»: { $text }
fate_shown_no-effect = { NAME($seat) } roba la carta de Destino «{ PINNED($title) }», que ahora no hace nada, y roba otra.

fate_noted_secret = { NAME($seat) } roba una carta de Destino y la guarda en secreto.
fate_noted_unknown = { NAME($seat) } roba una carta de Destino de verdad. Hagan lo que diga. Su Mugrienta Majestad puede anotarla como una orden.
fate_noted_spared = Ninguna carta de Destino hace nada, así que { NAME($seat) } se libra.
fate_noted_returned = { NAME($seat) } devuelve una carta de Destino.
fate_noted_missed = Se salta a { NAME($seat) }, que no roba carta de Destino.

fate_fact_cards = Cartas de Destino de { NAME($seat) }
fate_fact_same = Están bien
fate_fact_draw = Me falta una carta
fate_fact_return = Ya no tengo «{ PINNED($title) }»

fate_kind_immediate = Se obedece al instante
fate_kind_delayed = Se guarda boca arriba, para luego
fate_kind_secret = Se guarda en secreto, para luego
fate_kind_lasting = Dura toda la partida

effect_fate = Robar una carta de Destino
