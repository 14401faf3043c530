"""Starting, stopping, and feeding the rules."""

from itertools import takewhile

from referee.core.refusals import Illegal, Stale
from referee.core.values import replace
from referee.core.wording import because
from referee.engine.decide.core import Decision, DecisionContext, cite, decide
from referee.engine.due import next_due
from referee.engine.initial_state import read_parts, record_parts
from referee.engine.open_prompts import (
    DEEPEST_CORRECTION,
    answered_by,
    asked,
    correctable,
    interruptions,
    waited_on,
)
from referee.engine.steps import run
from referee.engine.table_events import (
    CloseAsked,
    Closed,
    Notice,
    Outage,
    Paused,
    RecordChanged,
    RecordCorrected,
    Resumed,
    RulesChanged,
    Started,
    StepRestarted,
    TimedOut,
    TurnDropped,
)
from referee.engine.table_state import TableState
from referee.rules.chance import Rolled
from referee.rules.events import Event, Record
from referee.rules.flow import (
    AlarmRang,
    Answered,
    Corrected,
    Flow,
    Input,
    Skipped,
    StepEnded,
    TurnPassed,
)
from referee.rules.game import Fact
from referee.rules.prompts import Moment, Prompt
from referee.rules.replay import Diverged, RunInputs, Step
from referee.rules.state import State
from referee.rules.table import CORRECTION

CLOCK = "TABLE.clock"
STALLING = "TABLE.stalling"


@decide.register
def start(given: Started, table: TableState, context: DecisionContext) -> Decision:
    table.require("lobby")
    fewest = table.game.players(table.options)[0]
    if len(table.players) < fewest:
        raise Stale(because("too-few-players", game=table.game.title, n=fewest), "TABLE.seats")
    given = _set_up(given, table)
    begun = given.apply(replace(table, seq=table.seq + 1))
    return _play(replace(begun, seq=table.seq, time=context.time), context, "TABLE.seats", given)


def _set_up(given: Started, table: TableState) -> Started:
    if table.table_rules < 2:
        return Started()
    game, setup = table.game, table.setup
    if given.parts is None:
        return Started(record_parts(game, setup))
    # Compared as values, since a part may have gained a field since it was recorded.
    if State.of(read_parts(game, setup, given.parts)) != State.of(game.initial(setup)):
        raise Illegal(because("wrong-set-up"), "TABLE.seats")
    return given


@decide.register
def answer(given: Answered, table: TableState, context: DecisionContext) -> Decision:
    prompt = _prompt_of(given, replace(table, pause=None) if given == table.replacement else table)
    prompt.question.accept(given.value)
    if given.how != "timeout":
        return _play(table, context, prompt.clause, given)
    require_due(given, table, context)
    if given.seat not in table.seats:
        return _play(table, context, prompt.clause, given)
    # No printed rule sets a deadline, whichever of them asked the question.
    return _play(table, context, STALLING, given, TimedOut(given.seat))


def _prompt_of(given: Answered, table: TableState) -> Prompt:
    if given.how == "offered":
        table.require("playing", "paused")
    else:
        table.require("playing")
    if found := answered_by(table, given):
        return found.prompt
    raise Stale(because("prompt-closed"))


@decide.register
def ring(given: AlarmRang, table: TableState, context: DecisionContext) -> Decision:
    require_due(given, table, context)
    return _play(table, context, CLOCK, given)


def require_due(given: Event, table: TableState, context: DecisionContext) -> None:
    due = next_due(table)
    if due is None or due.given != given or due.time > context.time:
        raise Stale(because("not-due"), CLOCK)


@decide.register
def skip(given: Skipped, table: TableState, context: DecisionContext) -> Decision:
    table.require("playing", clause=STALLING)
    table.player(given.seat)
    current = table.table_rules >= 2
    waits = [
        each.prompt
        for each in waited_on(table)
        if given.seat == each.prompt.seat or (current and given.seat == each.answerer)
    ]
    if not waits:
        raise Stale(because("not-waiting"), STALLING)
    if all(each.timeout_ms is not None for each in waits):
        raise Stale(because("has-deadline"), STALLING)
    return _play(table, context, STALLING, replace(given, others_report=current))


@decide.register
def correct(given: Corrected, table: TableState, context: DecisionContext) -> Decision:
    fact = fact_named(given.fact, table, frozenset([given.seat]))
    fact.question.accept(given.value)
    if len(interruptions(table)) >= DEEPEST_CORRECTION:
        raise Stale(because("too-deeply-nested"), CORRECTION)
    notices: list[Event] = [RecordCorrected(given.seat, given.note)]
    if given.change and not fact.secret_of:
        notices.append(RecordChanged(given.change))
    decision = _play(table, context, CORRECTION, given, *notices)
    if table.table_rules >= 2 and (dropped := _dropped_turn(table, decision.records)):
        decision.records.insert(1 + len(notices), Record(dropped, CORRECTION))
    return decision


def _dropped_turn(table: TableState, rulings: list[Record]) -> TurnDropped | None:
    """A correction that gives somebody the turn must not be a silent reroll."""
    in_this_step = takewhile(lambda each: not isinstance(each.event, StepEnded), rulings)
    seat, so_far = table.play.state[Flow].seat, [each.event for each in table.play.step.records]
    if seat is None or not any(isinstance(each.event, TurnPassed) for each in in_this_step):
        return None
    faces = tuple(face for each in so_far if isinstance(each, Rolled) for face in each.faces)
    begun = any(isinstance(each, Answered) and each.how == "asked" for each in so_far)
    return TurnDropped(seat, faces) if faces or begun else None


def fact_named(name: str, table: TableState, seats: frozenset[str]) -> Fact:
    if table.status == "over":
        raise Stale(because("correct-after-end"), CORRECTION)
    table.require("playing", "paused", clause=CORRECTION)
    for fact in correctable(table, seats):
        if fact.id == name:
            return fact
    raise Illegal(because("no-such-fact", fact=repr(name)), CORRECTION)


@decide.register
def pause(given: Paused | Outage, table: TableState, context: DecisionContext) -> Decision:
    if not (isinstance(given, Outage) and table.dispute and not table.pause):
        table.require("playing", clause=CLOCK)
    if isinstance(given, Outage) and not table.clock <= given.clock <= table.clock_at(context.time):
        raise Illegal(because("outage-too-long"), CLOCK)
    return cite(CLOCK, given)


@decide.register
def resume(given: Resumed, table: TableState, context: DecisionContext) -> Decision:
    if table.status == "playing":
        raise Stale(because("not-paused"), CLOCK)
    table.require("paused", clause=CLOCK)
    return cite(CLOCK, given)


@decide.register
def close(given: Closed, table: TableState, context: DecisionContext) -> Decision:
    # A table that closed itself can still point the way to its rematch.
    if table.rematch or not given.rematch:
        table.require_open()
    return cite("TABLE.close", given)


@decide.register
def ask_to_close(given: CloseAsked, table: TableState, context: DecisionContext) -> Decision:
    if table.status in ("lobby", "playing", "paused"):
        raise Stale(because("host-closes"), "TABLE.close")
    table.require("over", clause="TABLE.close")
    if table.closing:
        raise Stale(because("already-closing"), "TABLE.close")
    return cite("TABLE.close", given)


@decide.register
def notice(given: Notice, table: TableState, context: DecisionContext) -> Decision:
    table.require_open()
    return cite("TABLE.log", given)


@decide.register
def upgrade(given: RulesChanged, table: TableState, context: DecisionContext) -> Decision:
    """Go on under today's rules, asking the open step again if they would have run it otherwise."""
    table.require_open()
    if given.rules < table.rules or given.table_rules < table.table_rules:
        raise Illegal(because("older-rules"), "TABLE.upgrade")
    if fits_the_rules(table):
        return cite("TABLE.upgrade", given)
    step = table.play.step
    again = replace(table.play, step=Step(step.checkpoint, _moment(table, context)))
    first = min((moment.seq for moment in step.moments), default=table.seq + 1)
    table = replace(table, position=again)
    return _play(table, context, "TABLE.upgrade", given, StepRestarted(first))


def fits_the_rules(table: TableState) -> bool:
    try:
        if table.position:
            asked(table)
    except Diverged:
        return False
    return True


def _play(
    table: TableState, context: DecisionContext, clause: str, given: Event, *notices: Event
) -> Decision:
    assert table.random_source
    fed = given if isinstance(given, Input) else None
    played = run(
        table.game,
        table.play.step,
        RunInputs(table.random_source, context.sense, _moment(table, context), fed),
    )
    opening = [Record(each, clause) for each in (given, *notices)]
    return Decision(opening + played.records, played.asked)


def _moment(table: TableState, context: DecisionContext) -> Moment:
    return Moment(table.seq + 1, table.clock_at(context.time))
