"""Figures that shelter while their player is away, and a force that arrives late."""

from referee.games.sharknado.figures import Figure, Forces
from referee.games.sharknado.grid import Grid
from referee.games.sharknado.setup import line_up
from referee.rules import (
    EVERYONE,
    Attendance,
    Event,
    Phrase,
    Seat,
    Setup,
    Table,
    event,
    replace,
    say,
)


@event("sn.sheltered", Forces, seen_by=EVERYONE, silent=True)
class Sheltered(Event):
    seats: tuple[Seat, ...]

    def apply(self, forces: Forces) -> Forces:
        return replace(forces, sheltered=self.seats)


@event("sn.force-arrived", Forces, seen_by=EVERYONE)
class ForceArrived(Event):
    seat: Seat
    figures: tuple[Figure, ...]

    def apply(self, forces: Forces) -> Forces:
        figures = forces.figures | {each.id: each for each in self.figures}
        return replace(forces, figures=figures, points=forces.points | {self.seat: 0})

    def told(self, setup: Setup) -> Phrase:
        names = [each.label for each in self.figures]
        return say(self.wire if names else "sn.force-awaited", seat=self.seat, names=names)


def _shelter(table: Table, seat: Seat) -> None:
    table.emit(Sheltered(table[Setup].out))


def _join(table: Table, seat: Seat) -> None:
    """Among real rosters, nobody is given a sample force: they add their own figures."""
    setup, grid = table[Setup], table[Grid] if Grid in table.state else None
    force = [] if setup.kits else line_up(setup, seat, grid, table[Forces].figures.values())
    table.emit(ForceArrived(seat, tuple(force)))


ATTENDANCE = Attendance("SN.comings-and-goings", sit_out=_shelter, sit_in=_shelter, join=_join)
