tr_draw = Te toca. ¡Roba una carta!
tr_draw-a-card = Robar una carta
tr_which-card = Roba una carta de verdad. ¿Cuál es?
tr_use = { WORD("tr.card", $card) }: elige tu jugada.
tr_let-go = ¡Suelta a Rex!
tr_is-loose = ¡Rex anda suelto!
tr_who-was-hit = { $launch } Toca solo los excursionistas a los que golpee.
tr_did-he-go = ¿Salió Rex?
tr_hiker-at = Excursionista de { NAME($seat) } { FORM($place, case: "at") }
tr_lies-on = Caído en la casilla
tr_shuffled = Se barajan las cartas.
tr_miscounted = Es una carta «{ WORD("tr.card", $card) }» más de las que trae el mazo. Sigan jugando, pero puede que falten cartas.
tr_drew = { NAME($seat) } roba «{ WORD("tr.card", $card) }».
tr_no-use = { NAME($seat) } no puede usar «{ WORD("tr.card", $card) }».
tr_stood-up = El excursionista de { NAME($seat) } en la casilla { $space } se levanta.
tr_set-out = Los excursionistas de { NAME($seat) } van al Campamento.
tr_rex-called = { $hiker ->
    [front] El excursionista de delante de { NAME($seat) }, si está en pleno sendero: { WORD("tr.result", $result) }.
   *[rear] El excursionista de atrás de { NAME($seat) }, si está en pleno sendero: { WORD("tr.result", $result) }.
}
tr_placed = En realidad, el excursionista de { NAME($seat) } está { FORM($place, case: "at") }.
tr_placed-down = En realidad, el excursionista de { NAME($seat) } está { FORM($place, case: "at") }, derribado.
tr_recounted = { $trail ->
    [one] Se recuenta el sendero: { $trail } casilla, con cuevas en { $caves }.
   *[other] Se recuenta el sendero: { $trail } casillas, con cuevas en { $caves }.
}
tr_recounted-bare = { $trail ->
    [one] Se recuenta el sendero: { $trail } casilla, sin cuevas.
   *[other] Se recuenta el sendero: { $trail } casillas, sin cuevas.
}

tr_card_move-1 = Avanza 1
tr_card_move-3 = Avanza 3
tr_card_move-4 = Avanza 4
tr_card_move-7 = Avanza 7
tr_card_move-10 = Avanza 10
tr_card_back-5 = Atrás 5
tr_card_split-8 = Reparte 8
tr_card_switch-11 = Cambia o avanza 11
tr_card_copter = Helicóptero
tr_card_rex = Tornado Rex

tr_place_base-camp = { $case ->
    [from] del Campamento
    [to] al Campamento
    [at] en el Campamento
   *[other] el Campamento
}
tr_place_lookout = { $case ->
    [from] del Mirador
    [to] al Mirador
    [at] en el Mirador
   *[other] el Mirador
}
tr_place_space = { $case ->
    [from] de la casilla { $space }
    [to] a la casilla { $space }
    [at] en la casilla { $space }
   *[other] la casilla { $space }
}
tr_place_cave = { $case ->
    [from] de la cueva de la { $space }
    [to] a la cueva de la { $space }
    [at] en la cueva de la { $space }
   *[other] la cueva de la { $space }
}

tr_option_split = El de delante { $first }, el de atrás { $second }
tr_option_split-level = Uno { $first }, el otro { $second }
tr_option_back = { $hiker ->
    [front] El de delante de { NAME($seat) } retrocede { $steps }
    [rear] El de atrás de { NAME($seat) } retrocede { $steps }
    [cave] El de la cueva de { NAME($seat) } retrocede { $steps }
   *[either] El excursionista de { NAME($seat) } retrocede { $steps }
}
tr_option_switch = Cambiar tu { $hiker ->
    [front] excursionista de delante
    [rear] excursionista de atrás
    [cave] excursionista de la cueva
   *[either] excursionista
} por { $rival ->
    [front] el de delante
    [rear] el de atrás
    [cave] el de la cueva
   *[either] el
} de { NAME($seat) }
tr_option_copter = { $hiker ->
    [front] Volar hasta el de delante de { NAME($seat) }
    [rear] Volar hasta el de atrás de { NAME($seat) }
    [cave] Volar hasta el de la cueva de { NAME($seat) }
   *[either] Volar hasta el excursionista de { NAME($seat) }
}

tr_option_climb_front = El de delante sube { $steps }
tr_option_climb_rear = El de atrás sube { $steps }
tr_option_climb_cave = El de la cueva sube { $steps }
tr_option_climb_either = Un excursionista sube { $steps }

tr_steps_trail = { $n }
tr_steps_cave = { $n } hasta la cueva
tr_steps_home = { $n } hasta la cima

tr_moved_climb = { NAME($seat) } sube { FORM($start, case: "from") } { FORM($to, case: "to") }.
tr_moved_back = El excursionista de { NAME($seat) } retrocede { FORM($start, case: "from") } { FORM($to, case: "to") }.
tr_moved_switch = Con el cambio, el excursionista de { NAME($seat) } pasa { FORM($start, case: "from") } { FORM($to, case: "to") }.
tr_moved_copter = { NAME($seat) } vuela { FORM($start, case: "from") } { FORM($to, case: "to") }.

tr_knocked_down = El excursionista de { NAME($seat) } en la casilla { $start } cae derribado.
tr_knocked_along = El excursionista de { NAME($seat) } cae derribado de la casilla { $start } a la { $to }.
tr_knocked_off = El excursionista de { NAME($seat) } sale volando de la casilla { $start } y vuelve al Campamento.

tr_result_unharmed = Ileso
tr_result_down = Derribado
tr_result_off = Fuera del sendero

tr_launch_went = Listo: ya se ha parado
tr_launch_stayed = No salió

tr_rex_stayed = Rex no salió.
tr_rex_push = ¡Fuera las manos! Pulsa el botón del lanzador de Rex.
tr_rex_missed = Rex no golpea a nadie.
tr_rex_jumped = Rex se sale del sendero en la casilla { $space }.
tr_rex_nobody-out = No hay nadie en el sendero, así que Rex puede quedarse en su guarida.
tr_rex_rewind = Vuelve a darle cuerda a Rex: de 13 a 14 clics.

tr_light_won = ¡He llegado!
tr_home = Los dos excursionistas están en el Mirador
tr_untracked = El árbitro deja de seguir a los excursionistas.

tr_pose_standing = De pie
tr_pose_down = Derribado
tr_pose_cave = En la cueva

tr_fact_space = Lugar
tr_fact_played = El turno cuya carta ya se ha jugado
tr_fact_pose = Cómo está
tr_fact_catch-up = Ponerse al día
tr_fact_caught-up = { $n ->
    [0] El árbitro se pone al día con la montaña
    [one] El árbitro se pone al día con la montaña, donde se ha movido { $n } excursionista
   *[other] El árbitro se pone al día con la montaña, donde se han movido { $n } excursionistas
}
tr_fact_mountain = La longitud del sendero y sus cuevas
tr_fact_caves = Casillas con cueva
tr_fact_trail = Casillas entre el Campamento y el Mirador
tr_fact_cave = Poner o quitar la cueva de una casilla

recap_unit = Casillas subidas

game_blurb = Sube la montaña con dos excursionistas antes de que la peonza los derribe.
