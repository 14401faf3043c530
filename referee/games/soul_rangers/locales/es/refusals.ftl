refusal_no-keystone-there = { $colour ->
    [purple] El árbitro no tiene ahí ninguna Piedra morada.
    [yellow] El árbitro no tiene ahí ninguna Piedra amarilla.
    [orange] El árbitro no tiene ahí ninguna Piedra naranja.
    [blue] El árbitro no tiene ahí ninguna Piedra azul.
    [red] El árbitro no tiene ahí ninguna Piedra roja.
   *[green] El árbitro no tiene ahí ninguna Piedra verde.
}
refusal_powers-must-differ = Cada color necesita un poder distinto.
refusal_wrong-segments = Elige { $n } sectores de color, uno por jugador.

refusal_pack-kind-clash = Una carta del tipo { $kind } no lleva { $key }.
refusal_pack-lasting-target = Una carta permanente es para 'you' o 'everyone'.
refusal_pack-demand-needs-cost = Una exigencia necesita un 'do': lo que cuesta callar.
refusal_pack-cue-clash = Una intervención lleva { $one } o { $other }, no ambos.
refusal_pack-repeat = El número { $number } tiene el mismo valor en { $key }.
