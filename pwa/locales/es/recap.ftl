### Model-written, and not reviewed by a native speaker.

## The recap of a game

recap = Resumen
how-it-went = Cómo ha ido
count-minutes = { $count } min
time-on-turns = Tiempo en sus turnos
count-turns =
    { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }
count-disputes =
    { $count ->
        [one] { $count } impugnación
       *[other] { $count } impugnaciones
    }
count-rewinds =
    { $count ->
        [one] { $count } retroceso
       *[other] { $count } retrocesos
    }
count-corrections =
    { $count ->
        [one] { $count } corrección
       *[other] { $count } correcciones
    }
dice-title = Los dados
dice-about = Cuántas veces salió cada cara. La línea de puntos es la media de unos dados justos.
incident-turn = Turno { $turn }:
incidents = Impugnaciones, retrocesos y correcciones
after-each-turn = Tras cada turno.
race-score = { $name } { $score }
race-ended = Así acabó la carrera: { $scores }
race-start = Salida
race-finish = Meta
real-dice = Dados de verdad
app-dice = Dados de la app
dice-average =
    { $thrown ->
        [one] { $thrown } dado
       *[other] { $thrown } dados
    }, con una media de { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) } frente a { $fair }: { $luck }
luck-ordinary = suerte normal.
luck-high = más alta de lo normal.
luck-low = más baja de lo normal.
