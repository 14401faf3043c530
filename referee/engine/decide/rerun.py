"""Running earlier moves again, on a position that has changed under them."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from referee.core.refusals import Refusal, Stale
from referee.core.values import HOST, Json, replace
from referee.core.wording import because
from referee.engine.decide.core import Decision
from referee.engine.decide.feeding import fact_named, feed, prompt_for
from referee.engine.entry import Entry, RunAgain
from referee.engine.evolve import Past, evolve
from referee.engine.open_prompts import answered_by, asked, first_sealed, waited_on
from referee.engine.steps import Move, Position
from referee.engine.table_events import SensedAhead
from referee.engine.table_state import TableState
from referee.rules.events import Record
from referee.rules.flow import AlarmRang, Answered, Corrected, Flow, Input, Sensed, Skipped
from referee.rules.questions import Question
from referee.rules.replay import Diverged
from referee.rules.table import Fact

UNDO = "TABLE.undo"


def moves_at(seqs: Iterable[int], past: Past) -> list[Move]:
    return [position.move for position in map(past, seqs) if position and position.move]


def at(table: TableState, position: Position | None) -> TableState:
    """The table with play at that position, and nothing stopping it."""
    return replace(table, position=position, dispute=None, pause=None)


def as_sensed(records: Sequence[Record]) -> Callable[[str], bool]:
    found = (r.event.value for r in records if isinstance(r.event, Sensed | SensedAhead))
    return lambda fact: next(found, False)


class Rerun:
    """Each move is entered again, held until a question before it is answered, or dropped."""

    def __init__(self, table: TableState, moves: Iterable[Move], past: Past) -> None:
        self.table = at(table, table.position)
        self.entered: list[tuple[Move, Decision, TableState]] = []
        """Each with its new records, and the table that it found."""
        self.held = list(moves)
        self._past = past

    def enter(self, move: Move, decision: Decision) -> None:
        self.entered.append((move, decision, self.table))
        self.table = after(self.table, _marked(decision, move), move.entry.by, self._past)

    def entries(self, live: bool = False) -> tuple[tuple[str, Decision], ...]:
        return tuple((move.entry.by, _marked(each, move, live)) for move, each, _ in self.entered)

    def go_on(self) -> None:
        """Until a question needs a new answer, or nothing is left."""
        with suppress(Diverged):
            while move := self._next():
                decision = self._again(move)
                if not decision and not was_asked(move) and self._has_a_new_question(move):
                    break
                self.held.remove(move)
                if decision:
                    self.enter(move, decision)
                elif self._is_asked_for(move) and not self._has_gone_past(move):
                    break
        self.stop()

    def _next(self) -> Move | None:
        """An answer is good only in its own turn. Any other input keeps its place among them."""
        turn, table = self.table.play.state[Flow].turns, self.table
        self.held = [each for each in self.held if each.turn >= turn or not was_asked(each)]
        due = [each for each in self.held if each.turn <= turn or table.is_over]
        waits = waited_on(table)
        if not any(each.answerer in table.seats or each.prompt.timeout_ms for each in waits):
            return next(iter(due), None)
        last = next((at for at, each in enumerate(due) if self._is_asked_for(each)), 0)
        ready = (
            each for each in due[: last + 1] if self._is_asked_for(each) or not was_asked(each)
        )
        return next(ready, None)

    def stop(self) -> None:
        if self.held:
            with suppress(Diverged):
                self._unseal()
        # Bots and timers can simply play again.
        if not any(each.entry.by in (HOST, *self.table.people) for each in self.held):
            self.held.clear()

    def _unseal(self) -> None:
        """Nobody chooses again in secret against a choice that they have seen."""
        first = first_sealed(self.table)
        while first and self.entered and self.entered[-1][2].seq >= first - 1:
            move, _, self.table = self.entered.pop()
            self.held.insert(0, move)
        if sum(each.prompt.sealed for each in asked(self.table)) > 1:
            self.held = [each for each in self.held if not self._is_asked_for(each)]

    def _has_gone_past(self, move: Move) -> bool:
        return bool(self.entered) and self.entered[-1][0].entry.seq > move.entry.seq

    def _has_a_new_question(self, move: Move) -> bool:
        """For a player, in the move's own turn. The move may fit again once it is answered."""
        if self.table.play.state[Flow].turns > move.turn or any(map(self._is_asked_for, self.held)):
            return False
        then = {(each.prompt.seat, each.prompt.key) for each in waited_on(self._before(move))}
        waits = (each for each in waited_on(self.table) if each.answerer in self.table.seats)
        return any((each.prompt.seat, each.prompt.key) not in then for each in waits)

    def _before(self, move: Move) -> TableState:
        return at(self.table, self._past(move.entry.seq - 1))

    def _is_asked_for(self, move: Move) -> bool:
        match move.entry.records[0].event:
            case Answered() as given if given.how != "offered":
                return answered_by(self.table, given) is not None
            case Skipped(seat):
                return any(seat in (e.prompt.seat, e.answerer) for e in waited_on(self.table))
        return False

    def _again(self, move: Move) -> Decision | None:
        with suppress(Refusal, Diverged):
            return feed(self._input(move), self.table, move.clock, as_sensed(move.entry.records))
        return None

    def _input(self, move: Move) -> Input:
        given = move.entry.records[0].event
        then = self._before(move)
        match given:
            case Answered():
                asked_then, asked_now = (prompt_for(given, each) for each in (then, self.table))
                was, now = asked_then.question, asked_now.question
                # The same key may now ask about another figure, or about more of them.
                if asked_then.text != asked_now.text or not _fields(now) <= _fields(was):
                    raise Stale(because("prompt-closed"))
                if given.how == "timeout":
                    return replace(given, value=now.default())
                # An offer's default is only its first figure or square, which may be the one meant.
                value = given.value if given.how == "offered" else _changed(given.value, was)
                return replace(given, value=now.carried_over(value, was))
            case Corrected():
                return _corrected_again(given, then, self.table)
            case AlarmRang():
                return replace(given, again=True)
        assert isinstance(given, Input)
        return given


def after(table: TableState, decision: Decision, by: str, past: Past) -> TableState:
    """The table as it would be with that entry."""
    table = evolve(table, Entry(table.seq + 1, table.time, by, tuple(decision.records), {}), past)
    if decision.asked is not None:
        table.play.asked = decision.asked
    return table


def _marked(decision: Decision, move: Move, live: bool = False) -> Decision:
    given, *rest = decision.records
    again = Record(RunAgain(move.entry.seq, move.clock, live), UNDO)
    return replace(decision, records=[given, again, *rest])


def was_asked(move: Move) -> bool:
    given = move.entry.records[0].event
    return isinstance(given, Skipped) or (isinstance(given, Answered) and given.how != "offered")


def _fields(question: Question[object]) -> set[str]:
    usual = question.default()
    return set(usual) if isinstance(usual, dict) else set()


def _changed(value: Json, was: Question[object]) -> Json:
    """A field of a form that was left alone follows whatever it has since become."""
    if isinstance(usual := was.default(), dict):
        return {name: each for name, each in value.items() if each != usual.get(name)}
    return value


def _corrected_again(given: Corrected, then: TableState, now: TableState) -> Corrected:
    seats = frozenset([given.seat])
    was = fact_named(given.fact, then, seats)
    fact = fact_named(was.id if was.known_by is None else _now_called(was, then, now), now, seats)
    if was.basis and fact.basis and was.basis(given.value) != fact.basis(given.value):
        raise Stale(because("prompt-closed"))
    value = fact.question.carried_over(_changed(given.value, was.question), was.question)
    return replace(given, fact=fact.id, value=value, change=None)


def _now_called(was: Fact, then: TableState, now: TableState) -> str:
    before, after = (
        {each.id: each.known_by for each in table.game.facts(table.play.state)}
        for table in (then, now)
    )
    if before.keys() == after.keys() or after.get(was.id) == was.known_by:
        return was.id
    return next((name for name in after if after[name] == was.known_by), "")
