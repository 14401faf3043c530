"""The table as a rule sees it: read the state, ask, roll, emit.

A step is run again from its checkpoint for every input, so a rule may depend on nothing but
this object. An alarm, an offer or a correction can change the state inside any prompt: give
questions as functions when they depend on the state, and read it again after every answer.
"""

import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from typing import Any, Concatenate, NoReturn, ParamSpec, TypeVar

from referee.core.refusals import Illegal
from referee.core.values import GAME, REFEREE, Json, Object, Seat, replace
from referee.core.wording import Phrase, because, say
from referee.rules.chance import (
    Chanced,
    Counters,
    Rolled,
    RolledInSecret,
    RollHidden,
    shuffle_bounds,
    shuffled,
)
from referee.rules.events import Event, Record
from referee.rules.flow import (
    AlarmRang,
    Answered,
    ClockSet,
    Corrected,
    Flow,
    GameOver,
    Input,
    Reopened,
    Sensed,
    SetAside,
    Skipped,
    TurnPassed,
    TurnStarted,
)
from referee.rules.game import Game, Response
from referee.rules.prompts import Asked, Prompt
from referee.rules.questions import Option, Pick, Question, option
from referee.rules.replay import Failed, StepReplay, diverge
from referee.rules.state import Part, Setup, State
from referee.rules.under_way import under_way

T = TypeVar("T")
P = ParamSpec("P")

CORRECTION = "TABLE.correct"
_WAITED = Pick([option("on", say("table.wait"))])


# Like `Failed`, these two pass any `except Exception` in a game's own code.


class Waiting(BaseException):
    """Unwinds a step that has run out of inputs."""

    def __init__(self, asked: Sequence[Asked]) -> None:
        self.asked = tuple(asked)


class Abandoned(BaseException):
    """Unwinds a step that has nothing more to do."""


class Table:
    def __init__(self, game: Game, state: State, replay: StepReplay) -> None:
        self.state = state
        self.clause = ""
        self._game = game
        self._replay = replay
        self._questions = 0
        self._turn_untouched = False
        self._skipped: list[Seat] = []
        self._first_sealed = 0
        self._within: tuple[Input, ...] = ()

    def __getitem__(self, kind: type[Part]) -> Part:
        return self.state[kind]

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.state[Setup].seats

    @property
    def options(self) -> Object:
        return self.state[Setup].options

    @property
    def now(self) -> int:
        """The game clock at the latest input."""
        return self._replay.now.clock

    def emit(self, event: Event, clause: str = "") -> None:
        self._replay.write(Record(event, clause or self.clause))
        self.state = self.state.after(event)

    def citing(self, clause: str) -> AbstractContextManager[None]:
        """Whatever is asked, emitted or refused inside the block cites this clause by default."""
        return _Citing(self, clause)

    def refuse(self, detail: str | Phrase) -> NoReturn:
        """For a form or a correction whose fields are each legal, but not together."""
        raise Failed(Illegal(detail, self.clause))

    # Turns

    def open_turn(self, seat: Seat) -> None:
        """Follow it with a prompt. If the host skips the turn there, the step ends there."""
        self.emit(TurnStarted(seat))
        self._turn_untouched = True

    def pass_over(self, seat: Seat) -> None:
        """Move play past a seat without opening its turn."""
        self.emit(TurnPassed(seat))

    def close_turn(self) -> None:
        """For a stretch in which it is no player's turn."""
        self.emit(TurnPassed(self[Flow].seat))

    def end_step(self) -> NoReturn:
        """Drop every open prompt, and go on with whatever step the state calls for."""
        raise Abandoned

    def win(self, *winners: Seat) -> NoReturn:
        if winners != self[Flow].winners:
            self.emit(GameOver(winners))
        raise Abandoned

    def set_aside(self, seat: Seat, faces: Sequence[int]) -> None:
        """For a correction that drops a roll from an earlier step. The table then votes on it."""
        self.emit(SetAside(seat, tuple(faces)))

    # Chance, time and the room

    def dice(
        self,
        seat: Seat,
        purpose: str,
        count: int = 1,
        declared: Sequence[int] | None = None,
        *,
        sides: int = 6,
        secret: bool = False,
    ) -> tuple[int, ...]:
        """Roll with no prompt: in the open, or for that seat's eyes only. See also `Roll`."""
        if declared is None:
            faces = tuple(face + 1 for face in self._outcomes(seat, purpose, (sides,) * count))
        else:
            faces = tuple(declared)
        if secret:
            self.emit(RollHidden(seat, len(faces)))
        shown = RolledInSecret if secret else Rolled
        self.emit(shown(seat, purpose, faces, declared is not None, sides))
        return faces

    def chance(self, purpose: str, bounds: Iterable[int], seat: Seat = GAME) -> tuple[int, ...]:
        """For each bound, an unseen outcome from 0 up to it."""
        bounds = tuple(bounds)
        outcomes = self._outcomes(seat, purpose, bounds)
        self.emit(Chanced(seat, purpose, bounds, outcomes))
        return outcomes

    def one_of(self, purpose: str, items: Sequence[T], seat: Seat = GAME) -> T:
        return items[self.chance(purpose, [len(items)], seat)[0]]

    def shuffle(self, purpose: str, items: Sequence[T]) -> tuple[T, ...]:
        return shuffled(items, self.chance(purpose, shuffle_bounds(len(items))))

    def _outcomes(self, seat: Seat, purpose: str, bounds: tuple[int, ...]) -> tuple[int, ...]:
        used = self[Counters].of(purpose, seat)
        below = self._replay.random_source.below
        return tuple(below(bound, purpose, seat, n) for n, bound in enumerate(bounds, used))

    def wait(self, ms: int) -> None:
        """Let the game clock run on, so that people can follow."""
        self.ask(REFEREE, say("table.wait"), _WAITED, timeout_ms=ms)

    def set_clock(self, ms: int) -> None:
        """A negative time is a count-in. Open deadlines start afresh."""
        self.emit(ClockSet(ms))

    def sense(self, fact: str) -> bool:
        value = self._replay.sense(fact)
        self.emit(Sensed(fact, value))
        return value

    # Prompts. `manner` is any of a Prompt's other fields.

    def ask(self, seat: Seat, text: Phrase, question: Question[T], **manner: Any) -> T:
        """Ask a question that no interruption can change."""
        prompts = [Prompt(seat, text, question, **manner)]
        answer: T = next(self.answers(lambda: prompts))[1]
        return answer

    def ask_if(
        self, seat: Seat, text: Phrase, question: Callable[[], Question[T] | None], **manner: Any
    ) -> T | None:
        """Ask a question that is built afresh after each interruption, unless there is none."""

        def prompts() -> list[Prompt]:
            built = question()
            return [] if built is None else [Prompt(seat, text, built, **manner)]

        return next((answer for _, answer in self.answers(prompts)), None)

    def pick(
        self, seat: Seat, text: Phrase, options: Callable[[], Sequence[Option[T]]], **manner: Any
    ) -> T | None:
        """The meaning of the chosen option, or None if there is none. The first is the default."""
        return self.ask_if(seat, text, lambda: Pick(now) if (now := options()) else None, **manner)

    def has_skipped(self, seat: Seat) -> bool:
        """In this step. A secret that only they could give should then be left unasked."""
        return seat in self._skipped

    def answers(self, prompts: Callable[[], Iterable[Prompt]]) -> Iterator[tuple[Prompt, Any]]:
        """Ask several at once, and yield each answer as it lands. Stop early to race them."""
        outer = self._first_sealed
        try:
            yield from self._answers(prompts)
        finally:
            self._first_sealed = outer

    def _answers(self, prompts: Callable[[], Iterable[Prompt]]) -> Iterator[tuple[Prompt, Any]]:
        first_asked: dict[tuple[Seat, str], Asked] = {}
        answered = set()
        opens_turn, self._turn_untouched = self._turn_untouched, False
        while waiting := {
            slot: each for each in prompts() if (slot := (each.seat, each.key)) not in answered
        }:
            for slot in [slot for slot in waiting if slot not in first_asked]:
                self._questions += 1
                first_asked[slot] = Asked(waiting[slot], self._replay.now, self._questions)
            given = self._for_the_skipped(waiting.values()) or self._replay.read()
            if given is None:
                raise Waiting([self._asked(first_asked[slot], waiting[slot]) for slot in waiting])
            if isinstance(given, Answered) and given.how != "offered":
                prompt = _recorded(waiting.get((given.seat, given.key)), given)
                answered.add((given.seat, given.key))
                if len(waiting) > 1 and prompt.sealed:
                    self._first_sealed = self._first_sealed or self._replay.now.seq
                with self.citing(prompt.clause):
                    answer = self._read(prompt.question, given.value)
                yield prompt, answer
            elif isinstance(given, Skipped) and opens_turn and given.seat == self[Flow].seat:
                self.end_step()
            elif isinstance(given, Corrected) and (state := self._replay.past_corrections()):
                self.state = state
            else:
                lost = self._time_lost_to(given)
                first_asked = {
                    slot: each.later_by(
                        self.now - each.since.clock if _passes_on(given, each) else lost
                    )
                    for slot, each in first_asked.items()
                }

    def _time_lost_to(self, interruption: Input) -> int:
        """A deadline stands still while the prompts of an interruption hide its own."""
        hidden_from, outer = self.now, self._within
        self._within += (interruption,)
        place, questions = self._replay.place, self._questions
        self._interrupt(interruption)
        if isinstance(interruption, Corrected) and questions == self._questions:
            self._replay.note_correction(place, self.state)
        self._within = outer
        return max(0, self.now - hidden_from)

    def _asked(self, first: Asked, prompt: Prompt) -> Asked:
        cited = prompt if prompt.clause else replace(prompt, clause=self.clause)
        skipped = tuple(self._skipped)
        return Asked(cited, first.since, first.number, self._within, skipped, self._first_sealed)

    def _for_the_skipped(self, waiting: Iterable[Prompt]) -> Answered | None:
        for prompt in waiting:
            if prompt.seat in self._skipped and prompt.timeout_ms is None and not prompt.physical:
                return Answered(prompt.seat, prompt.key, prompt.question.default())
        return None

    def _interrupt(self, given: Input) -> None:
        match given:
            case Skipped(seat):
                self._skipped.append(seat)
            case AlarmRang():
                _recorded(self._game.alarm(self.state), given).procedure(self)
            case Answered(seat, key, value):
                offers = {(o.prompt.seat, o.prompt.key): o for o in self._game.offers(self.state)}
                offer = _recorded(offers.get((seat, key)), given)
                self._respond(offer.then, offer.prompt.question, value, offer.prompt.clause)
            case Corrected():
                self._correct(given)

    def _correct(self, given: Corrected) -> None:
        fact = _recorded({f.id: f for f in self._game.facts(self.state)}.get(given.fact), given)
        flow, place = self[Flow], self._replay.place
        try:
            self._respond(fact.then, fact.question, given.value, CORRECTION)
        except Abandoned:
            dropped = under_way(self._replay.stored_before(place), flow)
            if dropped and not self[Flow].winners:
                self.emit(dropped, CORRECTION)
            raise

    def after_the_end(self) -> None:
        """The engine's own step for a game that is over: it takes one correction."""
        given, before = self._replay.read(), self.state
        if not isinstance(given, Corrected):
            diverge(f"the game is over before {given}")
        try:
            with suppress(Abandoned):
                self._correct(given)
        except Waiting:
            raise Failed(Illegal(because("correct-after-end"), CORRECTION)) from None
        same_winners = self[Flow].winners == before[Flow].winners
        if same_winners and not self._game.result_stands(before, self.state):
            self.emit(Reopened(), CORRECTION)

    def _respond(self, then: Response, question: Question[Any], value: Json, clause: str) -> None:
        with self.citing(clause):
            then(self, self._read(question, value))

    def _read(self, question: Question[T], value: Json) -> T:
        try:
            accepted = question.accept(value)
        except Illegal as refusal:
            diverge(f"the rules now refuse {value!r}: {refusal.detail}")
        return question.read(accepted, self)


def _passes_on(given: Input, asked: Asked) -> bool:
    """Whoever is asked in a skipped player's place gets the full time."""
    prompt = asked.prompt
    return isinstance(given, Skipped) and prompt.physical and prompt.timeout_ms is None


def _recorded(found: T | None, given: Input) -> T:
    if found is None:
        diverge(f"the rules now have no place for {given}")
    return found


class _Citing:
    """Makes a clause the table's current one for a while."""

    __slots__ = ("_clause", "_outer", "_table")

    def __init__(self, table: Table, clause: str) -> None:
        self._table, self._outer, self._clause = table, table.clause, clause or table.clause

    def __enter__(self) -> None:
        self._table.clause = self._clause

    def __exit__(self, *_: object) -> None:
        self._table.clause = self._outer


def rule(
    clause: str,
) -> Callable[[Callable[Concatenate[Table, P], T]], Callable[Concatenate[Table, P], T]]:
    """Everything that the procedure asks, emits or refuses cites this clause by default."""

    def decorate(
        procedure: Callable[Concatenate[Table, P], T],
    ) -> Callable[Concatenate[Table, P], T]:
        @functools.wraps(procedure)
        def cited(table: Table, /, *args: P.args, **kwargs: P.kwargs) -> T:
            with table.citing(clause):
                return procedure(table, *args, **kwargs)

        return cited

    return decorate
