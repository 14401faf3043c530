goal_get-both-hikers = Lleva a tus dos excursionistas al Mirador antes que nadie.

guide_goal-title = El objetivo
guide_goal = Tienes dos excursionistas, que empiezan en el Campamento, al pie de la montaña. Lleva a los dos al Mirador, la bandera de la cima, antes que nadie.
guide_turn-title = Tu turno
guide_turn = Roba una carta y sube esas casillas con uno de tus excursionistas. Si puedes mover, debes hacerlo, y en la cima no hace falta el número exacto.
guide_special-cards-title = Cartas especiales
guide_special-cards = Reparte 8 divide ocho pasos entre tus excursionistas, y Atrás 5 hace bajar a cualquiera. Cambia te intercambia con un rival, o te hace avanzar 11, y el Helicóptero te lleva del Campamento hasta cualquier excursionista del sendero.
guide_rex-title = Rex
guide_rex = Rex es la peonza. Cuando robes su carta, suéltalo sendero abajo y toca a quienes golpee.
guide_down-or-off-title = Derribado o fuera
guide_down-or-off = Un excursionista derribado se levanta en tu siguiente turno. Si sale del sendero, vuelve a empezar desde el Campamento.
guide_caves-title = Cuevas
guide_caves = Una cueva es un escondite junto al sendero, con sitio para un excursionista. Si terminas justo ahí, puedes meterte, y Rex casi nunca llega dentro.

set-up_first-time-only = Solo la primera vez: pega un disco antideslizante bajo cada excursionista. Pon la pegatina del Campamento al pie del sendero, la del Mirador en la cima, ojos en las seis cuevas y la de Rex en su lanzador.
set-up_stand-mountain-two = Coloca las dos mitades de la montaña sobre una superficie dura y plana, algo separadas. Pon el borde de la mitad de arriba sobre el de la de abajo, y aprieta los tres salientes hasta que encajen.
set-up_takes-two-hikers = Cada jugador toma los dos excursionistas de su color y los pone en el Campamento.
set-up_shuffle-cards-put = Baraja las cartas y ponlas boca abajo junto a la montaña.
set-up_leave-cards-box = Deja las cartas en la caja, porque las reparten los teléfonos.
set-up_snap-top-into = Encaja la peonza en las ranuras de debajo del lanzador. Gira la mitad inferior del lanzador en el sentido del reloj 13 o 14 clics, unas dos vueltas, y no más.
set-up_set-rex-his = Pon a Rex en su guarida de la cumbre, con las pestañas alineadas y su pegatina mirando sendero abajo. Si no silba al bajar, dale un poco más o menos de cuerda la próxima vez.
set-up_leave-top-box = Deja la peonza en la caja, porque el árbitro dice a quién golpea Rex.
set-up_count-trail-referee = Cuenta tu sendero y fíjate en qué casillas tienen cueva. El árbitro espera { $trail ->
    [one] { $trail } casilla
   *[other] { $trail } casillas
} entre el Campamento y el Mirador, y el anfitrión puede cambiar eso y las cuevas en Ajustes.

hint_tr_draw = Cada turno es una carta.
hint_tr_which-card = Toma la carta de arriba del mazo de verdad y toca su dibujo.
hint_tr_who-was-hit = Derribado es tumbado en el sendero. Fuera es fuera del todo, y vuelve al Campamento.
hint_tr_is-loose = No acerques las manos hasta que Rex se pare.
hint_release_go-ahead = Tu toque hace que el aparato suelte al Rex de verdad.
hint_release_report = El aparato no puede saberlo, así que di lo que viste.
hint_release_waiting = Si el aparato no hace nada, puedes soltar a Rex a mano.
hint_card_move = Una carta de número hace subir a uno de tus excursionistas exactamente esas casillas.
hint_card_back-5 = Atrás 5 hace bajar cinco casillas a cualquier excursionista del sendero, incluso a uno tuyo.
hint_card_split-8 = Reparte 8 divide ocho pasos entre tus dos excursionistas, o le da los ocho a uno.
hint_card_switch-11 = Cambia o avanza 11: cámbiale el sitio a un rival del sendero, o sube once.
hint_card_copter = El Helicóptero lleva a un excursionista del Campamento al lado de cualquiera que esté en el sendero.
hint_card_rex = La carta de Rex suelta la peonza. Puede golpear a cualquiera, incluso a quien la robó.
hint_cave = En una cueva cabe un excursionista, y Rex casi nunca llega dentro.
