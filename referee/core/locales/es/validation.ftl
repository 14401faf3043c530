refusal_invalid_name-length = Un nombre debe tener de { $min } a { $max } caracteres.
refusal_invalid_not-a-page = Indica el «next» de la página anterior.
refusal_invalid_note-length = Una nota puede tener como mucho { $max } caracteres.
refusal_invalid_required = Falta este dato obligatorio.
refusal_invalid_null = No puede quedar vacío.
refusal_invalid_unknown = Campo desconocido.
refusal_invalid_type = Tipo de dato no válido.
refusal_invalid_string = No es un texto válido.
refusal_invalid_integer = No es un número entero válido.
refusal_invalid_boolean = Debe ser verdadero o falso.
refusal_invalid_not-a-list = No es una lista válida.
refusal_invalid_mapping = No es un objeto válido.
refusal_invalid_range = Debe estar entre { $min } y { $max }.
refusal_invalid_too-low = Debe ser { $min_op ->
   *[inclusive] al menos
    [exclusive] mayor que
} { $min }.
refusal_invalid_too-high = Debe ser { $max_op ->
   *[inclusive] como mucho
    [exclusive] menor que
} { $max }.
refusal_invalid_length = Su longitud debe estar entre { $min } y { $max }.
refusal_invalid_too-long = Supera la longitud máxima de { $max }.
refusal_invalid_choice = Debe ser uno de estos: { $choices }.
refusal_invalid_pattern = El texto no tiene la forma esperada.
refusal_http_not-found = Esa dirección no existe en este servidor. Si la escribiste tú, revísala y prueba otra vez.
refusal_http_wrong-method = Ese método no se permite en esta dirección.
refusal_http_bad-request = El navegador (o un proxy) envió una petición que este servidor no entiende.
