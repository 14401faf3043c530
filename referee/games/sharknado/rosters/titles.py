"""Titles and totals that are written just like a figure, as in "Pier Rats 300"."""

import re

from referee.games.sharknado.rosters.arithmetic import could_come_to
from referee.games.sharknado.rosters.kit import MOST_FIGURES, MOST_POINTS
from referee.games.sharknado.rosters.lines import UNIT, Line, worth

_TITLE_WORD = r"team|force|roster|army|build|list|sharknado|heroclix"
TITLE_WORDS = re.compile(rf"(?i)(?<![\w-])({_TITLE_WORD})\b")
_ONLY_TITLE_WORDS = re.compile(rf"(?i)(?:\b(?:my|our|the|{_TITLE_WORD})\b|{UNIT}|[\W\d])+")
_SMALLEST_BUILD = 200


def with_titles(lines: list[Line]) -> list[Line]:
    """Whatever stands above the first figure. One that names a build total looks much like one."""
    force = [line for line in lines if line.reading.kind in ("figure", "add-on") or line.in_doubt]
    for n, line in enumerate(force):
        below = [each for each in force[n + 1 :] if each.reading.points or each.others]
        if not below or line.reading.copies > 1 or below[0].number == line.number:
            break
        lines[lines.index(line)] = read = _above(line, below)
        if read.reading.kind != "title":
            break
    return [_heading_a_group(line, lines[n + 1 : n + MOST_FIGURES]) for n, line in enumerate(lines)]


def _above(line: Line, below: list[Line]) -> Line:
    points, rest = line.reading.points or 0, worth(below)
    worded = bool(TITLE_WORDS.search(line.text))
    like_a_row = all(re.search("[,;|]", each.text) for each in (line, below[0]))
    wordy = not (points or line.others) and (worded or not like_a_row)
    dated = re.search(r"\b20[0-4]\d\W*$", line.text) and not 0 < points <= MOST_POINTS
    counted = not any(each.in_doubt for each in below)
    their_sum = points == rest > 0 and counted and (worded or _stands_out(line, below))
    if wordy or dated or their_sum or _ONLY_TITLE_WORDS.fullmatch(line.text):
        return line.read_as("title", "title")
    a_build = points >= _SMALLEST_BUILD and points % 50 == 0 and 4 * points >= 3 * rest
    if (a_build and 4 * rest > 3 * points) or (worded and (a_build or _stands_out(line, below))):
        return line.maybe("maybe-title", "title")
    unsure = not counted and _stands_out(line, below)
    adds_up = below[1:] and points and (unsure or could_come_to(points, below))
    return line.maybe("maybe-title", "figure") if a_build or adds_up else line


def _stands_out(line: Line, others: list[Line]) -> bool:
    """It is written unlike the others, or is an odd amount for one figure to share with them."""
    unlike = all(each.reading.style != line.reading.style for each in others)
    odd = line.reading.worth == worth(others) >= 150 and line.reading.worth % 25 != 0
    return len(others) > 1 and (unlike or odd)


def _heading_a_group(line: Line, after: list[Line]) -> Line:
    """As in "Support (145)", over figures that add up to that before the next blank line."""
    group = [each for n, each in enumerate(after, 1) if each.number <= line.number + n]
    heads = group[1:] and line.reading.worth == worth(group) > 0
    return line.maybe("maybe-title", "figure") if heads else line


def with_last_total(lines: list[Line]) -> list[Line]:
    """A last figure that is worth all the others may be their total, in any language."""
    force = [line for line in lines if line.reading.worth or line.in_doubt]
    if len(force) > 2 and (last := force.pop()).reading.points == worth(force):
        stated = any(each.reading.kind == "total" for each in lines)
        sure = _stands_out(last, force) and not (stated or any(each.in_doubt for each in force))
        read = last.read_as("total", "total") if sure else last.maybe("maybe-total", "figure")
        lines[lines.index(last)] = read
    return lines
