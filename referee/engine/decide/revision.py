"""The one way to put anything right: go back, give another input or none, and go on."""

from itertools import islice

from referee.core.refusals import Illegal
from referee.core.values import Seat, Value, replace
from referee.core.wording import because
from referee.engine.decide.core import Decision, DecisionContext, cite
from referee.engine.decide.feeding import feed
from referee.engine.decide.rerun import UNDO, Rerun, after, at, moves_at, was_asked
from referee.engine.steps import Move
from referee.engine.table_events import Held, Rewound, SensedAhead
from referee.engine.table_state import TableState
from referee.rules.events import Event, Record
from referee.rules.flow import Input, Sensed

MOST_RUN_AGAIN = 300
"""In moves. It keeps one revision from holding up the server's other tables."""


class Change(Value):
    by: Seat
    seq: int | None
    """The move to go back to. A correction or a finish has none."""
    given: Input | None = None
    keeps_later: bool = True


class Outcome(Value):
    """A change, worked out."""

    events: list[Event]
    """For the entry that makes it."""
    then: tuple[tuple[str, Decision], ...]
    table: TableState
    """Afterwards."""
    moves: list[Move]
    """All that it had to find a place for. A change that keeps no later move lists none."""
    run_again: frozenset[int] = frozenset()
    held: frozenset[int] = frozenset()

    @property
    def sensed(self) -> list[Event]:
        return [each for each in self.events if isinstance(each, SensedAhead)]

    def carried_out(self, clause: str, *opening: Event) -> Decision:
        return replace(cite(clause, *opening, *self.events), then=self.then)


def voted_on(table: TableState) -> Change:
    dispute = table.dispute
    assert dispute
    seq = None if dispute.about in ("correction", "finish") else dispute.back_to or dispute.seq
    return Change(dispute.by, seq, table.meant, dispute.about not in ("move", "rewind"))


def work_out(change: Change, table: TableState, context: DecisionContext) -> Outcome:
    """The table's next entry is to make the change, and those of `then` follow it."""
    # An audit of an open table has no secrets, and so cannot run the rules.
    if not (change.keeps_later and table.seed):
        events: list[Event] = [] if change.seq is None else [Rewound(change.seq)]
        # Taking back what came after the revision that holds them, such as a finish, keeps them.
        if table.held and table.seed and (change.seq or 0) > table.revised_at:
            events.append(Held(table.held))
        return Outcome(events, (), _after(events, table, context), [])
    if change.seq is None:
        return correction(change, _after([], table, context), context)
    return _revised(change, change.seq, table, context)


def correction(change: Change, table: TableState, context: DecisionContext) -> Outcome:
    """It takes nothing back, so it can be the table's next entry itself."""
    assert change.given
    corrected = feed(change.given, table, table.clock_at(context.time), context.sense)
    done = after(_now(table, context), corrected, change.by, context.past)
    return Outcome(_sensed(corrected), ((change.by, corrected),), done, [])


def _revised(change: Change, seq: int, table: TableState, context: DecisionContext) -> Outcome:
    standing = list(islice(table.standing_play(seq), MOST_RUN_AGAIN + 1))
    if len(standing) > MOST_RUN_AGAIN:
        raise Illegal(because("too-long-ago", most=MOST_RUN_AGAIN), UNDO)
    first, *later = moves = moves_at([*standing, *table.held], context.past)
    events: list[Event] = [Rewound(seq)]
    rerun = Rerun(_after(events, table, context), later, context.past)
    if change.given:
        instead = feed(change.given, rerun.table, first.clock, context.sense)
        rerun.enter(first, instead)
        events += _sensed(instead)
    if change.given or not was_asked(first):
        rerun.go_on()
    else:
        rerun.stop()
    held = _held(rerun)
    return Outcome(
        [*events, held] if held.entries else events,
        rerun.entries(live=bool(change.given) and len(rerun.entered) == 1),
        rerun.table,
        moves,
        frozenset(move.entry.seq for move, _, _ in rerun.entered),
        frozenset(held.entries),
    )


def with_held_moves(decision: Decision, table: TableState, context: DecisionContext) -> Decision:
    """A new answer, and then the moves that were held for it, as far as they fit."""
    if not table.held:
        return decision
    answered = after(_now(table, context), decision, context.by, context.past)
    rerun = Rerun(answered, moves_at(table.held, context.past), context.past)
    rerun.go_on()
    held = _held(rerun)
    still = [] if held.entries == table.held else [Record(held, UNDO)]
    return Decision(decision.records + still, decision.asked, rerun.entries())


def _held(rerun: Rerun) -> Held:
    return Held(tuple(move.entry.seq for move in rerun.held))


def _sensed(decision: Decision) -> list[Event]:
    events = (record.event for record in decision.records)
    return [SensedAhead(each.fact, each.value) for each in events if isinstance(each, Sensed)]


def _now(table: TableState, context: DecisionContext) -> TableState:
    return replace(table, time=context.time, clock=table.clock_at(context.time))


def _after(events: list[Event], table: TableState, context: DecisionContext) -> TableState:
    table = at(_now(table, context), table.position)
    return after(table, cite(UNDO, *events), context.by, context.past)
