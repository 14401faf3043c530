"""What every game has: turns, an end, a clock, and inputs from outside the rules."""

from typing import Literal

from referee.core.values import GAME, Json, Object, Seat, Value, replace
from referee.core.wording import Phrase, say
from referee.rules.events import EVERYONE, ITS_SEAT, Event, event
from referee.rules.setup import Setup
from referee.rules.state import State


class Flow(Value):
    seat: Seat | None = None
    """Whose turn it is, or last was."""
    open: bool = False
    winners: tuple[Seat, ...] = ()
    turns: int = 0
    """How many have been opened."""
    early: bool = False
    """The table ended the game itself, perhaps with no winner."""

    @property
    def over(self) -> bool:
        return self.early or bool(self.winners)


def next_player(state: State) -> Seat:
    """Of those who are not sitting out."""
    setup = state[Setup]
    seat = setup.after(state[Flow].seat)
    while seat in setup.out:
        seat = setup.after(seat)
    return seat


@event("turn.started", Flow, seen_by=EVERYONE)
class TurnStarted(Event):
    seat: Seat

    def apply(self, flow: Flow) -> Flow:
        return Flow(self.seat, open=True, turns=flow.turns + 1)


@event("turn.passed", Flow, seen_by=EVERYONE, silent=True)
class TurnPassed(Event):
    """Play has got past this seat, and nobody's turn is open."""

    seat: Seat | None

    def apply(self, flow: Flow) -> Flow:
        return replace(flow, seat=self.seat, open=False)


@event("game.over", Flow, seen_by=EVERYONE)
class GameOver(Event, omit_defaults=True):
    winners: tuple[Seat, ...]
    early: bool = False

    def apply(self, flow: Flow) -> Flow:
        return replace(flow, open=False, winners=self.winners, early=self.early)

    def told(self, setup: Setup) -> Phrase:
        if not self.winners:
            return say("game.no-result")
        if self.winners == (GAME,):
            return say("game.lost")
        return say("game.over" if len(self.winners) == 1 else "game.shared", winners=self.winners)


@event("game.reopened", Flow, seen_by=EVERYONE)
class Reopened(Event):
    """A correction has shown that the game was not over after all."""

    def apply(self, flow: Flow) -> Flow:
        return replace(flow, winners=())


@event("record.dropped", seen_by=EVERYONE)
class SetAside(Event, omit_defaults=True):
    """A correction has dropped what was under way, with any dice that were rolled for it."""

    seat: Seat
    faces: tuple[int, ...]
    shown: bool = False
    """The app had shown something else for it, such as a card."""

    def told(self, setup: Setup) -> Phrase:
        key = "record.dropped-roll" if self.faces else self.wire
        return say(key, seat=self.seat, faces=self.faces)


@event("step", seen_by=EVERYONE, silent=True)
class StepEnded(Event):
    """A checkpoint: nothing before it is ever run again."""


@event("turn.waits", seen_by=EVERYONE, silent=True)
class TurnWaits(Event):
    """Whether the open turn is waiting for something other than its player."""

    waits: bool


@event("clock.set", seen_by=EVERYONE, silent=True)
class ClockSet(Event):
    ms: int


@event("sensed", seen_by=EVERYONE, silent=True)
class Sensed(Event):
    """A fact about the room, such as whether a gadget is paired, as the rules found it."""

    fact: str
    value: bool


class Input(Event):
    """What a waiting step is fed with."""


@event("answered", seen_by=ITS_SEAT, silent=True)
class Answered(Input):
    """Always private: the others learn of it from the events that follow."""

    seat: Seat
    key: str
    value: Json
    how: Literal["asked", "offered", "timeout"] = "asked"


@event("alarm.rang", seen_by=EVERYONE, silent=True)
class AlarmRang(Input):
    at_ms: int
    again: bool = False
    """It rang before a rewind, so it changes the game again but makes no noise."""


@event("turn.skipped", seen_by=EVERYONE)
class Skipped(Input):
    seat: Seat
    by_a_player: bool = False
    """And not by the host, since the table had stalled."""

    def told(self, setup: Setup) -> Phrase:
        return say("turn.stalled" if self.by_a_player else self.wire, seat=self.seat)


@event("game.finished", seen_by=EVERYONE)
class Finished(Input, omit_defaults=True):
    """Somebody ends the game where it stands."""

    seat: Seat
    winners: tuple[Seat, ...]
    seats: tuple[Seat, ...] = ()
    """The table's, if the game has yet to hear of a latecomer. They join as it ends."""
    colours: dict[Seat, str] = {}  # noqa: RUF012 (msgspec copies it)
    concedes: bool = False
    """It gives the only rival the win. Several would still have a game to settle."""

    def told(self, setup: Setup) -> Phrase:
        return say("game.conceded" if self.concedes else self.wire, seat=self.seat)


@event("corrected", seen_by=ITS_SEAT, silent=True)
class Corrected(Input, omit_defaults=True):
    seat: Seat
    fact: str
    value: Json
    note: str
    change: Object | None = None
    """A stored phrase that says what changed."""
