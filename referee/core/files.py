"""Text as people really save it."""

import logging

from bs4 import UnicodeDammit

from referee.core.refusals import Illegal
from referee.core.wording import because

# It warns that an empty file could not be decoded.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def decode_text(data: bytes) -> str:
    """UTF-8, Windows-1252, or whatever a byte-order mark names, in any line endings."""
    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup
    if text is None or "\0" in text:
        raise Illegal(because("not-text"))
    return text.replace("\r\n", "\n").replace("\r", "\n")
