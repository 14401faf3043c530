"""Running a step again: what is stored must come out again, and the rest is new."""

from collections.abc import Callable
from typing import NoReturn

from referee.core.values import Value
from referee.rules.chance import RandomSource
from referee.rules.events import Record
from referee.rules.flow import ClockSet, Input, Sensed
from referee.rules.prompts import Moment
from referee.rules.state import State

# Shorter runs of corrections are as quickly run again as looked up.
_LONG_RUN = 32


class _Shortcut(Value):
    """Where a run of corrections ends, and what it comes to."""

    end: int
    last: Record
    corrections: int
    state: State


class Step(Value):
    """The open step: its checkpoint, and what has been recorded since."""

    checkpoint: State
    began: Moment
    records: tuple[Record, ...] = ()
    moments: tuple[Moment, ...] = ()
    """When each of its inputs arrived."""
    shortcuts: dict[int, _Shortcut] = {}  # noqa: RUF012 (msgspec copies it)
    """A memo, by the place of each run's first record. Without it, their cost is quadratic."""


class RunInputs(Value):
    """Everything from outside that a run of the rules may depend on."""

    random_source: RandomSource
    sense: Callable[[str], bool]
    now: Moment
    given: Input | None = None


class Diverged(Exception):
    """Today's rules do not give the records that the open step has stored."""


class Failed(BaseException):
    """Carries an error out of a step, past any `except Exception` in the game's own code."""

    def __init__(self, error: Exception) -> None:
        self.error = error


def diverge(how: str) -> NoReturn:
    raise Failed(Diverged(how))


class StepReplay:
    def __init__(self, step: Step, inputs: RunInputs) -> None:
        self.random_source = inputs.random_source
        self.now = step.began
        self.fresh: list[Record] = []
        self._inputs = inputs
        self._given = inputs.given
        self._step = step
        self._stored = list(reversed(step.records))
        self._moments = list(reversed(step.moments))
        self._is_stored_input = False
        self._run = (0, 0, 0)
        """The latest run of corrections: its first place, its end, and their number."""

    @property
    def place(self) -> int:
        """How many of the stored records have come out again."""
        return len(self._step.records) - len(self._stored)

    def stored_before(self, place: int) -> tuple[Record, ...]:
        return self._step.records[:place]

    def write(self, record: Record) -> None:
        if not self._stored:
            self.fresh.append(record)
        elif self._stored.pop() != record:
            diverge(f"the rules now give {record}")
        if isinstance(record.event, ClockSet):
            self.now = Moment(self.now.seq, record.event.ms)

    def read(self) -> Input | None:
        """The next input, or None when the step has to wait for one."""
        self._is_stored_input = bool(self._stored)
        if self._stored:
            stored = self._stored.pop().event
            if not isinstance(stored, Input):
                diverge(f"the rules now ask where they gave {stored}")
            self.now = self._moments.pop()
            return stored
        given, self._given = self._given, None
        if given is not None:
            if self.fresh:
                diverge(f"the rules now add {self.fresh[0]}")
            self.now = self._inputs.now
        return given

    def note_correction(self, began: int, state: State) -> None:
        """The correction that was read at `began` is done, and asked nothing."""
        first, end, corrections = self._run
        if (
            self.fresh
            or not self._is_stored_input
            or self.now != self._step.moments[-1 - len(self._moments)]
        ):
            return
        if end != began - 1 or not corrections:
            first, corrections = began, 0
        self._run = (first, self.place, corrections + 1)
        if corrections >= _LONG_RUN:
            last = self._step.records[self.place - 1]
            self._step.shortcuts[first] = _Shortcut(self.place, last, corrections + 1, state)

    def past_corrections(self) -> State | None:
        """If the correction just read begins a run that is known, skips it and gives its result."""
        first, records = self.place, self._step.records
        known = self._step.shortcuts.get(first) if self._is_stored_input else None
        # After a rewind, other records may stand in the same places.
        if not known or known.end > len(records) or records[known.end - 1] is not known.last:
            return None
        del self._stored[len(records) - known.end :]
        self.now = self._moments[1 - known.corrections]
        del self._moments[1 - known.corrections :]
        self._run = (first, known.end, known.corrections)
        return known.state

    def sense(self, fact: str) -> bool:
        if not self._stored:
            return self._inputs.sense(fact)
        stored = self._stored[-1].event
        return isinstance(stored, Sensed) and stored.value

    def require_used_up(self) -> None:
        if self._stored or self._given is not None:
            diverge("the step now ends sooner")
