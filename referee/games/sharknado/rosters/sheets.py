"""A spreadsheet saved as text, with a header that names its columns."""

import csv
import io
import re
from collections.abc import Iterator

from referee.games.sharknado.rosters.entries import copies_in
from referee.games.sharknado.rosters.kit import LONGEST_NAME
from referee.games.sharknado.rosters.reading import (
    Reading,
    is_book_keeping,
    is_remark,
    keyword,
    plain_words,
    quoted,
    refuse,
    tidy,
    whole_number,
)
from referee.games.sharknado.rosters.sections import Sections, is_no_character, is_sideline

_DELIMITERS = ",;\t|"
_MOST_ROWS_ABOVE_THE_HEADER = 20
_MOST_COLUMNS = 100
# The best heading for each column comes first.
_HEADINGS = {
    "name": ("(figure|character|unit|model)? ?name", "(figure|character|unit|model|piece)s?|hero"),
    "points": (
        "(points?|pts?|cost) (each|per .+)|unit (cost|points)",
        "points?|pts?",
        "points? ?(values?|cost)",
        "cost|value",
    ),
    "copies": ("qty|quantity|count|copies|amount|how many", "x|((number|num|no) )?of .+"),
    "kind": ("(unit )?type|kind",),
}
_SET_NUMBER_OR_QUANTITY = re.compile(r"#|(?:no|nr|num|number)\.?", re.I)
_NO = ("", "no", "n", "false", "0", "-")


def read(text: str, reading: Reading) -> bool:
    """Says whether the text had such a header."""
    for rows in (*(_rows(text, delimiter) for delimiter in _DELIMITERS), _spaced_rows(text)):
        above: list[tuple[int, str]] = []
        for line, cells in rows:
            if columns := _columns(cells):
                for number, title in above:
                    reading.note(f"Line {number}", f"skipped {quoted(title)}, above the header.")
                _check_header(f"Line {line}", cells, columns, reading)
                _read_rows(rows, cells, columns, reading)
                return True
            above.append((line, " ".join(filter(None, cells))))
            if len(above) > _MOST_ROWS_ABOVE_THE_HEADER:
                break
    return False


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not blank, with the line that it starts on."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    line, written = 1, text.split("\n")
    try:
        for row in reader:
            spanned = written[line - 1 : reader.line_num]
            if len(spanned) > 1 and "".join(spanned).count('"') % 2:
                refuse(f"Line {line}", "a quotation mark is not closed, and hides the rows below.")
            cells = [tidy(cell) for cell in row[:_MOST_COLUMNS]]
            if any(cell.strip("-:= ") for cell in cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        refuse(f"Line {line}", f"this cannot be read as a row of a sheet ({error}).")


def _spaced_rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """Typed columns under a header such as "Qty Name Points". The name takes the spare words."""
    name = None
    for line, written in enumerate(text.split("\n"), 1):
        words = tidy(written).split()
        if not re.search(r"\w", written):
            continue
        if name is None:
            columns = _columns(words) if len(words) == 3 else None
            name = columns["name"] if columns and "copies" in columns else None
            yield line, [" ".join(words)] if name is None else words
        else:
            end = name + len(words) - 2
            grouped = [*words[:name], " ".join(words[name:end]), *words[end:]]
            yield line, grouped if len(words) > 2 and not is_book_keeping(written) else [written]


def _check_header(place: str, header: list[str], columns: dict[str, int], reading: Reading) -> None:
    headings = [keyword(cell) for cell in header]
    for index in columns.values():
        if headings.count(headings[index]) > 1:
            refuse(place, f"two columns are called {quoted(header[index])}. Keep one of them.")
    for cell in filter(_SET_NUMBER_OR_QUANTITY.fullmatch, () if "copies" in columns else header):
        reading.note(
            place, f'did not take the column "{cell}" as a quantity. If it is, call it Qty.'
        )


def _heading(cell: str) -> str:
    return plain_words(re.sub(r"\(.*?\)", " ", cell[:80]))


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
    sections = Sections(reading)
    for line, cells in rows:
        place, filled = f"Line {line}", [cell for cell in cells if cell]
        row = {name: cells[index] if index < len(cells) else "" for name, index in columns.items()}
        points = whole_number(row["points"])
        if cells == header:
            continue
        if is_book_keeping(label := (row["name"] or filled[0])[:80]):
            reading.total(place, f"{label} {row['points']}".strip())
        elif sections.skips(place, label):
            continue
        elif is_remark(filled[0]) and points is None:
            reading.note(place, f"skipped the remark {quoted(filled[0])}.")
        elif points == reading.points and not row["name"]:
            reading.note(place, f"took {points}, which has no name, as the total.")
        elif _is_sidelined(header, cells):
            reading.note(place, f"skipped {quoted(label)}, which is on the sideline.")
        elif is_no_character(_heading(kind := row.get("kind", ""))):
            reading.note(place, f"skipped {quoted(label)}, which is not a character ({kind}).")
        else:
            _check_commas(place, header, cells, columns["points"])
            _add(place, row, reading)


def _check_commas(place: str, header: list[str], cells: list[str], points: int) -> None:
    if any(cells[len(header) :]):
        refuse(place, "there are more cells than headings. Put quotes round a name with a comma.")
    if re.fullmatch(r"[12],\d{3}", joined := ",".join(cells[points : points + 2])):
        refuse(place, f"a comma seems to cut the points in two. Write {joined.replace(',', '')}.")


def _is_sidelined(header: list[str], cells: list[str]) -> bool:
    """By a cell that says so, or a mark in a column of that name."""
    return any(
        is_sideline(cell) or (is_sideline(heading) and cell.casefold() not in _NO)
        for heading, cell in zip(header, cells, strict=False)
    )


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
