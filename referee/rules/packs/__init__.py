"""Content packs: data only, as TOML, subtitles or a list of times."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from marshmallow import ValidationError, fields, validate

from referee.core.files import decode_text
from referee.core.languages import TAG
from referee.core.refusals import Illegal, TooLarge
from referee.core.values import Json, Object
from referee.core.wording import Phrase, because, joined, pinned, placed, say
from referee.rules.complaints import complaint, reason_of
from referee.rules.options import FileOption
from referee.rules.packs import timings, toml_text
from referee.rules.packs.toml_text import Place
from referee.rules.packs.values import WORDS, CueEntry, Entry, Prose, Several, Word

MOST_CUES = 3000
UNTITLED, _BUILT_IN = "Untitled pack", "Built-in pack"
_OUR_TITLES = {UNTITLED: say("pack.untitled"), _BUILT_IN: say("pack.built-in")}
MOST_CHARACTERS = 750_000
MOST_BYTES = 4 * (MOST_CHARACTERS + 1)
_MOST_COMPLAINTS = 10
_MOST_MISTAKES = 100
_TOO_LARGE = because("pack-too-large", most=MOST_CHARACTERS)
_SETTINGS: dict[str, fields.Field[Any]] = {
    "title": Prose(60),
    "language": Prose(35, validate=validate.Regexp(rf"{TAG}\Z", error=complaint("language"))),
    "extends": fields.Boolean(error_messages={"invalid": complaint("true-or-false")}),
    "clock": Word(("up", "down")),
}
_TIMED_CUES = {"cues": Several(fields.Nested(CueEntry), 0, MOST_CUES)}


class Pack(FileOption):
    """The option `pack`: a game's own content, any section of which an owner's file can replace.

    `path` is the built-in pack. Each of `sections` is a `Several`, and by default there are only
    timed `cues`. A pack that `extends` adds to those in `grows`. The sections are pinned in
    `Setup.content`, which no view shows.
    """

    def __init__(
        self,
        path: Path,
        sections: Mapping[str, fields.Field[Any]] | None = None,
        grows: Sequence[str] = ("cues",),
        title: str = WORDS["option.own-pack"],
    ) -> None:
        super().__init__(title, self.preview)
        sections = sections or _TIMED_CUES
        self.path, self.grows = path, [name for name in grows if name in sections]
        self._sections = list(sections)
        # Every schema has a copy of this field, and the copies share it.
        self._read_once = cache(lambda: self._read(decode_text(path.read_bytes()), _BUILT_IN)[0])
        self._schema = Entry.from_dict({**_SETTINGS, **sections})

    @property
    def built_in(self) -> Object:
        return self._read_once()

    def parse(self, text: str) -> Object:
        """The sections that this pack has, or a refusal with each place and cause."""
        return self._read(text)[0]

    def _read(self, text: str, title: str = UNTITLED) -> tuple[Object, list[int]]:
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
        return {"title": title} | pack, unread

    def proofread(self, data: bytes) -> Object:
        """For an editor, whose user sees no lines: each mistake, with the place of its field."""
        found = self._schema().validate(toml_text.parse(_unpasted(_text_of(data)), self._sections))
        causes = islice(_causes(found), _MOST_MISTAKES)
        return {"mistakes": [{"place": at, "text": reason_of(cause)} for at, cause in causes]}

    def preview(self, data: bytes) -> Object:
        """What an owner's file holds, and its text for the `pack` option."""
        text = _text_of(data)
        (pack, unread), lines = self._read(text), text.split("\n")
        counts = {name: len(entries) for name, entries in pack.items() if name not in _SETTINGS}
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
        }

    def pins(self, name: str) -> Collection[str]:
        return [*_SETTINGS, *self._sections]

    def content(self, name: str, data: bytes | None) -> Object:
        own = self.parse(decode_text(data)) if data else {}
        grown = self.grows if own.pop("extends", False) else []
        # Cues that were only noted beside an owner's cards would leave the host nothing to say.
        has_cards = own.keys() & {*self.grows} - {"cues"}
        if has_cards and own.get("cues") and all(cue.get("source") for cue in own["cues"]):
            grown = grown or ["cues"]
        own |= {each: self.built_in.get(each, []) + own.get(each, []) for each in grown}
        return self.built_in | own


def title_of(content: Object) -> Phrase:
    """A pack's own title, or Referee's words for one that has none."""
    return _OUR_TITLES.get(content["title"]) or pinned(content["title"])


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
