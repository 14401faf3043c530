"""The funnel: who moves it, and where it goes."""

from collections.abc import Mapping

from referee.games.sharknado.events import Zoned
from referee.games.sharknado.figures import Forces
from referee.games.sharknado.grid import DIRECTIONS, FunnelMoved, Grid, distance
from referee.games.sharknado.options import clause_for, is_light, on_a_map
from referee.games.sharknado.rounds import DistanceKnown, MoverChosen, Round, Staged, storm_hand
from referee.games.sharknado.shared import storm
from referee.games.sharknado.shared.roll_off import roll_off
from referee.games.sharknado.zones import zone_pick
from referee.rules import (
    EVERYONE,
    Event,
    Field,
    Form,
    Pick,
    Seat,
    Table,
    event,
    option,
    rule,
    say,
)


@event("sn.funnel-sent", seen_by=EVERYONE)
class FunnelSent(Event):
    """On a map that only the players can see."""

    direction: str
    squares: int


@event("sn.roll-off-won", seen_by=EVERYONE)
class WonAtTheTable(Event):
    seat: Seat


def name_the_mover(table: Table, seat: Seat) -> None:
    """Real dice need not be entered for everybody to see who rolled highest."""
    table.emit(WonAtTheTable(seat))
    table.emit(MoverChosen(seat))
    table.emit(Staged("funnel"))
    table.end_step()


@rule("SN.roll-off")
def choose_the_mover(table: Table) -> None:
    table.emit(MoverChosen(roll_off(table, storm_hand(table.state), table[Forces].players_left())))
    table.emit(Staged("funnel"))
    storm.let_people_follow(table)


@rule("SN.move")
def move_the_funnel(table: Table) -> None:
    mover = storm_hand(table.state)
    if not table[Round].distance:  # A correction may have started this step again.
        with table.citing(clause_for(table.options, "funnel_speed", "SN.move")):
            rolled = storm.funnel_distance(table, mover, -table.options["funnel_speed"])
            table.emit(DistanceKnown(rolled))
    squares = table[Round].distance
    if on_a_map(table.state):
        _move_on_the_map(table, mover, squares)
    else:
        _move_by_hand(table, mover, squares)
    table.emit(Staged("sharks"))
    storm.let_people_follow(table)


@rule("SN.straight")
def _move_on_the_map(table: Table, mover: Seat, squares: int) -> None:
    direction = _direction(table, mover, squares)
    grid = table[Grid]
    to = grid.funnel_runs(squares)[direction]
    table.emit(FunnelMoved(to, direction, distance(grid.funnel, to)))


def _move_by_hand(table: Table, mover: Seat, squares: int) -> None:
    if table.options["mover_seconds"]:
        table.emit(FunnelSent(_direction(table, mover, squares), squares))

    def zones() -> Form:
        figures = table[Forces].standing()
        # Light tracking forgets who was there, so that only those who are there now need a tap.
        was = {f.id: "clear" if is_light(table.state) else f.zone for f in figures}
        return Form({f.id: Field(f.label, zone_pick(table.options, was[f.id])) for f in figures})

    found = table.ask_if(mover, say("sn.ask.zones", squares=squares), zones, physical=True) or {}
    for figure in table[Forces].standing():
        if found[figure.id] != figure.zone:
            table.emit(Zoned(figure.id, figure.name, found[figure.id]), "SN.zones")


def _direction(table: Table, mover: Seat, squares: int) -> str:
    """A mover who runs out of time gets the first legal direction of a shuffled compass."""
    wind = table.shuffle("wind", list(DIRECTIONS))

    def runs() -> Mapping[str, tuple[int, ...]]:
        if on_a_map(table.state):
            return table[Grid].funnel_runs(squares)
        return dict.fromkeys(DIRECTIONS, ())

    def directions() -> Pick[str]:
        ends = runs()
        options = [
            option(each, say(f"sn.way.{each}"), **dict(zip("xy", end, strict=False)))
            for each, end in ends.items()
        ]
        return Pick(options, next(each for each in wind if each in ends))

    text, time = say("sn.ask.direction", squares=squares), storm.movers_time(table.options)
    chosen = table.ask_if(
        mover,
        text,
        directions,
        timeout_ms=time,
        detail={"see": ["SN.mover"]},
        barred=lambda: {way: "SN.straight" for way in DIRECTIONS if way not in runs()},
    )
    assert chosen
    return chosen
