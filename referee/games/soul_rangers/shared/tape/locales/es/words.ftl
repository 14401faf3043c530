tape_seconds = { $n ->
    [one] { $n } segundo
   *[other] { $n } segundos
}
tape_minutes = { $n ->
    [one] { $n } minuto
   *[other] { $n } minutos
}
tape_ready = Rebobina la cinta hasta el principio y pon el dedo en Play.
tape_counting-in = { NAME($seat) } inicia la cuenta atrás. La cinta empieza en el cero.
tape_end = Fin de la cinta
tape_has-it-ended = El reloj ha llegado al final. ¿Ha terminado la cinta?
tape_ended = La cinta ha terminado
tape_confirmed = { NAME($seat) } confirma que la cinta ha terminado.
tape_order = Anotar una orden de la cinta o de una carta de verdad
tape_ordered = Dr Mastiff ordena a { NAME($seats) }: { WORD("effect", $effect) }.
tape_unfitting = La orden «{ WORD("effect", $effect) }» no cambia nada.
tape_everyone = Todos
tape_screened = Una pantalla reproduce la cinta, al compás del reloj.
tape_unscreened = Ninguna pantalla reproduce ya la cinta.
tape_demand = Dr Mastiff quiere una respuesta. ¡Rápido!
tape_defy = Callar y pagar
tape_replied = { NAME($seat) } responde: «{ PINNED($reply) }»
tape_unanswered = { NAME($seat) } no responde a Dr Mastiff, y lo paga.
tape_heeded = El Dr Mastiff tiene su respuesta: «{ PINNED($reply) }»
tape_unheard = Se acabó el tiempo para responder. Quien haya callado, paga.
tape_if-able = { $order } Obedece si puedes.
tape_title_promote = Todo Zoquete Que Quede
tape_title_leader = Quien Vaya Ganando
tape_title_last = Quien Vaya Último
tape_title_current = Quien Esté Moviendo
tape_title_filthiest = Su Mugrienta Majestad
tape_title_escaping = Quien Tenga Una Piedra O Ninguna

tape_file_loaded = La cinta
tape_file_ended = La cinta, que ha llegado al final
tape_file_over = Tu cinta, y un jugador dice que ha terminado

tape_field_who = Quién
tape_field_order = Qué debe hacer
