"""Cues from subtitles, or from a plain list of times, as the sections of a pack."""

import re
from typing import NamedTuple

from referee.core.refusals import Illegal
from referee.core.values import Object
from referee.core.wording import because
from referee.rules.packs import subtitles, time_lists
from referee.rules.packs.time_lists import Timed
from referee.rules.packs.toml_text import Place

_TOML = re.compile(r"""^[ \t]*(\[\[? *[a-z]+ *\]|["']?[\w.-]{1,40}["']?[ \t]*=)""", re.I | re.M)


class Timings(NamedTuple):
    pack: Object
    lines: dict[Place, int]
    """The line of each cue."""
    unread: list[int]
    """The lines that are no part of any."""


def read(text: str) -> Timings | None:
    """None if the text is neither kind of file."""
    lines = text.split("\n")
    is_vtt = text.lstrip().startswith("WEBVTT")
    first = time_lists.first_time(lines)
    if _TOML.search("\n".join(lines[: None if first is None else first + 1])) and not is_vtt:
        return None
    if is_vtt or any(map(subtitles.TIMES.match, lines)):
        (cues, unread), clock = subtitles.read(lines), "up"
    elif first is not None:
        cues, unread, clock = time_lists.read(lines)
    else:
        return None
    if not cues:
        raise Illegal(because("pack-no-subtitles"))
    pack = {"clock": clock, "cues": [_entry(cue, clock) for cue in cues]}
    return Timings(pack, {("cues", n): cue.number for n, cue in enumerate(cues)}, unread)


def _entry(cue: Timed, clock: str) -> Object:
    """Braces are plain, but for a pack's own two blanks. No video's player shows time left."""
    plain = " ".join(cue.words).replace("{", "{{").replace("}", "}}")
    return {
        "at": cue.at,
        "line": re.sub(r"\{(\{(?:player|left)\})\}", r"\1", plain) or "…",
        "source": "video" if clock == "up" and not cue.at.startswith("-") else "tape",
    }
