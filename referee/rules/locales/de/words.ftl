who_host = Der Gastgeber
who_referee = Der Schiri
who_device = Das Gerät
who_game = Das Spiel

table_opened = Der Tisch ist eröffnet.
table_closed = Der Tisch ist geschlossen, und seine Geheimnisse liegen offen.
table_configured = Der Gastgeber ändert die Einstellungen.
table_closing = { NAME($seat) } möchte den Tisch schließen, damit die Würfel geprüft werden können.
table_rematch = Der Gastgeber ruft zur Revanche auf.
table_wait = Weiter

seat_taken = { TEXT($name) } setzt sich.
seat_kit = { NAME($seat) } hat die eigenen Sachen bereit.
seat_renamed = Jemand heißt jetzt { TEXT($name) }.
seat_removed = Jemand verlässt den Tisch.
seat_moved = { NAME($seat) } wechselt auf ein anderes Handy.
seat_to-bot = Ein Bot übernimmt für { NAME($seat) }.
seat_asked = { TEXT($name) } bittet um den Platz von { NAME($seat) }.
seat_asked-to-join = { TEXT($name) } möchte mitspielen.
seat_given = { TEXT($name) } übernimmt von einem Bot.
seat_promised = { TEXT($name) } hat einen Platz in der Revanche.
seat_out = { NAME($seat) } macht Pause.
seat_in = { NAME($seat) } ist wieder dabei.
seat_ordered = Die Reihenfolge ist { NAME($seats) }.

host_changed = { NAME($seat) } ist jetzt Gastgeber.
host_claimed = { NAME($seat) } möchte Gastgeber werden.
host_objected = { NAME($seat) } widerspricht, also bleibt der Gastgeber.

game_started = Die Partie beginnt.
game_paused = Die Partie ist pausiert.
game_outage = Der Schiri war weg, deshalb ist die Partie mit ihrer Restzeit pausiert.
game_fault = Beim Schiri ist ein eigener Fehler aufgetreten, deshalb ist die Partie pausiert. Korrigiert den Stand oder spult zurück, und setzt dann fort.
game_resumed = Es geht weiter.
game_rewound = Die Partie geht auf den früheren Stand zurück.
game_over = { NAME($winners) } gewinnt!
game_shared = { NAME($winners) } gewinnen!
game_lost = Das Spiel gewinnt.
game_finished = { NAME($seat) } beendet die Partie hier.
game_conceded = { NAME($seat) } gibt auf.
game_no-result = Die Partie endet ohne Ergebnis.
game_reopened = Die Partie ist doch noch nicht vorbei.

turn_started = { NAME($seat) } ist dran.
turn_skipped = Der Gastgeber überspringt { NAME($seat) }.
turn_stalled = Der Tisch hat lange genug gewartet, also wird { NAME($seat) } übersprungen.
turn_fact = Wer dran ist

dice_rolled = { NAME($seat) } würfelt { $faces }.
dice_declared = { NAME($seat) } würfelt { $faces } mit echten Würfeln.
dice_hidden = { NAME($seat) } wirft verdeckt { $dice } Würfel.
dice_left-to-the-app = der Wurf der App

prompt_timed-out = Die Zeit von { NAME($seat) } ist abgelaufen.

record_corrected = { NAME($seat) } korrigiert den Stand.
record_why = { NAME($seat) } korrigiert den Stand: { TEXT($note) }
record_changed = { $change }.
record_change = { $what }: vorher { $was }, jetzt { $now }
record_changes = { $what }. { $parts }
record_unchanged = { $what }: unverändert
record_field = { $what }: { $now }
record_nothing = nichts zu melden
record_none = keine
record_secret = etwas Geheimes
record_dropped = Was { NAME($seat) } in diesem Zug begonnen hatte, wird verworfen.
record_dropped-roll = Der Wurf von { NAME($seat) } ({ $faces }) wird verworfen.
record_kept = { NAME($seat) } lässt den Stand, wie er ist.

rules_changed = Der Schiri wurde aktualisiert.

step_restarted = Das Update hat diesen Teil des Zuges geändert, also beginnt er neu.

entry_undone = { NAME($seat) } nimmt den letzten Spielzug zurück.
entry_amended = { NAME($seat) } meinte: { $meant }.
entry_holding = { $moves ->
    [one] Lasst das Brett, wie es ist: Der spätere Spielzug bleibt erhalten und folgt auf die neue Antwort.
   *[other] Lasst das Brett, wie es ist: { $moves } spätere Spielzüge bleiben erhalten und folgen auf die neue Antwort.
}
entry_secret = etwas anderes, das geheim bleibt

dispute_opened = { NAME($seat) } ficht einen Spielzug an.
dispute_proposal = { NAME($seat) } sagt, richtig wäre gewesen: { $meant }.
dispute_correction = { NAME($seat) } bittet um eine Korrektur. { $meant }.
dispute_finish = { NAME($seat) } möchte die Partie hier beenden. { $meant }
dispute_why = { NAME($seat) } ficht einen Spielzug an: { TEXT($note) }
dispute_of-a-rewind = { NAME($seat) } möchte das Zurückspulen aufheben.
dispute_settled = Der Tisch hat entschieden: { $verdict }.

vote_ballot = { NAME($seat) } ficht das an. Zurücknehmen, mit allem, was folgte?
vote_cast = { NAME($seat) } stimmt ab: { $verdict }.
vote_together = { NAME($seat) } stimmen ab: { $verdict }.
vote_on-a-proposal = { NAME($seat) } sagt, richtig wäre gewesen: { $meant }. Ändern?
vote_on-a-correction = { NAME($seat) } bittet um eine Korrektur. Übernehmen?
vote_on-a-finish = { NAME($seat) } möchte die Partie hier beenden. Einverstanden?
vote_on-a-one-move = { NAME($seat) } ficht nur diesen Spielzug an. Neu spielen und behalten, was folgte?
vote_on-a-rewind = { NAME($seat) } möchte das Zurückspulen aufheben. Diese Spielzüge zurückholen?
vote_extended = { NAME($seat) } bittet um mehr Zeit.
vote_interrupted = Der Schiri war weg, deshalb behält die Abstimmung ihre Restzeit.
vote_timed-out = Die Zeit zum Abstimmen ist um.

verdict_move_stand = Gelten lassen
verdict_move_rewind = Davor zurückspulen
verdict_move_correct = Den Stand korrigieren

verdict_proposal_stand = Nein, gelten lassen
verdict_proposal_rewind = Ja, ändern
verdict_one-move_stand = Nein, gelten lassen
verdict_one-move_rewind = Ja, neu spielen
verdict_correction_stand = Nein, so lassen
verdict_correction_rewind = Ja, korrigieren
verdict_finish_stand = Nein, weiterspielen
verdict_finish_rewind = Ja, beenden

verdict_rewind_stand = Nein, zurückgespult lassen
verdict_rewind_rewind = Ja, zurückholen
stake_roll = Der Wurf von { NAME($seat) } ({ $faces }) würde verworfen.
stake_card = Was die App für { NAME($seat) } gezeigt hat, würde verworfen.
stake_unseats = Der Sieg von { NAME($seats) } wäre dahin.
stake_decides = Es würde die Partie entscheiden.

recap_unit = Punkte

pack_untitled = Paket ohne Titel
pack_built-in = Eingebautes Paket
