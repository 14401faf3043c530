"""Starting, stopping, and playing on."""

from contextlib import suppress

from referee.core.refusals import Illegal, Refusal, Stale
from referee.core.values import replace
from referee.core.wording import because
from referee.engine.decide.core import Decision, DecisionContext, cite, decide
from referee.engine.decide.feeding import CLOCK, feed, play_on
from referee.engine.decide.rerun import at
from referee.engine.decide.revision import with_held_moves
from referee.engine.due import next_due
from referee.engine.initial_state import read_parts, record_parts
from referee.engine.open_prompts import answered_by, asked
from referee.engine.table_events import (
    CloseAsked,
    Closed,
    Notice,
    Outage,
    Paused,
    RematchCalled,
    Resumed,
    RulesChanged,
    Started,
    StepRestarted,
)
from referee.engine.table_state import TableState
from referee.rules.attendance import LinedUp
from referee.rules.events import Event
from referee.rules.flow import AlarmRang, Answered, Skipped
from referee.rules.prompts import Moment
from referee.rules.replay import Diverged, Step
from referee.rules.state import State

CLOSE = "TABLE.close"
UPGRADE = "TABLE.upgrade"


@decide.register
def start(given: Started, table: TableState, context: DecisionContext) -> Decision:
    table.require("lobby")
    fewest = table.game.players(table.options)[0]
    if len(table.players) < fewest:
        raise Stale(because("too-few-players", game=table.game.title, n=fewest), "TABLE.seats")
    given = _set_up(given, table)
    begun = given.apply(replace(table, seq=table.seq + 1))
    return play_on(
        cite("TABLE.seats", given).records, replace(begun, seq=table.seq), 0, context.sense
    )


def _set_up(given: Started, table: TableState) -> Started:
    game, setup = table.game, table.setup
    if given.parts is None:
        return Started(record_parts(game, setup))
    # Compared as values, since a part may have gained a field since it was recorded.
    if State.of(read_parts(game, setup, given.parts)) != State.of(game.initial(setup)):
        raise Illegal(because("wrong-set-up"), "TABLE.seats")
    return given


@decide.register
def answer(given: Answered | Skipped, table: TableState, context: DecisionContext) -> Decision:
    how = given.how if isinstance(given, Answered) else "asked"
    if how == "timeout":
        require_due(given, table, context)
    decision = feed(given, table, table.clock_at(context.time), context.sense)
    return decision if how == "offered" else with_held_moves(decision, table, context)


@decide.register
def ring(given: AlarmRang | LinedUp, table: TableState, context: DecisionContext) -> Decision:
    require_due(given, table, context)
    decision = feed(given, table, table.clock_at(context.time), context.sense)
    # The question that held moves wait for may have gone with its player.
    return with_held_moves(decision, table, context) if isinstance(given, LinedUp) else decision


def require_due(given: Event, table: TableState, context: DecisionContext) -> None:
    due = next_due(table)
    if due is None or due.given != given or due.time > context.time:
        raise Stale(because("not-due"), CLOCK)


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
    table.require_open()
    return cite(CLOSE, given)


@decide.register
def call_a_rematch(given: RematchCalled, table: TableState, context: DecisionContext) -> Decision:
    if table.rematch or not isinstance(table.recent[-1].records[0].event, Closed):
        raise Stale(because(f"status.{table.status}"), CLOSE)
    return cite(CLOSE, given)


@decide.register
def ask_to_close(given: CloseAsked, table: TableState, context: DecisionContext) -> Decision:
    if table.status in ("lobby", "playing", "paused"):
        raise Stale(because("host-closes"), CLOSE)
    table.require("over", clause=CLOSE)
    if table.closing:
        raise Stale(because("already-closing"), CLOSE)
    return cite(CLOSE, given)


@decide.register
def notice(given: Notice, table: TableState, context: DecisionContext) -> Decision:
    table.require_open()
    return cite("TABLE.log", given)


@decide.register
def upgrade(given: RulesChanged, table: TableState, context: DecisionContext) -> Decision:
    """Go on under today's rules, asking the open step again if they would have run it otherwise."""
    table.require_open()
    if not fits_the_rules(table):
        step, now = table.play.step, table.clock_at(context.time)
        again = replace(table.play, step=Step(step.checkpoint, Moment(table.seq + 1, now)))
        first = min((moment.seq for moment in step.moments), default=table.seq + 1)
        opening = cite(UPGRADE, given, StepRestarted(first)).records
        return play_on(opening, replace(table, position=again), now, context.sense)
    return replace(cite(UPGRADE, given), then=_half_done_amendment(table, context))


def _half_done_amendment(
    table: TableState, context: DecisionContext
) -> tuple[tuple[str, Decision], ...]:
    """Release 1.1 stored a rewind and its new answer apart, and may have stopped between them."""
    if isinstance(answer := table.meant, Answered) and not table.dispute:
        then = replace(at(table, table.position), seq=table.seq + 1)
        with suppress(Refusal):
            if asking := answered_by(then, answer):
                clock = table.clock_at(context.time)
                return ((asking.answerer, feed(answer, then, clock, lambda fact: False)),)
    return ()


def fits_the_rules(table: TableState) -> bool:
    try:
        if table.position:
            asked(table)
    except Diverged:
        return False
    return True
