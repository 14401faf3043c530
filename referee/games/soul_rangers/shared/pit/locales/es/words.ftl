pit_write = ¿Qué es lo que más asco te da? Escríbelo en un papelito secreto para el Pozo de la Mugre.
pit_write-late = Escribe tu papelito
pit_dropped = { NAME($seat) } echa un papelito al Pozo de la Mugre.
pit_draw = Saca un papelito para { NAME($seat) } y léelo en voz alta.
pit_reach-in = Meter la mano en el Pozo
pit_report = Saca un papelito del Pozo de verdad para { NAME($seat) } y léelo en voz alta. ¿De quién es?
pit_read = { NAME($reader) } lee un papelito: «{ PINNED(TEXT($slip)) }». { $verdict }
pit_blank = { NAME($reader) } saca un papelito en blanco, pero húmedo. { $verdict }
pit_real = { NAME($reader) } lee un papelito del Pozo de verdad. { $verdict }
pit_own = ¡Es el de { NAME($seat) }!
pit_other = No es el de { NAME($seat) }, así que vuelve adentro.
pit_fact = Lo que dice el papelito de { NAME($seat) }

pit_whose_other = De otra persona
pit_whose_own = El suyo
