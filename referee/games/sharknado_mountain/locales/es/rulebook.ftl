section_setting-out = Preparación

clause_SM_start = Prepara Tornado Rex. Pon el tornado sobre las cuatro casillas centrales. Todos toman tres Piedras y una carta de Arma, y escriben un papelito para el Pozo.
clause_SM_comings-and-goings = Quien se retira conserva sus Piedras, sus cartas y su papelito. La tormenta, los tiburones, los duelos y el Dr Mastiff le pasan de largo. Quien llega tarde empieza en el Campamento con tantas Piedras y Armas como tuvieron los demás al empezar, añade un papelito al Pozo y juega en último lugar.
clause_SM_win = Lleva a tus dos excursionistas al Mirador y quédate sin Piedras. Sin la cinta, con eso ganas.
clause_SR_pit = Con la cinta, quien esté a tu izquierda saca entonces un papelito en cada turno tuyo. Si es el tuyo, ganas.
clause_SR_demands = Cuando Dr Mastiff exige una respuesta, el jugador al que nombra tiene 12 segundos, o lo que eligiera la mesa, para darla en su teléfono. Si no, paga lo que él dijo. Una mesa puede desactivarlo.
clause_SR_remarks = De vez en cuando Dr Mastiff comenta un duelo, una mala racha, un intento fallido en el Pozo o quién ganó la última partida. Un comentario no cambia nada.
clause_SM_tape-end = La cinta dura 30, 43 o 60 minutos, para dos, tres o cuatro jugadores. Si termina antes, gana Dr Mastiff.

section_turn = Tu turno

clause_SM_funnel = Primero tira por cada excursionista junto al tornado, o el mayor de dos dados si está dentro. Un 5 o un 6 lo derriba, una casilla atrás. Con un 6 no puede moverse en este turno.
clause_SM_rex = Luego juega un turno de Tornado Rex. Rex barre además a todos los tiburones.

section_keystones-duels = Piedras y duelos

clause_SM_keystones = Meterte en una cueva, o llegar al Mirador, te hace soltar una Piedra al montón.
clause_SR_weapon-draw = Cada Piedra de la que te deshaces te da una carta de Arma.
clause_SM_duel = Si terminas tu movimiento en la casilla de un rival, puedes retarlo.
clause_SR_weapon-duel = Si ambos tienen cartas de Arma, cada uno juega una boca abajo. Gana la más alta.
clause_SR_dice-duel = Si no, cada uno tira un dado. El empate no cambia nada.
clause_SR_which-keystone = Quien gana da una Piedra a quien pierde: una suya, y si no, una del montón.
clause_SM_top-duel = Si estás en la cima y te quedan Piedras, tu turno es un duelo de dados con quien quieras.

section_storm = La tormenta

clause_SM_storm = Tras cada ronda, todos tiran dos dados. Quien gana dirige. Las cuevas, el Campamento y el Mirador son seguros.
clause_SM_funnel-moves = El tornado sube o baja un dado menos dos, pero al menos una casilla.
clause_SM_sharks = Tira cada excursionista a dos o más casillas del tornado. Con un 5 o un 6, cae un tiburón en una casilla vacía a su lado.
clause_SM_bite = Cada tiburón muerde a sus vecinos con 7 o más en dos dados, y los hace retroceder medio dado, redondeando hacia arriba. Con un doble 1 se pierde el tiburón.
clause_SM_fight-back = Cuando te muerden, puedes descartar una carta de Arma para matar al tiburón en vez de huir.

section_tape = La cinta

clause_SM_tape = Dr Mastiff interrumpe. Haz lo que diga, al instante.
clause_SM_tape-waits = Espera mientras Rex anda suelto, aunque el reloj sigue corriendo.
clause_SM_fate = Las cartas de Destino dicen lo que hacen. Juega una guardada cuando quieras.
clause_SR_house-powers = Una carta permanente puede alterar un duelo, un robo de Armas o un intento en el Pozo.
clause_SM_owed-turns = Los turnos perdidos se acumulan. Un turno extra va justo después del tuyo.

section_race_1 = Como en Tornado Rex: preparación
section_race_2 = Como en Tornado Rex: un turno
section_race_3 = Como en Tornado Rex: cartas especiales
section_race_4 = Como en Tornado Rex: cuevas
section_race_5 = Como en Tornado Rex: Rex
