"""A pack's TOML as text: what would be too costly to parse, plain complaints, and line numbers."""

import re
import tomllib
from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple, TypeAlias

from referee.core.refusals import Illegal
from referee.core.values import Object
from referee.core.wording import Phrase, because, placed

Place: TypeAlias = tuple[str | int, ...]

# tomllib's time and memory grow with the square of the parts in one key. A pack needs three.
MOST_KEY_PARTS = 8

# No closing quote is required, so that an open string cannot be scanned again and again.
_TOKEN = re.compile(
    r"""
    (?P<gap> [ \t]+ | \#[^\n]* )
    | (?P<word>
        "{3} (?: [^"\\] | \\. | "(?!"") )*+ "{0,5}  |  '{3} (?: [^'] | '(?!'') )*+ '{0,5}
        | " (?: [^"\\\n] | \\[^\n] )*+ "?  |  ' [^'\n]*+ '?
        | [^\s"'\#=.,\[\]{}]+
    )
    | (?P<mark> . )
    """,
    re.VERBOSE | re.DOTALL,
)
_BARE_VALUE = re.compile(r"([\w-]+) *= *\[? *$")


class _Token(NamedTuple):
    text: str
    is_word: bool
    line: int


def _tokens(text: str) -> Iterator[_Token]:
    line = 1
    for found in _TOKEN.finditer(text):
        if found.lastgroup != "gap":
            yield _Token(found[0], found.lastgroup == "word", line)
        line += found[0].count("\n")


def parse(text: str, lists: Collection[str]) -> Object:
    """`lists` names the sections that hold several entries."""
    _refuse_long_keys(text)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise Illegal(because("pack-too-deep")) from None
    except ValueError as error:
        raise Illegal(_complaint(str(error), text, lists)) from None


def _refuse_long_keys(text: str) -> None:
    dots = 0
    for token in _tokens(text):
        dots = dots + (token.text == ".") if token.is_word or token.text == "." else 0
        if dots >= MOST_KEY_PARTS:
            raise Illegal(because("pack-long-key", line=token.line, most=MOST_KEY_PARTS))


def _complaint(error: str, text: str, lists: Collection[str]) -> Phrase:
    at = re.search(r" \(at line (\d+), column (\d+)\)$", error)
    if at is None:
        last = text.rstrip("\n").count("\n") + 1
        return because("pack-ends-early", line=last)
    line, column = text.split("\n")[int(at[1]) - 1], int(at[2]) - 1
    key = _BARE_VALUE.search(line[max(0, column - 60) : column])
    header = line.partition("#")[0].strip().strip("[] ")
    if re.search("=[ \\[]*[\u201c\u2018]", line):
        cause = because("pack-curly-quotes")
    elif key and (value := re.match(r"[^,\]}#]{1,40}", line[column:])):
        cause = because("pack-needs-quotes", key=key[1], words=value[0].strip())
    elif header in lists:
        cause = because("pack-two-brackets", section=header)
    elif error.startswith("Cannot overwrite"):
        cause = because("pack-key-twice")
    elif error.startswith("Illegal character '\\n'"):
        cause = because("pack-open-quote")
    else:
        cause = because("pack-not-toml", error=error[: at.start()])
    return placed(because("pack-column", line=at[1], column=at[2]), cause)


def lines(text: str) -> dict[Place, int]:
    """Where each table, key and item of valid TOML begins, which tomllib does not keep."""
    return _Locator(text).found


class _Locator:
    def __init__(self, text: str) -> None:
        self.found: dict[Place, int] = {}
        self._ahead = [_Token("", False, 0), *reversed([*_tokens(text)])]
        self._entries: Counter[Place] = Counter()
        self._table: Place = ()
        while self._ahead[-1].text:
            self._statement()

    def _statement(self) -> None:
        token = self._ahead[-1]
        if token.is_word:
            self._value(self._key(self._table))
        elif self._ahead.pop().text == "[":
            is_entry = self._ahead[-1].text == "[" and self._ahead.pop()
            self._table = self._key(())
            if is_entry:
                listed = self._table[:-1] if isinstance(self._table[-1], int) else self._table
                self._table = (*listed, self._entries[listed])
                self._entries[listed] += 1
                self.found[self._table] = token.line

    def _key(self, place: Place) -> Place:
        """Reads past the `=` or `]` that ends it."""
        while (token := self._ahead.pop()).is_word or token.text == ".":
            if token.is_word:
                place = (*place, token.text.strip("\"'"))
                self.found.setdefault(place, token.line)
                place += (self._entries[place] - 1,) if place in self._entries else ()
        return place

    def _value(self, place: Place) -> None:
        first = self._ahead.pop()
        self.found.setdefault(place, first.line)
        if first.is_word:
            while self._ahead[-1].is_word or self._ahead[-1].text == ".":
                self._ahead.pop()
            return
        item = 0
        while self._ahead[-1].text not in ("]", "}"):
            if self._ahead[-1].text in (",", "\n"):
                self._ahead.pop()
            else:
                self._value((*place, item) if first.text == "[" else self._key(place))
                item += 1
        self._ahead.pop()
