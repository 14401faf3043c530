"""A spreadsheet saved as text, with a header that names its columns."""

import csv
import io
import re
from collections.abc import Iterator

from referee.games.sharknado.rosters.entries import copies_in
from referee.games.sharknado.rosters.kit import LONGEST_NAME
from referee.games.sharknado.rosters.reading import (
    TOTAL,
    Reading,
    is_remark,
    keyword,
    quoted,
    refuse,
    tidy,
    whole_number,
)

_DELIMITERS = ",;\t|"
_MOST_ROWS_ABOVE_THE_HEADER = 20
_MOST_COLUMNS = 100
# The best heading for each column comes first.
_HEADINGS = {
    "name": ("(figure|character|unit|model)? ?name", "(figure|character|unit|model|piece)s?|hero"),
    "points": ("(points?|pts?|cost) each", "points?|pts?", "points? ?(values?|cost)", "cost|value"),
    "copies": ("qty|quantity|count|copies|amount|how many",),
    "kind": ("(unit )?type|kind",),
}
_NOT_CHARACTERS = re.compile(
    r"(?:special )?object|equipment|map|relic|resource|feat|tarot.*|.*card"
)


def read(text: str, reading: Reading) -> bool:
    """Says whether the text had such a header."""
    for delimiter in _DELIMITERS:
        rows = _rows(text, delimiter)
        above: list[tuple[int, str]] = []
        for line, cells in rows:
            if columns := _columns(cells):
                for number, title in above:
                    reading.note(f"Line {number}", f"skipped {quoted(title)}, above the header.")
                _read_rows(rows, cells, columns, reading)
                return True
            above.append((line, " ".join(filter(None, cells))))
            if len(above) > _MOST_ROWS_ABOVE_THE_HEADER:
                break
    return False


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not blank, with the line that it starts on."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for row in reader:
            cells = [tidy(cell) for cell in row[:_MOST_COLUMNS]]
            if any(cell.strip("-:= ") for cell in cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        refuse(f"Line {line}", f"this cannot be read as a row of a sheet ({error}).")


def _heading(cell: str) -> str:
    return keyword(re.sub(r"\(.*?\)", " ", cell[:80])).replace("_", " ")


def _columns(cells: list[str]) -> dict[str, int] | None:
    headings = [_heading(cell) for cell in cells]
    columns: dict[str, int] = {}
    for column, patterns in _HEADINGS.items():
        for pattern in patterns:
            for index, heading in enumerate(headings):
                if re.fullmatch(pattern, heading):
                    columns.setdefault(column, index)
    return columns if {"name", "points"} <= columns.keys() else None


def _read_rows(
    rows: Iterator[tuple[int, list[str]]],
    header: list[str],
    columns: dict[str, int],
    reading: Reading,
) -> None:
    for line, cells in rows:
        place, filled = f"Line {line}", [cell for cell in cells if cell]
        row = {name: cells[index] if index < len(cells) else "" for name, index in columns.items()}
        points = whole_number(row["points"])
        if cells == header:
            continue
        if TOTAL.fullmatch((row["name"] or filled[0])[:80]):
            reading.total(place, row["points"])
        elif is_remark(filled[0]) and points is None:
            reading.note(place, f"skipped the remark {quoted(filled[0])}.")
        elif points == reading.points and not row["name"]:
            reading.note(place, f"took {points}, which has no name, as the total.")
        elif _NOT_CHARACTERS.fullmatch(_heading(row.get("kind", ""))):
            reading.note(
                place, f"skipped {quoted(row['name'])}, which is not a character ({row['kind']})."
            )
        elif any(cells[len(header) :]):
            refuse(
                place, "there are more cells than headings. Put quotes round a name with a comma."
            )
        else:
            _add(place, row, reading)


def _add(place: str, row: dict[str, str], reading: Reading) -> None:
    name, copies = copies_in(row["name"][: 2 * LONGEST_NAME])
    points, stated = (
        whole_number(row["points"]),
        whole_number(row.get("copies", "").strip("xX\u00d7") or "1"),
    )
    if not row["points"]:
        refuse(place, f"{quoted(name)} has no points.")
    if points is None:
        refuse(
            place,
            f"the points of {quoted(name)} must be a whole number, not {quoted(row['points'])}.",
        )
    if stated is None:
        refuse(
            place,
            f"the quantity of {quoted(name)} must be a whole number, not {quoted(row['copies'])}.",
        )
    reading.add(place, name, points, copies * stated)
