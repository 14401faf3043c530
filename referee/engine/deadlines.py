"""When a prompt's time is up. On a shared phone, one player's time runs at once."""

from collections.abc import Iterable, Sequence

from referee.core.values import Seat
from referee.engine.table_state import TableState
from referee.rules.prompts import Asked, Moment

_NEVER = Moment(0, 0)


def deadlines(
    table: TableState, waits: Sequence[Asked], answerers: Sequence[Seat]
) -> list[int | None]:
    """For each prompt, on the game clock. One that is waiting for its phone has none yet."""
    pairs = list(zip(waits, answerers, strict=True))
    timed = {seat: each for each, seat in pairs if each.prompt.timeout_ms is not None}
    if not timed:
        return [None] * len(waits)
    return [_deadline(table, each, seat, timed) for each, seat in pairs]


def _deadline(table: TableState, each: Asked, seat: Seat, timed: dict[Seat, Asked]) -> int | None:
    if each.prompt.timeout_ms is None:
        return None
    if not (others := sharing_with(table, seat)):
        return open_since(table, each).clock + each.prompt.timeout_ms
    rivals = [other for other in timed if other == seat or other in others]
    if seat != max(rivals, key=lambda other: _reached(table, timed[other], other).seq):
        return None
    # Until the phone reaches them it runs from when it was free, so a lost one holds up nobody.
    since = _latest([_free_since(table, each, seat), _reached(table, each, seat)])
    return since.clock + each.prompt.timeout_ms


def open_since(table: TableState, each: Asked) -> Moment:
    return each.since if each.since.seq > table.deadlines_from.seq else table.deadlines_from


def sharing_with(table: TableState, seat: Seat) -> list[Seat]:
    return [
        other for phone in table.shared_phones if seat in phone for other in phone if other != seat
    ]


def has_reached(table: TableState, each: Asked, seat: Seat) -> bool:
    return _reached(table, each, seat) is not _NEVER


def _free_since(table: TableState, each: Asked, seat: Seat) -> Moment:
    passed_on = (table.passed_on.get(other, _NEVER) for other in sharing_with(table, seat))
    return _latest([open_since(table, each), *passed_on])


def _reached(table: TableState, each: Asked, seat: Seat) -> Moment:
    reached = table.reached.get(seat, _NEVER)
    return reached if reached.seq > _free_since(table, each, seat).seq else _NEVER


def _latest(moments: Iterable[Moment]) -> Moment:
    """Of two in one entry the first wins. An interruption may have put a moment's clock on."""
    return max(moments, key=lambda moment: moment.seq)
