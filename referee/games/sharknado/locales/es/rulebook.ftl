section_scenario = El escenario

clause_SN_players = De dos a cuatro jugadores; se recomiendan 500 puntos y cuatro acciones por turno.
clause_SN_order = La tormenta cuenta como un jugador, y juega después de todos los demás.
clause_SN_start = El tornado mide cuatro casillas por cuatro y empieza en el centro del mapa.
clause_SN_middle = Si el tornado no se puede centrar del todo, redondea hacia abajo. No es terreno ni objetivo.
clause_SN_tuned = Una mesa puede cambiar el tamaño, la velocidad y el daño del tornado, la primera ronda de la tormenta y la tirada que trae un tiburón. Antes de su primera ronda la tormenta no hace nada. Todo valor distinto del impreso es una regla casera.
clause_SN_distance = Cuenta hasta la casilla más cercana del tornado, sin mirar muros ni alturas: 0 es dentro, 1 es adyacente, y 2 o más es lejos.

section_moving-storm = Mover la tormenta

clause_SN_roll-off = El turno de la tormenta empieza con dos dados de cada jugador. Los empates se repiten, y la mueve quien saque más.
clause_SN_ties = Solo tiran los jugadores con figuras. Todo empate se repite, incluso por el segundo puesto, hasta que todos los totales sean distintos.
clause_SN_move = El tornado mueve un dado menos 2, y al menos 1, en línea recta y por encima de todo. Recorre toda la distancia salvo que lo pare el borde del mapa.
clause_SN_straight = Elige una de ocho direcciones después del dado. El tornado se para cuando otro paso sacaría parte de él del mapa; nunca se desliza por un borde, y necesita sitio para un paso. Lo que cruza no sufre daño.
clause_SN_mover = Quien gana la tirada de control coloca también los tiburones. Si la mesa fija un tiempo y se agota, el árbitro elige al azar una dirección válida y deja los tiburones en el lado más cercano al tornado.

section_sharks = Tiburones

clause_SN_sharks = Tras el movimiento, tira un dado por cada figura a dos o más casillas del tornado. Con un 5 o un 6 le cae un tiburón al lado. Como regla opcional, los 4 se repiten.
clause_SN_shark-square = Tira por todas las figuras, coloca todos los tiburones, y luego muerden. Un tiburón necesita una casilla adyacente del mapa que no esté bloqueada ni tenga figura o tiburón. Si no la hay, se pierde.
clause_SN_bite = Luego cada tiburón hace un ataque de Blades/Claws/Fangs a cada figura adyacente: un impacto causa un dado de daño.
clause_SN_shark-attack = No se conoce el valor de ataque de los tiburones. El árbitro usa 9, que la mesa puede cambiar, o sustituir por tiburones que siempre aciertan.
clause_SN_bites = Cada mordisco es un ataque aparte que los poderes pueden reducir, y antes se vuelve a comprobar la adyacencia. Un fallo crítico elimina al tiburón. Un tiburón no muerde a la figura que lo lleva o lo pisa.
clause_SN_objects = Fuera del turno de la tormenta, un tiburón es un objeto pesado: suma 2 a un ataque cuerpo a cuerpo o causa 3 si se lanza, y desaparece al usarse o al recibir 3 de daño.
clause_SN_shark-life = Los tiburones nunca se mueven, y se quedan hasta que se usan o se destruyen.
clause_SN_probability-control = Probability Control funciona con el ataque de un tiburón, no con la tormenta en sí.
clause_SN_reroll = Cualquiera puede hacer repetir la tirada de ataque o el dado de daño de un mordisco hasta que se confirme la hoja de mordiscos. Ambas tiradas quedan en el registro. Nunca se repiten la tirada por la tormenta, la distancia, los tiburones voladores ni el daño del tornado.

section_funnel-damage = Daño del tornado

clause_SN_funnel-damage = Al empezar un turno, tira un dado por cada figura adyacente al tornado, o dos si está dentro, y quédate el mayor. Un 5 o un 6 causa 1 de daño inevitable, y un 6 da además una ficha de acción que no fuerza.
clause_SN_funnel-token = Solo tiran las figuras del jugador activo. La ficha del tornado respeta el máximo de dos, y cuenta como recibida en este turno.
clause_SN_put-right = Una figura que resulta haber estado más cerca del tornado al empezar su turno tira los dados que le faltaron. Una que estaba demasiado cerca cuando volaron los tiburones pierde el suyo nuevo. Una que se mueve o es empujada allí después lo conserva.
clause_SN_first-round-storm = La inmunidad de la primera ronda cubre los mordiscos y el daño del tornado. Los tiburones caen igualmente.

section_heroclix-2013 = HeroClix, según las reglas de 2013

clause_SN_rounds = Los jugadores se turnan en orden, con una acción por turno por cada 100 puntos de equipo.
clause_SN_own-turn = Solo da acciones quien tiene el turno, y solo a sus propias figuras que no estén KO.
clause_SN_action = Una figura hace una acción con coste por turno, y recibe una ficha por ella. Con dos fichas no puede actuar.
clause_SN_pushing = La segunda ficha causa 1 de daño por forzar, que solo ignoran Willpower o Indomitable. Las reglas de 2021 lo eliminan, y una mesa también puede hacerlo.
clause_SN_clear = Al terminar un turno, las figuras del jugador que no recibieron ficha en él pierden las que tienen.
clause_SN_first-round = En la ronda 1, una figura que no ha actuado ni se ha movido no puede ser atacada ni dañada.
clause_SN_attack = Un ataque acierta si dos dados más el valor de ataque alcanzan la defensa. Un doble 1 falla y causa 1 de daño inevitable al atacante. Un doble 6 acierta, con 1 más de daño.
clause_SN_powers = Toughness resta 1 al daño, Invulnerability 2, Impervious 2 o todo con un 5 o un 6, e Invincible la mitad; solo uno por impacto. Con un 5 o un 6, Shape Change ahuyenta al atacante y Super Senses esquiva cualquier impacto que no sea crítico. Combat Reflexes suma 2 a la defensa cuerpo a cuerpo.
clause_SN_halves = Invincible ignora la mitad mayor de un daño impar. Los puntos que se reparten se redondean hacia abajo.
clause_SN_knock-back = Un impacto con dobles empuja al objetivo una casilla por cada punto de daño recibido, salvo que tuviera Charge o Combat Reflexes al recibirlo. Vuela por la fila o columna que comparte con el atacante, y si no, en diagonal. Un muro, el terreno bloqueado o el borde lo paran con 1 más de daño, que se puede reducir. Una figura lo para sin daño.
clause_SN_ko = Un KO da los puntos de la figura al jugador activo. En el turno de su dueño van al último rival que la dañó, y si no, se reparten a partes iguales.

section_winning = Cómo se gana

clause_SN_win = Gana el último jugador con figuras. Si no, gana quien tenga más puntos de victoria, y dos dados deshacen el empate.
clause_SN_storm-ko = Cuando el tornado o un tiburón deja KO a una figura, su dueño pierde sus puntos y nadie los gana.
clause_SN_last-figures = El empujón de un mordisco cuenta como del tiburón, un tiburón lanzado como de quien lo lanza, y los totales pueden bajar de cero. Los mordiscos siempre se terminan antes de acabar la partida, y la tormenta nunca gana a dos o más jugadores.
clause_SN_limits = No hay límite salvo que la mesa ponga uno. Cuando se acaba el tiempo, se termina la ronda entera. Luego la mesa repasa la puntuación antes de nombrar al ganador.

section_single = En solitario

clause_SN_solo = Tienes una acción por cada 100 puntos. El tornado se queda en el centro, como terreno bloqueado que no se puede destruir.
clause_SN_solo-wind = Al empezar tu turno, cada figura tira tres dados si está a 5 casillas o menos del tornado, dos entre 6 y 10, y uno más allá. Cada 1 es 1 de daño inevitable.
clause_SN_solo-sharks = Al terminar tu turno, cada figura recibe un tiburón con un 5 o un 6, por lejos que esté. Luego cada tiburón muerde a cada vecino.
clause_SN_solo-fight = Un tiburón es una figura con una vida y una defensa de 13.
clause_SN_solo-stop = Una figura debe pararse al llegar junto a un tiburón, y debe tirar para zafarse de él.
clause_SN_break-away = Zafarse es como con cualquier figura rival: con 4 o más en un dado. Si falla, la figura no se mueve y ha gastado su acción.
clause_SN_solo-together = Con estas reglas también pueden jugar varias personas.
clause_SN_solo-team = Se turnan con un equipo cada una, los tiburones vuelan una vez cuando han jugado todas, y ganan o pierden juntas.
clause_SN_solo-bystanders = No se conoce el objetivo impreso. Aquí hay seis civiles a entre 2 y 4 casillas del tornado, y una figura adyacente gasta una acción para rescatar a uno. Rescátalos a todos para ganar. Si pierdes todas las figuras o llegas a un límite que hayas puesto, gana la tormenta.

section_what-referee-tracks = Lo que lleva el árbitro

clause_SN_turn = Un turno solo hay que terminarlo. Cualquiera puede anotar daño, curación, fichas y KO en cualquier momento. Si no dice otra cosa, se atribuye a quien actuó por última vez.
clause_SN_never-blocks = El árbitro nunca impide un poder. Señala lo que parece irregular, y el dueño de una figura tiene la última palabra sobre lo que hizo un ataque.
clause_SN_comings-and-goings = Las figuras de quien se retira conservan sus casillas, diales y puntos. Nada puede atacarlas, morderlas ni arrastrarlas, y mientras sigan en pie nadie gana por ser el último. Quien llega tarde despliega en un borde libre sin puntos y juega en último lugar. Quien se rinde no puede ganar, y sus figuras dejan de contar. Quien llega tarde solo gana por puntos si tiene más de cero.
clause_SN_light = Con el seguimiento ligero, los jugadores llevan sus turnos, diales y fichas, y aplican ellos la inmunidad de la primera ronda. El árbitro lleva las rondas y los puntos. Cada ronda vuelve a preguntar dónde están las figuras, y una tirada de inicio de turno que nadie pidió se hace antes de acabar la ronda.
clause_SN_zones = Sin mapa, los jugadores dicen quién está dentro del tornado o adyacente a él, y cuántos tiburones hay junto a cada figura. Ambas cosas se recuerdan.
clause_SN_map = Con mapa, los jugadores mueven las figuras y marcan las casillas bloqueadas tal como están. En la ronda 1, un ajuste a dos casillas o menos del borde inicial de una figura, o del opuesto, es colocación y le conserva la inmunidad.
