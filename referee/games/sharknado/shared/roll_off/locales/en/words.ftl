roll-off_roll = Roll-off: two dice each.
roll-off_tied = { NAME($seats) } are tied, and roll again.
roll-off_won = { NAME($seat) } wins the roll-off with { $total }.
