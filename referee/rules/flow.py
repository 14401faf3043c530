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


def next_player(state: State) -> Seat:
    return state[Setup].after(state[Flow].seat)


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
class GameOver(Event):
    winners: tuple[Seat, ...]

    def apply(self, flow: Flow) -> Flow:
        return replace(flow, open=False, winners=self.winners)

    def told(self, setup: Setup) -> Phrase:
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


@event("corrected", seen_by=ITS_SEAT, silent=True)
class Corrected(Input, omit_defaults=True):
    seat: Seat
    fact: str
    value: Json
    note: str
    change: Object | None = None
    """A stored phrase that says what changed."""
