"""Users' text on a terminal."""

import re

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """One line, in which nothing can move the cursor, recolour or reorder what follows."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
