"""Figures that shelter while their player is away, and a force that arrives late."""

from referee.games.sharknado.events import Joined
from referee.games.sharknado.figures import Figure, Forces
from referee.games.sharknado.grid import Grid
from referee.games.sharknado.options import on_a_map
from referee.games.sharknado.rosters.kit import LONGEST_NAME, MOST_FIGURES, MOST_POINTS
from referee.games.sharknado.setup import along, line_up
from referee.games.sharknado.zones import zones_of
from referee.rules import (
    EVERYONE,
    Attendance,
    Event,
    Field,
    Form,
    Number,
    Object,
    Offer,
    Phrase,
    Prompt,
    Seat,
    Setup,
    State,
    Table,
    Text,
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
        points, late = forces.points | {self.seat: 0}, (*forces.latecomers, self.seat)
        return replace(forces, figures=figures, points=points, latecomers=late)

    def told(self, setup: Setup) -> Phrase:
        names = [each.label for each in self.figures]
        return say(self.wire if names else "sn.force-awaited", seat=self.seat, names=names)


def _shelter(table: Table, seat: Seat) -> None:
    table.emit(Sheltered(table[Setup].out))


def _join(table: Table, seat: Seat) -> None:
    """Among real rosters, nobody is given a sample force: they bring their own."""
    setup, grid = table[Setup], table[Grid] if on_a_map(table.state) else None
    force = [] if setup.kits else line_up(setup, seat, grid, table[Forces].figures.values())
    table.emit(ForceArrived(seat, tuple(force)))


def enlist(table: Table, seat: Seat, name: str, points: int) -> None:
    forces, square = table[Forces], None
    own = [each for each in forces.figures.values() if each.seat == seat]
    if on_a_map(table.state):
        home = own[0].square if own else along(table[Grid], table.seats.index(seat))[0]
        square = home and table[Grid].nearest_free(home, forces.occupied())
    number, zone = len(own) + 1, zones_of(table.options)[-1]
    table.emit(Joined(f"{seat}-{number}", name or f"#{number}", seat, points, square, zone))


def muster(state: State, seat: Seat) -> list[Offer]:
    """A latecomer brings a whole force at once. A figure with no name is left out."""
    if any(each.seat == seat for each in state[Forces].figures.values()):
        return []
    name = Field(say("sn.field.name"), Text(LONGEST_NAME, public=True))
    points = Field(say("sn.field.points"), Number(0, MOST_POINTS))
    slots = [(f"name-{n}", f"points-{n}") for n in range(1, MOST_FIGURES + 1)]
    fields = {key: field for slot in slots for key, field in zip(slot, (name, points), strict=True)}

    def bring(table: Table, found: Object) -> None:
        for named, worth in slots:
            if found[named]:
                enlist(table, seat, found[named], found[worth])

    return [Offer(Prompt(seat, say("sn.ask.muster"), Form(fields), ATTENDANCE.clause), bring)]


ATTENDANCE = Attendance(
    "SN.comings-and-goings", sit_out=_shelter, sit_in=_shelter, join=_join, shelters=True
)
