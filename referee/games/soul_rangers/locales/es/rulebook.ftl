section_setting-out = Preparación

clause_SR_aim = Asciende a Ranger, devuelve tus seis Piedras a las Cloacas, llega a Casa y consigue que saquen tu papelito del Pozo de la Mugre.
clause_SR_players = Juegan de dos a seis. Empieza Su Mugrienta Majestad, y los turnos siguen el orden de los asientos.
clause_SR_start = Empiezas con un Zoquete y seis Piedras, una de cada color. Un sector por jugador empieza con el color hacia arriba.
clause_SR_slips = Todos escriben lo que más asco les da en un papelito para el Pozo de la Mugre.
clause_SR_slips-deadline = Hay 90 segundos para escribir, o un cuarto de la cinta si es menos. Un papelito en blanco también cuenta.
clause_SR_filthiest = Todos tiran un dado. Quien saca menos es Su Mugrienta Majestad, que hace cumplir las reglas y las órdenes de Dr Mastiff.
clause_SR_filthiest-tie = Quienes empaten con lo más bajo vuelven a tirar.
clause_SR_segments = Su Mugrienta Majestad elige qué sectores se quedan con el color hacia arriba. Cada Zoquete empieza en su Casa, en la Circunvalación.
clause_SR_disobeying = Desobedecer o hacer trampas cuesta un turno.
clause_SR_promotion = Si caes exactamente en la Lápida de un sector de color, te conviertes en su Ranger. Al pasar un sexto de una cinta generada, todos los que queden ascienden al azar.
clause_SR_promoted = Al ascender, el sector se da la vuelta, el Ranger empieza en su Calavera y mueve desde el turno siguiente, y el Zoquete pasa a ser el Esbirro.
clause_SR_numbskull = Un Zoquete no puede soltar Piedras ni recibirlas de un Esbirro, pero sí se le puede retar a un duelo de dados.

section_turn = Un turno

clause_SR_turn = Elige tu Ranger o tu Esbirro, tira, mueve la pieza de verdad y di dónde ha caído con la tirada exacta. El árbitro no tiene mapa, así que las tiradas reales para mover no se anotan.
clause_SR_unclaimed = Ningún Ranger puede entrar en un sector de color hasta que alguien lo reclame y lo ponga por el lado de la Cloaca.
clause_SR_black-holes = Un Agujero Negro no atrapa ni a un Ranger ni a un Esbirro.
clause_SR_no-board = Sin tablero, el azar dice dónde cae cada tirada.
clause_SR_missed-turns = Los turnos perdidos se acumulan, e incluyen los intentos en el Pozo. Te sigues defendiendo en los duelos. Un turno extra va justo después del tuyo.
clause_SR_comings-and-goings = Quien se retira conserva sus piezas, Piedras, cartas y turnos perdidos, y su papelito sigue en el Pozo. Nadie puede retarle, robarle ni darle nada, y el Dr Mastiff le deja en paz. Si era Su Mugrienta Majestad, le releva el jugador de su izquierda. Quien llega tarde empieza como Zoquete con la Losa llena, añade un papelito al Pozo y juega en último lugar.
clause_SR_shed = Si caes exactamente en una casilla de Piedra vacía, puedes dejar tu Piedra de ese color.
clause_SR_shed-one = Soltar es opcional, y solo una cada vez. El tablero empieza vacío.
clause_SR_choices = A los 45 segundos se elige por ti la Piedra, la carta o la víctima: la primera de la lista.
clause_SR_booklet = Una mesa puede desactivar la regla casera del ascenso, del secuestro o del rescate. Entonces aplica su propio reglamento y anota el resultado.
clause_SR_free-play = Con la cinta de verdad, o cuando no se anuncian los turnos, cada jugador puede anotar una acción en cualquier momento. La mesa da fe de que le correspondía.

section_powers = Poderes

clause_SR_powers = Mientras no tengas ninguna Piedra de un color, tienes el poder que la carta de tu Ranger da por él. Si recuperas ese color, el poder queda en suspenso.
clause_SR_double-dice = Esbirro y Dados Dobles están entre los cuatro poderes que tienen todos los Rangers. Con Dados Dobles tiras un dado o dos.
clause_SR_house-powers = Los otros dos poderes comunes son Armas y Otra Tirada. Vienen del paquete qué da cada color, los nombres de los Rangers salvo Nof, y Ojo de Lince, Desempate, Brazo Largo, Piel Dura y Gana la Baja.

section_duels = Duelos

clause_SR_weapon-draw = Cada vez que te deshagas de una Piedra, roba una de las 36 cartas de Arma, que valen de 1 a 12.
clause_SR_hands = La mano es secreta e ilimitada, y robas aunque no tengas el poder. Un mazo agotado se rehace con los descartes; si no hay, no hay carta.
clause_SR_weapon-mix = Hay tres cartas de cada valor, con los nombres del paquete.
clause_SR_weapon-duel = Dos jugadores con el poder de Armas ponen cada uno una carta boca abajo, y se descubren a la vez. Gana la más alta, y su dueño da una Piedra a quien pierde. Ambas se descartan, y si hay empate no pasa nada más.
clause_SR_weapon-duel-when = Un duelo de Armas sustituye a tu movimiento, a cualquier distancia, y no se puede rechazar. Ambos necesitan una carta. Si lo ordena la cinta o una carta de Destino, no hace falta el poder.
clause_SR_stalling = A los 30 segundos, o lo que eligiera la mesa, se juega la carta más baja del duelista. Nadie puede forzarlo antes.
clause_SR_dice-duel = Si caes exactamente en cualquier Calavera, puedes retar a cualquier jugador con un dado cada uno. Quien saca más da una Piedra a quien saca menos. El empate no cuenta.
clause_SR_dice-duel-dice = Es un dado cada uno incluso con Dados Dobles, y si gana quien defiende, da la Piedra.
clause_SR_which-keystone = Elige quien gana. Una de su propia Losa le da una carta y su poder. Si no tiene, toma una del tablero, nunca de un Esbirro, y no gana nada. Si tampoco hay, no se mueve nada.

section_grunts = Esbirros

clause_SR_grunt = Cuando ganas el poder de Esbirro, tu Esbirro va a la Calavera de tu propia Cloaca. Cada turno lo mueves a él o a tu Ranger, nunca a los dos. Ningún poder le afecta salvo Superesbirro.
clause_SR_frozen = Un Esbirro siempre tira un dado, y se queda congelado con su carga mientras el poder está en suspenso. Lo que lleva no cuenta para nadie.
clause_SR_pick-up = Un Esbirro que cae exactamente sobre una Piedra puede recogerla. Lleva una cada vez, y un Superesbirro las que quiera.
clause_SR_delivery = Un Esbirro que cae exactamente sobre el Ranger de un rival le entrega su Piedra y vuelve a su Calavera.
clause_SR_loads = La entrega es obligatoria. Un Superesbirro recoge una Piedra cada vez y las entrega todas juntas. Si ha perdido ese poder, las entrega de una en una.
clause_SR_kidnap = Nof, con el poder, secuestra al Esbirro de un rival al caer exactamente sobre él. Sale del tablero con su carga.
clause_SR_ransom = En tu turno, antes de mover, puedes tomar la Piedra que elija Nof, o darle una carta de Arma si no tiene Piedras. Tu Esbirro vuelve a su Calavera, aún cargado. Queda libre si Nof pierde el poder.

section_fate-cards = Cartas de Destino

clause_SR_fate = Cuando te lo digan, roba una carta de Destino y léela en voz alta, salvo que diga lo contrario. Una permanente se queda a la vista de todos. Si no hace nada ni ahora ni después, ponla debajo y roba otra.
clause_SR_fate-after = Cada carta se prueba como mucho una vez por robo. Una inmediata va debajo del mazo. Una guardada se puede jugar en cualquier momento, y luego va debajo. Si dos permanentes chocan, gana la más nueva.
clause_SR_fate-cards = Lo que hace cada carta viene del paquete. Las cartas incluidas son del árbitro, no las impresas.

section_tape = La cinta

clause_SR_tape = Las intervenciones vienen del paquete, y las incluidas son del árbitro. Una cinta generada tiene unas 36 por hora, cada vez más seguidas, y avisos a horas fijas. Ninguna frase se repite en tres partidas.
clause_SR_check-ups = Una mesa pequeña juega más turnos en su hora, así que la cinta incluida añade revisiones: doce con dos jugadores, cinco con tres y dos con cuatro. En cada una, quien tenga una Piedra o ninguna toma dos del tablero.
clause_SR_demands = Cuando Dr Mastiff exige una respuesta, el jugador al que nombra tiene 12 segundos, o lo que eligiera la mesa, para darla en su teléfono. Si no, paga lo que él dijo. Una mesa puede desactivarlo.
clause_SR_remarks = De vez en cuando Dr Mastiff comenta un duelo, una mala racha, un intento fallido en el Pozo o quién ganó la última partida. Un comentario no cambia nada.
clause_SR_cue = Una intervención interrumpe al instante, y después se repite la pregunta abierta. Las cartas ya puestas boca abajo siguen así. Un Zoquete que asciende en su propio turno ya no mueve. Una intervención que no encaja con nadie se salta, y el azar desempata entre objetivos.
clause_SR_real-tape = Con la cinta de verdad el árbitro calla, y su reloj solo la sigue: cualquiera puede iniciar la cuenta atrás, ponerlo en hora o ajustarlo.
clause_SR_own-tape = Una pantalla que reproduce tu copia de la cinta sigue el reloj de la partida. Si se atasca, la partida se pausa, y cuando termina se pregunta a la mesa al instante.
clause_SR_light = Con solo el Dr Mastiff, la mesa lleva sus propias Piedras, cartas y Pozo, y cumple sus órdenes. Una orden que no se puede cumplir queda sin efecto. Quien gana para la cinta.
clause_SR_orders = Su Mugrienta Majestad vela por que se obedezcan las órdenes de Dr Mastiff.

section_winning = Cómo se gana

clause_SR_home = Cuando no te queden Piedras, vuelve a tu casilla de Casa.
clause_SR_pit = En tu siguiente turno, Su Mugrienta Majestad saca un papelito y lo lee. Si es el tuyo, ganas. Si no, vuelve adentro y lo intentas de nuevo cada turno. Aún te pueden atacar.
clause_SR_who-may-win = Puede intentarlo quien no tenga Piedras y haya caído exactamente en su Casa, y sacar el papelito es todo su turno. Si recibe una Piedra, debe soltarla y volver a Casa; si aún no se había sacado su papelito, ese turno mueve.
clause_SR_whose-slip = Un papelito se reconoce por su dueño, no por su texto, y solo se dice de quién es al ganar. Cuando lo intenta Su Mugrienta Majestad, lo saca quien esté a su izquierda.
clause_SR_hour = Si nadie ha ganado cuando termina la cinta, gana Dr Mastiff.
clause_SR_tape-end = Una cinta generada termina según el reloj de la partida. La de verdad solo termina cuando lo dice una persona.
