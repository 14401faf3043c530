who_game = Dr Mastiff

game_lost = Das Band ist abgelaufen. Dr Mastiff gewinnt!
game_blurb = Werde sechs Steine los und komm nach Hause, während Dr Mastiff eine Stunde lang dazwischenfunkt.

sr_roll-for-filth = Wirf einen Würfel. Wer am niedrigsten würfelt, ist der Oberschmutzfink.
sr_filthiest = { NAME($seat) } ist der Oberschmutzfink und beginnt.
sr_duties-handed-on = { NAME($seat) } übernimmt als Oberschmutzfink.
sr_lightened = Ab jetzt verwaltet der Tisch Steine, Karten und Grube selbst. Dr Mastiff macht weiter.
sr_latecomer = { NAME($seat) } nimmt eine Platte mit sechs Steinen und beginnt als Hohlkopf.
sr_turn = Du bist dran.
sr_move = { $piece ->
    [numbskull] Würfle und zieh deinen Hohlkopf.
    [grunt] Würfle und zieh deinen Schergen.
   *[ranger] Würfle und zieh deinen Ranger.
}
sr_move-by = Zieh deinen { $piece ->
    [numbskull] Hohlkopf
    [grunt] Schergen
   *[ranger] Ranger
} { $n ->
    [one] { $n } Feld
   *[other] { $n } Felder
} weit.
sr_land = { $move } Worauf ist er gelandet?
sr_landed = { WORD("sr.landing", $on) }
sr_laid-out = { $segments ->
    [one] { NAME($seat) } wählt { $segments } Segment, das mit der Farbseite nach oben bleibt. Stellt jeden Hohlkopf auf sein Zuhause an der Ringstraße.
   *[other] { NAME($seat) } wählt { $segments } Segmente, die mit der Farbseite nach oben bleiben. Stellt jeden Hohlkopf auf sein Zuhause an der Ringstraße.
}
sr_segments = { $n ->
    [one] Welches Segment lag zu Beginn mit der Farbseite nach oben?
   *[other] Welche { $n } Segmente lagen zu Beginn mit der Farbseite nach oben?
}
sr_coloured = Die farbigen Segmente sind die von { $rangers }.
sr_booklet = Eintragen, was euer eigenes Regelheft sagt
sr_promoted = { NAME($seat) } wird zu { $ranger } befördert. Dreh das Segment um, falls die Farbseite oben liegt, und beginne auf seinem Schädel.
sr_recast = { NAME($seat) } ist tatsächlich { $ranger }.
sr_demoted = { NAME($seat) } ist noch ein Hohlkopf.
sr_numbskull = Noch ein Hohlkopf
sr_power-won = { NAME($seat) } gewinnt eine Kraft: { WORD("sr.power-name", $power) }.
sr_power-lost = { NAME($seat) } verliert eine Kraft: { WORD("sr.power-name", $power) }.
sr_home = { NAME($seat) } ist zu Hause, ganz ohne Steine!
sr_not-home = { NAME($seat) } muss noch einmal nach Hause kommen.
sr_grunt-on-skull = Der Scherge von { NAME($seat) } geht auf seinen Schädel.
sr_kidnapped = { NAME($captor) } entführt den Schergen von { NAME($seat) } samt seiner Last.
sr_shrugged = { NAME($seat) } hat ein Dickes Fell und setzt nicht aus.
sr_disobeyed = { NAME($judge) }, der Oberschmutzfink, ertappt { NAME($seat) } beim Ungehorsam.
sr_penalty = Jemanden wegen Ungehorsams aussetzen lassen
sr_record = Eintragen, was passiert ist
sr_a-keystone = { WORD("sr.colour-name", $colour) }
sr_keystone-for = { WORD("sr.colour-name", $colour) }, bringt „{ WORD("sr.power-name", $power) }“
sr_give = Welchen Stein gibst du { NAME($to) }?
sr_give-from-board = Welchen Stein vom Brett gibst du { NAME($to) }?
sr_give-whom = Wer bekommt einen deiner Steine?
sr_shed-which = Welcher Stein kommt zurück in die Kanalisation?
sr_name-the-ransom = { NAME($to) } will den Schergen zurück. Welchen Stein kostet das?
sr_dice-rival = Würfelduell! Gegen wen?
sr_weapon-rival = Waffenduell! Gegen wen?

sr_landing_nothing = Du landest auf einem leeren Feld.
sr_landing_headstone = Du landest auf einem Grabstein!
sr_landing_shed = Du landest auf einem leeren Steinfeld!
sr_landing_home = Du landest auf deinem Zuhause!
sr_landing_skull = Du landest auf einem Schädel!
sr_landing_kidnap = Du landest auf einem fremden Schergen!
sr_landing_pick-up = Dein Scherge landet auf einem Stein!
sr_landing_deliver = Dein Scherge landet auf einem fremden Ranger!

sr_side_coloured = Farbe
sr_side_sewer = Kanal

sr_used_keen-eye = { NAME($seat) } hat ein Adlerauge und behält die bessere von zwei Karten.
sr_used_tiebreaker = Der Stichentscheid geht an { NAME($seat) }.
sr_used_lowest-wins = Wegen einer Schicksalskarte gewinnt die niedrigere Karte.
sr_used_long-arm = { NAME($seat) } hat einen Langen Arm und zieht noch einmal.

sr_deed_numbskull = Einen Würfel werfen
sr_deed_ranger = Ranger ziehen
sr_deed_two-dice = Mit zwei Würfeln ziehen
sr_deed_grunt = Schergen ziehen
sr_deed_duel = Waffenduell mit { NAME($seat) }
sr_deed_ransom = Schergen freikaufen
sr_deed_nothing = Nichts
sr_deed_reroll = Neu würfeln
sr_deed_headstone = Grabstein von { $ranger }
sr_deed_shed = { WORD("sr.colour-name", $colour) } ablegen
sr_deed_skull = Ein Schädel: Würfelduell
sr_deed_home = Zuhause
sr_deed_kidnap = Schergen von { NAME($seat) } entführen
sr_deed_pick-up = Scherge hebt { WORD("sr.colour-name", $colour) } auf
sr_deed_deliver = Scherge liefert an { NAME($seat) }
sr_deed_promoted = Zu { $ranger } befördert
sr_deed_pay-keystone = { NAME($seat) } einen Stein geben
sr_deed_pay-card = { NAME($seat) } eine Waffenkarte geben
sr_deed_freed = Mein Scherge ist wieder frei
sr_deed_pit = Aus der Grube ziehen
sr_deed_sit-out = Einmal ausgesetzt
sr_deed_go-again = Extrazug gemacht

sr_moved_slab-to-board = { NAME($seat) } legt den { WORD("sr.colour", $colour) } Stein in der Kanalisation ab.
sr_moved_slab-to-slab = { NAME($seat) } gibt { NAME($to) } den { WORD("sr.colour", $colour) } Stein.
sr_moved_slab-to-grunt = Den { WORD("sr.colour", $colour) } Stein von { NAME($seat) } hat tatsächlich der Scherge von { NAME($to) }.
sr_moved_board-to-slab = { NAME($to) } bekommt einen { WORD("sr.colour", $colour) } Stein vom Brett.
sr_moved_board-to-grunt = Der Scherge von { NAME($to) } hebt einen { WORD("sr.colour", $colour) } Stein auf.
sr_moved_grunt-to-slab = Der Scherge von { NAME($seat) } übergibt { NAME($to) } einen { WORD("sr.colour", $colour) } Stein.
sr_moved_grunt-to-board = Der Scherge von { NAME($seat) } lässt einen { WORD("sr.colour", $colour) } Stein fallen.
sr_moved_grunt-to-grunt = Den { WORD("sr.colour", $colour) } Stein des Schergen von { NAME($seat) } hat tatsächlich der von { NAME($to) }.

sr_colour-name_purple = Violett
sr_colour-name_yellow = Gelb
sr_colour-name_orange = Orange
sr_colour-name_blue = Blau
sr_colour-name_red = Rot
sr_colour-name_green = Grün

sr_power-name_grunt = Scherge
sr_power-name_double-dice = Doppelwürfel
sr_power-name_weapons = Waffen
sr_power-name_reroll = Neuwurf
sr_power-name_super-grunt = Superscherge
sr_power-name_kidnap = Entführung
sr_power-name_keen-eye = Adlerauge
sr_power-name_tiebreaker = Stichentscheid
sr_power-name_long-arm = Langer Arm
sr_power-name_thick-skin = Dickes Fell
sr_power-name_lowest-wins = Klein gewinnt

sr_power-about_grunt = Zieh stattdessen deinen Schergen, um Gegnern Steine zu bringen.
sr_power-about_double-dice = Zieh deinen Ranger mit einem oder zwei Würfeln.
sr_power-about_weapons = Duelliere dich mit Waffenkarten, statt zu ziehen.
sr_power-about_reroll = Würfle für deinen Ranger neu, einmal pro Zug.
sr_power-about_super-grunt = Dein Scherge trägt beliebig viele Steine.
sr_power-about_kidnap = Lande auf einem fremden Schergen und fordere Lösegeld.
sr_power-about_keen-eye = Verdienst du eine Waffenkarte, behalte die bessere von zweien.
sr_power-about_tiebreaker = Du gewinnst ein Waffenduell bei Gleichstand.
sr_power-about_long-arm = Du ziehst bei jedem Versuch zweimal aus der Grube.
sr_power-about_thick-skin = Keine Ansage und keine Schicksalskarte lässt dich aussetzen.
sr_power-about_lowest-wins = In deinen Waffenduellen gewinnt die niedrigere Karte.

sr_place_slab = Platte von { NAME($seat) }
sr_place_grunt = Scherge von { NAME($seat) }
sr_place_board = Das Brett

sr_fact_keystone = Wo ein Stein liegt
sr_fact_keystone-moved = Stein in { $colour }: vorher { $start }, jetzt { $end }
sr_fact_colour = Farbe
sr_fact_from = Wo der Schiri ihn führt
sr_fact_to = Wo er tatsächlich liegt
sr_fact_ranger = Ranger von { NAME($seat) }
sr_fact_is-home = Ob { NAME($seat) } zu Hause ist
sr_fact_home = Zu Hause
sr_fact_away = Noch nicht zu Hause
sr_fact_grunt = Scherge von { NAME($seat) }
sr_fact_free = Auf dem Brett
sr_fact_held-by = Entführt von { NAME($seat) }
sr_fact_filthiest = Wer der Oberschmutzfink ist

effect_shed = Einen Stein ablegen
effect_gain = Einen Stein vom Brett nehmen
effect_give = Einem Gegner einen Stein geben
effect_dice-duel = Ein Würfelduell austragen
effect_weapon-duel = Ein Waffenduell austragen
effect_drop-load = Die Last des Schergen fallen lassen
effect_promote = Ranger werden

target_filthiest = Der Oberschmutzfink
target_escaping = Alle mit höchstens einem Stein

law_double-dice = Darf mit zwei Würfeln ziehen
law_one-die = Darf nicht mit zwei Würfeln ziehen
law_reroll = Darf neu würfeln
law_no-reroll = Darf nicht neu würfeln
law_weapons = Darf Waffenduelle beginnen
law_keen-eye = Behält die bessere von zwei Waffenkarten
law_tiebreaker = Gewinnt Waffenduelle bei Gleichstand
law_long-arm = Zieht zweimal aus der Grube
law_thick-skin = Setzt nie aus
law_lowest-wins = Die niedrigere Karte gewinnt das Duell
law_highest-wins = Die höhere Karte gewinnt das Duell

recap_unit = Schritte zur Flucht

sr_colour_purple = violetten
sr_colour_yellow = gelben
sr_colour_orange = orangen
sr_colour_blue = blauen
sr_colour_red = roten
sr_colour_green = grünen
