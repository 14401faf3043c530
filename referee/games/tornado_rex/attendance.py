"""Hikers who rest while their player is away, and those who set out late."""

from referee.games.tornado_rex.mountain import Hiker, Mountain
from referee.rules import EVERYONE, Attendance, Event, Seat, Setup, Table, event, replace


@event("tr.resting", Mountain, seen_by=EVERYONE, silent=True)
class Resting(Event):
    seats: tuple[Seat, ...]

    def apply(self, mountain: Mountain) -> Mountain:
        return replace(mountain, resting=self.seats)


@event("tr.set-out", Mountain, seen_by=EVERYONE)
class SetOut(Event):
    seat: Seat
    colour: str

    def apply(self, mountain: Mountain) -> Mountain:
        return replace(mountain, hikers=(*mountain.hikers, *Hiker.pair(self.seat, self.colour)))


def rest(table: Table, seat: Seat) -> None:
    table.emit(Resting(table[Setup].out))


def set_out(table: Table, seat: Seat) -> None:
    if table[Mountain].hikers:
        table.emit(SetOut(seat, table[Setup].colours[seat]))


ATTENDANCE = Attendance(
    "TR.comings-and-goings", sit_out=rest, sit_in=rest, join=set_out, shelters=True
)
