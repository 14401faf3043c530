### Model-written, and not reviewed by a native speaker.

## The weather

points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
foe = La tormenta
storms-turn = Turno de la tormenta
take-your-turns = Jugad vuestros turnos en la mesa
the-map = El mapa
round = Ronda { $round }
round-of = Ronda { $round } de { $rounds }
to-rescue = { $stranded } por rescatar
storm-is-over = La tormenta ha pasado
game-is-over = La partida ha terminado
actions-used = Acciones usadas: { $used } de { $actions }
actions-a-turn =
    { $actions ->
        [one] { $actions } acción por turno
       *[other] { $actions } acciones por turno
    }
stage-roll-off = Control
stage-move = Mover
stage-sharks = Tiburones
stage-bites = Mordiscos
die-attack = Ataque
die-damage = Daño
die-shape_change = Shape Change
die-super_senses = Super Senses
die-impervious = Impervious
probability-control = Probability Control
attack-on = Un ataque contra { $name }…
roll-is-settled = Esa tirada ya está resuelta, o la ha repetido otra persona.
bites-with-real-dice = Probability Control puede repetir cualquiera de las tiradas. Los dobles empujan, el doble 6 suma 1 y el doble 1 retira el tiburón.
bites-in-round-one = En la ronda 1, ningún tiburón muerde a una figura que no haya actuado ni movido.
bite-knocks-back = si impacta, la empuja
bite-takes = recibe { $taken }
bite-shape-change = Shape Change lo desvía
bite-evaded = Super Senses lo esquiva
bite-fumble = Doble 1: retira el tiburón
bite-miss = Falla
bite-against = { $total } contra { $defense }
bite-total = Total de ataque { $total }
bite-critical = Impacto crítico
bite-unrolled = Dos dados + { $attack }, y un dado de daño
bite-hits-on = Dos dados: impacta con { $needs } o más
bite-needs-die = Tira un dado
enter-die = Anotar el dado
hit = Impacta
probability-control-on = PC: Probability Control en el mordisco a { $name }
probability-control-short = PC
bites-not-counted = La hoja de mordiscos sigue abierta. Toca antes Hecho en ella, o sus KO no contarán.
waiting-for-done = Los tiburones muerden. { $name } toca Hecho.
reroll-attack = Repetir el ataque
reroll-damage = Repetir el daño

## The storm's questions

done = Listo
app-rolls-rest = La app tira el resto
let-app-roll = Que tire la app
no-sharks = Sin tiburones
no-damage = Sin daño
who-is-highest = Repitan los empates. ¿Quién saca más?
enter-dice = Anota los dados, o que tire la app
how-many-clicks = ¿Cuántos clics recibe, contando sus poderes?
compass-n = N
compass-ne = NE
compass-e = E
compass-se = SE
compass-s = S
compass-sw = SO
compass-w = O
compass-nw = NO
no-room = No cabe
die-for = El dado de { $name }
no-more-sharks = Sin más tiburones
shark-count =
    { $sharks ->
        [one] { $sharks } tiburón
       *[other] { $sharks } tiburones
    }
reroll-fours = Repetir cada 4
has-it-stirred = ¿Ha actuado o se ha movido? Si no, ningún tiburón la muerde.
sharks-beside-each = Tiburones junto a cada figura
new-shark = Nuevo
say-who-moved = Di primero quién se ha movido
one-shark-fewer = { $name }: un tiburón menos
one-shark-more = { $name }: un tiburón más
has-stirred = ¿{ $name } ha actuado o se ha movido?
no = No
yes = Sí

## Zones. Each has a name, and a short one for a small button

figures-zone = Zona de { $name }
zone-inside = Dentro
zone-inside-short = Dentro
zone-adjacent = Adyacente
zone-adjacent-short = Ady.
zone-clear = A 2 o más
zone-clear-short = Lejos
zone-near = A 5 o menos
zone-near-short = 0–5
zone-middle = De 6 a 10
zone-middle-short = 6–10
zone-far = A más de 10
zone-far-short = 11+

## A figure

damage-count = { $damage } de daño
clicks-left = Clics restantes: { $left } de { $clicks }
points-short = { $points } ptos.
ko = KO
token-count =
    { $tokens ->
        [one] { $tokens } ficha de acción
       *[other] { $tokens } fichas de acción
    }
sharks-beside = Tiburones al lado:
holds-a-shark = lleva un tiburón
figure-gone = Esta figura ya no está.
figures-left =
    { $figures ->
        [one] { $figures } figura
       *[other] { $figures } figuras
    }
immune = Inmune en la ronda 1
take-back-ko = Anular este KO
change-ko = Cambiar este KO
adjust-anything = Ajustar lo que sea, con una nota
stat-speed = velocidad
stat-attack = ataque
stat-defense = defensa
stat-damage = daño
this-turn = Este turno
why-cannot-act = ¿Por qué no puede actuar?
why-no-attack = ¿Por qué no puedo atacarlo?
only-with-a-power = Solo si un poder lo permite
push = Forzarla
give-action = Darle una acción
push-with-willpower = Forzar con Willpower
attack = Atacar…
rescue = Rescatar a un civil
attack-shark = Atacar a un tiburón
attack-shark-on = Atacar al tiburón de { $square }
roll-it = Tirar
killed-it = Eliminado
missed = Falló
break-away = Zafarse, antes de moverse
knocked-out = Fuera de combate
starts-its-turn = Si aún no ha jugado en esta ronda, empieza su turno
ko-by-storm = KO por la tormenta: { $name } pierde { $points }
ko-by-storm-solo = KO por la tormenta
ko-by-rival = KO: { $name } suma { $points }
ko-by-itself = KO por su propia culpa
ko-in-own-turn = KO en su propio turno: { $name } suma { $points }
ko-shared = KO en su propio turno: los demás se reparten { $points }
damage-from-storm = Daño de la tormenta
damage-taken = Daño recibido
damage-from = Daño de { $name }
amount-damage = daño { $amount }
amount-heal = curación { $amount }
healed = Curación
action-tokens = Fichas de acción
add-token = Poner una ficha
remove-token = Quitar una ficha
attacks = { $name } ataca
no-attack-now = Ahora no se puede anotar ningún ataque.
target = Objetivo
kind-of-attack = Tipo de ataque
roll-from-dial = Tirar según el dial
or = O bien
miss = Fallo

## Sharks and bystanders

sharks = Tiburones
pick-up-from = Recoger de { $square }
pick-one-up = Recoger uno
use-shark = Gastarlo
put-shark-down = Dejarlo
one-more-beside = Uno más al lado
one-fewer = Uno menos
shark-on = El tiburón de { $square }
picks-it-up = { $name } lo recoge
attacks-shark = { $name } lo ataca
remove-shark = Quitarlo
bystander-on = El civil de { $square }
how-to-rescue = Una figura junto a un civil lo rescata con una acción, en su propio turno.
far-rescue = Demasiado lejos, salvo que un poder lo permita

## The map

map-help = El mapa. Las flechas mueven el cursor, N va a la siguiente figura e Intro toca.
tool-move = Mover
tool-terrain = Bloquear
tool-shark = Tiburones
zoom-out = Alejar
zoom-in = Acercar
tap-a-square = Toca una casilla
costs-action = Acción
more-for = Más para { $name }
leave-figure = Dejarla donde está
where-to = ¿Adónde va { $name }?
which-square = ¿Qué casilla?
on-square-shark = un tiburón
on-square-bystander = un civil
on-square-blocking = un obstáculo
on-square-funnel = el tornado
not-recorded = La partida ha avanzado, así que eso no se ha anotado.

## Making a table

print-tokens = Imprimir el tornado y los tiburones
mover-limit = El árbitro elige si quien mueve la tormenta tarda mucho
scenario-has = En el escenario es { $value }.
edition = Edición de HeroClix
no-edition = Las opciones no coinciden con ninguna edición.

## The sheet of tokens to print

tokens-title = Fichas de Sharknado
tokens-how = Imprime al 100 %, sin «ajustar a la página», en tamaño carta o A4.
tokens-print = Imprimir
tokens-ruler = 1 casilla: 38 mm, 1½ pulgadas
tokens-funnel = El tornado, de cuatro por cuatro casillas
tokens-shark = Un tiburón

## Bringing a force

plays-sample = Juega con un equipo de ejemplo
start-now = Empezar ya
start-with-samples = Empezar con equipos de ejemplo
lacking-rosters = Falta la lista de { $names }. Trae una, o jugad con figuras inventadas.
roster-for = Traer una lista para { $name }
rosters = Listas
no-roster-yet = Aún sin lista
change-roster = Cambiar la lista
bring-roster = Traer una lista
your-force = Tu equipo
kept-rosters = En este teléfono
type-roster = Escribe o pega el nombre y los puntos de cada figura
roster-example =
    Capitán Resaca 150
    2x Matón del muelle - 35
preview = Vista previa
open-roster = Abrir una lista, una hoja o un archivo de HCUnits
play-sample = Mejor jugar con un equipo de ejemplo
whole-set = Aquí hay { $units } unidades. Toca las tuyas.
roster-total =
    { $figures ->
        [one] { $figures } figura
       *[other] { $figures } figuras
    }, { points }.
over-build-total = Te pasas en { $over } del total acordado.
back = Volver
lines-to-settle =
    { $lines ->
        [one] { $lines } línea por aclarar
       *[other] { $lines } líneas por aclarar
    }
bring-force = Traer este equipo
kind-figure = Figura
kind-add-on = Extra
kind-title = Título
kind-total = Total
kind-skipped = Omitir
unclear-line = ¿Qué es esta línea?
answer-typed = Escribirla
answer-none = No es una figura
answer-add-on = Sumar { $points } a la figura anterior
answer-figure =
    { $copies ->
        [one] { $name }: { $points }
       *[other] { $copies } × { $name }: { $points } cada una
    }
give-points = Indica sus puntos, de 0 a { $most }.
give-copies = Indica de 1 a { $most } copias.
add-on-needs-figure = Un extra necesita una figura encima.
give-name = Ponle un nombre de hasta { $most } letras.
click-count =
    { $clicks ->
        [one] { $clicks } clic
       *[other] { $clicks } clics
    }
line-is = La línea { $line } es
field-copies = Copias en la línea { $line }
field-name = Nombre en la línea { $line }
field-points = Puntos en la línea { $line }
