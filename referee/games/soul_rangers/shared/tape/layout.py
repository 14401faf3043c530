"""Making a fresh tape: landmarks at fixed places, and between them cues that come ever faster."""

from itertools import accumulate, pairwise
from math import isqrt

from referee.games.soul_rangers.shared.tape.cues import NEVER, WHOLE, WINDOWS, Cue, Slot, Tape
from referee.rules import Playback, State, Table

HOUR_MS = 3_600_000
CUES_AN_HOUR = 36
FEWEST_CUES = 6
# Only their proportions count: the gaps are stretched to fill the tape.
FIRST_GAP, LAST_GAP, JITTER = 130, 60, 10
# A shorter tape has no room for warnings that do nothing.
SHORTEST_WITH_WARNINGS_MS = 300_000


def timed(state: State) -> list[Slot]:
    """Those of a video's lead-in come before zero, so that moving its start renumbers none."""
    tape, playback = state[Tape], state[Playback]
    times = (cue.time_on(tape, playback.start_ms) for cue in tape.cues)
    earliest, latest = -playback.start_ms, max(tape.length_ms, playback.file_ms or 0)
    return sorted(
        Slot(at_ms, number)
        for number, at_ms in enumerate(times)
        if at_ms is not None and earliest <= at_ms <= latest
    )


def generate(table: Table, tape: Tape) -> list[Slot]:
    # The words of the owner's tape would crowd out his own, if he has any.
    has_his_own = any(cue.floats for cue in tape.cues)
    slots = [
        slot for slot in timed(table.state) if not (has_his_own and tape.cues[slot.cue].source)
    ]
    slots += _landmarks(table, tape)
    unused = {n: cue for n, cue in enumerate(tape.cues) if cue.is_drawn and not cue.players}
    count = min(cue_count(tape.length_ms), len(unused))
    clearance = tape.length_ms // (count + 1) // 5
    fixed = [slot.at_ms for slot in slots]
    for at_ms in _times(table, count, tape.length_ms):
        if all(abs(at_ms - taken) >= clearance for taken in fixed):
            slots.append(_draw(table, tape, unused, at_ms))
    return sorted(slots + _extras(table, tape, [slot.at_ms for slot in slots]))


def _extras(table: Table, tape: Tape, taken: list[int]) -> list[Slot]:
    """An hour has them all, evenly spread, each in the middle of a gap between other cues."""
    drawn = ((n, cue) for n, cue in enumerate(tape.cues) if cue.is_drawn)
    unused = {n: cue for n, cue in drawn if (cue.players or 0) >= len(table.seats)}
    count = len(unused) * min(tape.length_ms, HOUR_MS) // HOUR_MS
    gaps = [(start + end) // 2 for start, end in pairwise(sorted({0, *taken, tape.length_ms}))]
    wanted = (tape.length_ms * n // (count + 1) for n in range(1, count + 1))
    times = {min(gaps, key=lambda middle: abs(middle - at_ms)) for at_ms in wanted}
    return [_draw(table, tape, unused, at_ms) for at_ms in sorted(times)]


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
            rivals.setdefault(cue.place, []).append(number)
    return [
        Slot(tape.length_ms * place // WHOLE, _one_of(table, tape, numbers))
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


def _draw(table: Table, tape: Tape, unused: dict[int, Cue], at_ms: int) -> Slot:
    """Takes one out, from those that suit this part of the tape while there are any."""
    place = at_ms * WHOLE // tape.length_ms
    suited = [
        n for n, cue in unused.items() if WINDOWS[cue.when][0] <= place <= WINDOWS[cue.when][1]
    ]
    number = _one_of(table, tape, suited or list(unused))
    del unused[number]
    return Slot(at_ms, number)


def _one_of(table: Table, tape: Tape, numbers: list[int]) -> int:
    """By weight, of those that are new to this group, or else of the third heard longest ago."""
    staleness = {number: tape.staleness(tape.cues[number]) for number in numbers}
    fresh = [number for number in numbers if staleness[number] == NEVER]
    among = fresh or sorted(numbers, key=staleness.__getitem__)[: len(numbers) // 3 or 1]
    return table.one_of("tape", [n for n in among for _ in range(tape.cues[n].weight)])
