## The recap of a game

recap = Recap
how-it-went = How it went
count-minutes = { $count } min
time-on-turns = Time on their turns
count-turns =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
count-disputes =
    { $count ->
        [one] { $count } dispute
       *[other] { $count } disputes
    }
count-rewinds =
    { $count ->
        [one] { $count } rewind
       *[other] { $count } rewinds
    }
count-corrections =
    { $count ->
        [one] { $count } correction
       *[other] { $count } corrections
    }
dice-title = The dice
dice-about = How many times each face came up. The dashed line is what fair dice average.
# What happened then follows.
incident-turn = Turn { $turn }:
incidents = Disputes, rewinds and corrections
after-each-turn = After each turn.
race-score = { $name } { $score }
race-ended = The race ended { $scores }
race-start = Start
race-finish = Finish
real-dice = Real dice
app-dice = The app's dice
dice-average =
    { $thrown ->
        [one] { $thrown } die
       *[other] { $thrown } dice
    }, averaging { NUMBER($mean, minimumFractionDigits: 2, maximumFractionDigits: 2) } against { $fair }: { $luck }
luck-ordinary = ordinary luck.
luck-high = unusually high.
luck-low = unusually low.
