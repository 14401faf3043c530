"""Reading the rosters that players bring: typed lines, a spreadsheet, or HCUnits JSON.

No line refuses a file. Each is reported with how it was read, for its owner to change. One
that could be read in several ways is a question, with those `choices`.
"""

import re

from msgspec.structs import asdict

from referee.games.sharknado.rosters import hcunits, sheets, typed
from referee.games.sharknado.rosters.arithmetic import settle
from referee.games.sharknado.rosters.kit import LONGEST_NAME, MOST_FIGURES, MOST_POINTS
from referee.games.sharknado.rosters.lines import Line, Reading, noted
from referee.games.sharknado.rosters.titles import with_last_total, with_titles
from referee.rules import Illegal, Object, Phrase, TooLarge, because, decode_text, joined, replace

MOST_BYTES = sheets.MOST_BYTES
_MOST_FIGURES_IN_A_FILE = 2000
_MOST_SEPARATORS = 300_000
# The fence that a chat puts round pasted text.
_FENCE = re.compile(r"^```\w*$", re.M)
_JSON = re.compile(r"\s{0,9999}+(?://.*\n\s{0,9999}+){0,999}+(\{|\[\s*+([{\]/\"]|$))")


def read_roster(data: bytes, points: int | None = None) -> Object:
    """The `figures`, their `points`, all the `lines`, and `notes` on what was not plain.

    The table's build total, `points`, puts the likeliest answer to a question first.
    """
    if len(data) > MOST_BYTES:
        raise TooLarge(because("roster-too-large", mb=MOST_BYTES // 2**20))
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        text, notes = sheets.workbook_text(data)
    else:
        text, notes = decode_text(data), []
        # Counted first, since each costs an object to parse.
        if sum(text.count(mark) for mark in "{[,;|\t") > _MOST_SEPARATORS:
            raise TooLarge(because("roster-too-many-values"))
        text = _FENCE.sub("", text) if "```" in text else text
    if _JSON.match(text):
        return _report(hcunits.read(text), "at-unit", notes)
    text = text.replace("\u2028", "\n").replace("\v", "\n")  # A word processor's line breaks.
    if text.count("\n") >= sheets.MOST_ROWS + text.endswith("\n"):
        raise TooLarge(because("roster-too-many-lines", most=sheets.MOST_ROWS))
    lines = sheets.read(text) or with_titles(typed.read(text))
    return _report(settle(with_last_total(lines), points), "at-line", notes)


def _report(read: list[Line], place: str, notes: list[Phrase]) -> Object:
    figures: list[Object] = []
    about_the_file = {"file_notes": notes[:]}
    lines, bearers = [], figures[:]
    for line in read:
        line = _checked(line, bearers)
        how, unit = line.reading, line.unit or {}
        if how.kind == "add-on":  # It is scored with the figure above it, or the last copy of that.
            bearers[-1]["points"] += how.worth
        elif how.kind in ("figure", "unclear"):
            copies = range(how.copies if how.kind == "figure" else 0)
            figures += (
                bearers := [{"name": how.name, "points": how.points, **unit} for _ in copies]
            )
        if len(figures) > _MOST_FIGURES_IN_A_FILE:
            raise TooLarge(because("roster-too-many-figures", most=_MOST_FIGURES_IN_A_FILE))
        shown = {"line": line.number, "text": line.text, **asdict(how), "unit": unit}
        shown["choices"] = _choices(line)
        shown["note"] = joined(noted(key, **shown) for key in how.note.split())
        notes += [noted(place, line=line.number, note=shown["note"])] * bool(how.note)
        lines.append({name: shown[name] for name in shown if name not in ("detail", "style")})
    if not figures and all(each["kind"] != "unclear" for each in lines):
        raise Illegal(joined([because("roster-empty"), *notes[:3], noted("hint")]))
    worth = sum(each["points"] for each in figures)
    return {"figures": figures, "points": worth, "notes": notes, "lines": lines} | about_the_file


def _choices(line: Line) -> list[Object]:
    """The answers to a question. A unit with several starting lines has one for each."""
    starts = (
        (line.unit or {}).get("starting_lines", ()) if "several-values" in line.reading.note else ()
    )
    readings = [replace(line.reading, points=each["points"]) for each in starts]
    if line.reading.kind == "unclear":
        readings = [e for e in line.choices if e.kind != "figure" or not any(_faults(e).values())]
    return [
        {name: getattr(e, name) for name in ("kind", "name", "points", "copies")} for e in readings
    ]


def _checked(line: Line, bearers: list[Object]) -> Line:
    """What no seat could bring becomes a question."""
    read = line.reading
    if read.kind == "add-on":
        if not bearers or bearers[-1]["points"] + read.worth > MOST_POINTS:
            return replace(line.read_as("unclear", "no-bearer"), others=(read,))
        return line.read_as("add-on", "added", bearers[-1]["name"])
    if read.kind != "figure" or not read.copies:
        return line.read_as("skipped", "no-copies") if read.kind == "figure" else line
    return line.unless(_faults(read))


def _faults(read: Reading) -> dict[str, bool]:
    return {
        "no-name": not read.name,
        "no-points": read.points is None,
        "long-name": len(read.name) > LONGEST_NAME,
        "too-dear": (read.points or 0) > MOST_POINTS,
        "too-many": read.copies > MOST_FIGURES,
    }
