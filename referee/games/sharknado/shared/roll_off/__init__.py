"""A roll-off: two dice each, and every tie is rolled again. It needs the dice form's words too."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from referee.games.sharknado.shared.dice_form import Throw, throw
from referee.rules import EVERYONE, Event, Seat, Table, event, say

WORDS = Path(__file__).parent


@event("roll-off.tied", seen_by=EVERYONE)
class RollOffTied(Event):
    seats: tuple[Seat, ...]

    def only_explains(self) -> bool:
        return True


@event("roll-off.won", seen_by=EVERYONE)
class RollOffWon(Event):
    seat: Seat
    total: int


def roll_off(table: Table, asker: Seat, seats: Sequence[Seat]) -> Seat:
    """Who is highest once every total differs. `asker` enters everybody's real dice."""
    totals = _totals(table, asker, seats)
    while tied := _tied(totals):
        table.emit(RollOffTied(tied))
        totals |= _totals(table, asker, tied)
    winner = max(totals, key=totals.__getitem__)
    table.emit(RollOffWon(winner, totals[winner]))
    return winner


def _totals(table: Table, asker: Seat, seats: Sequence[Seat]) -> dict[Seat, int]:
    throws = {seat: Throw(say("just.name", seat=seat), "roll-off", 2, seat) for seat in seats}
    thrown = throw(table, asker, say("roll-off.roll"), lambda: throws)
    return {seat: sum(faces) for seat, faces in thrown.items()}


def _tied(totals: dict[Seat, int]) -> tuple[Seat, ...]:
    counts = Counter(totals.values())
    return tuple(seat for seat, total in totals.items() if counts[total] > 1)
