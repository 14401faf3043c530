"""Feeding one input to a game's rules, whether it is new or is being run again."""

from collections.abc import Callable

from referee.core.refusals import Illegal, Stale
from referee.core.values import GAME, Seat
from referee.core.wording import because
from referee.engine.decide.core import Decision
from referee.engine.open_prompts import (
    DEEPEST_CORRECTION,
    answered_by,
    correctable,
    interruptions,
    waited_on,
)
from referee.engine.steps import run
from referee.engine.table_events import RecordChanged, RecordCorrected, TimedOut
from referee.engine.table_state import TableState
from referee.rules.attendance import LinedUp
from referee.rules.events import Event, Record
from referee.rules.flow import AlarmRang, Answered, Corrected, Finished, Input, Skipped, TurnWaits
from referee.rules.prompts import Moment, Prompt
from referee.rules.replay import RunInputs
from referee.rules.table import CORRECTION, FINISH, SEATS, Fact

CLOCK = "TABLE.clock"
STALLING = "TABLE.stalling"
TURN_CLOCK = "TABLE.turn-clock"


def feed(given: Input, table: TableState, clock: int, sense: Callable[[str], bool]) -> Decision:
    """The next entry's records, or a `Refusal` if the game has no place for this input."""
    given = finish_by(given.seat, given.winners, table) if isinstance(given, Finished) else given
    clause, *notices = _admitted(given, table)
    return play_on([Record(each, clause) for each in (given, *notices)], table, clock, sense)


def play_on(
    opening: list[Record], table: TableState, clock: int, sense: Callable[[str], bool]
) -> Decision:
    assert table.random_source
    given, now = opening[0].event, Moment(table.seq + 1, clock)
    fed = given if isinstance(given, Input) else None
    played = run(table.game, table.play.step, RunInputs(table.random_source, sense, now, fed))
    records, waits = opening + played.records, played.turn_waits
    if waits != table.play.turn_waits:
        records.append(Record(TurnWaits(waits), TURN_CLOCK))
    return Decision(records, played.asked)


def _admitted(given: Input, table: TableState) -> tuple[str, *tuple[Event, ...]]:
    """The clause that it cites, and what everybody is told of it."""
    match given:
        case Answered():
            prompt = prompt_for(given, table)
            prompt.question.accept(given.value)
            # No printed rule sets a deadline, whichever of them asked the question.
            if given.how == "timeout" and given.seat in table.seats:
                return (STALLING,) if prompt.for_the_room else (STALLING, TimedOut(given.seat))
            return (prompt.clause,)
        case Corrected():
            return (CORRECTION, *_correcting(given, table))
        case Skipped():
            _require_skippable(given.seat, table)
            return (STALLING,)
        case Finished():
            require_finishable(given, table)
            return (FINISH,)
        case LinedUp():
            setup = table.setup
            if (
                table.is_over
                or len(given.seats) < len(setup.seats)
                or given.applied_to(setup) == setup
            ):
                raise Stale(because("not-due"), SEATS)
            return (SEATS,)
    alarm = None if table.is_over else table.game.next_alarm(table.play.state)
    if not (alarm and isinstance(given, AlarmRang) and alarm.at_ms == given.at_ms):
        raise Stale(because("not-due"), CLOCK)
    return (CLOCK,)


def prompt_for(given: Answered, table: TableState) -> Prompt:
    if given.how == "offered":
        table.require("playing", "paused")
    else:
        table.require("playing")
    if found := answered_by(table, given):
        return found.prompt
    raise Stale(because("prompt-closed"))


def _correcting(given: Corrected, table: TableState) -> list[Event]:
    fact = fact_named(given.fact, table, frozenset([given.seat]))
    fact.question.accept(given.value)
    if len(interruptions(table)) >= DEEPEST_CORRECTION:
        raise Stale(because("too-deeply-nested"), CORRECTION)
    told = [RecordChanged(given.change)] if given.change and not fact.secret_of else []
    return [RecordCorrected(given.seat, given.note), *told]


def fact_named(name: str, table: TableState, seats: frozenset[str]) -> Fact:
    table.require("playing", "paused", "over", clause=CORRECTION)
    for fact in correctable(table, seats):
        if fact.id == name:
            return fact
    raise Illegal(because("no-such-fact", fact=repr(name)), CORRECTION)


def finish_by(seat: Seat, winners: tuple[Seat, ...], table: TableState) -> Finished:
    """It goes by who is at the table, since held moves keep such news from the game."""
    rivals = tuple(each for each in table.seats if each not in (seat, *table.conceded)) or (GAME,)
    concedes = seat in table.seats and len(rivals) == 1 and winners == rivals
    if table.seats == table.setup.seats:
        return Finished(seat, winners, concedes=concedes)
    return Finished(seat, winners, table.seats, table.colours, concedes)


def require_finishable(given: Finished, table: TableState) -> None:
    table.require("playing", "paused", clause=FINISH)
    for seat in () if given.winners == (GAME,) else given.winners:
        if seat not in table.seats:
            raise Illegal(because("no-such-seat", seat=repr(seat)), FINISH)
        if seat in table.conceded:
            raise Illegal(because("winner-conceded"), FINISH)
    if len(set(given.winners)) < len(given.winners):
        raise Illegal(because("winner-twice"), FINISH)
    if table.game.together(table.options) and given.winners not in ((), (GAME,)):
        if given.concedes:
            raise Illegal(because("concede-to-teammate"), FINISH)
        if set(table.seats) - {*given.winners, *table.out}:
            raise Illegal(because("part-of-a-team"), FINISH)


def _require_skippable(seat: Seat, table: TableState) -> None:
    table.require("playing", clause=STALLING)
    table.player(seat)
    waits = [each.prompt for each in waited_on(table) if seat in (each.prompt.seat, each.answerer)]
    if not waits:
        raise Stale(because("not-waiting"), STALLING)
    if all(each.timeout_ms is not None for each in waits):
        raise Stale(because("has-deadline"), STALLING)
