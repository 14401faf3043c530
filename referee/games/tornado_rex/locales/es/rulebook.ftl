section_setting-out = Preparación

clause_TR_win = Gana el primer jugador que tenga sus dos excursionistas en el Mirador.
clause_TR_win-at-once = La partida termina en ese instante: nadie tiene un último turno.
clause_TR_start = Cada jugador empieza con dos excursionistas de un color en el Campamento.
clause_TR_order = Los turnos siguen el orden de los asientos.
clause_TR_comings-and-goings = Los excursionistas de quien se retira se quedan donde están y conservan sus cuevas. Ninguna carta puede moverlos ni usarlos para aterrizar, y si Rex golpea a uno se vuelve a colocar como estaba. Los de quien llega tarde empiezan en el Campamento, y juega en último lugar.
clause_TR_deck = Las 56 cartas empiezan barajadas y boca abajo.
clause_TR_deck-mix = El reglamento no enumera las cartas. Según Wikipedia hay ocho de Rex, seis de Avanza 1, de Avanza 10 y de Reparte 8, y cinco de cada una de las demás.
clause_TR_trail = El reglamento no dice cuánto mide el sendero. Hasta que cuentes el tuyo, tiene 48 casillas, con una cueva junto a una de cada siete.
clause_TR_light = Con el seguimiento ligero, el árbitro solo lleva las cartas, los turnos y a Rex, y cada jugador avisa cuando gana.

section_turn = Un turno

clause_TR_draw = Un turno es una carta de lo alto del mazo.
clause_TR_move = Una carta de número hace avanzar a uno de tus excursionistas exactamente esas casillas.
clause_TR_leaving-camp = Cualquier carta de avance saca a un excursionista del Campamento, y la primera casilla del sendero cuenta como 1.
clause_TR_lookout = Para llegar al Mirador no hace falta el número exacto.
clause_TR_arrived = Un excursionista en el Mirador ha terminado, y ninguna carta vuelve a moverlo.
clause_TR_no-passing = Si una carta se puede usar, hay que usarla.
clause_TR_no-move = Una carta que no puedes usar termina tu turno.
clause_TR_sharing = En una casilla del sendero caben todos los excursionistas que hagan falta.
clause_TR_placing = Un excursionista puede estar en cualquier punto de su casilla, siempre que su base la toque.
clause_TR_placing-rivals = Cuando tu carta mueve al excursionista de un rival, tú eliges en qué punto de la casilla se queda, incluso en medio del camino.
clause_TR_reshuffle = Cuando se han jugado todas las cartas, se vuelven a barajar.
clause_TR_miscount = Si el mazo de verdad no cuadra, el árbitro lo dice y se sigue jugando.

section_special-cards = Cartas especiales

clause_TR_switch-11 = O subes 11, o cambias uno de tus excursionistas por el de un rival. Ambos deben estar en el sendero o en cuevas: nunca en el Campamento ni en el Mirador.
clause_TR_switch-places = Los excursionistas cambiados ocupan el sitio exacto del otro, cueva incluida, y ninguno se mete en una cueva libre. Dos en la misma casilla solo pueden cambiarse si uno está en la cueva.
clause_TR_split-8 = Reparte ocho pasos entre tus dos excursionistas, o dale los ocho a uno. Los pasos que sobren cuando uno llega al Mirador pasan al otro.
clause_TR_split-steps = Al repartir solo se avanza, en cualquier orden, también desde el Campamento. Cada parte puede acabar en una cueva, incluso en la que el otro acaba de dejar. Solo se pierden pasos cuando han llegado los dos.
clause_TR_back-5 = Manda a cualquier excursionista cinco casillas sendero abajo, o al Campamento si queda más cerca.
clause_TR_back-5-targets = Debe ser un excursionista que esté en el sendero o en una cueva. Si solo han salido los tuyos, retrocede uno de los tuyos.
clause_TR_copter = Lleva volando a un excursionista tuyo desde el Campamento hasta el lado de cualquiera que esté en el sendero, pero no en el Mirador. Si no tienes a nadie en el Campamento, la carta no hace nada.
clause_TR_copter-landing = El otro excursionista puede ser tuyo, o estar en una cueva. Aterrizas en pleno sendero, y si hay alguien caído allí, sigue en el suelo.

section_caves = Cuevas

clause_TR_cave = Un excursionista que termina de contar junto a una cueva vacía, subiendo o bajando, puede meterse. En una cueva cabe uno.
clause_TR_cave-slot = La cueva está al lado de su casilla, y entrar o salir no cuesta pasos. Quien juega la carta decide si el excursionista se mete.

section_rex = Rex

clause_TR_rex = Con una carta de Rex, suelta la peonza desde su guarida.
clause_TR_rex-jumps = Si Rex se sale del sendero, ese fue tu turno de todos modos.
clause_TR_rex-result = Quien robó a Rex dice si cada excursionista queda ileso, derribado o fuera; los golpes antes de un salto cuentan. Un excursionista sacado de una cueva queda tumbado fuera. Rex no lleva a nadie a una cueva ni al Mirador.
clause_TR_rex-nobody-out = Si no hay nadie en el sendero, la mesa puede saltarse el lanzamiento.
clause_TR_rewind = Rex gira mejor con 13 o 14 clics del lanzador.
clause_TR_rex-simulated = Un Rex simulado se sale una de cada cuatro veces, en cualquier casilla. De los excursionistas por los que pasa, uno de cada doce sale del sendero y tres de cada doce caen derribados; a uno de cada doce lo saca de su cueva.
clause_TR_knocked-down = Un excursionista caído se queda ahí hasta el siguiente turno de su dueño, y luego cuenta desde la casilla siguiente.
clause_TR_stand-up = Todos tus excursionistas caídos se levantan cuando robas, sea cual sea la carta.
clause_TR_stood-by-rival = Un excursionista caído al que mueve un Cambia o un Atrás 5 de un rival se pone de pie.
clause_TR_sprawled = Un excursionista tumbado entre dos casillas pertenece a la más cercana a sus pies, o a la de abajo si no está claro.
clause_TR_knocked-off = Un excursionista que sale del sendero vuelve a empezar, de pie, en el Campamento.
clause_TR_lookout-safe = Un excursionista tirado del Mirador se vuelve a poner en él.
