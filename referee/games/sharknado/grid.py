"""The map, for a table that tracks one: squares, the funnel's geometry, and what lies about."""

from collections.abc import Container, Iterator
from typing import TypeAlias

from msgspec.structs import asdict

from referee.games.sharknado.shared.storm import FUNNEL_SIZE
from referee.rules import EVERYONE, Event, Phrase, Setup, Value, event, replace, say, verbatim

Square: TypeAlias = tuple[int, int]

# Row 1 is the north edge, and column A the west.
DIRECTIONS: dict[str, Square] = {
    "n": (0, -1),
    "ne": (1, -1),
    "e": (1, 0),
    "se": (1, 1),
    "s": (0, 1),
    "sw": (-1, 1),
    "w": (-1, 0),
    "nw": (-1, -1),
}


def distance(one: Square, other: Square) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def step(square: Square, way: Square) -> Square:
    return square[0] + way[0], square[1] + way[1]


def around(square: Square) -> list[Square]:
    x, y = square
    return [(x + dx, y + dy) for dx, dy in DIRECTIONS.values()]


def column_name(x: int) -> str:
    """As on a printed map: A is 0, and AA follows Z."""
    laps, letter = divmod(x, 26)
    return "A" * laps + chr(ord("A") + letter)


def square_name(square: Square) -> str:
    return f"{column_name(square[0])}{square[1] + 1}"


class Shark(Value):
    id: int
    square: Square


class Grid(Value):
    width: int
    height: int
    funnel: Square
    """Its lowest corner."""
    solo: bool = False
    """Alone, the funnel is blocking terrain and sharks are figures."""
    blocking: frozenset[Square] = frozenset()
    sharks: tuple[Shark, ...] = ()
    """In order of arrival, which is that of their ids."""
    sharks_made: int = 0
    funnel_size: int = FUNNEL_SIZE

    @classmethod
    def of(cls, width: int, height: int, solo: bool = False, size: int = FUNNEL_SIZE) -> "Grid":
        return cls(
            width, height, ((width - size) // 2, (height - size) // 2), solo, funnel_size=size
        )

    def squares(self) -> Iterator[Square]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def holds(self, square: Square, size: int = 1) -> bool:
        return 0 <= square[0] <= self.width - size and 0 <= square[1] <= self.height - size

    def from_funnel(self, square: Square) -> int:
        (x, y), (left, top), last = square, self.funnel, self.funnel_size - 1
        return max(0, left - x, x - left - last, top - y, y - top - last)

    def is_open(self, square: Square) -> bool:
        solid = self.solo and self.from_funnel(square) == 0
        return self.holds(square) and not solid and square not in self.blocking

    def shark_at(self, square: Square) -> Shark | None:
        return next((shark for shark in self.sharks if shark.square == square), None)

    def funnel_runs(self, squares: int) -> dict[str, Square]:
        """Where the funnel would stop, for each direction in which it can take a step."""
        runs = {}
        for direction, way in DIRECTIONS.items():
            corner = self.funnel
            for _ in range(squares):
                if self.holds(step(corner, way), self.funnel_size):
                    runs[direction] = corner = step(corner, way)
        return runs

    def landings(self, beside: Square, figures: Container[Square]) -> list[Square]:
        """The squares on which a shark may land, nearest to the funnel first."""
        sharks = self.shark_squares()
        empty = (each for each in around(beside) if each not in figures and each not in sharks)
        return sorted(filter(self.is_open, empty), key=self.from_funnel)

    def reach(self, start: Square, steps: int) -> set[Square]:
        """Where a figure can get to, if it must stop beside any shark that it has not just left."""
        sharks = [each for each in self.shark_squares() if distance(each, start) > 1]
        stops = {square for shark in sharks for square in around(shark)}
        reached = edge = {start}
        for _ in range(steps):
            ahead = {square for each in edge - stops for square in around(each)}
            edge = set(filter(self.holds, ahead - reached))
            reached = reached | edge
        return reached

    def shark_squares(self) -> set[Square]:
        return {shark.square for shark in self.sharks}

    def nearest_free(self, to: Square, taken: Container[Square]) -> Square:
        free = (square for square in self.squares() if square not in taken)
        return min(free, key=lambda square: (not self.is_open(square), distance(square, to)))


class OnASquare(Event):
    square: Square

    def told(self, setup: Setup) -> Phrase:
        return say(self.wire, **asdict(self) | {"square": verbatim(square_name(self.square))})


@event("sn.funnel-moved", Grid, seen_by=EVERYONE)
class FunnelMoved(Event):
    to: Square
    direction: str = ""
    """None is given for a correction."""
    squares: int = 0

    def apply(self, grid: Grid) -> Grid:
        return replace(grid, funnel=self.to)

    def told(self, setup: Setup) -> Phrase:
        far = step(self.to, (last := setup.options["funnel_size"] - 1, last))
        key = "sn.funnel-moved" if self.direction else "sn.funnel-placed"
        return say(key, **asdict(self), near=square_name(self.to), far=square_name(far))


@event("sn.shark-landed", Grid, seen_by=EVERYONE)
class SharkLanded(OnASquare):
    shark: int

    def apply(self, grid: Grid) -> Grid:
        sharks = (*grid.sharks, Shark(self.shark, self.square))
        return replace(grid, sharks=sharks, sharks_made=self.shark)


@event("sn.shark-gone", Grid, seen_by=EVERYONE)
class SharkGone(OnASquare):
    def apply(self, grid: Grid) -> Grid:
        return replace(grid, sharks=tuple(s for s in grid.sharks if s.square != self.square))


@event("sn.terrain", Grid, seen_by=EVERYONE)
class TerrainMarked(OnASquare):
    terrain: str

    def apply(self, grid: Grid) -> Grid:
        marked = {self.square} if self.terrain == "blocking" else set()
        return replace(grid, blocking=grid.blocking - {self.square} | marked)
