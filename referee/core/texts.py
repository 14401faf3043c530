"""Free text is salted and kept apart. Records hold only a reference, so exports can omit it."""

import hashlib
import re
import unicodedata
from collections.abc import Container
from functools import lru_cache

from referee.core.values import Value

_REFERENCE = re.compile(r"text:[0-9a-f]{64}")


class SaltedText(Value):
    salt: str
    text: str
    public: bool
    """Names and notes are public; what a player wrote in secret is not."""

    def reference(self) -> str:
        salted = b"referee/text/1" + bytes.fromhex(self.salt) + bytes([self.public])
        return "text:" + hashlib.sha256(salted + self.text.encode()).hexdigest()


def is_reference(value: object) -> bool:
    return isinstance(value, str) and _REFERENCE.fullmatch(value) is not None


# Only these marks are accents. In other scripts a mark can make another name.
_ACCENTS = re.compile("[\u0300-\u036f]")
_STROKED = str.maketrans("øłđħ\u0131", "oldhi")


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same for a name however its case, accents and spaces were typed."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", name.casefold()))
    return " ".join(plain.translate(_STROKED).split())


def unlike(name: str, taken: Container[str]) -> str:
    """The name, numbered if its key is taken."""
    shown, number = name, 1
    while name_key(shown) in taken:
        number += 1
        shown = f"{name} ({number})"
    return shown
