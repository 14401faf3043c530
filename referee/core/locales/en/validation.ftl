# What marshmallow and Flask refuse.

refusal_invalid_name-length = A name needs from { $min } to { $max } characters.
refusal_invalid_not-a-page = Give the “next” of the page before.
refusal_invalid_note-length = A note can have at most { $max } characters.
refusal_invalid_required = Missing data for required field.
refusal_invalid_null = Field may not be null.
refusal_invalid_unknown = Unknown field.
refusal_invalid_type = Invalid input type.
refusal_invalid_string = Not a valid string.
refusal_invalid_integer = Not a valid integer.
refusal_invalid_boolean = Not a valid boolean.
refusal_invalid_not-a-list = Not a valid list.
refusal_invalid_mapping = Not a valid mapping type.
refusal_invalid_range = Must be { $min_op ->
   *[inclusive] greater than or equal to
    [exclusive] greater than
} { $min } and { $max_op ->
   *[inclusive] less than or equal to
    [exclusive] less than
} { $max }.
refusal_invalid_too-low = Must be { $min_op ->
   *[inclusive] greater than or equal to
    [exclusive] greater than
} { $min }.
refusal_invalid_too-high = Must be { $max_op ->
   *[inclusive] less than or equal to
    [exclusive] less than
} { $max }.
refusal_invalid_length = Length must be between { $min } and { $max }.
refusal_invalid_too-long = Longer than maximum length { $max }.
refusal_invalid_choice = Must be one of: { $choices }.
refusal_invalid_pattern = String does not match expected pattern.
refusal_http_not-found = The requested URL was not found on the server. If you entered the URL manually please check your spelling and try again.
refusal_http_wrong-method = The method is not allowed for the requested URL.
refusal_http_bad-request = The browser (or proxy) sent a request that this server could not understand.
