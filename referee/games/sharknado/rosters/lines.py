"""A roster's lines, each with the ways in which it could be read."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from pathlib import Path
from typing import Literal, TypeAlias

from referee.rules import Json, Object, Phrase, Value, load_words, quote, replace

Kind: TypeAlias = Literal["figure", "add-on", "title", "total", "skipped", "unclear"]
UNIT = r"(?:points?|pto?s?|p|puntos|punkte|pkt)\b\.?"

_LONGEST_TEXT = 2000
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\u200b\u2060\ufeff\u00ad]")
_WHOLE = re.compile(rf"\+?(\d{{1,2}}[,.' ]\d{{3}}|\d{{1,9}})(?:[.,]0{{1,2}})?\s*(?:{UNIT})?", re.I)
_EXPONENT = re.compile(r"\d(?:\.\d{1,9})?e\+?0?\d", re.I)


WORDS = load_words(Path(__file__).parent)


def noted(key: str, /, **values: Json) -> Phrase:
    """A roster is read away from any table, so its notes carry their own words."""
    return quote(WORDS[f"roster.{key}"], **values)


class Reading(Value):
    kind: Kind
    name: str = ""
    points: int | None = None
    copies: int = 1
    note: str = ""
    """The keys, under `roster`, of what was assumed, or of why it is unclear."""
    detail: str = ""
    style: str = ""
    """What sets the points off from the name, such as a space, a comma or a unit."""

    @property
    def worth(self) -> int:
        return (self.points or 0) * self.copies if self.kind in ("figure", "add-on") else 0


class Line(Value):
    number: int
    text: str
    reading: Reading
    others: tuple[Reading, ...] = ()
    """What it may be instead. With any, it is a question until a total proves one of them."""
    unit: Object | None = None
    """The rest of what HCUnits knows of it, such as its dial."""

    def read_as(self, kind: Kind, note: str = "", detail: str = "") -> "Line":
        """It keeps its name and points, so that one tap can make it a figure again."""
        read = replace(self.reading, kind=kind, note=note, detail=detail)
        return replace(self, reading=read, others=())

    def noting(self, note: str) -> "Line":
        return replace(self, reading=replace(self.reading, note=self.reading.note or note))

    def maybe(self, note: str, *kinds: Kind) -> "Line":
        """It may be any of these kinds, the likeliest first, as well as what it was taken for."""
        note = self.reading.note if self.in_doubt else note
        first, *rest = (replace(self.reading, kind=kind, note=note) for kind in kinds)
        if self.reading.kind == "unclear":
            return replace(self, others=(*[first] * (first.kind != "figure"), *self.others))
        return replace(self, reading=first, others=(*rest, self.reading, *self.others))

    @property
    def in_doubt(self) -> bool:
        return self.reading.kind == "unclear" or bool(self.others)

    @property
    def choices(self) -> list[Reading]:
        """The likeliest first, and each once. Any line may be no part of the force."""
        distinct: dict[object, Reading] = {}
        for each in (self.reading, *self.others, replace(self.reading, kind="skipped")):
            counted = each.kind in ("figure", "add-on")
            if each.kind != "unclear" and not (counted and each.points is None):
                distinct.setdefault(counted and (each.kind, each.points, each.copies), each)
        return list(distinct.values())

    def unless(self, faults: Mapping[str, object], detail: str = "") -> "Line":
        """The first of these faults that it has makes it a question."""
        return next((self.read_as("unclear", why, detail) for why in faults if faults[why]), self)


def worth(lines: list[Line]) -> int:
    return sum(line.reading.worth for line in lines)


def tidy(text: str) -> str:
    visible = _INVISIBLE.sub("", text[:_LONGEST_TEXT])
    return " ".join(unicodedata.normalize("NFC", visible).split())


def plain_words(text: str) -> str:
    """A heading or a power's name, whatever its case and punctuation."""
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", tidy(text)).casefold()))


def whole_number(cell: str) -> int | None:
    """As people and spreadsheets write one: 35, 35.0, 35 pts, 1,000, 3.5E+01, '35 or ="35"."""
    text = tidy(cell).lstrip("='\" ").rstrip('"*')
    if _EXPONENT.fullmatch(text):
        return int(value) if (value := Decimal(text)) % 1 == 0 else None
    found = _WHOLE.fullmatch(text)
    return int(re.sub(r"\D", "", found[1])) if found else None
