"""Putting right whose turn it is."""

from referee.core.values import Seat
from referee.core.wording import say
from referee.rules.flow import Flow
from referee.rules.questions import Pick, option
from referee.rules.setup import Setup
from referee.rules.state import State
from referee.rules.table import Fact, Table


def turn_fact(state: State) -> Fact:
    """Whose turn it is. It drops the open step, so list it only while that would lose nothing."""
    seats = state[Setup].playing
    options = [option(seat, say("just.name", seat=seat)) for seat in seats]
    current = state[Flow].seat
    return Fact(
        "turn", say("turn.fact"), Pick(options, current if current in seats else None), _give
    )


def play_from(table: Table, seat: Seat) -> None:
    """The next turn is this seat's."""
    table.pass_over(table.seats[table.seats.index(seat) - 1])


def _give(table: Table, seat: Seat) -> None:
    play_from(table, seat)
    table.end_step()
