who_host = El anfitrión
who_referee = El árbitro
who_device = El aparato
who_game = El juego

table_opened = La mesa está abierta.
table_closed = La mesa está cerrada, y sus secretos quedan a la vista.
table_configured = El anfitrión cambia los ajustes.
table_closing = { NAME($seat) } pide cerrar la mesa para poder comprobar sus dados.
table_rematch = El anfitrión convoca una revancha.
table_wait = Seguir

seat_taken = { TEXT($name) } se sienta.
seat_kit = { NAME($seat) } ya ha traído lo suyo.
seat_renamed = Un jugador se llama ahora { TEXT($name) }.
seat_removed = Un jugador deja la mesa.
seat_moved = { NAME($seat) } pasa a otro teléfono.
seat_to-bot = Un bot sustituye a { NAME($seat) }.
seat_asked = { TEXT($name) } pide el asiento de { NAME($seat) }.
seat_asked-to-join = { TEXT($name) } pide unirse.
seat_given = { TEXT($name) } sustituye a un bot.
seat_promised = { TEXT($name) } tiene asiento en la revancha.
seat_out = { NAME($seat) } se retira por ahora.
seat_in = { NAME($seat) } ha vuelto.
seat_ordered = El orden de juego es { NAME($seats) }.

host_changed = { NAME($seat) } hace ahora de anfitrión.
host_claimed = { NAME($seat) } pide hacer de anfitrión.
host_objected = { NAME($seat) } se opone, así que el anfitrión no cambia.

game_started = Empieza la partida.
game_paused = La partida está en pausa.
game_outage = El árbitro se ausentó, así que la partida queda en pausa con el tiempo que tenía.
game_fault = El árbitro ha tenido un fallo propio, así que la partida queda en pausa. Corrijan el registro o retrocedan, y luego reanuden.
game_resumed = La partida continúa.
game_rewound = La partida vuelve a como estaba antes.
game_over = ¡Gana { NAME($winners) }!
game_shared = ¡Ganan { NAME($winners) }!
game_lost = Gana el juego.
game_finished = { NAME($seat) } termina aquí la partida.
game_conceded = { NAME($seat) } se rinde.
game_no-result = La partida termina sin resultado.
game_reopened = Resulta que la partida no ha terminado.

turn_started = Le toca a { NAME($seat) }.
turn_skipped = El anfitrión salta a { NAME($seat) }.
turn_stalled = La mesa ya ha esperado bastante, así que se salta a { NAME($seat) }.
turn_fact = A quién le toca

dice_rolled = { NAME($seat) } saca { $faces }.
dice_declared = { NAME($seat) } saca { $faces } con dados de verdad.
dice_hidden = { $dice ->
    [one] { NAME($seat) } tira { $dice } dado en secreto.
   *[other] { NAME($seat) } tira { $dice } dados en secreto.
}
dice_left-to-the-app = la tirada de la app

prompt_timed-out = A { NAME($seat) } se le acabó el tiempo.

record_corrected = { NAME($seat) } corrige el registro.
record_why = { NAME($seat) } corrige el registro: { TEXT($note) }
record_changed = { $change }.
record_change = { $what }: antes { $was }, ahora { $now }
record_changes = { $what }. { $parts }
record_unchanged = { $what }: sin cambios
record_field = { $what }: { $now }
record_nothing = nada que anotar
record_none = nada
record_secret = algo secreto
record_dropped = Se descarta lo que { NAME($seat) } había empezado en este turno.
record_dropped-roll = Se descarta la tirada de { NAME($seat) }: { $faces }.
record_kept = { NAME($seat) } deja el registro como está.

rules_changed = El árbitro se ha actualizado.

step_restarted = La actualización cambió esta parte del turno, así que empieza de nuevo.

entry_undone = { NAME($seat) } deshace su última jugada.
entry_amended = { NAME($seat) } quería decir: { $meant }.
entry_holding = { $moves ->
    [one] Dejen el tablero como está: la jugada posterior se conserva y seguirá a la nueva respuesta.
   *[other] Dejen el tablero como está: las { $moves } jugadas posteriores se conservan y seguirán a la nueva respuesta.
}
entry_secret = otra cosa, que sigue en secreto

dispute_opened = { NAME($seat) } impugna una jugada.
dispute_proposal = { NAME($seat) } dice que debió ser: { $meant }.
dispute_correction = { NAME($seat) } pide una corrección. { $meant }.
dispute_finish = { NAME($seat) } pide terminar aquí la partida. { $meant }
dispute_why = { NAME($seat) } impugna una jugada: { TEXT($note) }
dispute_of-a-rewind = { NAME($seat) } pide anular el retroceso.
dispute_settled = La mesa ha decidido: { $verdict }.

vote_ballot = { NAME($seat) } impugna esta jugada. ¿La deshacemos, con todo lo que siguió?
vote_cast = { NAME($seat) } vota: { $verdict }.
vote_together = { NAME($seat) } votan: { $verdict }.
vote_on-a-proposal = { NAME($seat) } dice que debió ser: { $meant }. ¿Lo cambiamos?
vote_on-a-correction = { NAME($seat) } pide una corrección. ¿La hacemos?
vote_on-a-finish = { NAME($seat) } pide terminar aquí la partida. ¿Estás de acuerdo?
vote_on-a-one-move = { NAME($seat) } impugna solo esta jugada. ¿La repetimos y conservamos lo que siguió?
vote_on-a-rewind = { NAME($seat) } quiere anular el retroceso. ¿Recuperamos esas jugadas?
vote_extended = { NAME($seat) } pide más tiempo.
vote_interrupted = El árbitro se ausentó, así que la votación conserva el tiempo que tenía.
vote_timed-out = Se acabó el tiempo para votar.

verdict_move_stand = Mantenerla
verdict_move_rewind = Retroceder a antes
verdict_move_correct = Corregir el registro

verdict_proposal_stand = No, mantenerlo
verdict_proposal_rewind = Sí, cambiarlo
verdict_one-move_stand = No, mantenerlo
verdict_one-move_rewind = Sí, repetirla
verdict_correction_stand = No, dejarlo
verdict_correction_rewind = Sí, corregirlo
verdict_finish_stand = No, seguir jugando
verdict_finish_rewind = Sí, terminarla

verdict_rewind_stand = No, mantener el retroceso
verdict_rewind_rewind = Sí, recuperarlas
stake_roll = Se descartaría la tirada de { NAME($seat) }: { $faces }.
stake_card = Se descartaría lo que la app mostró para { NAME($seat) }.
stake_unseats = Se le quitaría la victoria a { NAME($seats) }.
stake_decides = Decidiría la partida.

recap_unit = Puntos

pack_untitled = Paquete sin título
pack_built-in = Paquete incluido
