"""A phone that goes for good, as one does on many a real evening."""

from referee.core.refusals import Refusal
from referee.core.values import HOST, Seat
from referee.engine.authors import authors
from referee.engine.open_prompts import waited_on
from referee.engine.table_events import Closed, HostChanged, HostClaimed, SeatMoved
from referee.rules.events import Event
from referee.rules.flow import Skipped
from referee.simulation.offline import OfflineTable

_SKIPS_BEFORE_A_BOT = 2


def finish_without(offline: OfflineTable, lost: Seat, hosting: bool) -> None:
    """The other phones finish the game and call a rematch, doing only what each of them may."""
    other = next(seat for seat in offline.table.people if seat != lost)
    by, skips = other if hosting else HOST, 0
    while offline.table.status == "playing":
        for _ in offline.moves(without=lost if lost in offline.table.people else None):
            pass
        if offline.table.status == "playing":
            skips += 1
            way_on = (
                Skipped(lost, hosting) if skips <= _SKIPS_BEFORE_A_BOT else SeatMoved(lost, True)
            )
            _once_allowed(offline, way_on, by, lost)
    assert offline.table.status == "over", "the game did not end"
    if hosting:
        _once_allowed(offline, HostClaimed(other), other, lost)
        offline.pass_time(offline.table.vote_ms)
        taken_over = offline.log[-1].entry.records[0].event == HostChanged(other)
        assert taken_over, "nobody can take over from the host"
    offline.send(Closed("NEXT"))


def _once_allowed(offline: OfflineTable, given: Event, by: Seat, lost: Seat) -> None:
    """Waits for the table's stall time, through whatever interrupts, and no longer."""
    waited, began = 1000 * offline.table.options["stall_seconds"], offline.table
    while by not in authors(given, offline.table, offline.time):
        assert waited > 0, f"{lost}'s lost phone holds up the table from entry {began.seq} on"
        before = offline.time
        if offline.pass_time(waited) and _asks_anew(offline, began.seq):
            return
        waited -= offline.time - before
    try:
        offline.send(given, by)
    except Refusal as refusal:
        raise AssertionError(f"the others cannot go on: {refusal.detail}") from None


def _asks_anew(offline: OfflineTable, since: int) -> bool:
    """Whether what fell due has ended the game, or put another question first."""
    then, now = offline.log[since - 1].table, offline.table
    return now.status != "playing" or [p.id for p in waited_on(now)] != [
        p.id for p in waited_on(then)
    ]
