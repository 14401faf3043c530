"""Making a fresh tape: landmarks at fixed places, and between them cues that come ever faster."""

from itertools import accumulate
from math import isqrt

from referee.kernel.table import Table
from referee.mechanisms.tape.cues import WHOLE, WINDOWS, Cue, Slot, Tape

HOUR_MS = 3_600_000
CUES_AN_HOUR = 36
FEWEST_CUES = 6
# Only their proportions count: the gaps are stretched to fill the tape.
FIRST_GAP, LAST_GAP, JITTER = 130, 60, 10
# A shorter tape has no room for warnings that do nothing.
SHORTEST_WITH_WARNINGS_MS = 300_000


def timed(tape: Tape) -> list[Slot]:
    return sorted(
        Slot(cue.at_ms, number)
        for number, cue in enumerate(tape.cues)
        if cue.at_ms is not None and cue.at_ms <= tape.length_ms
    )


def generate(table: Table, tape: Tape) -> list[Slot]:
    slots = timed(tape) + _landmarks(table, tape)
    unused = {n: cue for n, cue in enumerate(tape.cues) if cue.at_ms is None and cue.place is None}
    count = min(cue_count(tape.length_ms), len(unused))
    clearance = tape.length_ms // (count + 1) // 5
    fixed = [slot.at_ms for slot in slots]
    for at_ms in _times(table, count, tape.length_ms):
        if all(abs(at_ms - taken) >= clearance for taken in fixed):
            number = _draw(table, unused, at_ms * WHOLE // tape.length_ms)
            del unused[number]
            slots.append(Slot(at_ms, number))
    return sorted(slots)


def cue_count(length_ms: int) -> int:
    """A short tape is denser, or it would have next to nothing on it."""
    if length_ms >= HOUR_MS:
        return CUES_AN_HOUR * length_ms // HOUR_MS
    return max(FEWEST_CUES, isqrt(CUES_AN_HOUR**2 * length_ms // HOUR_MS))


def _landmarks(table: Table, tape: Tape) -> list[Slot]:
    """One cue for each place that has any."""
    roomy = tape.length_ms >= SHORTEST_WITH_WARNINGS_MS
    rivals: dict[int, list[int]] = {}
    for number, cue in enumerate(tape.cues):
        if cue.place is not None and (roomy or cue.do or cue.place in (0, WHOLE)):
            rivals.setdefault(cue.place, []).extend([number] * cue.weight)
    return [
        Slot(tape.length_ms * place // WHOLE, table.one_of("tape", numbers))
        for place, numbers in rivals.items()
    ]


def _times(table: Table, count: int, length_ms: int) -> list[int]:
    jitters = table.chance("tape", [2 * JITTER + 1] * (count + 1))
    gaps = [
        FIRST_GAP - (FIRST_GAP - LAST_GAP) * n // max(1, count) + jitter - JITTER
        for n, jitter in enumerate(jitters)
    ]
    *ends, total = accumulate(gaps)
    return [length_ms * end // total for end in ends]


def _draw(table: Table, unused: dict[int, Cue], place: int) -> int:
    """By weight, from the cues that suit this part of the tape while there are any."""
    suited = [
        n for n, cue in unused.items() if WINDOWS[cue.when][0] <= place <= WINDOWS[cue.when][1]
    ]
    return table.one_of("tape", [n for n in suited or unused for _ in range(unused[n].weight)])
