"""Whether the last number on a typed line is its points, or the end of a name that has none."""

import re
from collections.abc import Sequence

from referee.games.sharknado.rosters.entries import BARE, HYPHEN, Entry
from referee.games.sharknado.rosters.reading import Reading, quoted, refuse

_FEW_POINTS = 20
_WANTS_A_NUMBER = re.compile(
    r"agent|android|area|earth|experiment|subject|unit|weapon"
    r"|(?:.* )?(?:mk\.?|mark|model|no\.|number|series|type|version)",
    re.I,
)


def doubt_points(figures: Sequence[tuple[str, Entry]], reading: Reading) -> None:
    """Refuses what is likelier a name, and notes what might be. A total that agrees settles it."""
    if reading.points in reading.stated:
        return
    marks = [entry.mark for _, entry in figures]
    for n, (place, entry) in enumerate(figures):
        if entry.mark not in (BARE, HYPHEN):
            continue
        others = marks[:n] + marks[n + 1 :]
        odd = len(others) > 1 and len(set(others)) == 1 and entry.mark not in others
        whole = f"{entry.name}{entry.mark}{entry.points}"
        if _is_likelier_a_name(entry, odd, others):
            refuse(
                place,
                f"{quoted(whole)} may be a name with no points. Put the points after it, "
                f"or write {quoted(f'{entry.name} {entry.points} pts')}.",
            )
        if odd or entry.points < _FEW_POINTS or (entry.mark == HYPHEN and HYPHEN not in others):
            taken = f"{quoted(entry.name)}, at {entry.points} points"
            reading.note(place, f"took {quoted(whole)} as {taken}.")


def _is_likelier_a_name(entry: Entry, odd: bool, others: list[str]) -> bool:
    year = entry.points > 1000 and entry.points % 50 != 0
    if year or _WANTS_A_NUMBER.fullmatch(entry.name):
        return True
    if entry.mark == HYPHEN:
        return entry.points < 100 and HYPHEN not in others
    return odd and entry.points < _FEW_POINTS
