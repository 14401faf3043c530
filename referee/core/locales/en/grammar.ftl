# This language's own name for itself.
language = English
# A list is built from the left: every item but the last is added with list_more.
list_more = { $items }, { $next }
list_last = { $items } and { $last }
# Stands for a name or a note that an export does not hold.
left-out = (left out)
# A complaint, after the field or the line that it is about.
placed = { $where }: { $why }
# A text from a pack.
pinned = { PINNED($text) }
# A value, a player's name or free text, with no sentence around it.
just_value = { $value }
just_name = { NAME($seat) }
just_text = { TEXT($text) }
