tape_seconds = { $n ->
    [one] { $n } Sekunde
   *[other] { $n } Sekunden
}
tape_minutes = { $n ->
    [one] { $n } Minute
   *[other] { $n } Minuten
}
tape_ready = Spul das Band an den Anfang und leg den Finger auf Play.
tape_counting-in = { NAME($seat) } startet den Countdown. Bei null läuft das Band.
tape_end = Ende des Bandes
tape_has-it-ended = Die Uhr ist abgelaufen. Ist das Band zu Ende?
tape_ended = Das Band ist zu Ende
tape_confirmed = { NAME($seat) } bestätigt, dass das Band zu Ende ist.
tape_order = Einen Befehl vom echten Band oder einer echten Karte eintragen
tape_ordered = Dr Mastiff befiehlt { NAME($seats) }: { WORD("effect", $effect) }.
tape_unfitting = Der Befehl „{ WORD("effect", $effect) }“ ändert nichts.
tape_everyone = Alle
tape_screened = Ein Bildschirm spielt euer Band ab, im Takt der Uhr.
tape_unscreened = Kein Bildschirm spielt mehr euer Band ab.
tape_demand = Dr Mastiff will eine Antwort. Schnell!
tape_defy = Schweigen und büßen
tape_replied = { NAME($seat) } antwortet: „{ PINNED($reply) }“
tape_unanswered = { NAME($seat) } antwortet Dr Mastiff nicht und büßt dafür.
tape_heeded = Dr Mastiff hat seine Antwort: „{ PINNED($reply) }“
tape_unheard = Die Zeit für die Antwort ist um. Wer geschwiegen hat, zahlt.
tape_if-able = { $order } Gehorche, wenn du kannst.
tape_title_promote = Jeder Übrige Hohlkopf
tape_title_leader = Wer Vorn Liegt
tape_title_last = Wer Hinten Liegt
tape_title_current = Wer Gerade Zieht
tape_title_filthiest = Oberschmutzfink
tape_title_escaping = Wer Höchstens Einen Stein Hat

tape_file_loaded = Euer Band
tape_file_ended = Euer Band, das am Ende angekommen ist
tape_file_over = Dein Band, und jemand sagt, dass es zu Ende ist

tape_field_who = Wer
tape_field_order = Was zu tun ist
