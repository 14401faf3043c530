"""How long each player takes. Time running out only lets the others skip them."""

from referee.core.values import Seat
from referee.engine.table_state import TableState
from referee.rules.flow import Flow


def turn_left_ms(table: TableState, time: int) -> int | None:
    """Below zero once it has run out. None with no turn clock, or between turns."""
    seconds: int = table.options["turn_seconds"]
    if not (seconds and table.position and table.position.state[Flow].open):
        return None
    return 1000 * seconds - table.turn_ms_at(table.clock_at(time))


def is_out_of_time(table: TableState, time: int, seat: Seat) -> bool:
    left = turn_left_ms(table, time)
    return left is not None and left <= 0 and table.play.state[Flow].seat == seat


def time_taken(table: TableState) -> dict[Seat, int]:
    """By each player, turns that were taken back included."""
    taken = dict.fromkeys(table.seats, 0)
    for turn in table.turns:
        if turn.seat in taken:
            taken[turn.seat] += table.turn_ms if turn is table.turns[-1] else turn.ms
    return taken
