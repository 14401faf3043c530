"""A spreadsheet, as a workbook or saved as text, with a header that names its columns."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import TypeAlias
from zipfile import ZipFile

from referee.games.sharknado.rosters.entries import copies_in, each_or_all
from referee.games.sharknado.rosters.lines import (
    Line,
    Reading,
    noted,
    plain_words,
    tidy,
    whole_number,
)
from referee.games.sharknado.rosters.sections import NOT_A_CHARACTER, SIDELINE, mark_asides
from referee.rules import Illegal, Phrase, TooLarge, because

Row: TypeAlias = tuple[int, list[str]]

MOST_ROWS = 5000
_MOST_COLUMNS = 100
_LONGEST_CELL = 200
_MOST_XML_TAGS = 60_000
_MOST_ROWS_ABOVE_THE_HEADER = 20
MOST_BYTES = 4 * 1024 * 1024
# The best heading for each column comes first.
_HEADINGS = {
    "name": (
        "(figure|character|unit|model)? ?name|nombre",
        "(figur[ea]?|character|unit|model|piece|personaje)s?|hero",
    ),
    "points": (
        "(points?|pts?|cost) (each|per .+)|unit (cost|points)",
        "points?|pts?|pv|puntos|punkte",
        "points? ?(values?|cost)",
        "coste?|kosten|value",
    ),
    "copies": (
        "qty|quantity|count|copies|amount|how many|cantidad|anzahl",
        "x|((number|num|no) )?of .+",
    ),
    "extra": ("(feat|equip|add ?on|upgrade|relic|resource|item).* (points|pts|cost)",),
    "kind": ("(unit )?type|kind",),
}
_TICKED = "included?|selected|playing|(in|on) (team|force)"
_NO = ("", "no", "n", "false", "0", "-")


def workbook_text(data: bytes) -> tuple[str, list[Phrase]]:
    """The sheet that was open when it was saved, as text, and a note on any others."""
    from openpyxl import load_workbook  # Slow to import, and seldom needed.

    text, file = io.StringIO(), io.BytesIO(data)
    try:
        if _is_too_large(ZipFile(file)):
            raise TooLarge(because("workbook-too-large"))
        book = load_workbook(file, read_only=True, data_only=True)
        sheet = max(book.worksheets, key=lambda each: each is book.active)
        rows = sheet.iter_rows(max_row=MOST_ROWS + 1, max_col=_MOST_COLUMNS, values_only=True)
        # Every cell may refer to one long text, which the file holds only once.
        cut = ([c[:_LONGEST_CELL] if isinstance(c, str) else c for c in row] for row in rows)
        csv.writer(text, "excel-tab", lineterminator="\n").writerows(cut)
    except TooLarge:
        raise
    except Exception:  # A broken workbook can fail anywhere in the library.
        raise Illegal(because("not-a-workbook")) from None
    notes = [noted("one-sheet", sheet=sheet.title, sheets=len(book.worksheets))]
    return text.getvalue().rstrip(), notes if book.worksheets[1:] else []


def _is_too_large(book: ZipFile) -> bool:
    """Once unpacked. An entity, which no spreadsheet program writes, could stand for anything."""
    if sum(each.file_size for each in book.infolist()) > MOST_BYTES:
        return True
    unpacked = b"".join(book.open(each).read(each.file_size) for each in book.infolist())
    return unpacked.count(b"<") > _MOST_XML_TAGS or b"<!ENTITY" in unpacked.replace(b"\0", b"")


def read(text: str) -> list[Line] | None:
    """None if the text has no header."""
    nameless = 0
    for rows in (*(_rows(text, delimiter) for delimiter in ",;\t|"), _spaced_rows(text)):
        above: list[Line] = []
        for number, cells in islice(rows, _MOST_ROWS_ABOVE_THE_HEADER):
            columns, shown = _columns(cells), ", ".join(filter(None, cells))
            line = Line(number, shown, Reading("title", shown, note="above-header"))
            if {"name", "points"} <= columns.keys():
                below = [e for row in rows if row[1] != cells for e in _row(row, cells, columns)]
                return [*above, _header(line, cells, columns), *mark_asides(below)]
            if "points" in columns and sum(map(bool, cells)) > 1 and not re.search(r"\d", shown):
                nameless = nameless or number
            above.append(line)
    if nameless:
        raise Illegal(because("sheet-has-no-names", line=nameless))
    return None


def _rows(text: str, delimiter: str) -> Iterator[Row]:
    """Each row that is not blank, with the line that it starts on."""
    written = text.split("\n")
    reader = csv.reader(
        (f"{each}\n" for each in written), delimiter=delimiter, skipinitialspace=True
    )
    line = 1
    try:
        for row in reader:
            spanned = written[line - 1 : reader.line_num]
            unclosed = "".join(spanned).count('"') % 2  # It must not hide the rows below.
            rows = [each.split(delimiter) for each in spanned] if unclosed else [row]
            for n, cells in enumerate(rows, line):
                if any(cell.strip("-:= ") for cell in cells):
                    yield n, [cell and tidy(cell[:_LONGEST_CELL]) for cell in cells[:_MOST_COLUMNS]]
            line = reader.line_num + 1
    except csv.Error as error:
        raise Illegal(because("sheet-row-unreadable", line=line, error=str(error))) from None


def _spaced_rows(text: str) -> Iterator[Row]:
    """Typed columns under a header such as "Qty Name Points". The name takes the spare words."""
    name = None
    for line, (written, *_) in _rows(text, "\0"):
        words = written.split()
        if name is None:
            columns = _columns(words)
            name = columns.get("name") if len(words) == len(columns) == 3 else None
            yield line, [written] if name is None else words
        elif (end := name + len(words) - 2) > name:
            yield line, [*words[:name], " ".join(words[name:end]), *words[end:]]
        else:
            yield line, [written]


def _columns(cells: list[str]) -> dict[str, int]:
    headings = [plain_words(re.sub(r"\(.*?\)", " ", cell)) for cell in cells]
    columns: dict[str, int] = {}
    for column, patterns in _HEADINGS.items():
        for pattern in patterns:
            for index, heading in enumerate(headings):
                if re.fullmatch(pattern, heading):
                    columns.setdefault(column, index)
    return columns


def _header(line: Line, header: list[str], columns: dict[str, int]) -> Line:
    headings = [plain_words(each) for each in header]
    if twice := next((header[n] for n in columns.values() if headings.count(headings[n]) > 1), ""):
        raise Illegal(because("sheet-column-twice", line=line.number, column=twice))
    vague = next(
        (each for each in header if re.fullmatch(r"(?i)#|(no|nr|num|number)\.?", each)), ""
    )
    return line.read_as("title", "vague-column" if vague and "copies" not in columns else "", vague)


def _row(row: Row, header: list[str], columns: dict[str, int]) -> list[Line]:
    number, cells = row
    cell = {name: cells[index] if index < len(cells) else "" for name, index in columns.items()}
    (name, copies), points = copies_in(cell["name"]), whole_number(cell["points"])
    count = whole_number(cell.get("copies", "").strip("xX\u00d7") or "1")
    label, kind = cell["name"] or next(filter(None, cells), ""), plain_words(cell.get("kind", ""))
    read = Reading("figure", name.lstrip("+ "), points, copies * (count or 0))
    # A total may stand in another column, or be a formula that was never worked out.
    last = cell["points"] or next(filter(whole_number, cells[::-1]), "")
    text = label if label == last or re.match(r"=\w+\(", last) else f"{label} {last}".strip()
    per_copy = re.fullmatch(_HEADINGS["points"][0], plain_words(header[columns["points"]]))
    worked_out = read.copies > 1 and read.worth in map(whole_number, cells)
    read, *others = [read] if per_copy or worked_out else each_or_all(read)
    line = Line(number, text, read, tuple(others))
    marked = [title for title, each in zip(header, cells, strict=False) if each.lower() not in _NO]
    unticked = any(re.fullmatch(_TICKED, plain_words(each)) for each in {*header} - {*marked})
    if unticked or any(re.fullmatch(rf"(?i)\W*({SIDELINE})\W*", e) for e in {*cells, *marked}):
        return [line.read_as("skipped", "sideline")]
    if re.fullmatch(NOT_A_CHARACTER, kind):
        return [line.read_as("skipped", "no-character", kind)]
    faults = {
        "extra-cells": any(cells[len(header) :]),
        "cut-points": re.fullmatch(r"[12],\d{3}", ",".join(cells[columns["points"] :][:2])),
        "no-points": not cell["points"],
        "bad-points": points is None,
        "bad-copies": count is None,
    }
    line = (line.read_as("add-on") if name.startswith("+") else line).unless(faults, cell["points"])
    if not (line.reading.worth and (extra := whole_number(cell.get("extra", "")))):
        return [line]
    title = header[columns["extra"]]
    return [line, Line(number, f"{title} {extra}", Reading("add-on", title, extra))]
