"""Timed cues: the lines of a table's pack, each of which interrupts play at its time."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from referee.core.values import Object, Seat, Value, replace
from referee.core.wording import Phrase, quote, say
from referee.rules.acting import Abandoned
from referee.rules.events import EVERYONE, Event, event
from referee.rules.flow import Flow
from referee.rules.packs.values import WHOLE
from referee.rules.setup import Setup
from referee.rules.state import State
from referee.rules.table import Alarm, Table
from referee.rules.video.playback import Playback, on_a_clock

JUST_HEARD_MS = 15_000
"""Setting the clock on skips the cues before it, but not one that has only just been heard."""


class Cued(Value):
    heard: tuple[int, ...] = ()
    waiting: tuple[int, ...] = ()
    """Those that have yet to be carried out. The first is under way."""
    held: tuple[int, ...] = ()
    """Those that were waiting when their step ended. The next step carries them out."""


@event("cue.heard", Cued, seen_by=EVERYONE)
class CueHeard(Event):
    """A cue has come. Its `line` is told with `{player}` and `{left}` filled in."""

    number: int
    """Its place in the pack, from 0."""
    line: str
    seats: tuple[Seat, ...]
    """The player whose turn it is, or else everybody."""
    left_ms: int

    def apply(self, cued: Cued) -> Cued:
        return replace(cued, heard=(*cued.heard, self.number), waiting=(*cued.waiting, self.number))

    def told(self, setup: Setup) -> Phrase:
        player = say("just.name", seat=self.seats)
        return quote(self.line, player=player, left=on_a_clock(self.left_ms))

    def reveals(self) -> bool:
        return True


@event("cue.done", Cued, seen_by=EVERYONE, silent=True)
class CueDone(Event):
    waiting: tuple[int, ...]
    held: tuple[int, ...] = ()

    def apply(self, cued: Cued) -> Cued:
        return replace(cued, waiting=self.waiting, held=self.held)


def _time_of(cue: Object, length_ms: int | None, start_ms: int) -> int | None:
    if "at_ms" in cue:
        return int(cue["at_ms"]) - (start_ms if cue.get("source") == "video" else 0)
    if length_ms is None or not cue.keys() & {"left_ms", "place"}:
        return None
    if "left_ms" in cue:
        return length_ms - int(cue["left_ms"])
    return length_ms * int(cue["place"]) // WHOLE


class _Pinned:
    """A table's cues, told apart by identity, since a film has thousands."""

    def __init__(self, cues: Sequence[Object]) -> None:
        self.cues = cues

    def __hash__(self) -> int:
        return id(self.cues)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Pinned) and other.cues is self.cues


@lru_cache(maxsize=8)
def _in_order(pinned: _Pinned, length_ms: int | None, start_ms: int) -> list[tuple[int, int]]:
    """Each one's time and number. A step asks again for every cue that it has heard."""
    times = (_time_of(cue, length_ms, start_ms) for cue in pinned.cues)
    return sorted((at_ms, number) for number, at_ms in enumerate(times) if at_ms is not None)


class Cues(Value):
    """The timed `cues` of the table's `Pack`. Each is told once, at its time, inside any prompt.

    Beside a `Video` they wait for its count-in, and follow its start mark and its clock.
    """

    clause: str
    then: Callable[[Table, Object], None] = lambda table, cue: None
    """Carries out a cue, given its entry in the pack, as in `cue["line"]`. It may ask questions:
    later cues are still told on time, and are carried out after it, even if it ends the step."""

    def alarm(self, state: State, length_ms: int | None) -> Alarm | None:
        if state[Cued].held:
            return Alarm(0, self._resume)
        playback, heard = state[Playback], set(state[Cued].heard)
        earliest = max(0, playback.since_ms - JUST_HEARD_MS)
        cues = _Pinned(state[Setup].content.get("cues", ()))
        timed = _in_order(cues, length_ms, playback.start_ms)
        coming = (each for each in timed if each[0] >= earliest and each[1] not in heard)
        if not (first := next(coming, None)):
            return None
        at_ms, number = first
        return Alarm(at_ms, partial(self._hear, number, max(0, (length_ms or 0) - at_ms)))

    def _hear(self, number: int, left_ms: int, table: Table) -> None:
        cues, flow, is_busy = table[Setup].content["cues"], table[Flow], table[Cued].waiting
        seats = (flow.seat,) if flow.open and flow.seat else table.playing
        with table.citing(self.clause):
            table.emit(CueHeard(number, cues[number]["line"], seats, left_ms))
            if not is_busy:
                self._carry_out(table)

    def _resume(self, table: Table) -> None:
        with table.citing(self.clause):
            table.emit(CueDone(table[Cued].held))
            self._carry_out(table)

    def _carry_out(self, table: Table) -> None:
        try:
            while table[Cued].waiting:
                self.then(table, table[Setup].content["cues"][table[Cued].waiting[0]])
                table.emit(CueDone(table[Cued].waiting[1:]))
        except Abandoned:
            table.emit(CueDone((), held=table[Cued].waiting[1:]))
            raise
