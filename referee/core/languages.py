"""The languages that the server speaks, and which of them a caller gets."""

import re
from collections.abc import Callable
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import TypeAlias

from babel import Locale, numbers

from referee.core.values import Value

Language: TypeAlias = str
"""A tag, such as "es"."""

ENGLISH = "en"
PSEUDO = "ar-XB"
"""English made longer and right to left, for tests. No menu offers it."""

_LONGEST_HEADER = 500
TAG = r"[A-Za-z]{2,8}(?:-[A-Za-z0-9]{1,8})*"
_RANGE = re.compile(rf"({TAG})(?:\s*;\s*q\s*=\s*([01](?:\.\d*)?))?")


@cache
def shipped() -> tuple[str, ...]:
    """English, and then the tag of every other folder in `locales/`."""
    folders = (Path(__file__).parent / "locales").iterdir()
    return (ENGLISH, *sorted(f.name for f in folders if f.is_dir() and f.name != ENGLISH))


def choose(wanted: object) -> Language:
    """The best that we have for a tag or an `Accept-Language` header, or else English."""
    header = wanted if isinstance(wanted, str) else ""
    return _best(header[:_LONGEST_HEADER].lower().replace("_", "-"))


@lru_cache(maxsize=256)
def _best(header: str) -> Language:
    spoken = {tag.lower(): tag for tag in (*shipped(), PSEUDO)}
    ranges = filter(None, (_RANGE.fullmatch(each.strip()) for each in header.split(",")))
    weighted = [(found[1], float(found[2] or 1)) for found in ranges]
    for tag, weight in sorted(weighted, key=lambda each: -each[1]):
        while tag and weight:
            if tag in spoken:
                return spoken[tag]
            tag = tag.rpartition("-")[0]
    return ENGLISH


class Grammar(Value):
    plural: Callable[[float], str]
    """A number's CLDR category, such as "one" or "few"."""
    grouped: Callable[[float], str]
    """A number with marks between its thousands."""
    right_to_left: bool


@cache
def grammar(language: Language) -> Grammar:
    locale = Locale.parse(ENGLISH if language == PSEUDO else language, sep="-")
    grouped = partial(numbers.format_decimal, locale=locale)
    right_to_left = language == PSEUDO or locale.text_direction == "rtl"
    return Grammar(lru_cache(locale.plural_form), grouped, right_to_left)
