roll-off_roll = Stechen: je zwei Würfel.
roll-off_tied = { NAME($seats) } liegen gleichauf und würfeln noch einmal.
roll-off_won = { NAME($seat) } gewinnt das Stechen mit { $total }.
