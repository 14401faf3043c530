"""The kinds of value in a pack, with complaints that its author can act on."""

import datetime
import difflib
import re
import unicodedata
from collections.abc import Collection
from pathlib import Path
from string import Formatter
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, fields, post_load, pre_load, validate

from referee.core.values import Json, Object
from referee.core.wording import Phrase, because, load_words
from referee.rules.complaints import complaint, invalid

WORDS = load_words(Path(__file__).parent)
LONGEST_SECONDS = 4 * 3600
"""Of a video, and so of a cue's time."""
WHOLE = 1000
"""A place in a game of any length is in thousandths."""

_MISSING: Object = {"required": complaint("missing")}
_CLOCK = re.compile(r"(-)?(?:([0-9]{1,2}):)?([0-9]{1,3}):([0-5][0-9])(?:\.([0-9]{1,3}))?( left)?")
_SHARE = re.compile(r"([0-9]{1,3})(?:[.,]([0-9]))? ?%")


def unknown(word: str, known: Collection[str], code: str = "pack-unknown-word") -> list[Phrase]:
    if close := difflib.get_close_matches(word, known, n=1):
        hint = because("did-you-mean", name=repr(close[0]))
    else:
        hint = because("pack-choose-from", words=", ".join(known))
    return [because(code, word=repr(word[:40]), hint=hint)]


class Entry(Schema):
    """A table of the pack. It names a misspelt key instead of ignoring it."""

    error_messages: ClassVar = {"type": complaint("table")}  # type: ignore[misc]

    @pre_load
    def refuse_strangers(self, given: Json, **_: Any) -> Json:
        if isinstance(given, dict) and (strangers := [k for k in given if k not in self.fields]):
            raise ValidationError(
                {k: unknown(k, self.fields, "pack-unknown-key") for k in strangers}
            )
        return given


class Prose(fields.Field[str]):
    """One line of text. Line breaks and runs of spaces become one space."""

    default_error_messages = _MISSING

    def __init__(self, longest: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._longest = longest

    def _deserialize(self, value: Json, attr: str | None, data: Json, **_: Any) -> str:
        if not isinstance(value, str):
            raise invalid("pack-not-text")
        text = " ".join(value.split())
        if not 0 < len(text) <= self._longest:
            raise invalid("pack-text-length", most=self._longest, length=len(text))
        if any(unicodedata.category(each) == "Cc" for each in text):
            raise invalid("pack-control-character")
        return text


class Word(Prose):
    """One of a few words, in any letter case, with spaces or underscores for hyphens."""

    def __init__(self, known: Collection[str], **kwargs: Any) -> None:
        super().__init__(40, **kwargs)
        self._known = known

    def _deserialize(self, value: Json, attr: str | None, data: Json, **_: Any) -> str:
        typed = unicodedata.normalize("NFKC", super()._deserialize(value, attr, data))
        word = re.sub("[ _]", "-", typed.lower().removesuffix("."))
        if word not in self._known:
            raise ValidationError(unknown(word, self._known))
        return word


class Several(fields.List[Any]):
    """A list of bounded length. A lone text stands for a list of one."""

    default_error_messages = _MISSING | {"invalid": complaint("list")}

    def __init__(self, each: fields.Field[Any], fewest: int, most: int, **kwargs: Any) -> None:
        super().__init__(each, **kwargs)
        self._allowed = range(fewest, most + 1)

    def _deserialize(self, value: Json, attr: str | None, data: Json, **kwargs: Any) -> list[Any]:
        if isinstance(value, dict) and attr:
            raise invalid("pack-two-brackets", section=attr)
        value = [value] if isinstance(value, str) else value
        if isinstance(value, list) and len(value) not in self._allowed:
            fewest, most = self._allowed[0], self._allowed[-1]
            code = "pack-exactly" if fewest == most else "pack-between"
            raise invalid(code, fewest=fewest, most=most, given=len(value))
        return super()._deserialize(value, attr, data, **kwargs)


class Time(fields.Field[Object]):
    """A time played, a time left, or a share: "12:30", "-12:30" or "50%".

    It loads as an object with `at_ms`, `left_ms`, or a `place` in thousandths.
    """

    def _deserialize(self, value: Json, attr: str | None, data: Json, **_: Any) -> Object:
        text = value.isoformat("seconds") if type(value) is datetime.time else value
        if isinstance(text, str) and (clock := _CLOCK.fullmatch(text.strip())):
            hours, minutes, seconds = (int(part or 0) for part in clock.group(2, 3, 4))
            at = 3600 * hours + 60 * minutes + seconds
            if at > LONGEST_SECONDS:
                raise invalid("pack-time-too-late", hours=at // 3600)
            ms = 1000 * at + int((clock[5] or "").ljust(3, "0"))
            return {"left_ms" if clock[1] or clock[6] else "at_ms": ms}
        if isinstance(text, str) and (share := _SHARE.fullmatch(text.strip())):
            place = 10 * int(share[1]) + int(share[2] or 0)
            if place <= WHOLE:
                return {"place": place}
        raise invalid("pack-bad-time")


def whole_number(low: int, high: int) -> fields.Integer:
    """A number in a pack."""
    wanted = complaint("unquoted-number").format(low=low, high=high)
    within = validate.Range(low, high, error=wanted)
    return fields.Integer(strict=True, validate=within, error_messages={"invalid": wanted})


class Line(Prose):
    """A line to be said, whose only blanks are `{player}` and `{left}`."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(300, **kwargs)

    def _deserialize(self, value: Json, attr: str | None, data: Json, **_: Any) -> str:
        line = super()._deserialize(value, attr, data)
        try:
            blanks = [part[1:] for part in Formatter().parse(line) if part[1] is not None]
        except ValueError:
            raise invalid("pack-open-brace") from None
        if any(blank not in (("player", "", None), ("left", "", None)) for blank in blanks):
            raise invalid("pack-unknown-blank")
        return line


class CueEntry(Entry):
    """A cue in a pack: its `line`, the time that it is `at`, and the `source` of that time."""

    line = Line(required=True)
    at = Time(required=True, error_messages=_MISSING)
    source = Word(("tape", "video"))

    @post_load
    def _with_its_time(self, cue: Object, **_: Any) -> Object:
        at: Object = cue.pop("at", {})
        return cue | at
