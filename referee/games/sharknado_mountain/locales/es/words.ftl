who_game = La tormenta

game_lost = Se acabó la cinta. ¡Gana Dr Mastiff!
game_blurb = Sube la montaña bajo una tormenta de tiburones, antes de que se acabe la cinta de Dr Mastiff.

sm_storm = El cielo se oscurece. Le toca a la tormenta.
sm_steer = { $spaces ->
    [one] Diriges el tornado { $spaces } casilla. ¿Hacia dónde?
   *[other] Diriges el tornado { $spaces } casillas. ¿Hacia dónde?
}
sm_funnel = El tornado cubre ahora las casillas { $lowest } a { $highest }.
sm_hiker-on = { NAME($seat) } en la { $space }
sm_pinned = El viento aplasta al excursionista de { NAME($seat) }: no puede moverse en este turno.
sm_weathered = { NAME($seat) } aguanta el tornado.
sm_land = Un tiburón cae junto al excursionista de { NAME($seat) }. ¿Dónde aterriza?
sm_space = casilla { $space }
sm_on-space = En la casilla { $space }
sm_shark = Un tiburón cae en la casilla { $space }.
sm_no-room = Un tiburón no encuentra sitio junto al excursionista de { NAME($seat) }, y se lo lleva el viento.
sm_roll-bite = El tiburón de la casilla { $shark } va por { NAME($seat) }. Tira su ataque.
sm_missed = El tiburón de la casilla { $shark } lanza un mordisco a { NAME($seat) } y falla.
sm_bitten = ¡El tiburón de la casilla { $shark } muerde al excursionista de { NAME($seat) }!
sm_fight = ¡El tiburón de la casilla { $shark } te ha atrapado! ¿Gastas una carta de Arma para matarlo?
sm_run = Salir corriendo
sm_roll-run = ¡Corre! Tira un dado y retrocede la mitad.
sm_duel = Te has topado con un rival. ¿Duelo?
sm_no-duel = Seguir andando
sm_challenge = Retar a { NAME($seat) }
sm_duel-whom = ¡Duelo! ¿Contra quién?
sm_top-duel = Estás en la cima y aún te quedan Piedras. ¿A quién retas a los dados?
sm_nobody-to-duel = No hay nadie a quien retar

sm_way_up = Arriba, a { $lowest }–{ $highest }
sm_way_down = Abajo, a { $lowest }–{ $highest }

sm_gone_swept = Rex barre del sendero a todos los tiburones.
sm_gone_killed = Muere el tiburón de la casilla { $spaces }.
sm_gone_fumbled = El tiburón de la casilla { $spaces } se abalanza y cae por el barranco.
sm_gone_corrected = En realidad no hay tiburón en la casilla { $spaces }.

sm_fact_funnel = La casilla más baja bajo el tornado
sm_fact_shark-changed = El árbitro se equivocó con un tiburón en la casilla { $space }
sm_fact_shark = Poner o quitar el tiburón de una casilla
sm_fact_keystones = Piedras que tiene { NAME($seat) }

sr_moved_slab-to-board = { NAME($seat) } suelta una Piedra.
sr_moved_slab-to-slab = { NAME($seat) } da una Piedra a { NAME($to) }.
sr_moved_board-to-slab = { NAME($to) } recibe una Piedra del montón.

storm_distance = { $distance ->
    [one] { NAME($seat) } debe mover el tornado { $distance } casilla.
   *[other] { NAME($seat) } debe mover el tornado { $distance } casillas.
}

effect_move-3 = Subir 3 con un excursionista
effect_move-7 = Subir 7 con un excursionista
effect_back-5 = Hacer retroceder 5 a un excursionista
effect_copter = Tomar el Helicóptero
effect_slip = Resbalar 3
effect_rex = Soltar a Rex
effect_steer = Dirigir el tornado
effect_shark = Recibir un tiburón al lado
effect_frenzy = Hacer que muerdan todos los tiburones
effect_duel = Librar un duelo
effect_gain = Tomar una Piedra del montón

law_sure-footed = El tornado no le hace daño
law_shark-proof = Un tiburón necesita 3 más para morderle

recap_unit = Casillas subidas, menos cinco por cada Piedra
