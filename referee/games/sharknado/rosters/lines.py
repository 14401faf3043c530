"""A roster as people type it: a figure a line, with its points, in any punctuation."""

import csv
import re

from referee.games.sharknado.rosters.reading import (
    TOTAL,
    UNIT,
    Reading,
    quoted,
    refuse,
    tidy,
    whole_number,
)
from referee.kernel.values import Value

_LONGEST_LINE = 400
_DASHES = r"\-\u2010-\u2015\u2212"
_GAP = rf"[\s,;:|=@{_DASHES}]"
_TIMES = r"[x\u00d7*]"
_NUMBER = r"\d{1,2}[,.]\d{3}|\d+(?:\.0{1,2})?"

_BULLET = re.compile(rf"^(?:[{_DASHES}*+>\u2022\u00b7\u25e6]+\s*|\d{{1,2}}[.)]\s+)")
_SET_NUMBER = re.compile(
    rf"^[\[(]?(?:(?:[a-z][a-z\d]{{0,5}} ?)?#\s?\w+|[a-z][a-z\d]{{1,5}}?-?\d{{3}}[a-z]?"
    rf"|(?:(?-i:[A-Z][A-Z\d]{{1,4}}) )?0\d\d[a-z]?|\d{{3}}[a-z]?)[\]).]?{_GAP}+(?=.*[^\W\d])",
    re.I,
)
_COPIES_FIRST = re.compile(rf"^(?:(\d{{1,3}}) ?{_TIMES}|{_TIMES}(\d{{1,3}})){_GAP}+(?=\S)", re.I)
_COPIES_GLUED = re.compile(r"^(\d{1,3})[x\u00d7](?=[A-Z])")
_COPIES_LAST = re.compile(
    # "Weapon X 35" is one figure, so a capital X counts only when it touches its number.
    rf"{_GAP}+[(\[]?(?:(?:{_TIMES}|(?-i:{_TIMES}) )(\d{{1,2}})|(\d{{1,2}}){_TIMES})[)\]]?$",
    re.I,
)
_POINTS_LAST = re.compile(
    rf"(.*?)(?:{_GAP}+|\.{{2,}} ?|(?=[(\[]))[(\[]?({_NUMBER})"
    rf" ?(?:{UNIT})?(?: each| ea\.?)?[)\]]?\.?",
    re.I,
)
_POINTS_FIRST = re.compile(rf"[(\[]?([1-9]\d*) ?({UNIT})?[)\]]?{_GAP}+(.*[^\W\d].*)", re.I)
_LEADING_NUMBER = re.compile(r"(\d{1,2})[\s,;|]+(?=\S)")
_TRAILING_NUMBER = re.compile(rf"(?:[,;|/=:]|\s[{_DASHES}])\s*\d+$|\d ?{UNIT}$", re.I)
_TITLE_WORDS = re.compile(r"\b(?:team|force|roster|army|build|list|sharknado|heroclix)\b", re.I)
_HEADER = re.compile(rf"(?:name|figure|character|unit)s?{_GAP}+(?:points|pts|cost)\W*", re.I)


class _Entry(Value):
    name: str
    points: int
    copies: int


def is_remark(line: str) -> bool:
    return line.startswith("//") or bool(re.match(r"#(?! ?\d)", line))


def copies_in(text: str) -> tuple[str, int]:
    """The text without any "2x" at either end, and that number."""
    for pattern in (_COPIES_FIRST, _COPIES_GLUED, _COPIES_LAST):
        if found := pattern.search(text):
            return pattern.sub("", text, count=1), int(found[found.lastindex or 0])
    return text, 1


def read(text: str, reading: Reading) -> None:
    lines = _meaningful(text, reading)
    places = list(lines)
    counted = [re.match(rf"{n}[\s,;|]", line) for n, line in enumerate(lines.values(), 1)]
    if len(counted) > 1 and all(counted):
        lines = {place: _LEADING_NUMBER.sub("", line, count=1) for place, line in lines.items()}
    entries = {place: _entries(place, line) for place, line in lines.items()}
    _drop_titles(entries, lines, reading)
    for place, found in entries.items():
        so_far = sum(each["points"] for each in reading.figures)
        if not found and place == places[-1] and whole_number(lines[place].strip("= ")) == so_far:
            continue
        if not found:
            refuse(
                place,
                f'{quoted(lines[place])} needs a name and whole points, as in "Pier Guard 45".',
            )
        for each in found:
            reading.add(place, each.name, each.points, each.copies)


def _meaningful(text: str, reading: Reading) -> dict[str, str]:
    """By place, each line that is not blank, a rule, a remark, a header or a total."""
    lines = {}
    for number, written in enumerate(text.split("\n"), 1):
        place = f"Line {number}"
        if len(tidy(written)) > _LONGEST_LINE:
            refuse(place, "this is too long to be a figure. Put each on a line of its own.")
        line = _unquoted(written)
        if is_remark(line):
            reading.note(place, f"skipped the remark {quoted(line)}.")
        elif TOTAL.fullmatch(line):
            stated = re.search(_NUMBER, line)
            reading.total(place, whole_number(stated[0]) if stated else None)
        elif re.search(r"\w", line) and not _HEADER.fullmatch(line) and line[:4].lower() != "sep=":
            lines[place] = line
    return lines


def _unquoted(line: str) -> str:
    """A row of a sheet with no header reads like a typed line, once its quotes are off."""
    if '"' in line:
        for delimiter in "\t;,":
            if re.search(rf'(?:^|{delimiter}) *"', line) and delimiter in line:
                cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
                line = (", " if delimiter == "," else ";").join(filter(None, cells))
                break
    line = tidy(re.sub(r"\t+", "; ", line.strip())).strip(",;| ")
    return line[1:-1] if line.count('"') == 2 and line[0] == line[-1] == '"' else line


def _entries(place: str, line: str) -> list[_Entry]:
    parts = [_entry(part.strip()) for part in re.split(r"[,;] |;", line)]
    if len(parts) > 1 and all(parts):
        return [part for part in parts if part]
    entry = _entry(line)
    if entry is None:
        return []
    if found := _LEADING_NUMBER.match(entry.name):
        refuse(
            place,
            f"is the {found[1]} in {quoted(line)} a quantity or a set number? "
            f'Write "{found[1]}x" or "#{found[1]}".',
        )
    if _TRAILING_NUMBER.search(entry.name):
        refuse(
            place,
            f"{quoted(line)} has two numbers that could be its points. "
            'Keep one, or add a header such as "Name, Quantity, Points".',
        )
    return [entry]


def _entry(line: str) -> _Entry | None:
    text, copies = copies_in(_BULLET.sub("", line))
    first, last = _POINTS_FIRST.fullmatch(text), _POINTS_LAST.fullmatch(text)
    if first and (first[2] or not (last or re.search(r"\d[.,]\d+$", text))):
        name, points = first[3], first[1]
    elif last:
        name, points = last[1], last[2]
    else:
        return None
    name, more = copies_in(_SET_NUMBER.sub("", name))
    name = name.strip(",;:|= ")
    number = whole_number(points)
    if number is None or not re.search(r"[^\d\s.,;:=\-]", name):
        return None
    return _Entry(name, number, copies * more)


def _drop_titles(entries: dict[str, list[_Entry]], lines: dict[str, str], reading: Reading) -> None:
    """Lines above the first figure. One that names a build total looks much like a figure."""
    for place, found in list(entries.items()):
        line = quoted(lines[place])
        rest = sum(e.points * e.copies for p, each in entries.items() if p != place for e in each)
        like_a_build = len(found) == 1 and found[0].points % 50 == 0 and found[0].points >= rest > 0
        titled = _TITLE_WORDS.search(lines[place]) and (
            like_a_build or re.search(r"\b20[0-4]\d\b", line)
        )
        if found and not titled:
            if like_a_build and found[0].points >= 200:
                reading.note(place, f"took {line} as a figure. If it is a title, remove it.")
            return
        if not found and re.search(r"\d[.,]\d+$", lines[place]) and not titled:
            return
        reading.note(place, f"took {line} as a title, not a figure.")
        del entries[place]
