"""Timed cues: the lines of a table's pack, each of which interrupts play at its time."""

from collections.abc import Callable
from functools import partial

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
        return Cued((*cued.heard, self.number), (*cued.waiting, self.number))

    def told(self, setup: Setup) -> Phrase:
        player = say("just.name", seat=self.seats)
        return quote(self.line, player=player, left=on_a_clock(self.left_ms))

    def reveals(self) -> bool:
        return True


@event("cue.done", Cued, seen_by=EVERYONE, silent=True)
class CueDone(Event):
    waiting: tuple[int, ...]

    def apply(self, cued: Cued) -> Cued:
        return replace(cued, waiting=self.waiting)


def cue_time(cue: Object, length_ms: int | None, start_ms: int) -> int | None:
    if "at_ms" in cue:
        at_ms: int = cue["at_ms"]
        return at_ms - start_ms if cue.get("source") == "video" else at_ms
    if length_ms is None or not cue.keys() & {"left_ms", "place"}:
        return None
    if "left_ms" in cue:
        return length_ms - int(cue["left_ms"])
    return length_ms * int(cue["place"]) // WHOLE


class Cues(Value):
    """The timed `cues` of the table's `Pack`. Each is told once, at its time, inside any prompt.

    Beside a `Video` they wait for its count-in, and follow its start mark and its clock.
    """

    clause: str
    then: Callable[[Table, Object], None] = lambda table, cue: None
    """Carries out a cue, given its entry in the pack, as in `cue["line"]`. It may ask questions:
    later cues are still told on time, and are carried out after it, unless the step ends first."""

    def alarm(self, state: State, length_ms: int | None) -> Alarm | None:
        playback, heard = state[Playback], set(state[Cued].heard)
        earliest = max(0, playback.since_ms - JUST_HEARD_MS)
        coming = (
            (at_ms, number)
            for number, cue in enumerate(state[Setup].content.get("cues", ()))
            if number not in heard
            and (at_ms := cue_time(cue, length_ms, playback.start_ms)) is not None
            and at_ms >= earliest
        )
        if not (first := min(coming, default=None)):
            return None
        at_ms, number = first
        return Alarm(at_ms, partial(self._hear, number, max(0, (length_ms or 0) - at_ms)))

    def _hear(self, number: int, left_ms: int, table: Table) -> None:
        cues, flow, is_busy = table[Setup].content["cues"], table[Flow], table[Cued].waiting
        seats = (flow.seat,) if flow.open and flow.seat else table.playing
        with table.citing(self.clause):
            table.emit(CueHeard(number, cues[number]["line"], seats, left_ms))
            try:
                while not is_busy and table[Cued].waiting:
                    self.then(table, cues[table[Cued].waiting[0]])
                    table.emit(CueDone(table[Cued].waiting[1:]))
            except Abandoned:
                table.emit(CueDone(()))
                raise
