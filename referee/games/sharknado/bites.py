"""Every shark bites each neighbour. Each bite is a step of its own, found afresh."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice
from operator import attrgetter
from typing import TypeAlias

from referee.games.sharknado.attacks import Attack, AttackBegan
from referee.games.sharknado.ending import end_the_round
from referee.games.sharknado.events import listed
from referee.games.sharknado.figures import Figure, Forces
from referee.games.sharknado.grid import Grid, Square, around
from referee.games.sharknado.rounds import BiteReached, Round
from referee.mechanisms.storm import shark_attack
from referee.rules import State, Table, rule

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
        table.emit(AttackBegan(Attack(figure.id, None, square, shark_attack(table.options))))
    else:
        end_the_round(table)


def _on_the_map(state: State) -> Iterator[Bite]:
    """Shark by shark, and then in the figures' order, which moving one does not change."""
    sharks, last = state[Grid].sharks, state[Round].last_bite
    figures, in_play = list(state[Forces].figures.values()), state[Forces].in_play
    places = {each.square: place for place, each in enumerate(figures) if in_play(each)}
    for shark in islice(sharks, bisect_left(sharks, last[0], key=attrgetter("id")), None):
        for place in sorted(places[each] for each in around(shark.square) if each in places):
            if (shark.id, place) > last:
                yield (shark.id, place), figures[place], shark.square


def _by_count(state: State) -> Iterator[Bite]:
    """Figure by figure, as many times as the count says by then."""
    last = state[Round].last_bite
    for place, figure in enumerate(state[Forces].figures.values()):
        for shark in range(1, figure.sharks + 1):
            if (place, shark) > last and state[Forces].in_play(figure):
                yield (place, shark), figure, None
