refusal_invalid_name-length = Ein Name braucht { $min } bis { $max } Zeichen.
refusal_invalid_not-a-page = Gib das „next“ der vorigen Seite an.
refusal_invalid_note-length = Eine Notiz darf höchstens { $max } Zeichen haben.
refusal_invalid_required = Diese Angabe fehlt.
refusal_invalid_null = Das darf nicht leer sein.
refusal_invalid_unknown = Unbekanntes Feld.
refusal_invalid_type = Ungültiger Datentyp.
refusal_invalid_string = Kein gültiger Text.
refusal_invalid_integer = Keine gültige ganze Zahl.
refusal_invalid_boolean = Das muss wahr oder falsch sein.
refusal_invalid_not-a-list = Keine gültige Liste.
refusal_invalid_mapping = Kein gültiges Objekt.
refusal_invalid_range = Das muss zwischen { $min } und { $max } liegen.
refusal_invalid_too-low = Das muss { $min_op ->
   *[inclusive] mindestens
    [exclusive] größer als
} { $min } sein.
refusal_invalid_too-high = { $max_op ->
   *[inclusive] Das darf höchstens { $max } sein.
    [exclusive] Das muss kleiner als { $max } sein.
}
refusal_invalid_length = Die Länge muss zwischen { $min } und { $max } liegen.
refusal_invalid_too-long = Das ist länger als die erlaubten { $max }.
refusal_invalid_choice = Das muss eines davon sein: { $choices }.
refusal_invalid_pattern = Der Text hat nicht die erwartete Form.
refusal_http_not-found = Diese Adresse gibt es auf dem Server nicht. Falls du sie eingetippt hast, prüfe sie und versuch es noch einmal.
refusal_http_wrong-method = Diese Methode ist für diese Adresse nicht erlaubt.
refusal_http_bad-request = Der Browser (oder ein Proxy) hat eine Anfrage gesendet, die dieser Server nicht versteht.
