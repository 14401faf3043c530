"""When a table has waited so long for somebody that any player may get it going."""

from collections.abc import Iterable

from referee.core.values import Seat, Value
from referee.engine.open_prompts import OpenPrompt, waited_on
from referee.engine.table_state import TableState

_QUIET_MS = 5 * 60 * 1000


class Stall(Value):
    seats: tuple[Seat, ...]
    """Who has been waited on for longest. Nobody, during a pause."""
    time: int
    """From when the others may go on without them."""


def next_stall(table: TableState, prompts: Iterable[OpenPrompt]) -> Stall | None:
    if table.status == "paused":
        return Stall((), table.paused_at + _stall_ms(table))
    times = _stall_times(table, prompts)
    if not times:
        return None
    first = min(times.values())
    return Stall(tuple([seat for seat in times if times[seat] == first]), first)


def is_stalled(table: TableState, time: int, seat: Seat | None = None) -> bool:
    """By that seat, or else by a pause, which is nobody's fault."""
    if seat is None:
        return table.status == "paused" and time >= table.paused_at + _stall_ms(table)
    prompts = waited_on(table) if table.status == "playing" else ()
    return time >= _stall_times(table, prompts).get(seat, time + 1)


def is_abandoned(table: TableState, time: int) -> bool:
    """Then any seat may be the lost one, whoever is being waited on."""
    return table.status in ("playing", "paused") and time - table.time >= _QUIET_MS


def _stall_times(table: TableState, prompts: Iterable[OpenPrompt]) -> dict[Seat, int]:
    """A prompt with a deadline ends by itself, so it stalls nothing."""
    if table.status != "playing":
        return {}
    times: dict[Seat, int] = {}
    zero = table.time - table.clock
    for each in prompts:
        if each.prompt.timeout_ms is None and not each.optional and each.answerer in table.seats:
            time = zero + each.since + _stall_ms(table)
            times[each.answerer] = min(time, times.get(each.answerer, time))
    return times


def _stall_ms(table: TableState) -> int:
    seconds: int = table.options["stall_seconds"]
    return 1000 * seconds
