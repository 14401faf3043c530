### Model-written, and not reviewed by a native speaker.

## The cards

card-move-1 = Avanza 1
card-move-3 = Avanza 3
card-move-4 = Avanza 4
card-move-7 = Avanza 7
card-move-10 = Avanza 10
card-back-5 = Atrás 5
card-split-8 = Reparte 8
card-switch-11 = Cambia o avanza 11
card-copter = Helicóptero
card-rex = Tornado Rex
deck = El mazo

## The mountain, for a screen reader

hiker-in-camp = { $name } tiene un excursionista en el Campamento.
hiker-on-top = { $name } tiene un excursionista en el Mirador.
hiker-in-cave = { $name } tiene un excursionista en la cueva de la casilla { $space }.
hiker-down = { $name } tiene un excursionista derribado en la casilla { $space }.
hiker-standing = { $name } tiene un excursionista en la casilla { $space }.

## Playing

hikers = Van en
hands-clear = ¡Manos fuera!
push-the-button = ¡Pulsa el botón!
after-rex = ¿Ha tirado a alguien fuera? Vuelve a la tienda. Ahora dale cuerda a Rex: 13 clics.
name-then = ¡{ $name }! { $what }
your-turn = ¡{ $name }, te toca!
do-move = { $steps ->
    [one] Sube { $steps } paso.
   *[other] Sube { $steps } pasos.
}
do-back-5 = Elige un excursionista del sendero y bájalo 5 pasos.
do-split-8 = Reparte 8 pasos entre tus dos excursionistas, o dáselos todos a uno.
do-switch-11 = Cambia de sitio con alguien del sendero, o sube 11 pasos.
do-copter = Vuela con un excursionista desde la tienda hasta alguien del sendero.
do-rex = ¡Es Rex!
give-turn = Dar el turno a { $name }
rex-hit =
    { $hits ->
        [0] Rex no le dio a nadie
        [one] Rex le dio a { $hits } excursionista
       *[other] Rex les dio a { $hits } excursionistas
    }
knocked-down = Cayó
knocked-off = Fuera

## Choosing a move

send-back = ¿Qué excursionista retrocede?
fly-to = ¿Hasta qué excursionista vuelas?
switch-with =
    { $hiker ->
        [front] O cambia el tuyo de delante por:
        [rear] O cambia el tuyo de atrás por:
        [cave] O cambia el tuyo de la cueva por:
       *[either] O cambia el tuyo por:
    }
# Under a rival's piece, on a small button.
which-hiker =
    { $hiker ->
        [front] delante
        [rear] atrás
        [cave] cueva
       *[either] este
    }
spaces-gained = { NUMBER($spaces, signDisplay: "exceptZero") }
front-hiker = El de delante
rear-hiker = El de atrás
cave-hiker = El de la cueva
trail-hiker = El del sendero
one-hiker = Uno
other-hiker = El otro
one-step-more = Darle un paso más
into-the-cave = { $hiker }: entrar en la cueva
move = Mover

## Counting the mountain, and correcting it

your-mountain = Tu montaña
trail-evenly = { $trail } casillas, con las cuevas bien repartidas.
trail-with-caves =
    { $count ->
        [0] { $trail } casillas, sin cuevas.
        [one] { $trail } casillas, con cueva en { $caves }.
       *[other] { $trail } casillas, con cuevas en { $caves }.
    }
trail-is-a-guess = Es una estimación: cuenta las tuyas una vez.
tap-caves = Toca cada casilla que tenga cueva
trail-picture = Un sendero de { $trail } casillas
tap-the-place = Toca donde está de verdad el excursionista.
catch-up = Ponerse al día
card-was-played = Ya ha jugado su carta y roba otra
drag-the-hikers = Arrastra cada excursionista a donde está de verdad.
base-camp = Campamento
lookout-point = Mirador
space = Casilla { $space }
one-space-back = Una casilla atrás
one-space-on = Una casilla adelante
