"""A game in words, turn by turn, with the clause behind each ruling."""

from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import groupby

from referee.core.refusals import Illegal
from referee.core.values import replace
from referee.engine.names import labels
from referee.log.audit import Report
from referee.views.outbound import Outbound
from referee.views.shapes import Entry, TableEvent

# The heading of each turn says it.
_TURN_STARTED = "turn.started"


def tell(report: Report, turn: int | None = None) -> Iterator[str]:
    """The whole game or one turn, then the wording of the clauses that it cites."""
    table = report.table
    last = len(table.turn_starts)
    if turn is not None and not 0 <= turn <= last:
        raise Illegal(f"There is no turn {turn}: this game has {last}, and 0 is its setting up.")
    wanted = (e for e in report.entries if e.records and turn in (None, table.turn_of(e.seq)))
    # Whatever secrets the file holds are its reader's to see.
    told = Outbound(replace(table, closed=True)).history(wanted)
    names = labels(table)
    yield f"{table.game.title}, table {table.code}: {', '.join(names.values()) or 'no players'}"
    yield f"Opened on {_utc(report.entries[0].time):%Y-%m-%d}. Times are UTC."
    if turn is not None and not told:
        yield from ["", _heading(report, turn), "  Nothing was entered."]
    cited: dict[str, None] = {}
    for number, entries in groupby(told, key=lambda entry: entry["turn"]):
        yield from ["", _heading(report, number)]
        for entry in entries:
            events = [e for e in entry["events"] if e["text"] and e["type"] != _TURN_STARTED]
            cited |= dict.fromkeys(event["clause"] for event in events)
            yield from _entry(entry, events, names.get(entry["by"]) or entry["by"])
    yield from _clauses(report, list(cited))
    if not table.closed:
        yield from ["", "The table was not closed yet, so its secrets are not told."]


def _heading(report: Report, number: int) -> str:
    if number == 0:
        return "Setting up" if report.table.turns or not report.table.started else "Play"
    turn = report.table.turns[number - 1]
    # `--turn` goes by the number that is never used twice.
    counted = "" if turn.number == number else f" (turn {turn.number} of play)"
    return f"Turn {number}: {labels(report.table).get(turn.seat or '', turn.seat)}{counted}"


def _entry(entry: Entry, events: list[TableEvent], author: str) -> Iterator[str]:
    if events:
        undone = " (undone)" if entry["undone"] else ""
        yield f"  Entry {entry['seq']}, {_utc(entry['time']):%H:%M:%S}, by {author}{undone}"
    for event in events:
        source = {True: " (declared)", False: " (the app's)"}.get(event["data"].get("declared"), "")
        yield f"    {event['text']}{source} [{event['clause']}]"


def _clauses(report: Report, cited: list[str]) -> Iterator[str]:
    game = report.table.game
    clauses = game.rulebook.worded(game.formatter().label).clauses()
    if cited:
        yield from ["", "Clauses"]
    for name in cited:
        clause = clauses.get(name)
        yield f"  {name} ({clause.origin}): {clause.text}" if clause else f"  {name} (withdrawn)"


def _utc(time: int) -> datetime:
    return datetime.fromtimestamp(time // 1000, UTC)
