who_game = Dr Mastiff

game_lost = Se acabó la cinta. ¡Gana Dr Mastiff!
game_blurb = Deshazte de seis Piedras y vuelve a Casa, mientras Dr Mastiff interrumpe durante toda la hora.

sr_roll-for-filth = Tira un dado. Quien saque menos será Su Mugrienta Majestad.
sr_filthiest = { NAME($seat) } es Su Mugrienta Majestad, y empieza.
sr_duties-handed-on = { NAME($seat) } pasa a ser Su Mugrienta Majestad.
sr_lightened = Desde ahora la mesa lleva sus propias Piedras, cartas y Pozo. El Dr Mastiff sigue.
sr_latecomer = { NAME($seat) } toma una Losa con seis Piedras y empieza como Zoquete.
sr_turn = Te toca.
sr_move = { $piece ->
    [numbskull] Tira y mueve tu Zoquete.
    [grunt] Tira y mueve tu Esbirro.
   *[ranger] Tira y mueve tu Ranger.
}
sr_move-by = Mueve tu { $piece ->
    [numbskull] Zoquete
    [grunt] Esbirro
   *[ranger] Ranger
} { $n ->
    [one] { $n } casilla
   *[other] { $n } casillas
}.
sr_land = { $move } ¿Dónde ha caído?
sr_landed = { WORD("sr.landing", $on) }
sr_laid-out = { $segments ->
    [one] { NAME($seat) } elige { $segments } sector que se queda con el color hacia arriba. Pongan cada Zoquete en su Casa, en la Circunvalación.
   *[other] { NAME($seat) } elige { $segments } sectores que se quedan con el color hacia arriba. Pongan cada Zoquete en su Casa, en la Circunvalación.
}
sr_segments = { $n ->
    [one] ¿Qué sector empezó con el color hacia arriba?
   *[other] ¿Qué { $n } sectores empezaron con el color hacia arriba?
}
sr_coloured = Los sectores de color son los de { $rangers }.
sr_booklet = Anotar lo que dice tu propio reglamento
sr_promoted = { NAME($seat) } asciende a { $ranger }. Si ese sector está con el color hacia arriba, dale la vuelta, y empieza en su Calavera.
sr_recast = En realidad, { NAME($seat) } es { $ranger }.
sr_demoted = { NAME($seat) } sigue siendo Zoquete.
sr_numbskull = Aún es Zoquete
sr_power-won = { NAME($seat) } gana un poder: { WORD("sr.power-name", $power) }.
sr_power-lost = { NAME($seat) } pierde un poder: { WORD("sr.power-name", $power) }.
sr_home = ¡{ NAME($seat) } está en Casa, y sin Piedras!
sr_not-home = { NAME($seat) } tiene que volver a Casa otra vez.
sr_grunt-on-skull = El Esbirro de { NAME($seat) } va a su Calavera.
sr_kidnapped = { NAME($captor) } secuestra al Esbirro de { NAME($seat) }, con todo lo que lleva.
sr_shrugged = { NAME($seat) } tiene la Piel Dura y no pierde nada.
sr_disobeyed = { NAME($judge) }, Su Mugrienta Majestad, sorprende a { NAME($seat) } desobedeciendo.
sr_penalty = Hacer que alguien pierda un turno por desobedecer
sr_record = Anotar lo que ha pasado
sr_a-keystone = { WORD("sr.colour-name", $colour) }
sr_keystone-for = { WORD("sr.colour-name", $colour) }, para ganar { WORD("sr.power-name", $power) }
sr_give = ¿Qué Piedra le das a { NAME($to) }?
sr_give-from-board = ¿Qué Piedra del tablero le das a { NAME($to) }?
sr_give-whom = ¿Quién se lleva una de tus Piedras?
sr_shed-which = ¿Qué Piedra vuelve a las Cloacas?
sr_name-the-ransom = { NAME($to) } quiere recuperar su Esbirro. ¿Qué Piedra debe llevarse?
sr_dice-rival = ¡Duelo de dados! ¿Contra quién?
sr_weapon-rival = ¡Duelo de Armas! ¿Contra quién?

sr_landing_nothing = Caes en una casilla vacía.
sr_landing_headstone = ¡Caes en una Lápida!
sr_landing_shed = ¡Caes en una casilla de Piedra vacía!
sr_landing_home = ¡Caes en tu Casa!
sr_landing_skull = ¡Caes en una Calavera!
sr_landing_kidnap = ¡Caes sobre el Esbirro de un rival!
sr_landing_pick-up = ¡Tu Esbirro cae sobre una Piedra!
sr_landing_deliver = ¡Tu Esbirro cae sobre el Ranger de un rival!

sr_side_coloured = Color
sr_side_sewer = Cloaca

sr_used_keen-eye = { NAME($seat) } tiene Ojo de Lince y se queda la mejor de dos cartas.
sr_used_tiebreaker = El Desempate se lo da a { NAME($seat) }.
sr_used_lowest-wins = Una carta de Destino hace que gane la carta más baja.
sr_used_long-arm = { NAME($seat) } tiene el Brazo Largo y saca otra vez.

sr_deed_numbskull = Tirar un dado
sr_deed_ranger = Mover tu Ranger
sr_deed_two-dice = Mover con dos dados
sr_deed_grunt = Mover tu Esbirro
sr_deed_duel = Duelo de Armas con { NAME($seat) }
sr_deed_ransom = Rescatar a tu Esbirro
sr_deed_nothing = Nada
sr_deed_reroll = Volver a tirar
sr_deed_headstone = Lápida de { $ranger }
sr_deed_shed = Soltar la { WORD("sr.colour", $colour) }
sr_deed_skull = Una Calavera: duelo de dados
sr_deed_home = Casa
sr_deed_kidnap = Secuestrar al Esbirro de { NAME($seat) }
sr_deed_pick-up = El Esbirro recoge la { WORD("sr.colour", $colour) }
sr_deed_deliver = El Esbirro entrega a { NAME($seat) }
sr_deed_promoted = Ascenso a { $ranger }
sr_deed_pay-keystone = Dar una Piedra a { NAME($seat) }
sr_deed_pay-card = Dar una carta de Arma a { NAME($seat) }
sr_deed_freed = Mi Esbirro vuelve a estar libre
sr_deed_pit = Sacar del Pozo
sr_deed_sit-out = Perdí un turno
sr_deed_go-again = Jugué un turno extra

sr_moved_slab-to-board = { NAME($seat) } deja su Piedra { WORD("sr.colour", $colour) } en las Cloacas.
sr_moved_slab-to-slab = { NAME($seat) } da su Piedra { WORD("sr.colour", $colour) } a { NAME($to) }.
sr_moved_slab-to-grunt = En realidad, la Piedra { WORD("sr.colour", $colour) } de { NAME($seat) } la tiene el Esbirro de { NAME($to) }.
sr_moved_board-to-slab = { NAME($to) } recibe una Piedra { WORD("sr.colour", $colour) } del tablero.
sr_moved_board-to-grunt = El Esbirro de { NAME($to) } recoge una Piedra { WORD("sr.colour", $colour) }.
sr_moved_grunt-to-slab = El Esbirro de { NAME($seat) } entrega una Piedra { WORD("sr.colour", $colour) } a { NAME($to) }.
sr_moved_grunt-to-board = Al Esbirro de { NAME($seat) } se le cae una Piedra { WORD("sr.colour", $colour) }.
sr_moved_grunt-to-grunt = En realidad, la Piedra { WORD("sr.colour", $colour) } del Esbirro de { NAME($seat) } la tiene el de { NAME($to) }.

sr_colour-name_purple = Morada
sr_colour-name_yellow = Amarilla
sr_colour-name_orange = Naranja
sr_colour-name_blue = Azul
sr_colour-name_red = Roja
sr_colour-name_green = Verde

sr_power-name_grunt = Esbirro
sr_power-name_double-dice = Dados Dobles
sr_power-name_weapons = Armas
sr_power-name_reroll = Otra Tirada
sr_power-name_super-grunt = Superesbirro
sr_power-name_kidnap = Secuestro
sr_power-name_keen-eye = Ojo de Lince
sr_power-name_tiebreaker = Desempate
sr_power-name_long-arm = Brazo Largo
sr_power-name_thick-skin = Piel Dura
sr_power-name_lowest-wins = Gana la Baja

sr_power-about_grunt = Mueve tu Esbirro en su lugar, para llevar Piedras a los rivales.
sr_power-about_double-dice = Mueve tu Ranger con un dado o con dos.
sr_power-about_weapons = Bátete con cartas de Arma en vez de mover.
sr_power-about_reroll = Repite la tirada de tu Ranger, una vez por turno.
sr_power-about_super-grunt = Tu Esbirro lleva todas las Piedras que quiera.
sr_power-about_kidnap = Cae sobre el Esbirro de un rival para pedir un rescate.
sr_power-about_keen-eye = Cuando ganes una carta de Arma, quédate la mejor de dos.
sr_power-about_tiebreaker = Ganas los duelos de Armas empatados.
sr_power-about_long-arm = Sacas dos veces del Pozo en cada intento.
sr_power-about_thick-skin = Ninguna orden ni carta de Destino te hace perder un turno.
sr_power-about_lowest-wins = En tus duelos de Armas gana la carta más baja.

sr_place_slab = Losa de { NAME($seat) }
sr_place_grunt = Esbirro de { NAME($seat) }
sr_place_board = El tablero

sr_fact_keystone = Dónde está una Piedra
sr_fact_keystone-moved = Piedra { $colour }: antes { $start }, ahora { $end }
sr_fact_colour = Color
sr_fact_from = Dónde la tiene el árbitro
sr_fact_to = Dónde está en realidad
sr_fact_ranger = Ranger de { NAME($seat) }
sr_fact_is-home = Si { NAME($seat) } está en Casa
sr_fact_home = En Casa
sr_fact_away = Aún no está en Casa
sr_fact_grunt = Esbirro de { NAME($seat) }
sr_fact_free = En el tablero
sr_fact_held-by = Secuestrado por { NAME($seat) }
sr_fact_filthiest = Quién es Su Mugrienta Majestad

effect_shed = Soltar una Piedra
effect_gain = Tomar una Piedra del tablero
effect_give = Dar una Piedra a un rival
effect_dice-duel = Librar un duelo de dados
effect_weapon-duel = Librar un duelo de Armas
effect_drop-load = Dejar caer la carga del Esbirro
effect_promote = Convertirse en Ranger

target_filthiest = Su Mugrienta Majestad
target_escaping = Todos los que tengan una Piedra o ninguna

law_double-dice = Puede mover con dos dados
law_one-die = No puede mover con dos dados
law_reroll = Puede volver a tirar
law_no-reroll = No puede volver a tirar
law_weapons = Puede iniciar duelos de Armas
law_keen-eye = Se queda la mejor de dos cartas de Arma
law_tiebreaker = Gana los duelos de Armas empatados
law_long-arm = Saca dos veces del Pozo
law_thick-skin = Nunca pierde un turno
law_lowest-wins = La carta más baja gana el duelo
law_highest-wins = La carta más alta gana el duelo

recap_unit = Pasos hacia la huida

sr_colour_purple = morada
sr_colour_yellow = amarilla
sr_colour_orange = naranja
sr_colour_blue = azul
sr_colour_red = roja
sr_colour_green = verde
