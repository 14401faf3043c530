"""A typed or pasted list, or a sheet with no header: a figure a line, perhaps with add-ons."""

import re

from referee.games.sharknado.rosters.entries import (
    BARE,
    HYPHEN,
    IN_FRONT,
    NUMBERED,
    entry,
    has_one_number,
    readings,
)
from referee.games.sharknado.rosters.lines import UNIT, Line, Reading, tidy, whole_number
from referee.games.sharknado.rosters.sections import could_be_a_name, is_book_keeping, mark_asides
from referee.games.sharknado.rosters.titles import TITLE_WORDS
from referee.rules import TooLarge, because, replace

_LONGEST_LINE = 200
_MOST_LINES = 500
_FEWEST_POINTS, _FEW_POINTS = 3, 20
_DEAREST_INDENTED, _DEAREST_ADD_ON = 25, 40
_MARKUP = re.compile(  # Of forums and web pages, and what a chat puts before a copied message.
    r"(?i)\*\*|[\[<]/?(?:[biu*]|list|li|ul|url|color|size|quote|table|t[rd])(?:=[^\]]*)?[\]>]"
    r"|^\[?[\d/.,: ]*\d:\d\d[ \w.\u202f]{0,6}(?:\]| -) [^:]*: "
)
_QUOTED_CELL = re.compile(r'(?:^|(?<=[,;\t])) *"((?:[^"]|"")*)"(?:(,)|(?=[;\t])|$)')
_NUMBER_IN_FRONT = re.compile(r"(\d+)[\s,;|]+(?![xX\u00d7]\s)")
_WITH = r"\+|w/|(?:with|w|plus|con|mit)\b|[Ee]quip(?:ped|ment)?\b(?: with)?"
_CARRIED = r"(?=.*\b(?:ATA\b|[Ff]eat\)))"
_ADD_ON = re.compile(rf"\W*?(?:{_WITH}|W/|With\b|[Ff]eat:|[\u21b3\u2514]):? ?|{_CARRIED}")
# What follows one entry's points on a line, and leads to another figure or to an add-on.
_AFTER_POINTS = rf"(\d(?: ?(?i:{UNIT}))?[)\]]?)"
_THEN_A_FIGURE = re.compile(rf"{_AFTER_POINTS}(?:, |;| [/|&] |,? (?:and|y|und) )")
_THEN_AN_ADD_ON = re.compile(rf"{_AFTER_POINTS},? ?\(?(?:{_WITH}) ?")
_THEN_THEIR_SUM = re.compile(r" ?(?:= ?|(?<=\d )\()(\d+)(?:[^\d+]*|(?: ?\+ ?\d+)+\))$")
_NEVER_A_FIGURE = re.compile(  # A date, a numbered title, a header, or words that lead in.
    r"(?i)(modern( age)?|(golden|silver) age) \d00"
    r"|(team|force|roster|list|player|round|game|week|table|top) #?\d\d?(:| vs\b.*)?"
    r"|.*\b(jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)(r?uary|ch|il|[ety]|ust|\w+ber)?"
    r"\W+(\d\d?\w*,? )?(19|20)\d\d\W*|((mon|tues|wednes|thurs|fri|satur|sun)day,? )\d\d? \w+"
    r"|(name|figure|character|unit)s?\W+(points|pts|cost)\W*|sep=.?|\D+:"
)
_WHEN = re.compile(r"\b(?:\d{1,4}([-/.])\d\d?\1\d{1,4}|\d\d?:\d\d)\b")
_WANTS_A_NUMBER = re.compile(rf"(?i)(?:.* )?(?:{NUMBERED})")
# Words that sentences have and names do not.
_TALK = re.compile(
    r"\b(?:[Ii]|[Ww]e|[Yy]ou|[Mm]y|me|us|it|is|are|was|be|got|have|has|had|in|to|by|about|around|"
    r"[Tt]hat'?s?|this|so|not|only|just|nos|es|son|las?|ich|wir|ist|sind|um)\b(?![.-]\w)|\?"
)
_SECOND_THOUGHTS = re.compile(r"(?i)\b(?:not?|maybe|or|if|instead|swap\w*|cut|drop\w*|out)\b|\?")


def read(text: str) -> list[Line]:
    written = dict(enumerate(text.split("\n"), 1))
    texts = {n: row for n, each in written.items() if re.search(r"\w", row := _plain(each))}
    if max(len(texts), len(re.findall(r"\d+", " ".join(texts.values()))) / 3) > _MOST_LINES:
        raise TooLarge(because("roster-lines-need-header", most=_MOST_LINES))
    texts = _with_points_joined(texts)
    plain, numbering = _unnumbered(texts)
    named = (e for e in plain.values() if could_be_a_name(e) and not TITLE_WORDS.search(e))
    figures = [each for each in named if entry(each)]
    plainest = [each for each in figures if has_one_number(each)] or figures
    styles = [each.style for each in map(entry, plainest) if each]
    points_first = 2 * styles.count(IN_FRONT) >= len(styles) > 0
    lines, above = [], ""
    for line in mark_asides([_line(n, each, points_first) for n, each in plain.items()]):
        in_force = line.reading.kind in ("figure", "unclear")
        parts = _parts(_attached(line, written[line.number], above)) if in_force else [line]
        lines += [each.noting(numbering.pop(each.number, "")) for each in parts]
        above = written[line.number] if parts[0].reading.kind == "figure" else above
    return [_doubted(replace(line, text=texts[line.number]), lines) for line in lines]


def _plain(written: str) -> str:
    """A row of a sheet reads like a typed line, once its quotes are off."""
    line = _MARKUP.sub("", written.strip(" \t,;")[: _LONGEST_LINE + 1].replace("</td>", "\t"))
    line = _QUOTED_CELL.sub(lambda cell: cell[1].replace('""', '"') + ", " * bool(cell[2]), line)
    line = tidy(re.sub(r"\t+", "; ", line)).strip(",;| ")
    return line + "…" * (len(written.strip(" \t,;")) > _LONGEST_LINE)


def _with_points_joined(texts: dict[int, str]) -> dict[int, str]:
    """Team builders put the points on a line of their own, below the name or above it."""
    order, joined, name = list(texts), dict(texts), 0
    points = {n: whole_number(re.sub(rf"(?i)^(?:{UNIT}|cost): ", "", texts[n])) for n in order}
    alone = [n for n in order if points[n] and texts[n][0] not in "=0"]
    names = [n for n in order if could_be_a_name(texts[n])]
    usual = 2 * len(alone) > len(names) > 1
    for n in order[::-1] if usual and (alone, names) == (order[::2], order[1::2]) else order:
        if n in alone and name and (usual or (names[-1] > n and not entry(texts[name]))):
            joined[name] = f"{texts[name].removeprefix('Name: ')} ({points[n]} pts)"
            del joined[n]
        name = n if n in names else 0 if n in alone or not usual else name
    return joined


def _unnumbered(texts: dict[int, str]) -> tuple[dict[int, str], dict[int, str]]:
    """Numbers in front that run 1, 2, 3 are numbering. Small ones with two 1s are quantities."""
    leads = {n: _NUMBER_IN_FRONT.match(each) for n, each in texts.items()}
    found = {n: int(lead[1]) for n, lead in leads.items() if lead and not is_book_keeping(texts[n])}
    numbers = list(found.values())
    if len(numbers) > 2 and numbers == [*range(1, len(numbers) + 1)]:
        taken, instead = "numbering", ""
    elif numbers.count(1) > 1 and max(numbers) < 10:
        taken, instead = "quantities", r"\1x "
    else:
        return texts, {}
    plain = {n: _NUMBER_IN_FRONT.sub(instead, texts[n], count=1) for n in found}
    return texts | plain, {min(found): taken}


def _line(number: int, text: str, points_first: bool = False) -> Line:
    first, *others = readings(text, points_first)
    line = Line(number, text, first, tuple(others))
    if _WHEN.search(text):
        rest = entry(_WHEN.sub("", text))
        return (
            Line(number, text, rest).maybe("maybe-title", "title")
            if rest
            else line.read_as("title", "title")
        )
    return line.read_as("title", "title") if _NEVER_A_FIGURE.fullmatch(text) else line


def _attached(line: Line, written: str, above: str) -> Line:
    """A line that is written as belonging to the figure above it."""
    if above and (lead := _ADD_ON.match(line.text)) and not _ADD_ON.match(above):
        return _add_on(line.number, line.text[lead.end() :])
    if not above or line.reading.kind != "figure" or not _is_indented(written, above):
        return line
    # Numbers may be lined up on the right.
    if line.reading.style == IN_FRONT and not written.lstrip().startswith("-"):
        return line
    cheap = line.reading.worth <= _DEAREST_INDENTED
    return line.maybe("indented", "add-on" if cheap else "figure", "add-on")


def _is_indented(written: str, above: str) -> bool:
    """By spaces, or by dashes too."""

    def indent(text: str, marks: str) -> int:
        return len(text.expandtabs()) - len(text.expandtabs().lstrip(marks))

    return any(indent(written, by) >= indent(above, by) + 2 for by in (" \u00a0", " -\u00a0"))


def _add_on(number: int, text: str, name: str = "") -> Line:
    points = whole_number(text.rstrip(")"))
    line = Line(number, text, entry(text) or Reading("add-on", name if points else text, points))
    read = line.reading
    if read.kind == "unclear":
        return line.maybe("", "add-on")
    if read.name and read.worth > _DEAREST_ADD_ON:
        return line.maybe("indented", "figure", "add-on")
    line = line.read_as("add-on").unless({"free-add-on": read.points is None})
    talk = _TALK.search(text) or (read.style == IN_FRONT and read.name.islower())
    return line.maybe("maybe-remark", "skipped") if talk else line


def _parts(line: Line) -> list[Line]:
    """Several figures on one line, each with its add-ons, and perhaps their sum."""
    stated = _THEN_THEIR_SUM.search(line.text)
    text = _THEN_AN_ADD_ON.sub("\\1\n+", line.text[: stated.start() if stated else None])
    first, *rest = _THEN_A_FIGURE.sub("\\1\n", text).split("\n")
    name, *named = re.split(rf" (?:{_WITH}) ?", first, maxsplit=1)  # As in "Eel w/ Hook 150+5".
    carried = entry(named[0]) if named and not re.search(r"\d", name) else None
    first, add_on = (f"{name} {carried.points} pts", carried.name) if carried else (first, "")
    parts = [
        _add_on(line.number, each[1:], add_on)
        if n and each[:1] == "+"
        else mark_asides([_line(line.number, each)])[0]
        for n, each in enumerate([first, *rest])
    ]
    bare = any(re.search(r"; ?\d", each) or each.strip().isdigit() for each in [first, *rest])
    remarks = any(e.reading.kind == "figure" and e.reading.name.islower() for e in parts[1:])
    remarks = remarks and not parts[0].reading.name.islower()
    if not rest or bare or remarks or any(each.reading.kind == "unclear" for each in parts):
        return [line]
    if stated and int(stated[1]) != sum(each.reading.worth for each in parts):
        return [line.read_as("unclear", "bad-sum")]
    return [parts[0].read_as("add-on") if line.reading.kind == "add-on" else parts[0], *parts[1:]]


def _doubted(line: Line, lines: list[Line]) -> Line:
    """Whether it is a figure at all, or a remark, or a name that ends in a number."""
    read, points = line.reading, line.reading.points or 0
    if read.kind != "figure":
        return line
    others = [e.reading for e in lines if e.reading.kind == "figure" and e.number != line.number]
    capitals = len(others) > 1 and not any(each.name.islower() for each in others)
    small_words = re.findall(r"\b(?!(?:of|the|and|de|von|van)\b)[a-z]{2}", read.name)
    running_on = re.search(rf"\d {re.escape(read.detail)}", line.text) and re.match(
        r"(?!w/|with)\w", read.detail
    )
    if _TALK.search(read.name) or running_on or len(small_words) > 2 or (capitals and small_words):
        return line.maybe("maybe-remark", "skipped")
    if line.text.endswith(":"):  # As in "20 Tackle Box:", above its parts.
        return line.maybe("maybe-remark", "skipped", "add-on")
    if _SECOND_THOUGHTS.search(read.detail):
        return line.maybe("maybe-remark", "figure")
    styles = {each.style for each in others}
    alone = sum(each.number == line.number for each in lines) == 1
    odd = alone and len(others) > 1 and len(styles) == 1 and read.style not in styles
    bare, hyphen = read.style in (BARE, HYPHEN), read.style == HYPHEN and HYPHEN not in styles
    year, few = points > 1000 and points % 50 != 0, bare and points < _FEW_POINTS
    named = bare and (year or _WANTS_A_NUMBER.fullmatch(read.name))
    uneven = bare and points < 100 and points % 5 and {each.worth % 5 for each in others} == {0}
    if read.copies == 1 and (named or odd or hyphen or few or uneven or points < _FEWEST_POINTS):
        return line.maybe("name-only", "skipped" if points < _FEWEST_POINTS else "figure")
    return line
