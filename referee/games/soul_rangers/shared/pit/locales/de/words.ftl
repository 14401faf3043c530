pit_write = Wovor ekelst du dich am meisten? Schreib es auf einen geheimen Zettel für die Schleimgrube.
pit_write-late = Schreib deinen Zettel
pit_dropped = { NAME($seat) } wirft einen Zettel in die Schleimgrube.
pit_draw = Zieh einen Zettel für { NAME($seat) } und lies ihn vor.
pit_reach-in = In die Grube greifen
pit_report = Zieh für { NAME($seat) } einen Zettel aus der echten Grube und lies ihn vor. Wem gehört er?
pit_read = { NAME($reader) } liest einen Zettel vor: „{ PINNED(TEXT($slip)) }“. { $verdict }
pit_blank = { NAME($reader) } zieht einen Zettel, der leer ist, aber feucht. { $verdict }
pit_real = { NAME($reader) } liest einen Zettel aus der echten Grube vor. { $verdict }
pit_own = Es ist der von { NAME($seat) }!
pit_other = Er ist nicht von { NAME($seat) } und wandert zurück.
pit_fact = Was auf dem Zettel von { NAME($seat) } steht

pit_whose_other = Jemand anderem
pit_whose_own = Es ist der eigene
