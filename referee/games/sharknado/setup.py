"""Setting up: each seat's force, along its own edge of the map if there is one."""

from collections.abc import Collection
from itertools import count

import msgspec

from referee.games.sharknado.attacks import Combat
from referee.games.sharknado.figures import Click, Figure, Forces
from referee.games.sharknado.grid import Grid, Square
from referee.games.sharknado.rosters.samples import fit
from referee.games.sharknado.rounds import Round
from referee.games.sharknado.sharks import Sightings
from referee.games.sharknado.solo import Bystanders
from referee.rules import Object, Seat, Setup, Value

STARTING_ROWS = 2


def initial(setup: Setup) -> list[Value]:
    options, grid = setup.options, None
    if options["tracking"] == "map":
        width = options["map_width"] or (16 if len(setup.seats) <= 2 else 24)
        grid = Grid.of(width, options["map_height"], options["solo"], options["funnel_size"])
    figures: dict[str, Figure] = {}
    for seat in setup.seats:
        figures |= {each.id: each for each in line_up(setup, seat, grid, figures.values())}
    parts: list[Value] = [
        Forces(figures, dict.fromkeys(setup.seats, 0)),
        Round(),
        Combat(),
        Bystanders(),
        Sightings(),
    ]
    return [*parts, grid] if grid else parts


def in_a_starting_area(grid: Grid, edge: int, square: Square) -> bool:
    """At that edge or the opposite one, which is too far for a move: players may swap ends."""
    at, length = (square[1], grid.height) if edge < 2 else (square[0], grid.width)
    return min(at, length - 1 - at) < STARTING_ROWS


def line_up(setup: Setup, seat: Seat, grid: Grid | None, there: Collection[Figure]) -> list[Figure]:
    """A seat's force, with no name or square that a figure already there has."""
    names = {each.name.casefold() for each in there}
    taken = {each.square for each in there if not each.ko}
    taken |= grid.shark_squares() if grid and grid.solo else set()
    squares = along(grid, setup.seats.index(seat)) if grid else []
    free = (square for square in squares if square not in taken)
    return [
        Figure(
            f"{seat}-{number}",
            seat,
            _unlike(unit["name"], names),
            unit["points"],
            msgspec.convert(unit.get("dial", ()), tuple[Click, ...]),
            unit.get("range", 0),
            next(free, None),
            zone="far" if setup.options["solo"] else "clear",
        )
        for number, unit in enumerate(_force(setup, seat), 1)
    ]


def _force(setup: Setup, seat: Seat) -> list[Object]:
    """In zones a figure is a name and points, but a sample has no dial except the referee's."""
    units: list[Object]
    if seat in setup.kits:
        units, dials = setup.kits[seat]["figures"], setup.options["tracking"] == "map"
    else:
        units = fit(setup.content["samples"][setup.seats.index(seat)], setup.options["points"])
        dials = setup.options["tracking"] != "light"
    return units if dials else [each | {"dial": ()} for each in units]


def _unlike(name: str, used: set[str]) -> str:
    numbered = (name if n == 1 else f"{name} #{n}" for n in count(1))
    chosen = next(each for each in numbered if each.casefold() not in used)
    used.add(chosen.casefold())
    return chosen


def along(grid: Grid, edge: int) -> list[Square]:
    """Every square, from the middle of the south, north, west or east edge outwards."""

    def rank(square: Square) -> tuple[int, int, int]:
        x, y = square
        depth = (grid.height - 1 - y, y, x, grid.width - 1 - x)[edge]
        along, middle = (x, grid.width // 2) if edge < 2 else (y, grid.height // 2)
        # Every other square first, so that a small force is easy to tap.
        return depth, along % 2, abs(along - middle)

    return sorted(filter(grid.is_open, grid.squares()), key=rank)
