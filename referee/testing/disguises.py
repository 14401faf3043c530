"""Other secrets for a game whose author gave none: the hidden events swap what they say."""

import random
from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import asdict

from referee.core.values import Seat, Value, replace
from referee.engine.table_state import TableState
from referee.rules.chance import Counters
from referee.rules.events import Event
from referee.rules.flow import StepEnded
from referee.rules.state import State
from referee.simulation.offline import OfflineTable
from referee.testing.secrecy import Alter

_WHO_SEES = ("seat", "seats")


def standing_events(offline: OfflineTable, table: TableState) -> list[Event]:
    seqs = (table.started, *table.standing_play(table.started))
    return [record.event for seq in seqs for record in offline.log[seq - 1].entry.records]


def is_secret(event: Event, seats: Sequence[Seat]) -> bool:
    """Whether it changes the game without those seats seeing how."""
    return event.changes not in (None, Counters) and not event.visible_to(seats)


def disguised(
    offline: OfflineTable, table: TableState, seats: Sequence[Seat], rng: random.Random
) -> Alter:
    events = standing_events(offline, table)
    hidden = {at: each for at, each in enumerate(events) if is_secret(each, seats)}
    others, kinds = _swapped(hidden, rng), {each.changes for each in hidden.values()}
    state = checkpoint = State.of(table.game.initial(offline.log[table.started - 2].table.setup))
    try:
        for at, event in enumerate(events):
            checkpoint = state if isinstance(event, StepEnded) else checkpoint
            state = state.after(others.get(at, event)) if event.changes in kinds else state
    except (LookupError, ValueError):  # A card is then played from a hand that never held it.
        return lambda real: ()

    def alter(real: State) -> list[Value]:
        other = state if real is table.play.state else checkpoint
        return [other[kind] for kind in kinds if kind]

    return alter


def _swapped(hidden: dict[int, Event], rng: random.Random) -> dict[int, Event]:
    """Among events of one kind and size, so that how many there are of each thing stays true."""
    alike = defaultdict(list)
    for at, event in hidden.items():
        sizes = [len(each) for each in asdict(event).values() if isinstance(each, tuple)]
        alike[type(event), *sizes].append(at)
    return {
        at: _saying(hidden[at], hidden[other], rng)
        for places in alike.values()
        for at, other in zip(places, rng.sample(places, len(places)), strict=True)
    }


def _saying(event: Event, other: Event, rng: random.Random) -> Event:
    said = {name: value for name, value in asdict(other).items() if name not in _WHO_SEES}
    piles = {name: value for name, value in said.items() if isinstance(value, tuple)}
    return replace(
        event, **said | {name: tuple(rng.sample(p, len(p))) for name, p in piles.items()}
    )
