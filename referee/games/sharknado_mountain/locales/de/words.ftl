who_game = Der Sturm

game_lost = Das Band ist abgelaufen. Dr Mastiff gewinnt!
game_blurb = Lauf durch einen Sturm aus Haien den Berg hinauf, bevor Dr Mastiffs Band abläuft.

sm_storm = Der Himmel verdunkelt sich. Der Sturm ist dran.
sm_steer = { $spaces ->
    [one] Du lenkst den Wirbel { $spaces } Feld weit. Wohin?
   *[other] Du lenkst den Wirbel { $spaces } Felder weit. Wohin?
}
sm_funnel = Der Wirbel bedeckt jetzt die Felder { $lowest } bis { $highest }.
sm_hiker-on = { NAME($seat) } auf { $space }
sm_pinned = Der Wind drückt den Wanderer von { NAME($seat) } zu Boden: Er kann in diesem Zug nicht ziehen.
sm_weathered = { NAME($seat) } hält dem Wirbel stand.
sm_land = Ein Hai fällt neben den Wanderer von { NAME($seat) }. Wo landet er?
sm_space = Feld { $space }
sm_on-space = Auf Feld { $space }
sm_shark = Ein Hai landet auf Feld { $space }.
sm_no-room = Ein Hai findet neben dem Wanderer von { NAME($seat) } keinen Platz und wird fortgeweht.
sm_roll-bite = Der Hai auf Feld { $shark } geht auf { NAME($seat) } los. Würfle seinen Angriff.
sm_missed = Der Hai auf Feld { $shark } schnappt nach { NAME($seat) } und verfehlt.
sm_bitten = Der Hai auf Feld { $shark } beißt den Wanderer von { NAME($seat) }!
sm_fight = Der Hai auf Feld { $shark } hat dich! Opferst du eine Waffenkarte, um ihn zu erlegen?
sm_run = Wegrennen
sm_roll-run = Lauf! Wirf einen Würfel und geh halb so weit zurück.
sm_duel = Du triffst auf einen Gegner. Duell?
sm_no-duel = Weitergehen
sm_challenge = { NAME($seat) } fordern
sm_duel-whom = Duell! Gegen wen?
sm_top-duel = Du bist oben und hast noch Steine. Wen forderst du zum Würfelduell?
sm_nobody-to-duel = Niemand da zum Duellieren

sm_way_up = Hinauf, auf { $lowest }–{ $highest }
sm_way_down = Hinab, auf { $lowest }–{ $highest }

sm_gone_swept = Rex fegt alle Haie vom Pfad.
sm_gone_killed = Der Hai auf Feld { $spaces } wird erlegt.
sm_gone_fumbled = Der Hai auf Feld { $spaces } springt los und stürzt über die Kante.
sm_gone_corrected = Auf Feld { $spaces } ist tatsächlich kein Hai.

sm_fact_funnel = Das unterste Feld unter dem Wirbel
sm_fact_shark-changed = Der Schiri lag bei einem Hai auf Feld { $space } falsch
sm_fact_shark = Den Hai auf einem Feld hinzufügen oder entfernen
sm_fact_keystones = Steine von { NAME($seat) }

sr_moved_slab-to-board = { NAME($seat) } legt einen Stein ab.
sr_moved_slab-to-slab = { NAME($seat) } gibt { NAME($to) } einen Stein.
sr_moved_board-to-slab = { NAME($to) } bekommt einen Stein vom Haufen.

storm_distance = { $distance ->
    [one] { NAME($seat) } muss den Wirbel { $distance } Feld bewegen.
   *[other] { NAME($seat) } muss den Wirbel { $distance } Felder bewegen.
}

effect_move-3 = Einen Wanderer 3 hinaufziehen
effect_move-7 = Einen Wanderer 7 hinaufziehen
effect_back-5 = Einen Wanderer 5 zurückschicken
effect_copter = Den Heli nehmen
effect_slip = 3 zurückrutschen
effect_rex = Rex loslassen
effect_steer = Den Wirbel lenken
effect_shark = Einen Hai neben sich landen lassen
effect_frenzy = Alle Haie beißen lassen
effect_duel = Ein Duell austragen
effect_gain = Einen Stein vom Haufen nehmen

law_sure-footed = Der Wirbel kann nichts anhaben
law_shark-proof = Ein Hai braucht 3 mehr zum Beißen

recap_unit = Erklommene Felder, minus fünf pro Stein
