goal_rescue-every-bystander = Rescata a todos los civiles antes de que te alcance la tormenta.
goal_knock-out-every = Deja KO a todas las figuras rivales.

guide_goal-title = El objetivo
guide_goal = Diriges un equipo de figuras de HeroClix. Deja fuera de combate, o KO, a todas las figuras rivales: cada una da su coste en puntos de victoria, que deciden la partida si se acaba el tiempo.
guide_goal-solo-title = El objetivo
guide_goal-solo = Hay seis civiles atrapados cerca del tornado, la ficha grande del mapa. Acerca a ellos tu equipo de figuras de HeroClix y gasta una acción en cada uno para rescatarlos a todos.
guide_turn-title = Tu turno
guide_turn = { $actions ->
    [one] Tienes { $actions } acción; con cada acción, una figura se mueve o ataca en el mapa de verdad. Luego toca Terminar turno.
   *[other] Tienes { $actions } acciones; con cada acción, una figura se mueve o ataca en el mapa de verdad. Luego toca Terminar turno.
}
guide_turn-light = Cada una de tus acciones permite a una figura moverse o atacar en el mapa real. Cuando todos han jugado, el último toca el botón grande.
guide_action-tokens-title = Fichas de acción
guide_action-tokens = Una figura que actúa recibe una ficha de acción, que conserva hasta que descansa un turno. Con dos no puede actuar.
guide_attacks-title = Ataques
guide_attacks = Tira dos dados y suma el ataque del dial de tu figura, la rueda de su base. Si alcanza la defensa del objetivo, gira su dial un clic por cada punto de daño.
guide_keeping-score-title = La puntuación
guide_keeping-score = Cuando un dial muestre KO, toca esa figura en tu teléfono. El árbitro lleva los puntos, las rondas y el reloj.
guide_storm-turn-title = El turno de la tormenta
guide_storm-turn = Cuando todos han jugado, cada uno tira dos dados. Quien saca más mueve la ficha del tornado en línea recta.
guide_funnel-title = El tornado
guide_funnel = Una figura que empieza tu turno dentro o al lado del tornado tira un dado, o dos si está dentro. Un 5 o un 6 le hace daño.
guide_wind-title = El viento
guide_wind = El tornado se queda en el centro. Cada figura tira hasta tres dados al empezar tu turno, más cuanto más cerca esté, y cada 1 le hace daño.
guide_flying-sharks-title = Tiburones voladores
guide_flying-sharks = Una figura lejos del tornado también tira un dado, y con { $shark_face } o más le cae al lado un tiburón que muerde. Si la tormenta deja KO a tu figura, pierdes sus puntos.
guide_flying-sharks-solo-title = Tiburones voladores
guide_flying-sharks-solo = Tras tu turno cada figura tira un dado, y con { $shark_face } o más le cae al lado un tiburón que muerde. Un impacto mata a un tiburón.

set-up_builds-force-up = Cada jugador forma un equipo de hasta { $points } puntos y pone cada dial en su línea inicial.
set-up_give-referee-force = Dale tu equipo al árbitro, arriba, bajo tu nombre. Si no, juegas con un equipo de ejemplo.
set-up_lay-out-map = Extiendan un mapa y acuerden qué borde es el norte.
set-up_lay-out-map-squares = Extiende un mapa de { $map_height } casillas de norte a sur, con el norte como en los teléfonos.
set-up_print-cut-out = Imprime y recorta el tornado y algunos tiburones. La hoja está en Ajustes, en Cambiar.
set-up_lay-funnel-middle = Pon el tornado en el centro del mapa.
set-up_lay-funnel-by = Pon un tornado de { $funnel_size } por { $funnel_size } casillas en el centro del mapa.
set-up_have-six-bystanders = Ten seis civiles a mano. Van a entre 2 y 4 casillas del tornado, y el teléfono dice cuándo colocarlos.
set-up_stands-figures-starting = Cada jugador pone sus figuras en una zona inicial, en su borde del mapa.
set-up_have-two-dice = Ten a mano dos dados y algunas fichas de acción.

hint_sn_ask_turn = Mueve y ataca en el mapa de verdad, y luego toca Terminar turno. No hace falta anotar nada más.
hint_sn_ask_round = Aquí nadie termina su turno. Toca una vez, cuando todos hayan jugado.
hint_roll-off_roll = Quien saque más dirige el tornado en esta ronda.
hint_storm_roll-distance = El tornado avanza lo que diga el dado, menos su freno, y siempre se mueve.
hint_storm_roll-sharks = Tira por cada figura de la lista para ver si un tiburón cae a su lado.
hint_storm_reroll-sharks = Por la regla opcional de esta mesa, un 4 no cuenta.
hint_storm_roll-damage = Dentro del tornado, tira dos dados y quédate el mayor.
hint_sn_ask_direction = El tornado solo hace daño donde se para, así que apunta a tus rivales.
hint_sn_ask_zones = Mueve primero el tornado de verdad, y luego marca a quienes toque.
hint_sn_ask_land = El tiburón morderá a todas las figuras que tenga al lado.
hint_sn_ask_count = Pon primero los tiburones nuevos en el mapa. Los viejos también muerden: toca cada figura que tenga otro al lado.
hint_sn_ask_fates = El árbitro no ve los diales de verdad, así que avísale de cualquier KO.
hint_sn_ask_wind = Cuanto más cerca del tornado está una figura, más dados tira.
hint_sn_ask_bite-dice = Un mordisco es un ataque normal, y un impacto causa un dado de daño.
hint_sn_ask_bites = Un mordisco impacta si su total alcanza la defensa de la figura. Nada cuenta hasta tocar Hecho.
hint_sn_ask_attack-dice = Dos dados más el valor de ataque deben alcanzar la defensa del objetivo.
hint_sn_ask_fight-dice = Un impacto mata a un tiburón.
hint_sn_ask_verdict = Es tu figura, así que tienes la última palabra sobre lo que paran sus poderes.
hint_sn_ask_knock-back = Un impacto con dobles empuja a la figura hacia atrás en línea recta.
