fate_which = Draw a real Fate card. Which is it?
fate_other = One that is not listed
fate_play = Play a Fate card

fate_shown_immediate = { NAME($seat) } draws the Fate card { PINNED($title) }: { $text }
fate_shown_delayed = { NAME($seat) } keeps the Fate card { PINNED($title) } for later: { $text }
fate_shown_lasting = { NAME($seat) } lays down the lasting Fate card { PINNED($title) }: { $text }
fate_shown_played = { NAME($seat) } plays the Fate card { PINNED($title) }: { $text }
fate_shown_no-effect = { NAME($seat) } draws the Fate card { PINNED($title) }, which has no effect now, and draws again.

fate_noted_secret = { NAME($seat) } draws a Fate card, and keeps it secret.
fate_noted_unknown = { NAME($seat) } draws a real Fate card. Do as it says. The Most Filthy One can enter it as an order.
fate_noted_spared = No Fate card has any effect, so { NAME($seat) } is spared.
fate_noted_returned = { NAME($seat) } puts a Fate card back.
fate_noted_missed = { NAME($seat) } is skipped, and draws no Fate card.

fate_fact_cards = { NAME($seat) }'s Fate cards
fate_fact_same = They are right
fate_fact_draw = I am owed a card
fate_fact_return = I no longer have { PINNED($title) }

fate_kind_immediate = Obeyed at once
fate_kind_delayed = Kept face up, to play later
fate_kind_secret = Kept secret, to play later
fate_kind_lasting = Lasts for the game

effect_fate = Take a Fate card
