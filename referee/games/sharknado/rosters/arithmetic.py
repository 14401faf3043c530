"""A line with several readings is a question, unless the list's own total leaves it only one."""

from collections.abc import Collection

from referee.games.sharknado.rosters.lines import Line, Reading, worth
from referee.games.sharknado.rosters.sections import numbers_in
from referee.rules import replace

_SPARE_POINTS = 5
_LARGEST_TOTAL = 20_000


def settle(lines: list[Line], build: int | None) -> list[Line]:
    """A force may be short of its build total, so that only puts the likeliest answer first."""
    sure = [line for line in lines if not line.in_doubt]
    totals = [line for line in sure if line.reading.kind == "total" and line.reading.points]
    titles = [line for line in sure if line.reading.kind == "title"]
    titled = {n for line in titles for n in numbers_in(line.text) if n >= 100}
    builds = {n for n in titled if n % 50 == 0}
    stated = {n for line in totals for n in numbers_in(line.text)} or titled - builds
    build = max(builds, default=build)
    proven = _adding_up_to(stated, lines)
    nearly = range(build - _SPARE_POINTS, build + 1) if build else ()
    likely = _adding_up_to(nearly, lines, dropping=False)
    lines = [_settled(*each) for each in zip(lines, proven, likely, strict=True)]
    if totals and worth(lines) not in stated and not any(line.in_doubt for line in lines):
        doubted = totals[-1].read_as("total", "mismatch", str(worth(lines)))
        # A number alone may be a figure that has lost its name.
        lines[lines.index(totals[-1])] = doubted.unless({"no-name": doubted.text.isdigit()})
    return lines


def could_come_to(total: int, lines: list[Line]) -> bool:
    return worth(lines) == total or any(_adding_up_to([total], lines))


def _settled(line: Line, proven: list[Reading], likely: list[Reading]) -> Line:
    if not line.in_doubt:
        return line
    if len(proven) == 1:
        return replace(line, reading=replace(proven[0], note=""), others=())
    choices = sorted(proven or line.choices, key=lambda each: each not in likely)
    return replace(line, reading=replace(line.reading, kind="unclear"), others=tuple(choices))


def _adding_up_to(
    totals: Collection[int], lines: list[Line], dropping: bool = True
) -> list[list[Reading]]:
    """For each line in doubt, those of its readings with which the list can come to a total.

    Without `dropping`, a line that looks like a figure is one.
    A set of sums is kept as the bits of a number.
    """
    fixed = worth([line for line in lines if not line.in_doubt])
    wanted = sum(1 << (n - fixed) for n in set(totals) if fixed <= n <= _LARGEST_TOTAL)
    ways = [line.choices if line.in_doubt else [] for line in lines]
    if not dropping:
        ways = [[e for e in choices if e.worth or not choices[0].worth] for choices in ways]
    needed = [wanted]
    for choices in ways[:0:-1]:
        before = 0 if choices else needed[-1]
        for each in choices:
            before |= needed[-1] >> each.worth
        needed.append(before)
    reached, fitting = 1, []
    for choices, need in zip(ways, needed[::-1], strict=False):
        fitting.append(fits := [each for each in choices if reached & (need >> each.worth)])
        after = 0 if choices else reached
        for each in fits:
            after |= reached << each.worth
        reached = after
    return fitting
