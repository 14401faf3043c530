"""A list of times and words, as people type it, or as a lyrics or sound editor saves it."""

import re
from itertools import pairwise
from typing import NamedTuple

from referee.core.refusals import Illegal
from referee.core.wording import because

_BULLET = r"\s*+ (?: (?:[-*•] | \d{1,4}[.)]) \s++ )?"
_CLOCK = r"(?:\d{1,2}:)? \d{1,3} : \d\d (?: \.\d{1,3} | ,\d{3} (?!\w) )?"
_DOTTED = r"\d{1,3} \. \d\d"
_UNTIL = rf"""(?: \s*+ (?:[-\u2013\u2014,;]|to|) \s*+ (?:{_CLOCK}) (?! :?\d )
    | \s*+ [-\u2013\u2014] \s*+ (?:{_DOTTED}) (?! :?\d ) )?"""
_LEFT = r"(?P<left> \s*+ (?:left|remaining|to\ go) (?= \s*+ (?:$|[-\u2013\u2014:,;|)\]]) | \t) )?"
_GAP = "-\u2013\u2014:,;| \t"
_LABEL, _TIME_FIRST, _TIME_LAST = _SHAPES = [
    re.compile(each, re.VERBOSE | re.IGNORECASE)
    for each in (
        r"(?P<seconds> \d{1,5} ) [.,] (?P<ms> \d{3} ) \d{3} \s+ \d+[.,]\d{6} (?P<line> .* )",
        rf"""{_BULLET} ["\[(]? (?P<minus> [-\u2212] )? (?P<clock> (?> {_CLOCK} | {_DOTTED} ) )
        (?! [.:]?\d ) {_UNTIL} ["\])]?+ (?! \[\d ) {_LEFT} (?P<line> .* )""",
        rf"""{_BULLET} (?P<line> .{{1,400}}? ) (?: \s at \s | [\s,;|(\[@] ) [(\[]?
        (?P<minus> [-\u2212] )? (?P<clock> {_CLOCK} ) {_UNTIL} {_LEFT} [\]).]? \s*+ $""",
    )
]
_DIRECTION = re.compile(r"count(?:s|ed|ing)?[ -]?(up|down)\b|\btimes? (left|played)\b", re.I)


class Timed(NamedTuple):
    number: int
    """Of its line in the file."""
    at: str
    words: list[str]


def first_time(lines: list[str]) -> int | None:
    return next((n for n, line in enumerate(lines) if _has_a_time(line)), None)


def _has_a_time(line: str) -> bool:
    return not line.lstrip().startswith("#") and any(shape.match(line) for shape in _SHAPES)


def read(lines: list[str]) -> tuple[list[Timed], list[int], str]:
    """The cues, the numbers of the lines that were not understood, and which way the clock runs.

    A list keeps to one shape, so that a heading which mentions a time is not taken for a cue.
    """
    shape = next(each for each in _SHAPES if any(map(each.match, lines)))
    cues: list[Timed] = []
    unread, said = [], None
    latest, words_below = 0, False
    for number, line in enumerate(lines, 1):
        if not line.strip() or line.lstrip().startswith("#"):
            said = said or (None if cues else _DIRECTION.search(line))
        elif timed := shape.match(line):
            cues.append(Timed(number, _at(timed), _words(timed)))
            latest, words_below = number, not cues[-1].words
        elif re.match(r"\s*\d+:\d", line):
            raise Illegal(because("pack-list-time", line=number))
        elif not cues and (heading := _DIRECTION.search(line)):
            said = heading
        elif cues and _goes_on(line, cues[-1], number == latest + 1, words_below):
            cues[-1].words.extend(line.split())
            latest = number
        else:
            unread.append(number)
    if said:
        return cues, unread, "down" if (said[1] or said[2]).lower() in ("down", "left") else "up"
    return cues, unread, "up" if shape is _LABEL else _direction(cues)


def _words(timed: re.Match[str]) -> list[str]:
    line = timed["line"]
    return (line.rstrip(_GAP) if timed.re is _TIME_LAST else line.lstrip(_GAP)).split()


def _goes_on(line: str, cue: Timed, adjoins: bool, words_below: bool) -> bool:
    """The words under a bare time are its own, and so is the rest of a sentence that wrapped."""
    if "://" in line or _has_a_time(line):
        return False
    return not cue.words or (adjoins and (words_below or line[0].isspace() or line[0].islower()))


def _at(timed: re.Match[str]) -> str:
    if timed.re is _LABEL:
        minutes, seconds = divmod(int(timed["seconds"]), 60)
        return f"{minutes}:{seconds:02}.{timed['ms']}"
    clock = timed["clock"].replace(",", ".")
    sign = "-" if timed["minus"] or timed["left"] else ""
    return sign + (clock if ":" in clock else clock.replace(".", ":"))


def _direction(cues: list[Timed]) -> str:
    """As the times themselves run."""
    plain = [cue for cue in cues if not cue.at.startswith("-")]
    steps = [(b, _seconds(b) > _seconds(a)) for a, b in pairwise(plain) if a.at != b.at]
    for cue, rises in steps:
        if rises != steps[0][1]:
            raise Illegal(because("pack-out-of-order", line=cue.number, time=cue.at))
    return "down" if steps and not steps[0][1] else "up"


def _seconds(cue: Timed) -> float:
    return sum(float(part) * 60.0**n for n, part in enumerate(reversed(cue.at.split(":"))))
