language = Español
list_more = { $items }, { $next }
list_last = { INITIAL($last) ->
    [i] { $items } e { $last }
   *[other] { $items } y { $last }
}
left-out = (omitido)
placed = { $where }: { $why }
pinned = { PINNED($text) }
just_value = { $value }
just_name = { NAME($seat) }
just_text = { TEXT($text) }
