tr_draw = Du bist dran. Zieh eine Karte!
tr_draw-a-card = Karte ziehen
tr_which-card = Zieh eine echte Karte. Welche ist es?
tr_use = { WORD("tr.card", $card) }: Wähle deinen Spielzug.
tr_let-go = Lass Rex los!
tr_is-loose = Rex ist los!
tr_who-was-hit = { $launch } Tippe nur die Wanderer an, die er trifft.
tr_did-he-go = Ist Rex losgesaust?
tr_hiker-at = Wanderer von { NAME($seat) } { FORM($place, case: "at") }
tr_lies-on = Liegt auf Feld
tr_shuffled = Die Karten werden gemischt.
tr_miscounted = Das ist eine Karte „{ WORD("tr.card", $card) }“ mehr, als ein Stapel enthält. Spielt weiter, aber vielleicht fehlen Karten.
tr_drew = { NAME($seat) } zieht „{ WORD("tr.card", $card) }“.
tr_no-use = { NAME($seat) } kann „{ WORD("tr.card", $card) }“ nicht nutzen.
tr_stood-up = Der Wanderer von { NAME($seat) } auf Feld { $space } steht auf.
tr_set-out = Die Wanderer von { NAME($seat) } kommen ins Basislager.
tr_rex-called = { $hiker ->
    [front] Der vordere Wanderer von { NAME($seat) }, falls auf offenem Pfad: { WORD("tr.result", $result) }.
   *[rear] Der hintere Wanderer von { NAME($seat) }, falls auf offenem Pfad: { WORD("tr.result", $result) }.
}
tr_placed = Der Wanderer von { NAME($seat) } steht tatsächlich { FORM($place, case: "at") }.
tr_placed-down = Der Wanderer von { NAME($seat) } liegt tatsächlich umgeworfen { FORM($place, case: "at") }.
tr_recounted = { $trail ->
    [one] Der Pfad wird neu gezählt: { $trail } Feld, mit Höhlen bei { $caves }.
   *[other] Der Pfad wird neu gezählt: { $trail } Felder, mit Höhlen bei { $caves }.
}
tr_recounted-bare = { $trail ->
    [one] Der Pfad wird neu gezählt: { $trail } Feld, ohne Höhlen.
   *[other] Der Pfad wird neu gezählt: { $trail } Felder, ohne Höhlen.
}

tr_card_move-1 = Vor 1
tr_card_move-3 = Vor 3
tr_card_move-4 = Vor 4
tr_card_move-7 = Vor 7
tr_card_move-10 = Vor 10
tr_card_back-5 = Zurück 5
tr_card_split-8 = Teile 8
tr_card_switch-11 = Tausch oder Vor 11
tr_card_copter = Heli
tr_card_rex = Tornado Rex

tr_place_base-camp = { $case ->
    [from] vom Basislager
    [to] ins Basislager
    [at] im Basislager
   *[other] Basislager
}
tr_place_lookout = { $case ->
    [from] vom Gipfel
    [to] auf den Gipfel
    [at] auf dem Gipfel
   *[other] Gipfel
}
tr_place_space = { $case ->
    [from] von Feld { $space }
    [to] auf Feld { $space }
    [at] auf Feld { $space }
   *[other] Feld { $space }
}
tr_place_cave = { $case ->
    [from] von der Höhle bei { $space }
    [to] in die Höhle bei { $space }
    [at] in der Höhle bei { $space }
   *[other] Höhle bei { $space }
}

tr_option_split = Vorderer Wanderer { $first }, hinterer { $second }
tr_option_split-level = Ein Wanderer { $first }, der andere { $second }
tr_option_back = { $hiker ->
    [front] Vorderer Wanderer von { NAME($seat) } zurück: { $steps }
    [rear] Hinterer Wanderer von { NAME($seat) } zurück: { $steps }
    [cave] Höhlenwanderer von { NAME($seat) } zurück: { $steps }
   *[either] Wanderer von { NAME($seat) } zurück: { $steps }
}
tr_option_switch = Deinen { $hiker ->
    [front] vorderen Wanderer
    [rear] hinteren Wanderer
    [cave] Höhlenwanderer
   *[either] Wanderer
} mit dem { $rival ->
    [front] vorderen
    [rear] hinteren
    [cave] Höhlenwanderer
   *[either] Wanderer
} von { NAME($seat) } tauschen
tr_option_copter = { $hiker ->
    [front] Zum vorderen Wanderer von { NAME($seat) } fliegen
    [rear] Zum hinteren Wanderer von { NAME($seat) } fliegen
    [cave] Zum Höhlenwanderer von { NAME($seat) } fliegen
   *[either] Zum Wanderer von { NAME($seat) } fliegen
}

tr_option_climb_front = Vorderer Wanderer { $steps }
tr_option_climb_rear = Hinterer Wanderer { $steps }
tr_option_climb_cave = Höhlenwanderer { $steps }
tr_option_climb_either = Ein Wanderer { $steps }

tr_steps_trail = { $n }
tr_steps_cave = { $n } in die Höhle
tr_steps_home = { $n } zum Gipfel

tr_moved_climb = { NAME($seat) } steigt { FORM($start, case: "from") } { FORM($to, case: "to") }.
tr_moved_back = Der Wanderer von { NAME($seat) } geht { FORM($start, case: "from") } zurück { FORM($to, case: "to") }.
tr_moved_switch = Der Wanderer von { NAME($seat) } wird { FORM($start, case: "from") } { FORM($to, case: "to") } getauscht.
tr_moved_copter = { NAME($seat) } fliegt { FORM($start, case: "from") } { FORM($to, case: "to") }.

tr_knocked_down = Der Wanderer von { NAME($seat) } auf Feld { $start } wird umgeworfen.
tr_knocked_along = Der Wanderer von { NAME($seat) } wird von Feld { $start } auf Feld { $to } geworfen.
tr_knocked_off = Der Wanderer von { NAME($seat) } wird von Feld { $start } gefegt, zurück ins Basislager.

tr_result_unharmed = Unversehrt
tr_result_down = Umgeworfen
tr_result_off = Vom Pfad gefegt

tr_launch_went = Fertig: Er steht still
tr_launch_stayed = Er ist nicht los

tr_rex_stayed = Rex ist nicht losgesaust.
tr_rex_push = Hände weg! Drück den Knopf an Rex' Aufzieher.
tr_rex_missed = Rex trifft niemanden.
tr_rex_jumped = Rex springt bei Feld { $space } vom Pfad.
tr_rex_nobody-out = Niemand ist auf dem Pfad, also kann Rex im Bau bleiben.
tr_rex_rewind = Zieh Rex wieder auf: 13 bis 14 Klicks.

tr_light_won = Ich bin oben!
tr_home = Beide Wanderer sind auf dem Gipfel
tr_untracked = Der Schiri verfolgt die Wanderer nicht mehr.

tr_pose_standing = Steht
tr_pose_down = Umgeworfen
tr_pose_cave = In der Höhle

tr_fact_space = Ort
tr_fact_played = Der Zug, dessen Karte schon gespielt ist
tr_fact_pose = Haltung
tr_fact_catch-up = Aufholen
tr_fact_caught-up = { $n ->
    [0] Der Schiri holt den Stand am Berg nach
    [one] Der Schiri holt den Stand am Berg nach, wo { $n } Wanderer weitergezogen ist
   *[other] Der Schiri holt den Stand am Berg nach, wo { $n } Wanderer weitergezogen sind
}
tr_fact_mountain = Die Länge des Pfads und seine Höhlen
tr_fact_caves = Felder mit Höhle
tr_fact_trail = Felder zwischen Basislager und Gipfel
tr_fact_cave = Die Höhle an einem Feld hinzufügen oder entfernen

recap_unit = Erklommene Felder

game_blurb = Bring zwei Wanderer auf den Berg, bevor der Kreisel sie umwirft.
