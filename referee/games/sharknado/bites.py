"""Every shark bites each neighbour. Each bite is a step of its own, found afresh."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice
from operator import attrgetter
from typing import TypeAlias

from referee.games.sharknado.blows import Blow, BlowBegan
from referee.games.sharknado.ending import time_limit
from referee.games.sharknado.events import listed
from referee.games.sharknado.figures import Figure, Forces
from referee.games.sharknado.grid import Grid, Square, around
from referee.games.sharknado.rounds import BiteReached, Round, StormPassed
from referee.kernel.state import State
from referee.kernel.table import Table, rule
from referee.mechanisms.storm import shark_attack

Bite: TypeAlias = tuple[tuple[int, int], Figure, Square | None]
"""Its key in the order of bites, its victim, and the shark's square."""


@rule("SN.bite")
def next_bite(table: Table) -> None:
    spared, bite = {}, None
    for each in (_on_the_map if Grid in table.state else _by_count)(table.state):
        if not table[Round].protects(figure := each[1]):
            bite = each
            break
        spared[figure.id] = figure
    if spared:
        table.emit(listed(spared.values(), "immune"), "SN.first-round-storm")
    if bite:
        key, figure, square = bite
        table.emit(BiteReached(key))
        table.emit(BlowBegan(Blow(figure.id, None, square, shark_attack(table.options))))
        return
    limit = time_limit(table.state)
    table.emit(StormPassed(time_up=limit is not None and table.now >= limit), "SN.order")


def _on_the_map(state: State) -> Iterator[Bite]:
    """Shark by shark, each going clockwise round its neighbours from the north."""
    sharks, last, occupied = state[Grid].sharks, state[Round].last_bite, state[Forces].occupied()
    for shark in islice(sharks, bisect_left(sharks, last[0], key=attrgetter("id")), None):
        for side, square in enumerate(around(shark.square)):
            if square in occupied and (shark.id, side) > last:
                yield (shark.id, side), occupied[square], shark.square


def _by_count(state: State) -> Iterator[Bite]:
    """Figure by figure. Sharks are counted down, so that losing one skips no other's bite."""
    last = state[Round].last_bite
    for place, figure in enumerate(state[Forces].figures.values()):
        for shark in range(-figure.sharks, 0):
            if (place, shark) > last and not figure.ko:
                yield (place, shark), figure, None
