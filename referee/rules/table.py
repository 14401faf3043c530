"""The table as a rule sees it: read the state, ask, roll, emit.

A step is run again from its checkpoint for every input, so a rule may depend on nothing but
this object. An alarm, an offer or a correction can change the state inside any prompt: give
questions as functions when they depend on the state, and read it again after every answer.
"""

import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, Concatenate, ParamSpec, Protocol, TypeAlias, TypeVar, Unpack

from referee.core.refusals import Illegal
from referee.core.values import REFEREE, Json, Seat, Value, replace
from referee.core.wording import Phrase, because, say
from referee.rules.acting import Abandoned, Acting
from referee.rules.attendance import LinedUp, SetUpAgain
from referee.rules.flow import (
    AlarmRang,
    Answered,
    Corrected,
    Finished,
    Flow,
    GameOver,
    Input,
    Reopened,
    Skipped,
)
from referee.rules.prompts import Asked, Manner, Prompt
from referee.rules.questions import Option, Pick, Question, option
from referee.rules.replay import Failed, StepReplay, diverge
from referee.rules.setup import Setup
from referee.rules.state import State
from referee.rules.under_way import under_way

T = TypeVar("T")
P = ParamSpec("P")

CORRECTION, FINISH, SEATS = "TABLE.correct", "TABLE.finish", "TABLE.seats"
_WAITED = Pick([option("on", say("table.wait"))])


class Waiting(BaseException):
    """Unwinds a step that has run out of inputs. It passes any `except Exception`."""

    def __init__(self, asked: Sequence[Asked]) -> None:
        self.asked = tuple(asked)


Procedure: TypeAlias = Callable[["Table"], None]
Response: TypeAlias = Callable[["Table", Any], None]


class Alarm(Value):
    """A procedure that interrupts whatever is being asked once the clock reaches `at_ms`."""

    at_ms: int
    procedure: Procedure


class Offer(Value):
    """Something that a seat may do at any time. Its prompt must name a clause."""

    prompt: Prompt
    then: Response
    while_paused: bool = False


class Fact(Value):
    """Something tracked that the real board can overrule. The default is its present value."""

    id: str
    label: Phrase
    question: Question[Any]
    then: Response
    secret_of: Seat | None = None
    listed: bool = True
    """If not, the page does not offer it, since another fact covers it."""
    entered_at: tuple[str, ...] = ()
    """The keys of the prompts at which it is entered. The page corrects it as it asks the first."""
    basis: Callable[[Json], object] | None = None
    """What an answer that is a change takes for granted. It is dropped if a mend alters that."""
    known_by: object = None
    """If the id ends in a place in a list: what to find it by once a mend has shifted that list."""


def _nothing(table: "Table", seat: Seat) -> None:
    pass


class Attendance(Value):
    """What becomes of a player's pieces, cards and duties as they come and go."""

    clause: str
    """The house rule that says so."""
    sit_out: Response = _nothing
    sit_in: Response = _nothing
    join: Response | None = None
    """Gives a latecomer the starting position. Without it, nobody can join late."""
    shelters: bool = False
    """`sit_out` takes pieces out of harm's way, so it waits for whatever has been begun."""


class Interruptions(Protocol):
    """What a step needs of its game."""

    def next_alarm(self, state: State) -> Alarm | None: ...

    def all_offers(self, state: State) -> Sequence[Offer]: ...

    @property
    def facts(self) -> Callable[[State], Sequence[Fact]]: ...

    @property
    def attendance(self) -> Attendance | None: ...

    @property
    def lighten(self) -> Procedure | None: ...

    @property
    def releases(self) -> str: ...

    def result_stands(self, before: State, corrected: State) -> bool: ...


class Table(Acting):
    def __init__(self, game: Interruptions, state: State, replay: StepReplay) -> None:
        super().__init__(state, replay)
        self._game = game
        self._questions = 0
        self._skipped: list[Seat] = []
        self._leaving: list[Seat] = []
        self._first_sealed = 0
        self._within: tuple[Input, ...] = ()

    @property
    def can_release(self) -> bool:
        """Whether the game has said what its gadget `releases`."""
        return bool(self._game.releases)

    def wait(self, ms: int) -> None:
        """Let the game clock run on, so that people can follow. The screens count it down."""
        self.ask(REFEREE, say("table.wait"), _WAITED, timeout_ms=ms)

    def ask(self, seat: Seat, text: Phrase, question: Question[T], **manner: Unpack[Manner]) -> T:
        """Ask a question that no interruption can change."""
        prompts = [Prompt(seat, text, question, **manner)]
        answer: T = next(self.answers(prompts.copy))[1]
        return answer

    def ask_if(
        self,
        seat: Seat,
        text: Phrase,
        question: Callable[[], Question[T] | None],
        **manner: Unpack[Manner],
    ) -> T | None:
        """Ask a question that is built afresh after each interruption, unless there is none."""

        def prompts() -> list[Prompt]:
            built = question()
            return [] if built is None else [Prompt(seat, text, built, **manner)]

        answer: T | None = next(self.answers(prompts), (None, None))[1]
        return answer

    def pick(
        self,
        seat: Seat,
        text: Phrase,
        options: Callable[[], Sequence[Option[T]]],
        **manner: Unpack[Manner],
    ) -> T | None:
        """The meaning of the chosen option, or None if there is none. The first is the default."""
        return self.ask_if(seat, text, lambda: Pick(now) if (now := options()) else None, **manner)

    def has_skipped(self, seat: Seat) -> bool:
        """In this step, or by sitting out. A secret that only they could give is then not asked."""
        return seat in self._skipped or seat in self[Setup].out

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
            for slot, prompt in waiting.items():
                if slot not in first_asked:
                    self._questions += 1
                    first_asked[slot] = Asked(prompt, self._replay.now, self._questions)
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
                if opens_turn and self[Flow].seat in self[Setup].out:
                    self.end_step()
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
        out = self.state[Setup].out
        for prompt in waiting:
            skipped = prompt.seat in self._skipped and prompt.timeout_ms is None
            if (skipped or prompt.seat in out) and not prompt.physical:
                return Answered(prompt.seat, prompt.key, prompt.question.default())
        return None

    def _interrupt(self, given: Input) -> None:
        match given:
            case Skipped(seat):
                self._skipped.append(seat)
            case AlarmRang():
                _recorded(self._game.next_alarm(self.state), given).procedure(self)
            case Answered(seat, key, value):
                offers = {
                    (o.prompt.seat, o.prompt.key): o for o in self._game.all_offers(self.state)
                }
                offer = _recorded(offers.get((seat, key)), given)
                self._respond(offer.then, offer.prompt.question, value, offer.prompt.clause)
            case Corrected():
                self._correct(given)
            case Finished(_, winners, seats, colours, _):
                if seats:
                    was = self[Setup]
                    with suppress(Abandoned):
                        self._line_up(LinedUp(seats, was.out, colours, False, was.conceded))
                self.emit(GameOver(winners, early=True), FINISH)
                self.end_step()
            case LinedUp():
                self._line_up(given)

    def _line_up(self, given: LinedUp) -> None:
        was, attendance = self[Setup], self._game.attendance
        begun = under_way(self._replay.stored_before(self._replay.place), self[Flow])
        self.emit(SetUpAgain(given), SEATS)
        if attendance:
            gone = [seat for seat in was.out if seat not in self._leaving]
            self._leaving = [seat for seat in given.out if seat not in gone]
            changes = [
                *((attendance.join, seat) for seat in given.seats if seat not in was.seats),
                *((attendance.sit_in, seat) for seat in gone if seat not in given.out),
            ]
            with self.citing(attendance.clause):
                for change, seat in changes:
                    _recorded(change, given)(self, seat)
            if not (begun and attendance.shelters):
                self.see_off()
        if self.options != was.options:
            _recorded(self._game.lighten, given)(self)

    def see_off(self) -> None:
        """For the engine: the game's part in sitting out, at the latest when the step ends."""
        while self._leaving and (attendance := self._game.attendance):
            with self.citing(attendance.clause):
                attendance.sit_out(self, self._leaving.pop(0))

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
        if same_winners and not (
            before[Flow].early or self._game.result_stands(before, self.state)
        ):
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


def rule(
    clause: str,
) -> Callable[[Callable[Concatenate[Table, P], T]], Callable[Concatenate[Table, P], T]]:
    """Everything that the procedure asks, emits or refuses cites this clause by default."""

    def decorate(
        procedure: Callable[Concatenate[Table, P], T],
    ) -> Callable[Concatenate[Table, P], T]:
        @functools.wraps(procedure)
        def cited(table: Table, /, *args: P.args, **kwargs: P.kwargs) -> T:
            # Not `with table.citing`, which would be three more calls for every rule that runs.
            outer, table.clause = table.clause, clause or table.clause
            try:
                return procedure(table, *args, **kwargs)
            finally:
                table.clause = outer

        return cited

    return decorate
