"""The clause that keeps each hiker from moving just now."""

from collections.abc import Mapping
from typing import TypeAlias

from referee.games.tornado_rex.cards import MOVING_CARDS, Hand, distinct_uses
from referee.games.tornado_rex.mountain import BASE_CAMP, Hiker, Mountain

Stuck: TypeAlias = Mapping[str, str]
"""The hikers whom some other rule keeps from moving, each with that rule's clause."""


def before_the_draw(mountain: Mountain) -> dict[str, str]:
    home = mountain.lookout
    return {each.id: "TR.arrived" if each.space == home else "TR.draw" for each in mountain.hikers}


def by_the_card(hand: Hand, card: str, stuck: Stuck) -> dict[str, str]:
    moves = [move for use in distinct_uses(hand, card) for move in use]
    # Of two that stand together, only one is named in the moves.
    moving = {(move.seat, move.start) for move in moves}

    lookout, printed = hand.mountain.lookout, MOVING_CARDS[card].clause

    def clause(hiker: Hiker) -> str:
        if hiker.space == lookout:
            return "TR.arrived"
        if hiker.seat in hand.mountain.resting:
            return "TR.comings-and-goings"
        if hiker.id in stuck:
            return stuck[hiker.id]
        if card == "back-5" and hiker.space == BASE_CAMP:
            return "TR.back-5-targets"
        if card == "switch-11" and hiker.space != BASE_CAMP:
            return "TR.switch-places" if hiker.space in [m.start for m in moves] else printed
        return printed

    hikers = hand.mountain.hikers
    return {each.id: clause(each) for each in hikers if (each.seat, each.space) not in moving}
