fate_which = Zieh eine echte Schicksalskarte. Welche ist es?
fate_other = Eine, die hier fehlt
fate_play = Schicksalskarte spielen

fate_shown_immediate = { NAME($seat) } zieht die Schicksalskarte „{ PINNED($title) }“: { $text }
fate_shown_delayed = { NAME($seat) } behält die Schicksalskarte „{ PINNED($title) }“ für später: { $text }
fate_shown_lasting = { NAME($seat) } legt die dauerhafte Schicksalskarte „{ PINNED($title) }“ aus: { $text }
fate_shown_played = { NAME($seat) } spielt die Schicksalskarte „{ PINNED($title) }“: { $text }
fate_shown_no-effect = { NAME($seat) } zieht die Schicksalskarte „{ PINNED($title) }“, die jetzt nichts bewirkt, und zieht neu.

fate_noted_secret = { NAME($seat) } zieht eine Schicksalskarte und hält sie geheim.
fate_noted_unknown = { NAME($seat) } zieht eine echte Schicksalskarte. Tut, was darauf steht. Der Oberschmutzfink kann sie als Befehl eintragen.
fate_noted_spared = Keine Schicksalskarte bewirkt etwas, also bleibt { NAME($seat) } verschont.
fate_noted_returned = { NAME($seat) } legt eine Schicksalskarte zurück.
fate_noted_missed = { NAME($seat) } wird übersprungen und zieht keine Schicksalskarte.

fate_fact_cards = Schicksalskarten von { NAME($seat) }
fate_fact_same = Sie stimmen
fate_fact_draw = Mir steht eine Karte zu
fate_fact_return = „{ PINNED($title) }“ habe ich nicht mehr

fate_kind_immediate = Gilt sofort
fate_kind_delayed = Bleibt offen liegen, für später
fate_kind_secret = Bleibt geheim, für später
fate_kind_lasting = Gilt die ganze Partie

effect_fate = Eine Schicksalskarte ziehen
