"""Content packs: data only, checked against a game's vocabulary."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from itertools import islice
from pathlib import Path
from typing import Any

from marshmallow import ValidationError, fields

from referee.core.refusals import Refusal
from referee.core.wording import placed
from referee.mechanisms.effects import Vocabulary
from referee.mechanisms.packs import timings, toml_text
from referee.mechanisms.packs.sections import FATE_KINDS, common_sections
from referee.mechanisms.packs.toml_text import Place
from referee.mechanisms.packs.values import WORDS, Entry
from referee.rules import (
    Illegal,
    Json,
    Object,
    Phrase,
    TooLarge,
    because,
    decode_text,
    joined,
    pinned,
    quote,
)
from referee.rules.complaints import reason_of

BUILT_IN = "pack.toml"
"""The name of a game's own pack, in its folder."""
UNTITLED = "Untitled pack"
MOST_CHARACTERS = 750_000
MOST_BYTES = 4 * (MOST_CHARACTERS + 1)
_MOST_COMPLAINTS = 10
_MOST_MISTAKES = 100
_TOO_LARGE = because("pack-too-large", most=MOST_CHARACTERS)
_SETTINGS = ("title", "language", "extends", "clock")


class PackFormat:
    """One game's packs. A section that a pack leaves out comes from the built-in one."""

    def __init__(
        self,
        folder: Path,
        vocabulary: Vocabulary,
        sections: Mapping[str, fields.Field[Any]] | None = None,
        powers: Mapping[str, str] | None = None,
    ) -> None:
        """`powers` gives the catalogue's key for the name of each."""
        self._vocabulary, self._powers = vocabulary, powers or {}
        self._path = folder / BUILT_IN
        self._schema = Entry.from_dict({**common_sections(vocabulary), **(sections or {})})

    @cached_property
    def built_in(self) -> Object:
        return self.parse(self._path.read_text("utf-8"))

    def readers(self, words: Mapping[str, str]) -> dict[str, Callable[[bytes], Object]]:
        """For `Game.readers`."""
        return {"pack": partial(self.preview, words=words), "box": self.proofread}

    def parse(self, text: str) -> Object:
        """The sections that this pack has, or a refusal with each place and cause."""
        return self._read(text)[0]

    @cached_property
    def _sections(self) -> list[str]:
        return [name for name in self._schema().fields if name not in _SETTINGS]

    def _read(self, text: str) -> tuple[Object, list[int]]:
        """Also the lines of a caption file that were not understood."""
        text, sections = _unpasted(text), self._sections
        given, lines, unread = timings.read(text) or (toml_text.parse(text, sections), None, [])
        try:
            pack: Object = self._schema().load(given)
        except ValidationError as error:
            raise Illegal(_complaints(error.messages, lines or toml_text.lines(text))) from None
        if not (pack.keys() & sections or pack.get("extends")):
            raise Illegal(because("pack-empty", sections=", ".join(sections)))
        if pack.pop("clock", "up") == "down":
            for cue in pack.get("cues", ()):
                if "at_ms" in cue:
                    cue["left_ms"] = cue.pop("at_ms")
        return {"title": UNTITLED} | pack, unread

    def proofread(self, data: bytes) -> Object:
        """For an editor, whose user sees no lines: each mistake, with the place of its field."""
        found = self._schema().validate(toml_text.parse(_unpasted(_text_of(data)), self._sections))
        causes = islice(_causes(found), _MOST_MISTAKES)
        return {"mistakes": [{"place": at, "text": reason_of(cause)} for at, cause in causes]}

    def preview(self, data: bytes, words: Mapping[str, str] | None = None) -> Object:
        """What an owner's file holds, and its text for the `pack` option."""
        text = _text_of(data)
        (pack, unread), lines = self._read(text), text.split("\n")
        counts = {name: len(entries) for name, entries in pack.items() if name not in _SETTINGS}
        if "weapons" in pack:
            counts["weapons"] = sum(map(len, pack["weapons"]))
        return {
            "title": pack["title"],
            "counts": counts,
            "built_in": [name for name in self.built_in if name not in pack],
            "extends": pack.get("extends", False),
            "counts_down": any("left_ms" in cue for cue in pack.get("cues", ())),
            "unread": [
                {"line": number, "text": lines[number - 1].strip()[:80]}
                for number in unread[:_MOST_COMPLAINTS]
            ],
            "more_unread": len(unread[_MOST_COMPLAINTS:]),
            "text": text,
            "pack": pack,
            "editor": self._for_an_editor(words or {}),
        }

    def _for_an_editor(self, words: Mapping[str, str]) -> Object:
        """All that an entry may say, labelled, and the Rangers that an owner would start from."""

        def choice(name: str, key: str, **more: Json) -> Object:
            return {"value": name, "label": quote(words.get(key, name)), **more}

        known = self._vocabulary
        return {
            "effects": [choice(name, f"effect.{name}") for name in known.effects],
            "targets": [
                choice(name, f"target.{name}", personal=target.personal)
                for name, target in known.targets.items()
            ],
            "laws": [choice(name, f"law.{name}") for name in known.laws],
            "kinds": [choice(name, f"fate.kind.{name}") for name in FATE_KINDS],
            "powers": [choice(name, key) for name, key in self._powers.items()],
            "rangers": self.built_in.get("rangers"),
            "title": pinned(self.built_in["title"]),
        }

    def pin(self, options: Object) -> Object:
        """For the options' `post_load`: swaps the `pack` option for the table's whole content."""
        options = dict(options)
        text = options.pop("pack")
        try:
            own = self.parse(decode_text(text.encode(errors="replace"))) if text else {}
        except Refusal as refusal:
            raise ValidationError([refusal.reason], "pack") from None
        if own.pop("extends", False):
            own |= {name: self.built_in[name] + own.get(name, []) for name in ("fate", "cues")}
        return options | {"content": self.built_in | own}


def pack_option() -> fields.String:
    about = {"title": WORDS["option.pack"], "file": "pack"}
    return fields.String(load_default=None, metadata=about)


def _text_of(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise TooLarge(_TOO_LARGE)
    return decode_text(data)


def _unpasted(text: str) -> str:
    """Without what a web page or a chat adds: odd spaces and a code fence. No line moves."""
    if len(text) > MOST_CHARACTERS:
        raise TooLarge(_TOO_LARGE)
    text = re.sub("[\u00a0\u2000-\u200a\u202f\u3000]", " ", text)
    return re.sub(r"^ *```\w* *$", "", text, flags=re.MULTILINE)


def _complaints(messages: Json, lines: Mapping[Place, int]) -> Phrase:
    found = list(_causes(messages))
    named = [_named(place, lines, reason_of(cause)) for place, cause in found[:_MOST_COMPLAINTS]]
    more = len(found) - len(named)
    return joined([*named, because("pack-more", n=more)] if more else named, "\n")


def _causes(messages: Json, place: Place = ()) -> Iterator[tuple[Place, str | Phrase]]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _causes(inner, place if key == "_schema" else (*place, key))
    elif isinstance(messages, list):
        for inner in messages:
            yield from _causes(inner, place)
    else:
        yield place, messages


def _named(place: Place, lines: Mapping[Place, int], cause: Phrase) -> Phrase:
    """Such as "line 40, cues #3, do #1: ". People count from one. What is missing has no line
    of its own, and takes its entry's."""
    path = "".join(f" #{step + 1}" if isinstance(step, int) else f", {step[:40]}" for step in place)
    known = (lines[place[:n]] for n in range(len(place), 0, -1) if place[:n] in lines)
    if line := next(known, None):
        return placed(because("pack-line", line=line, path=path), cause)
    return placed(path.removeprefix(", "), cause) if path else cause
