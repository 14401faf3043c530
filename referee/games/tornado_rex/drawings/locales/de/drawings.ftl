### Model-written, and not reviewed by a native speaker.

## The cards

card-move-1 = Vor 1
card-move-3 = Vor 3
card-move-4 = Vor 4
card-move-7 = Vor 7
card-move-10 = Vor 10
card-back-5 = Zurück 5
card-split-8 = Teile 8
card-switch-11 = Tausch oder Vor 11
card-copter = Heli
card-rex = Tornado Rex
deck = Der Stapel

## The mountain, for a screen reader

hiker-in-camp = { $name } hat einen Wanderer im Basislager.
hiker-on-top = { $name } hat einen Wanderer auf dem Gipfel.
hiker-in-cave = { $name } hat einen Wanderer in der Höhle bei Feld { $space }.
hiker-down = { $name } hat einen umgeworfenen Wanderer auf Feld { $space }.
hiker-standing = { $name } hat einen Wanderer auf Feld { $space }.

## Playing

hikers = Felder
hands-clear = Hände weg!
push-the-button = Drück den Knopf!
after-rex = Hat er jemanden vom Pfad gefegt? Der geht zurück zum Zelt. Zieh Rex jetzt auf: 13 Klicks.
name-then = { $name }! { $what }
your-turn = { $name }, du bist dran!
do-move = { $steps ->
    [one] Geh { $steps } Schritt hinauf.
   *[other] Geh { $steps } Schritte hinauf.
}
do-back-5 = Such dir einen Wanderer auf dem Pfad aus und schick ihn 5 Schritte hinunter.
do-split-8 = Verteil 8 Schritte auf deine zwei Wanderer, oder gib alle einem.
do-switch-11 = Tausch den Platz mit jemandem auf dem Pfad, oder geh 11 Schritte hinauf.
do-copter = Flieg einen Wanderer vom Zelt zu jemandem auf dem Pfad.
do-rex = Rex kommt!
give-turn = { $name } ist dran
rex-hit =
    { $hits ->
        [0] Rex hat niemanden getroffen
       *[other] Rex hat { $hits } Wanderer getroffen
    }
knocked-down = Liegt
knocked-off = Weg

## Choosing a move

send-back = Welcher Wanderer muss zurück?
fly-to = Zu welchem Wanderer fliegst du?
switch-with =
    { $hiker ->
        [front] Oder tausche deinen vorderen mit:
        [rear] Oder tausche deinen hinteren mit:
        [cave] Oder tausche den in der Höhle mit:
       *[either] Oder tausche deinen Wanderer mit:
    }
# Under a rival's piece, on a small button.
which-hiker =
    { $hiker ->
        [front] vorn
        [rear] hinten
        [cave] Höhle
       *[either] diesem
    }
spaces-gained = { NUMBER($spaces, signDisplay: "exceptZero") }
front-hiker = Der vordere
rear-hiker = Der hintere
cave-hiker = In der Höhle
trail-hiker = Auf dem Pfad
one-hiker = Der eine
other-hiker = Der andere
one-step-more = Einen Schritt mehr geben
into-the-cave = { $hiker }: in die Höhle
move = Los

## Counting the mountain, and correcting it

your-mountain = Euer Berg
trail-evenly = { $trail } Felder, Höhlen gleichmäßig verteilt.
trail-with-caves =
    { $count ->
        [0] { $trail } Felder, keine Höhlen.
        [one] { $trail } Felder, Höhle bei { $caves }.
       *[other] { $trail } Felder, Höhlen bei { $caves }.
    }
trail-is-a-guess = Das ist geschätzt: Zählt einmal nach.
tap-caves = Tippe jedes Feld mit einer Höhle an
trail-picture = Ein Pfad mit { $trail } Feldern
tap-the-place = Tippe dorthin, wo der Wanderer wirklich steht.
catch-up = Aufholen
card-was-played = Die Karte ist schon gespielt, es wird neu gezogen
drag-the-hikers = Zieh jeden Wanderer dorthin, wo er wirklich steht.
base-camp = Basislager
lookout-point = Gipfel
space = Feld { $space }
one-space-back = Ein Feld zurück
one-space-on = Ein Feld vor
