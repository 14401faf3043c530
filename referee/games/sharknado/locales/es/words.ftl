who_game = La tormenta

game_lost = Gana la tormenta.
game_blurb = Juega a HeroClix mientras un tornado lleno de tiburones tiene su propio turno.

recap_unit = { $solo ->
    [1] Civiles rescatados
   *[0] Puntos de victoria
}

sn_round = Ronda { $number }.
sn_round-is = En realidad es la ronda { $number }.
sn_storm = Le toca a la tormenta.
sn_storm-passed = El turno de la tormenta ha terminado.
sn_end-turn = Terminar turno
sn_lightened = Desde ahora solo cuentan los diales y las fichas de verdad.
sn_sharks-always-hit = Los tiburones muerden y, por regla de la casa, siempre impactan.
sn_sharks-attack = Los tiburones muerden, con ataque { $attack } (regla de la casa).
sn_roll-for-wind = Empieza el turno de { NAME($seat) }: tira por el viento
sn_roll-at-funnel = Empieza el turno de { NAME($seat) }: tira por { $names }
sn_roll-the-rest = Que la app tire el resto
sn_bites-done = Hecho
sn_next-round = Siguiente ronda
sn_storm-now = ¡Tormenta!
sn_funnel-moved = { $squares ->
    [one] El tornado avanza { $squares } casilla hacia el { WORD("sn.heading", $direction) } y cubre de { $near } a { $far }.
   *[other] El tornado avanza { $squares } casillas hacia el { WORD("sn.heading", $direction) } y cubre de { $near } a { $far }.
}
sn_funnel-placed = En realidad, el tornado cubre de { $near } a { $far }.
sn_funnel-sent = { $squares ->
    [one] El tornado avanza { $squares } casilla hacia el { WORD("sn.heading", $direction) }, o hasta el borde.
   *[other] El tornado avanza { $squares } casillas hacia el { WORD("sn.heading", $direction) }, o hasta el borde.
}
sn_shark-landed = Un tiburón cae en { $square }.
sn_shark-gone = El tiburón de { $square } ya no está.
sn_land-all = Que caigan en { $squares }
sn_terrain = { $terrain ->
    [blocking] { $square } queda bloqueada.
   *[open] { $square } queda libre.
}
sn_zoned = { $zone ->
    [inside] { $name } está dentro del tornado.
    [adjacent] { $name } está adyacente al tornado.
    [near] { $name } está a 5 casillas o menos del tornado.
    [middle] { $name } está a entre 6 y 10 casillas del tornado.
    [far] { $name } está a más de 10 casillas del tornado.
   *[clear] { $name } está lejos del tornado.
}
sn_stirred = { $name } ya ha actuado o se ha movido.
sn_has-stirred = ¿{ $name } ha actuado o se ha movido?
sn_sharks-beside = { $sharks ->
    [one] { $name } tiene { $sharks } tiburón al lado.
   *[other] { $name } tiene { $sharks } tiburones al lado.
}
sn_attacked = { $how ->
    [ranged] { $name } ataca a { $target_name } a distancia.
    [shark-close] { $name } ataca a { $target_name } con un tiburón.
    [shark-thrown] { $name } ataca a { $target_name } lanzándole un tiburón.
   *[close] { $name } ataca a { $target_name } cuerpo a cuerpo.
}
sn_ruling = { $strike }: { $roll }. { $result }
sn_ruling-unrolled = { $strike }. { $result }
sn_rerolled = { $die ->
    [damage] { NAME($seat) } usa Probability Control en la tirada de daño: { $was } pasa a ser { $now }.
   *[attack] { NAME($seat) } usa Probability Control en la tirada de ataque: { $was } pasa a ser { $now }.
}
sn_blow-conceded = En el dial de verdad, eso es un impacto.
sn_takes = { $name } recibe { $n }
sn_damaged = { $cause ->
    [funnel] { $name } recibe { $amount } de daño inevitable del tornado.
    [bite] { $name } recibe { $amount } de daño por el mordisco.
    [knock-back] { $name } recibe { $amount } de daño por el empujón.
    [storm] { $name } recibe { $amount } de daño de la tormenta.
    [pushing] { $name } recibe { $amount } de daño por forzar.
   *[other] { $name } recibe { $amount } de daño.
}
sn_healed = { $name } se cura { $amount }.
sn_ko = { $cause ->
    [funnel] { $name } queda KO por el tornado: { $shares }.
    [bite] { $name } queda KO por un tiburón: { $shares }.
    [knock-back] { $name } queda KO por el empujón de un tiburón: { $shares }.
    [storm] { $name } queda KO por la tormenta: { $shares }.
    [attack] { $name } queda KO en combate: { $shares }.
    [pushing] { $name } queda KO por forzar: { $shares }.
   *[other] { $name } queda KO: { $shares }.
}
sn_ko-unscored = { $cause ->
    [funnel] { $name } queda KO por el tornado.
    [bite] { $name } queda KO por un tiburón.
    [knock-back] { $name } queda KO por el empujón de un tiburón.
    [storm] { $name } queda KO por la tormenta.
    [attack] { $name } queda KO en combate.
    [pushing] { $name } queda KO por forzar.
   *[other] { $name } queda KO.
}
sn_gains = { $n ->
    [one] { NAME($seat) } suma { $n } punto
   *[other] { NAME($seat) } suma { $n } puntos
}
sn_loses = { $n ->
    [one] { NAME($seat) } pierde { $n } punto
   *[other] { NAME($seat) } pierde { $n } puntos
}
sn_eliminated = A { NAME($seat) } no le quedan figuras.
sn_revived = Se anula el KO de { $name }, con sus puntos.
sn_worth = { $name } vale { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}.
sn_adjusted = { $name } vale { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}, y tiene { $damage } de daño y { $tokens ->
    [one] { $tokens } ficha
   *[other] { $tokens } fichas
}.
sn_joined = { $points ->
    [one] { $name } se une al equipo de { NAME($seat) }, por { $points } punto.
   *[other] { $name } se une al equipo de { NAME($seat) }, por { $points } puntos.
}
sn_force-arrived = { NAME($seat) } despliega en un borde libre: { $names }.
sn_force-awaited = { NAME($seat) } trae un equipo y lo coloca en un borde libre.
sn_ask_last-look = Se acabó la partida. { $score }. ¿Están anotados todos los KO?
sn_has-points = { NAME($seat) } tiene { $n }
sn_count-the-points = Sí, nombrar al ganador
sn_scored = { $points ->
    [one] { NAME($seat) } tiene { $points } punto de victoria.
   *[other] { NAME($seat) } tiene { $points } puntos de victoria.
}
sn_bystanders = { $stranded ->
    [one] Sigue atrapado { $stranded } civil.
   *[other] Siguen atrapados { $stranded } civiles.
}
sn_place-bystanders = { $stranded ->
    [one] Pon { $stranded } civil en el mapa, a entre 2 y 4 casillas del tornado (regla casera).
   *[other] Pon { $stranded } civiles en el mapa, a entre 2 y 4 casillas del tornado (regla casera).
}
sn_bystanders-on = Pon a los civiles en { $squares } (regla casera).
sn_roll-off-won = { NAME($seat) } gana la tirada de control.
sn_just-moved = Eso fue un movimiento de este turno, así que no se tira por él.
sn_started_moved = No, llegó después
sn_started_there = Sí, tirar por ella
sn_at-square = { $what }: { $square }
sn_bystander-placed = Hay un civil atrapado en { $square }.
sn_rescued = { $name } rescata a un civil: quítalo del mapa.
sn_rescue-at = { $name } rescata al civil de { $square }

sn_ask_turn = Te toca. { WORD("sn.aim", $aim) }
sn_ask_round = Jugad vuestros turnos en la mesa. Toca una figura cuando quede KO.
sn_ask_gusts = Tirar al empezar un turno
sn_ask_started-there = { $name } está más cerca del tornado que al empezar la ronda. ¿Ya estaba ahí al empezar su turno?
sn_ask_muster = Trae tu equipo
sn_ask_direction = { $squares ->
    [one] Mueve el tornado { $squares } casilla en línea recta. ¿Hacia dónde?
   *[other] Mueve el tornado { $squares } casillas en línea recta. ¿Hacia dónde?
}
sn_ask_zones = { $squares ->
    [one] Mueve el tornado { $squares } casilla en línea recta. ¿Quién queda ahora dentro o al lado?
   *[other] Mueve el tornado { $squares } casillas en línea recta. ¿Quién queda ahora dentro o al lado?
}
sn_ask_land = ¿Dónde cae el tiburón junto a { $name }?
sn_ask_count = { $new ->
    [0] ¿Cuántos tiburones hay ahora junto a cada figura?
    [one] Coloca { $new } tiburón nuevo. ¿Cuántos tiburones hay ahora junto a cada figura?
   *[other] Coloca { $new } tiburones nuevos. ¿Cuántos tiburones hay ahora junto a cada figura?
}
sn_ask_fates = Gira estos diales. ¿Alguien queda KO?
sn_ask_wind = Tira por el viento: cada 1 es { $n } de daño inevitable.
sn_ask_bite-dice = Tira por el mordisco a { $name }.
sn_ask_bites = { $sharks }
sn_ask_bite = Decir qué hizo un mordisco
sn_ask_reroll-bite = Probability Control: repetir un mordisco
sn_ask_attack-dice = Tira el ataque contra { $name }.
sn_ask_fight-dice = Tira por { $name } contra la defensa de { $defense } de un tiburón.
sn_ask_verdict = { $ruling }
sn_ask_knock-back = { $squares ->
    [one] Dobles: { $name } recibe un empujón de { $squares } casilla, salvo que un poder lo impida.
   *[other] Dobles: { $name } recibe un empujón de { $squares } casillas, salvo que un poder lo impida.
}
sn_ask_reroll-attack = Probability Control: repetir el ataque
sn_ask_reroll-damage = Probability Control: repetir el daño
sn_ask_move = Mover una figura
sn_ask_terrain = Marcar una casilla
sn_ask_zone = Cambiar la zona de una figura
sn_ask_record = Anotar daño, curación, una ficha o un KO
sn_ask_shark = Hacer algo con un tiburón
sn_ask_action = Dar una acción a una figura
sn_ask_attack = Anotar un ataque
sn_ask_fight = Atacar a un tiburón
sn_ask_rescue = Rescatar a un civil
sn_ask_far-rescue = Rescatar a un civil que no está adyacente
sn_ask_break-away = Zafarse de un tiburón
sn_ask_mover = Decir quién ganó la tirada de control
sn_ask_just-moved = Acaba de moverse ahí


sn_call_miss = Falló
sn_call_hit = Acertó
sn_call_doubles = Acertó, con dobles
sn_call_critical = Doble 6
sn_call_fumble = Doble 1
sn_die_damage = El daño a { $name }
sn_die_attack = El ataque a { $name }
sn_bite-is_roll = Anotar los dados
sn_bite-is_ko = KO
sn_bite-is_ruled = Lo que digan los dados

sn_break-away_roll = Tirar
sn_break-away_free = Se zafó
sn_break-away_held = No pudo

sn_house_funnel-size = El tornado mide { $n } por { $n }.
sn_house_funnel-speed = El tornado mueve un dado, modificado en { $n }.
sn_house_storm-round = La tormenta empieza en la ronda { $n }.
sn_house_shark-face = Un tiburón vuela con { $n } o más.
sn_house_funnel-damage = El tornado causa { $n } de daño.

sn_aim_rivals = Toca una figura para anotar un KO o cualquier otra cosa.
sn_aim_solo = Toca una pieza para rescatar a un civil o atacar a un tiburón.

sn_news_weathered = El tornado perdona a { $names }.
sn_news_sharks-fly = ¡Un tiburón vuela hacia { $names }!
sn_news_no-room = No hay casilla libre junto a { $name }, así que su tiburón se pierde.
sn_news_immune = La inmunidad de la primera ronda protege a { $names }.
sn_news_unharmed = { $name } no recibe daño.
sn_news_slammed = { $name } choca contra terreno bloqueado o contra el borde.
sn_news_slammed-unhurt = { $name } choca contra terreno bloqueado o contra el borde, y reduce el daño a 0.
sn_news_knocked-back = { $n ->
    [one] { $name } recibe un empujón de { $n } casilla.
   *[other] { $name } recibe un empujón de { $n } casillas.
}
sn_news_willpower = { $name } ignora el daño por forzar.
sn_news_extra-action = { $n ->
    [one] Eso supera la única acción del turno.
   *[other] Eso supera las { $n } acciones del turno.
}
sn_news_acted-again = { $name } ya había actuado en este turno.
sn_news_spent = { $name } ya tenía dos fichas.
sn_news_attacked-early = No consta que { $name } haya actuado ni se haya movido, y es la ronda 1.
sn_news_funnel-token = Pon a { $name } una ficha de acción, salvo que tenga dos. No cuenta como forzar.
sn_news_roll-again = Probability Control: se repite el mordisco a { $name }.
sn_news_bitten = Un tiburón muerde a { $name }.
sn_news_missed = El tiburón no alcanzó a { $name }.
sn_news_no-shark = { $name } estaba demasiado cerca del tornado para un tiburón: quítale el nuevo.
sn_news_in-the-funnel = { $name } está sobre el tornado, que es terreno bloqueado.
sn_news_had-to-break-away = { $name } estaba junto a un tiburón, así que tenía que zafarse para moverse.
sn_news_passed-a-shark = { $name } no podía llegar ahí sin detenerse junto a un tiburón.
sn_news_rescued-from-afar = Según el registro, { $name } está demasiado lejos para alcanzar a ese civil.
sn_news_break-free = { $name } se zafa y puede moverse.
sn_news_break-held = { $name } no consigue zafarse.
sn_news_shark-ko = { $name } mata a un tiburón.
sn_news_shark-miss = { $name } falla contra un tiburón.

sn_strike_bite = Un tiburón muerde a { $name }
sn_strike_rolled-bite = Un tiburón (ataque casero de { $attack }) muerde a { $name }
sn_strike_attack = El ataque contra { $name }

sn_roll_sure = siempre acierta (regla casera)
sn_roll_open = ataque total de { $total }
sn_roll_against = { $total } contra defensa { $defense }
sn_roll_critical = un golpe crítico

sn_outcome_shape-change = Shape Change: no puede ser objetivo.
sn_outcome_fumble = ¡Un fallo crítico!
sn_outcome_miss = Falló.
sn_outcome_evaded = Super Senses lo esquiva.
sn_outcome_hit = Acertó, con { $dealt } de daño.
sn_outcome_reduced = Acertó con { $dealt } de daño, reducido a { $taken }.
sn_outcome_ask = Si acierta, causa { $dealt } de daño.
sn_outcome_unsure = ¿Ha fallado o ha acertado?
sn_outcome_unrolled = Acertó: tira un dado para el daño.
sn_outcome_critical-unrolled = Acertó: tira un dado para el daño y suma 1.

sn_verdict_go-on = Seguir
sn_verdict_hit = Sí que acierta
sn_verdict_none = Sin daño
sn_verdict_missed = Falló, o sin daño
sn_verdict_takes = Recibe { $n }

sn_knocked_back = El empujón la aleja del ataque
sn_knocked_stays = Sigue al alcance
sn_knocked_ko = KO por el empujón
sn_knocked_slain = KO por el empujón

sn_power_shape-change = Shape Change
sn_power_super-senses = Super Senses
sn_power_impervious = Impervious

sn_moved_moved = { $name } se mueve a { $to }.
sn_moved_placed = { $name } se coloca en { $to }.
sn_moved_knocked = Un empujón lleva a { $name } hasta { $to }.

sn_holding_pick-up = { $name } levanta un tiburón.
sn_holding_put-down = { $name } deja su tiburón.
sn_holding_use = { $name } gasta su tiburón.

sn_tokens_action = { $tokens ->
    [one] { $name } hace una acción y tiene { $tokens } ficha.
   *[other] { $name } hace una acción y tiene { $tokens } fichas.
}
sn_tokens_funnel = El tornado da una ficha de acción a { $name }.
sn_tokens_given = { $name } recibe una ficha y tiene { $tokens }.
sn_tokens_taken = { $name } pierde una ficha y tiene { $tokens }.
sn_tokens_cleared = { $name } descansa y pierde sus fichas.

sn_ended_survivor = Solo queda un equipo.
sn_ended_wiped-out = No queda ninguna figura en juego.
sn_ended_rounds = Esa fue la última ronda.
sn_ended_time = Se acabó el tiempo.
sn_ended_rescued = Todos los civiles están a salvo.

sn_way_n = Norte
sn_way_ne = Noreste
sn_way_e = Este
sn_way_se = Sureste
sn_way_s = Sur
sn_way_sw = Suroeste
sn_way_w = Oeste
sn_way_nw = Noroeste

sn_heading_n = norte
sn_heading_ne = noreste
sn_heading_e = este
sn_heading_se = sureste
sn_heading_s = sur
sn_heading_sw = suroeste
sn_heading_w = oeste
sn_heading_nw = noroeste

sn_zone_inside = Dentro
sn_zone_adjacent = Adyacente
sn_zone_clear = A 2 o más
sn_zone_near = A 5 o menos
sn_zone_middle = De 6 a 10
sn_zone_far = A más de 10

sn_fate_stands = Sigue en pie
sn_fate_ko = KO
sn_fate_storm = KO por la tormenta
sn_fate_ko-by = KO por { NAME($seat) }

sn_stirred-or_no = Aún no
sn_stirred-or_yes = Sí

sn_yes-no_no = No
sn_yes-no_yes = Sí

sn_terrain-is_open = Libre
sn_terrain-is_blocking = Bloqueada

sn_record_damage = Daño
sn_record_heal = Curación
sn_record_token = Poner una ficha
sn_record_untoken = Quitar una ficha
sn_record_ko = KO

sn_by_turn = Quien actuó por última vez
sn_by_storm = La tormenta

sn_whose_player = { NAME($seat) }
sn_whose_players = Los jugadores
sn_whose_back = Volver a { NAME($seat) }
sn_whose_storm = La tormenta
sn_whose_next-round = Pasar a la siguiente ronda

sn_how_close = Cuerpo a cuerpo
sn_how_ranged = A distancia
sn_how_shark-close = Blandir el tiburón (+2)
sn_how_shark-thrown = Lanzar el tiburón (3)

sn_result_miss = Fallo
sn_result_ko = KO
sn_result_roll = Tirar según el dial

sn_shark-deed_destroy = Destruir uno
sn_shark-deed_add = Añadir uno
sn_shark-deed_pick-up = Levantar uno
sn_shark-deed_put-down = Dejarlo
sn_shark-deed_use = Gastarlo

sn_field_figure = Figura
sn_field_target = Objetivo
sn_field_bite = Mordisco
sn_field_square = Casilla
sn_field_x = Columna
sn_field_y = Fila
sn_field_action = Como acción
sn_field_terrain = La casilla está
sn_field_zone = Zona
sn_field_what = Qué ha pasado
sn_field_amount = Clics
sn_field_by = Causado por
sn_field_do = Qué ha pasado
sn_field_willpower = Ignorar el daño por forzar
sn_field_how = Tipo de ataque
sn_field_result = Resultado
sn_field_fate = En pie o KO
sn_field_damage = Daño recibido
sn_field_tokens = Fichas de acción
sn_field_points = Puntos
sn_field_sharks = Tiburones al lado
sn_field_holding = Lleva un tiburón
sn_field_stirred = Ha actuado o se ha movido en esta partida
sn_field_seat = Jugador
sn_field_name = Nombre

sn_fact_figure = { $name } ({ NAME($seat) })
sn_fact_points = Puntos de victoria de { NAME($seat) }
sn_fact_turn = A quién le toca
sn_fact_round = La ronda
sn_fact_actions = Acciones usadas en este turno
sn_fact_mover = Quién mueve la tormenta
sn_fact_join = Añadir una figura a un equipo
sn_fact_funnel = La esquina noroeste del tornado
sn_fact_shark = Poner o quitar el tiburón de una casilla
sn_fact_blocking = Bloquear o liberar una casilla
sn_fact_bystander = Poner o quitar el civil de una casilla
sn_fact_bystanders = Civiles aún atrapados
