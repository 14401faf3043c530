"""Runs a game's steps until one has to wait, and folds the records that come out."""

from collections.abc import Iterable
from contextlib import suppress

import msgspec

from referee.core.values import Value
from referee.engine.entry import Entry
from referee.rules.acting import Abandoned
from referee.rules.chance import Counters
from referee.rules.events import Record
from referee.rules.flow import Answered, ClockSet, Corrected, Flow, Input, StepEnded, TurnWaits
from referee.rules.game import Game
from referee.rules.prompts import Asked, Moment
from referee.rules.replay import Failed, RunInputs, Step, StepReplay
from referee.rules.setup import Setup
from referee.rules.state import State
from referee.rules.table import Table, Waiting

_STEP_ENDED = Record(StepEnded(), "TABLE.log")
_MOST_STEPS_WITHOUT_A_PROMPT = 10_000


class Move(Value):
    """An entry whose input was fed to the rules, and when that was."""

    entry: Entry
    clock: int
    turn: int


class Position(msgspec.Struct):
    """Everything that a rewind winds back."""

    state: State
    step: Step
    move: Move | None = None
    """The one that led here."""
    undoable: Move | None = None
    """A person's latest move, while taking it back would cost nobody anything."""
    undone: tuple[tuple[int, int], ...] = ()
    """Each stretch that was taken back on the way here: its first entry, and the rewind's."""
    turn_waits: bool = False
    """For something other than its player."""
    asked: tuple[Asked, ...] | None = None
    """A memo of what the step is waiting on, since finding out takes a run of the rules."""

    @classmethod
    def at(cls, state: State, now: Moment) -> "Position":
        return cls(state, Step(state, now))

    @classmethod
    def opening(cls, setup: Setup, parts: Iterable[Value], now: Moment) -> "Position":
        return cls.at(State.of([setup, Flow(), Counters({}), *parts]), now)

    @property
    def waits_for_its_player(self) -> bool:
        return self.state.parts[Flow].open and not self.turn_waits

    def after(self, records: Iterable[Record], now: Moment) -> "Position":
        state, step = self.state, self.step
        checkpoint, began, kept, moments = step.checkpoint, step.began, step.records, step.moments
        shortcuts, turn_waits = step.shortcuts, self.turn_waits
        for record in records:
            event = record.event
            if isinstance(event, StepEnded):
                checkpoint, began, kept, moments, shortcuts = state, now, (), (), {}
                continue
            if isinstance(event, TurnWaits):
                turn_waits = event.waits
                continue
            kept += (record,)
            if isinstance(event, Input):
                moments += (now,)
            elif isinstance(event, ClockSet):
                now = Moment(now.seq, event.ms)
            else:
                state = state.after(event)
        step = Step(checkpoint, began, kept, moments, shortcuts)
        return Position(state, step, self.move, self.undoable, self.undone, turn_waits)


class Run(Value):
    records: list[Record]
    """The rulings that follow the new input."""
    asked: tuple[Asked, ...]
    flow: Flow

    @property
    def turn_waits(self) -> bool:
        """Whatever a player has begun in their own turn is part of it."""
        seat = self.flow.seat
        for each in self.asked:
            begun = [isinstance(outer, Answered) and outer.seat == seat for outer in each.within]
            if each.prompt.seat == seat and all(begun):
                return False
        return self.flow.open


def run(game: Game, step: Step, inputs: RunInputs) -> Run:
    """Replay the open step, feed it the new input if there is one, and play on."""
    records: list[Record] = []
    for _ in range(_MOST_STEPS_WITHOUT_A_PROMPT):
        over = step.checkpoint[Flow].over
        if over and not isinstance(inputs.given, Corrected):
            return Run(records, (), step.checkpoint[Flow])
        replay = StepReplay(step, inputs)
        table = Table(game, step.checkpoint, replay)
        try:
            with suppress(Abandoned):
                (Table.after_the_end if over else game.step_from(step.checkpoint))(table)
            with suppress(Abandoned):
                table.see_off()
            replay.require_used_up()
        except Failed as failed:
            raise failed.error from None
        except Waiting as waiting:
            return Run(records + replay.fresh, waiting.asked, table[Flow])
        records += [*replay.fresh, _STEP_ENDED]
        step, inputs = (
            Step(table.state, replay.now),
            RunInputs(inputs.random_source, inputs.sense, replay.now),
        )
    raise RuntimeError(f"{game.id} plays on and on without asking anything")
