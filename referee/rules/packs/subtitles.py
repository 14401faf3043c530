"""SRT, WebVTT and SBV files, automatic captions among them."""

import html
import re
from itertools import pairwise
from typing import NamedTuple

import webvtt
from webvtt.errors import MalformedCaptionError, MalformedFileError

from referee.core.refusals import Illegal
from referee.core.wording import because
from referee.rules.packs.time_lists import Timed

_SBV = re.compile(r"^(\d+:\d\d:\d\d\.\d{3}),(?=\d+:\d\d:\d\d\.\d{3}$)")
TIMES = re.compile(
    r"[ \t]*(?:[0-9][0-9:.,]{3,12}[ \t]*-->"
    r"|\d+:\d\d:\d\d[.,]\d+(?:[ \t]*->|,\d+:\d\d:\d\d[.,]\d+[ \t]*$))"
)
_STYLING = re.compile(r"<[^<>]*>|\{\\[^{}]*\}")
_NO_CAPTION = re.compile(r"\s*(WEBVTT|NOTE|STYLE|REGION)\b")
_FLASH_MS = 50


class _Caption(NamedTuple):
    start: str
    start_ms: int
    end_ms: int
    lines: list[str]


def read(lines: list[str]) -> tuple[list[Timed], list[int]]:
    """The cues, and the numbers of the lines that were not understood."""
    starts = [n for n, line in enumerate(lines) if TIMES.match(line) or "-->" in line]
    cues: list[Timed] = []
    unread, before = [], None
    for start, end in pairwise([-1, *starts, len(lines)]):
        body, strays = _body(lines, start + 1, end)
        unread += strays
        if start >= 0 and (caption := _caption(lines[start], body, start + 1)):
            if words := " ".join(_new_lines(caption, before)).split():
                cues.append(Timed(start + 1, caption.start, words))
            before = caption
    return cues, unread


def _body(lines: list[str], start: int, end: int) -> tuple[list[str], list[int]]:
    """What stands between two times: the words of the first, and any lines that are nobody's."""
    paragraphs: list[list[int]] = [[]]
    for n in range(start, end):
        if lines[n].strip():
            paragraphs[-1].append(n)
        elif n > start:  # An automatic caption may begin with a blank line.
            paragraphs.append([])
    last = paragraphs[-1]
    # The next caption's number or name.
    if end < len(lines) and last and (len(paragraphs) > 1 or lines[last[-1]].strip().isdigit()):
        last.pop()
    body = paragraphs.pop(0) if start else []
    strays = [each for each in paragraphs if each and not _NO_CAPTION.match(lines[each[0]])]
    return [lines[n] for n in body], [n + 1 for each in strays for n in each]


def _caption(times: str, body: list[str], number: int) -> _Caption | None:
    """One at a time, since the library passes over a faulty one in silence."""
    if not (words := [plain for each in body if (plain := _STYLING.sub("", each).strip())]):
        return None
    # The three formats differ only in how they write the times.
    times = _SBV.sub(r"\1 --> ", times.strip()).replace(",", ".")
    times = re.sub(r"(\d+:\d\d:\d\d)(?![.\d])", r"\1.000", times[:200])
    try:
        (caption,) = webvtt.from_string(f"WEBVTT\n\n{times}\nwords\n").captions
    except (MalformedCaptionError, MalformedFileError, ValueError):
        example = "00:12:30,000 --> 00:12:34,000"
        raise Illegal(because("pack-subtitle-times", line=number, example=example)) from None
    start, end = (
        1000 * each.in_seconds() + each.milliseconds
        for each in (caption.start_time, caption.end_time)
    )
    return _Caption(caption.start, start, end, [html.unescape(each) for each in words])


def _new_lines(caption: _Caption, before: _Caption | None) -> list[str]:
    """Automatic captions roll: each line comes again for a flash, and then above the next."""
    follows = before and caption.start_ms - before.end_ms < _FLASH_MS
    if not (before and follows and caption.lines[0] == before.lines[-1]):
        return caption.lines
    is_a_flash = caption.end_ms - caption.start_ms < _FLASH_MS
    return caption.lines[1:] or ([] if is_a_flash else caption.lines)
