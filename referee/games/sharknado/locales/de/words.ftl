who_game = Der Sturm

game_lost = Der Sturm gewinnt.
game_blurb = Spielt HeroClix, während ein Tornado voller Haie einen eigenen Zug hat.

recap_unit = { $solo ->
    [1] Gerettete Passanten
   *[0] Siegpunkte
}

sn_round = Runde { $number }.
sn_round-is = Es ist tatsächlich Runde { $number }.
sn_storm = Der Sturm ist dran.
sn_storm-passed = Der Zug des Sturms ist vorbei.
sn_end-turn = Zug beenden
sn_lightened = Ab jetzt zählen nur die echten Drehscheiben und Marker.
sn_sharks-always-hit = Die Haie beißen und treffen nach Hausregel immer.
sn_sharks-attack = Die Haie beißen, mit Angriff { $attack } (Hausregel).
sn_roll-for-wind = { NAME($seat) } ist dran: für den Wind würfeln
sn_roll-at-funnel = { NAME($seat) } ist dran: für { $names } würfeln
sn_roll-the-rest = Die App würfelt den Rest
sn_bites-done = Fertig
sn_next-round = Nächste Runde
sn_storm-now = Sturm!
sn_funnel-moved = { $squares ->
    [one] Der Wirbel zieht { $squares } Feld nach { WORD("sn.heading", $direction) } und bedeckt { $near } bis { $far }.
   *[other] Der Wirbel zieht { $squares } Felder nach { WORD("sn.heading", $direction) } und bedeckt { $near } bis { $far }.
}
sn_funnel-placed = Der Wirbel bedeckt tatsächlich { $near } bis { $far }.
sn_funnel-sent = { $squares ->
    [one] Der Wirbel zieht { $squares } Feld nach { WORD("sn.heading", $direction) }, oder bis zum Rand.
   *[other] Der Wirbel zieht { $squares } Felder nach { WORD("sn.heading", $direction) }, oder bis zum Rand.
}
sn_shark-landed = Ein Hai landet auf { $square }.
sn_shark-gone = Der Hai auf { $square } ist weg.
sn_land-all = Auf { $squares } landen lassen
sn_terrain = { $terrain ->
    [blocking] { $square } ist blockiert.
   *[open] { $square } ist frei.
}
sn_zoned = { $zone ->
    [inside] { $name } steht im Wirbel.
    [adjacent] { $name } grenzt an den Wirbel.
    [near] { $name } ist höchstens 5 Felder vom Wirbel entfernt.
    [middle] { $name } ist 6 bis 10 Felder vom Wirbel entfernt.
    [far] { $name } ist mehr als 10 Felder vom Wirbel entfernt.
   *[clear] { $name } steht vom Wirbel entfernt.
}
sn_stirred = { $name } hat gehandelt oder sich bewegt.
sn_has-stirred = Hat { $name } gehandelt oder sich bewegt?
sn_sharks-beside = { $sharks ->
    [one] { $name } hat { $sharks } Hai neben sich.
   *[other] { $name } hat { $sharks } Haie neben sich.
}
sn_attacked = { $how ->
    [ranged] { $name } greift { $target_name } im Fernkampf an.
    [shark-close] { $name } greift { $target_name } mit einem Hai an.
    [shark-thrown] { $name } greift { $target_name } mit einem geworfenen Hai an.
   *[close] { $name } greift { $target_name } im Nahkampf an.
}
sn_ruling = { $strike }: { $roll }. { $result }
sn_ruling-unrolled = { $strike }. { $result }
sn_rerolled = { $die ->
    [damage] { NAME($seat) } nutzt Probability Control für den Schadenswurf: Aus { $was } wird { $now }.
   *[attack] { NAME($seat) } nutzt Probability Control für den Angriffswurf: Aus { $was } wird { $now }.
}
sn_blow-conceded = Auf der echten Drehscheibe ist das ein Treffer.
sn_takes = { $name } erleidet { $n }
sn_damaged = { $cause ->
    [funnel] { $name } erleidet { $amount } Schaden durch den Wirbel, unvermeidbar.
    [bite] { $name } erleidet { $amount } Schaden durch den Biss.
    [knock-back] { $name } erleidet { $amount } Schaden durch den Rückstoß.
    [storm] { $name } erleidet { $amount } Schaden durch den Sturm.
    [pushing] { $name } erleidet { $amount } Schaden durch Überanstrengung.
   *[other] { $name } erleidet { $amount } Schaden.
}
sn_healed = { $name } heilt { $amount }.
sn_ko = { $cause ->
    [funnel] { $name } geht durch den Wirbel k. o.: { $shares }.
    [bite] { $name } geht durch einen Hai k. o.: { $shares }.
    [knock-back] { $name } geht durch den Rückstoß eines Hais k. o.: { $shares }.
    [storm] { $name } geht durch den Sturm k. o.: { $shares }.
    [attack] { $name } geht im Kampf k. o.: { $shares }.
    [pushing] { $name } geht durch Überanstrengung k. o.: { $shares }.
   *[other] { $name } geht k. o.: { $shares }.
}
sn_ko-unscored = { $cause ->
    [funnel] { $name } geht durch den Wirbel k. o.
    [bite] { $name } geht durch einen Hai k. o.
    [knock-back] { $name } geht durch den Rückstoß eines Hais k. o.
    [storm] { $name } geht durch den Sturm k. o.
    [attack] { $name } geht im Kampf k. o.
    [pushing] { $name } geht durch Überanstrengung k. o.
   *[other] { $name } geht k. o.
}
sn_gains = { $n ->
    [one] { NAME($seat) } erhält { $n } Punkt
   *[other] { NAME($seat) } erhält { $n } Punkte
}
sn_loses = { $n ->
    [one] { NAME($seat) } verliert { $n } Punkt
   *[other] { NAME($seat) } verliert { $n } Punkte
}
sn_eliminated = { NAME($seat) } hat keine Figuren mehr.
sn_revived = Das K. o. von { $name } wird samt Punkten zurückgenommen.
sn_worth = { $name } ist { $points ->
    [one] { $points } Punkt
   *[other] { $points } Punkte
} wert.
sn_adjusted = { $points ->
    [one] { $name } ist { $points } Punkt wert und hat { $damage } Schaden und { $tokens } Marker.
   *[other] { $name } ist { $points } Punkte wert und hat { $damage } Schaden und { $tokens } Marker.
}
sn_joined = { $points ->
    [one] { $name } kommt für { $points } Punkt ins Team von { NAME($seat) }.
   *[other] { $name } kommt für { $points } Punkte ins Team von { NAME($seat) }.
}
sn_force-arrived = { NAME($seat) } stellt an einem freien Rand auf: { $names }.
sn_force-awaited = { NAME($seat) } bringt ein Team mit und stellt es an einem freien Rand auf.
sn_ask_last-look = Das Spiel ist aus. { $score }. Ist jedes K. o. eingetragen?
sn_has-points = { NAME($seat) } hat { $n }
sn_count-the-points = Ja, den Sieger nennen
sn_scored = { $points ->
    [one] { NAME($seat) } hat { $points } Siegpunkt.
   *[other] { NAME($seat) } hat { $points } Siegpunkte.
}
sn_bystanders = { $stranded ->
    [one] Noch in Not: { $stranded } Passant.
   *[other] Noch in Not: { $stranded } Passanten.
}
sn_place-bystanders = Stell { $stranded } Passanten auf die Karte, je 2 bis 4 Felder vom Wirbel entfernt (Hausregel).
sn_bystanders-on = Stell die Passanten auf { $squares } (Hausregel).
sn_roll-off-won = { NAME($seat) } gewinnt das Stechen.
sn_just-moved = Das war eine Bewegung in diesem Zug, dafür wird also nicht gewürfelt.
sn_started_moved = Nein, sie kam erst später dorthin
sn_started_there = Ja, für sie würfeln
sn_at-square = { $what }: { $square }
sn_bystander-placed = Ein Passant sitzt auf { $square } fest.
sn_rescued = { $name } rettet einen Passanten: Nimm ihn von der Karte.
sn_rescue-at = { $name } rettet den Passanten auf { $square }

sn_ask_turn = Du bist dran. { WORD("sn.aim", $aim) }
sn_ask_round = Spielt eure Züge am Tisch. Tippe auf eine Figur, wenn sie k. o. geht.
sn_ask_gusts = Für den Beginn eines Zugs würfeln
sn_ask_started-there = { $name } steht näher am Wirbel als zu Beginn der Runde. Stand die Figur schon zu Beginn ihres Zugs dort?
sn_ask_muster = Bring dein Team mit
sn_ask_direction = { $squares ->
    [one] Beweg den Wirbel { $squares } Feld in gerader Linie. Wohin?
   *[other] Beweg den Wirbel { $squares } Felder in gerader Linie. Wohin?
}
sn_ask_zones = { $squares ->
    [one] Beweg den Wirbel { $squares } Feld in gerader Linie. Wer steht jetzt darin oder daneben?
   *[other] Beweg den Wirbel { $squares } Felder in gerader Linie. Wer steht jetzt darin oder daneben?
}
sn_ask_land = Wo landet der Hai neben { $name }?
sn_ask_count = { $new ->
    [0] Wie viele Haie sind jetzt neben jeder Figur?
    [one] Setz { $new } neuen Hai ein. Wie viele Haie sind jetzt neben jeder Figur?
   *[other] Setz { $new } neue Haie ein. Wie viele Haie sind jetzt neben jeder Figur?
}
sn_ask_fates = Dreh diese Drehscheiben. Geht jemand k. o.?
sn_ask_wind = Würfle für den Wind: Jede 1 macht { $n } unvermeidbaren Schaden.
sn_ask_bite-dice = Würfle für den Biss gegen { $name }.
sn_ask_bites = { $sharks }
sn_ask_bite = Sagen, was ein Biss bewirkt hat
sn_ask_reroll-bite = Probability Control: einen Biss neu würfeln
sn_ask_attack-dice = Würfle den Angriff auf { $name }.
sn_ask_fight-dice = Würfle für { $name } gegen die Verteidigung { $defense } eines Hais.
sn_ask_verdict = { $ruling }
sn_ask_knock-back = { $squares ->
    [one] Pasch: { $name } wird { $squares } Feld zurückgestoßen, falls keine Kraft es verhindert.
   *[other] Pasch: { $name } wird { $squares } Felder zurückgestoßen, falls keine Kraft es verhindert.
}
sn_ask_reroll-attack = Probability Control: Angriff neu würfeln
sn_ask_reroll-damage = Probability Control: Schaden neu würfeln
sn_ask_move = Eine Figur bewegen
sn_ask_terrain = Ein Feld markieren
sn_ask_zone = Die Zone einer Figur ändern
sn_ask_record = Schaden, Heilung, Marker oder K. o. eintragen
sn_ask_shark = Etwas mit einem Hai tun
sn_ask_action = Einer Figur eine Aktion geben
sn_ask_attack = Einen Angriff eintragen
sn_ask_fight = Einen Hai angreifen
sn_ask_rescue = Einen Passanten retten
sn_ask_far-rescue = Einen Passanten retten, der nicht angrenzt
sn_ask_break-away = Sich von einem Hai lösen
sn_ask_mover = Sagen, wer das Stechen gewann
sn_ask_just-moved = Sie ist gerade erst dorthin gezogen


sn_call_miss = Verfehlt
sn_call_hit = Getroffen
sn_call_doubles = Getroffen, mit Pasch
sn_call_critical = Sechserpasch
sn_call_fumble = Einserpasch
sn_die_damage = Der Schaden für { $name }
sn_die_attack = Der Angriff auf { $name }
sn_bite-is_roll = Würfel eingeben
sn_bite-is_ko = K. o.
sn_bite-is_ruled = Wie die Würfel sagen

sn_break-away_roll = Würfeln
sn_break-away_free = Gelöst
sn_break-away_held = Misslungen

sn_house_funnel-size = Der Wirbel misst { $n } mal { $n }.
sn_house_funnel-speed = Der Wirbel zieht einen Würfel weit, verändert um { $n }.
sn_house_storm-round = Der Sturm beginnt in Runde { $n }.
sn_house_shark-face = Ein Hai fliegt ab { $n }.
sn_house_funnel-damage = Der Wirbel macht { $n } Schaden.

sn_aim_rivals = Tippe eine Figur an, um ein K. o. oder anderes einzutragen.
sn_aim_solo = Tippe eine Figur an, um einen Passanten zu retten oder einen Hai anzugreifen.

sn_news_weathered = Der Wirbel verschont { $names }.
sn_news_sharks-fly = Ein Hai fliegt auf { $names } zu!
sn_news_no-room = Neben { $name } ist kein Feld frei, also geht der Hai verloren.
sn_news_immune = Die Immunität der ersten Runde schützt { $names }.
sn_news_unharmed = { $name } erleidet keinen Schaden.
sn_news_slammed = { $name } prallt gegen blockiertes Gelände oder den Rand.
sn_news_slammed-unhurt = { $name } prallt gegen blockiertes Gelände oder den Rand und senkt den Schaden auf 0.
sn_news_knocked-back = { $n ->
    [one] { $name } wird { $n } Feld zurückgestoßen.
   *[other] { $name } wird { $n } Felder zurückgestoßen.
}
sn_news_willpower = { $name } ignoriert den Schaden durch Überanstrengung.
sn_news_extra-action = { $n ->
    [one] Das ist mehr als die eine Aktion dieses Zuges.
   *[other] Das ist mehr als die { $n } Aktionen dieses Zuges.
}
sn_news_acted-again = { $name } hatte in diesem Zug schon gehandelt.
sn_news_spent = { $name } hatte schon zwei Marker.
sn_news_attacked-early = Für { $name } ist weder Aktion noch Bewegung eingetragen, und es ist Runde 1.
sn_news_funnel-token = Gib { $name } einen Aktionsmarker, außer es sind schon zwei. Er verursacht keinen Schaden.
sn_news_roll-again = Probability Control: Der Biss gegen { $name } wird neu gewürfelt.
sn_news_bitten = Ein Hai beißt { $name }.
sn_news_missed = Der Hai hat { $name } verfehlt.
sn_news_no-shark = { $name } stand für einen Hai zu nah am Wirbel: Nimm den neuen wieder weg.
sn_news_in-the-funnel = { $name } steht auf dem Wirbel, und der ist blockiertes Gelände.
sn_news_had-to-break-away = { $name } stand neben einem Hai und hätte sich dafür erst lösen müssen.
sn_news_passed-a-shark = { $name } konnte nicht dorthin kommen, ohne neben einem Hai anzuhalten.
sn_news_rescued-from-afar = Laut Stand ist { $name } zu weit weg, um diesen Passanten zu erreichen.
sn_news_break-free = { $name } löst sich und darf sich bewegen.
sn_news_break-held = { $name } kann sich nicht lösen.
sn_news_shark-ko = { $name } erlegt einen Hai.
sn_news_shark-miss = { $name } verfehlt einen Hai.

sn_strike_bite = Ein Hai beißt { $name }
sn_strike_rolled-bite = Ein Hai (Angriff { $attack } nach Hausregel) beißt { $name }
sn_strike_attack = Der Angriff auf { $name }

sn_roll_sure = Er trifft immer (Hausregel)
sn_roll_open = Angriffssumme { $total }
sn_roll_against = { $total } gegen Verteidigung { $defense }
sn_roll_critical = ein kritischer Treffer

sn_outcome_shape-change = Shape Change: Die Figur kann nicht Ziel sein.
sn_outcome_fumble = Ein kritischer Fehlschlag!
sn_outcome_miss = Verfehlt.
sn_outcome_evaded = Super Senses weicht aus.
sn_outcome_hit = Treffer, mit { $dealt } Schaden.
sn_outcome_reduced = Treffer mit { $dealt } Schaden, gesenkt auf { $taken }.
sn_outcome_ask = Trifft das, macht es { $dealt } Schaden.
sn_outcome_unsure = Verfehlt oder getroffen?
sn_outcome_unrolled = Treffer: Wirf einen Würfel für den Schaden.
sn_outcome_critical-unrolled = Treffer: Wirf einen Würfel für den Schaden und zähl 1 dazu.

sn_verdict_go-on = Weiter
sn_verdict_hit = Es trifft doch
sn_verdict_none = Kein Schaden
sn_verdict_missed = Verfehlt oder kein Schaden
sn_verdict_takes = Erleidet { $n }

sn_knocked_back = Zurückgestoßen, weg vom Angriff
sn_knocked_stays = Noch in Reichweite
sn_knocked_ko = K. o. durch den Rückstoß
sn_knocked_slain = K. o. durch den Rückstoß

sn_power_shape-change = Shape Change
sn_power_super-senses = Super Senses
sn_power_impervious = Impervious

sn_moved_moved = { $name } zieht auf { $to }.
sn_moved_placed = { $name } wird auf { $to } gestellt.
sn_moved_knocked = { $name } wird auf { $to } zurückgestoßen.

sn_holding_pick-up = { $name } hebt einen Hai auf.
sn_holding_put-down = { $name } legt den Hai ab.
sn_holding_use = { $name } verbraucht den Hai.

sn_tokens_action = { $name } führt eine Aktion aus und hat { $tokens } Marker.
sn_tokens_funnel = Der Wirbel gibt { $name } einen Aktionsmarker.
sn_tokens_given = { $name } bekommt einen Marker und hat { $tokens }.
sn_tokens_taken = { $name } verliert einen Marker und hat { $tokens }.
sn_tokens_cleared = { $name } legt die Marker ab.

sn_ended_survivor = Nur ein Team ist übrig.
sn_ended_wiped-out = Keine Figur ist mehr im Spiel.
sn_ended_rounds = Das war die letzte Runde.
sn_ended_time = Die Zeit ist um.
sn_ended_rescued = Alle Passanten sind in Sicherheit.

sn_way_n = Norden
sn_way_ne = Nordosten
sn_way_e = Osten
sn_way_se = Südosten
sn_way_s = Süden
sn_way_sw = Südwesten
sn_way_w = Westen
sn_way_nw = Nordwesten

sn_heading_n = Norden
sn_heading_ne = Nordosten
sn_heading_e = Osten
sn_heading_se = Südosten
sn_heading_s = Süden
sn_heading_sw = Südwesten
sn_heading_w = Westen
sn_heading_nw = Nordwesten

sn_zone_inside = Im Wirbel
sn_zone_adjacent = Angrenzend
sn_zone_clear = 2 oder mehr entfernt
sn_zone_near = Bis 5
sn_zone_middle = 6 bis 10
sn_zone_far = Über 10

sn_fate_stands = Steht noch
sn_fate_ko = K. o.
sn_fate_storm = K. o. durch den Sturm
sn_fate_ko-by = K. o. durch { NAME($seat) }

sn_stirred-or_no = Noch nicht
sn_stirred-or_yes = Ja

sn_yes-no_no = Nein
sn_yes-no_yes = Ja

sn_terrain-is_open = Frei
sn_terrain-is_blocking = Blockiert

sn_record_damage = Schaden
sn_record_heal = Heilung
sn_record_token = Marker dazu
sn_record_untoken = Marker weg
sn_record_ko = K. o.

sn_by_turn = Wer zuletzt gehandelt hat
sn_by_storm = Der Sturm

sn_whose_player = { NAME($seat) }
sn_whose_players = Die Spieler
sn_whose_back = Zurück zu { NAME($seat) }
sn_whose_storm = Der Sturm
sn_whose_next-round = Weiter zur nächsten Runde

sn_how_close = Nahkampf
sn_how_ranged = Fernkampf
sn_how_shark-close = Den Hai schwingen (+2)
sn_how_shark-thrown = Den Hai werfen (3)

sn_result_miss = Verfehlt
sn_result_ko = K. o.
sn_result_roll = Nach der Drehscheibe würfeln

sn_shark-deed_destroy = Einen zerstören
sn_shark-deed_add = Einen hinzufügen
sn_shark-deed_pick-up = Einen aufheben
sn_shark-deed_put-down = Ablegen
sn_shark-deed_use = Verbrauchen

sn_field_figure = Figur
sn_field_target = Ziel
sn_field_bite = Biss
sn_field_square = Feld
sn_field_x = Spalte
sn_field_y = Reihe
sn_field_action = Als Aktion
sn_field_terrain = Das Feld ist
sn_field_zone = Zone
sn_field_what = Was passiert ist
sn_field_amount = Klicks
sn_field_by = Verursacht von
sn_field_do = Was passiert ist
sn_field_willpower = Überanstrengung ignorieren
sn_field_how = Art des Angriffs
sn_field_result = Ergebnis
sn_field_fate = Steht oder k. o.
sn_field_damage = Erlittener Schaden
sn_field_tokens = Aktionsmarker
sn_field_points = Punkte
sn_field_sharks = Haie daneben
sn_field_holding = Hält einen Hai
sn_field_stirred = Hat in dieser Partie gehandelt oder sich bewegt
sn_field_seat = Spieler
sn_field_name = Name

sn_fact_figure = { $name } ({ NAME($seat) })
sn_fact_points = Siegpunkte von { NAME($seat) }
sn_fact_turn = Wer dran ist
sn_fact_round = Die Runde
sn_fact_actions = In diesem Zug genutzte Aktionen
sn_fact_mover = Wer den Sturm bewegt
sn_fact_join = Einem Team eine Figur hinzufügen
sn_fact_funnel = Die Nordwestecke des Wirbels
sn_fact_shark = Den Hai auf einem Feld hinzufügen oder entfernen
sn_fact_blocking = Ein Feld blockieren oder freigeben
sn_fact_bystander = Den Passanten auf einem Feld hinzufügen oder entfernen
sn_fact_bystanders = Passanten noch in Not
