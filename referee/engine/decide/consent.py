"""What a change would cost anybody else, which is what decides whether the table votes on it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from referee.core.values import GAME, HOST, Seat, Value
from referee.engine.decide.revision import Outcome
from referee.engine.entry import Entry
from referee.engine.table_events import Held
from referee.engine.table_state import TableState
from referee.rules.chance import Chanced, Dice
from referee.rules.events import Event, Record
from referee.rules.flow import Finished, SetAside, TurnStarted


class Cost(Value):
    dropped: list[int]
    """The moves that are not run again at once."""
    held: int
    """How many of those still may be."""
    losers: set[str]
    """Who entered them. A finish is the whole table's, so it counts as the host's."""
    shown: list[Event]
    """What the app has shown, and would throw away or deal elsewhere."""
    set_aside: list[SetAside]
    unseats: list[Seat]
    """Those who had won, and no longer would have."""
    decides: bool
    """The game would have a new result."""


def cost_of(outcome: Outcome, table: TableState, taken_back: Iterable[Entry] = ()) -> Cost:
    """A change that keeps no later move is given those that it takes back, however many."""
    new = [decision.records for _, decision in outcome.then]
    again = Counter(repr(each) for records in new for each in _showings(records))
    still_held = outcome.held.intersection(table.held)
    moves = (move.entry for move in outcome.moves if move.entry.seq not in still_held)
    dropped, losers, shown = [], set(), []
    for entry in chain(moves, taken_back):
        if entry.seq not in outcome.run_again:
            dropped.append(entry.seq)
            losers.add(HOST if isinstance(entry.records[0].event, Finished) else entry.by)
        for showing in _showings(entry.records):
            again[repr(showing)] -= 1
            shown += showing[:1] if again[repr(showing)] < 0 else []
    fresh = () if outcome.moves else (record.event for records in new for record in records)
    now = outcome.table.winners
    return Cost(
        dropped,
        len(outcome.held - still_held),
        losers,
        shown,
        set_aside=[e for e in fresh if isinstance(e, SetAside) and (e.faces or e.shown)],
        unseats=[seat for seat in table.winners if seat not in (*now, GAME)],
        decides=outcome.table.result not in (None, table.result),
    )


def needs_a_vote(cost: Cost, by: Seat, table: TableState) -> bool:
    """The one rule of consent. What a bot, a timer or a gadget entered is nobody's."""
    return bool(
        cost.losers & ({HOST, *table.people} - {by})
        or cost.shown
        or cost.set_aside
        or set(cost.unseats) - {by}
        or cost.decides
    )


def _showings(records: Sequence[Record]) -> Iterator[list[Event]]:
    """A roll goes with what was made of it, since the same faces could land on somebody else."""
    showing: list[Event] = []
    for event in (record.event for record in records):
        if event.reveals() or isinstance(event, TurnStarted | Held):
            if showing:
                yield showing
            showing = [event] if event.reveals() else []
        elif showing and isinstance(showing[0], Dice | Chanced):
            showing.append(event)
    if showing:
        yield showing
