"""Finished games as a spreadsheet."""

import csv
import io
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime

from referee.core.languages import Language
from referee.core.texts import name_key
from referee.runtime.heavy_work import paced
from referee.tables.reading.people import Seated

COLUMNS = (
    "started",
    "table",
    "game",
    "preset",
    "name",
    "won",
    "bot",
    "demo",
    "counted_as",
    "score",
    "place",
    "minutes",
    "title",
)
# Where the comma is the decimal mark, a spreadsheet splits a line at semicolons.
_SEPARATORS = {"de": ";", "es": ";"}


def results_csv(tables: Iterable[Seated], language: Language) -> bytes:
    written = io.StringIO()
    sheet = csv.writer(written, delimiter=_SEPARATORS.get(language, ","))
    sheet.writerow(COLUMNS)
    for row, people in paced(each for each in tables if each[0].winners):
        started = f"{datetime.fromtimestamp(row.started // 1000, UTC):%Y-%m-%dT%H:%M:%SZ}"
        for person, player in zip(people, row.players, strict=True):
            flags = (int(player.won), int(player.bot), int(row.demo))
            about = (started, row.code, row.game, row.preset)
            who = (
                _as_text(player.label),
                *flags,
                _as_text("" if name_key(person) == name_key(player.label) else person),
            )
            sheet.writerow(
                (*about, *who, player.score, player.place, row.minutes, _as_text(row.title))
            )
    # Without the byte order mark, Excel garbles accents.
    return written.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """A spreadsheet runs a cell that starts like a formula. Some split a line at , ; or a tab."""
    cell, at_a_start = "", True
    for letter in name:
        if at_a_start and unicodedata.normalize("NFKC", letter) in ("=", "+", "-", "@"):
            cell += "'"
        at_a_start = letter in ",;\t\r\n" or (at_a_start and (letter.isspace() or letter == '"'))
        cell += letter
    return cell
