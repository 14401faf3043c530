### Model-written, and not reviewed by a native speaker.

## The recap of a game

recap = Rückblick
how-it-went = So lief es
count-minutes = { $count } Min.
time-on-turns = Zeit für die eigenen Züge
count-turns =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
count-disputes =
    { $count ->
        [one] { $count } Einspruch
       *[other] { $count } Einsprüche
    }
count-rewinds = { $count }-mal zurückgespult
count-corrections =
    { $count ->
        [one] { $count } Korrektur
       *[other] { $count } Korrekturen
    }
dice-title = Die Würfel
dice-about = Wie oft jede Augenzahl fiel. Die gestrichelte Linie ist der Schnitt fairer Würfel.
incident-turn = Zug { $turn }:
incidents = Einsprüche, Zurückspulen und Korrekturen
after-each-turn = Nach jedem Zug.
race-score = { $name } { $score }
race-ended = So endete das Rennen: { $scores }
race-start = Start
race-finish = Ziel
real-dice = Echte Würfel
app-dice = Würfel der App
dice-average = { $thrown } Würfel, im Schnitt { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) } gegenüber { $fair }: { $luck }
luck-ordinary = ganz normales Glück.
luck-high = ungewöhnlich hoch.
luck-low = ungewöhnlich niedrig.
