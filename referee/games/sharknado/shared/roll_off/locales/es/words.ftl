roll-off_roll = Tirada de control: dos dados cada uno.
roll-off_tied = { NAME($seats) } empatan y vuelven a tirar.
roll-off_won = { NAME($seat) } gana la tirada de control con { $total }.
