pit_write = What disgusts you most? Write it on a secret slip for the Pit of Scum.
pit_write-late = Write your slip
pit_dropped = { NAME($seat) } drops a slip into the Pit of Scum.
pit_draw = Draw a slip for { NAME($seat) }, and read it out.
pit_reach-in = Reach into the Pit
pit_report = Draw a slip from the real Pit for { NAME($seat) }, and read it out. Whose is it?
# A bot's slip is one of a few, which the game's pack.po translates.
pit_read = { NAME($reader) } reads a slip: “{ PINNED(TEXT($slip)) }”. { $verdict }
pit_blank = { NAME($reader) } draws a slip that is blank, but damp. { $verdict }
pit_real = { NAME($reader) } reads a slip from the real Pit. { $verdict }
pit_own = It is { NAME($seat) }'s own!
pit_other = It is not { NAME($seat) }'s, and back it goes.
pit_fact = What { NAME($seat) }'s slip says

pit_whose_other = Somebody else's
pit_whose_own = Their own
