"""Undoing, amending, correcting and finishing: each happens at once, unless it needs a vote."""

from contextlib import suppress

from referee.core.refusals import Forbidden, Illegal, Refusal, Stale
from referee.core.values import HOST, Seat
from referee.core.wording import because, say, stored
from referee.engine.decide.consent import cost_of, needs_a_vote
from referee.engine.decide.core import Decision, DecisionContext, cite, decide
from referee.engine.decide.feeding import fact_named, finish_by, prompt_for
from referee.engine.decide.rerun import UNDO, at, moves_at
from referee.engine.decide.revision import Change, Outcome, correction, work_out
from referee.engine.decide.votes import DISPUTE, call_a_vote, require_standing, tally
from referee.engine.evolve import Past
from referee.engine.table_events import Amended, Disputed, Meant, Undid, Voted
from referee.engine.table_state import Subject, TableState
from referee.rules.events import Event
from referee.rules.flow import Answered, Corrected, Finished, GameOver
from referee.rules.prompts import Prompt
from referee.rules.replay import Diverged

NOT_AMENDABLE = because("not-amendable")


@decide.register
def undo(given: Undid, table: TableState, context: DecisionContext) -> Decision:
    table.require("playing", "paused", "over", clause=UNDO)
    too_late = Stale(because("undo-needs-vote"), UNDO)
    if table.undoable is None or table.undoable.seq != given.seq:
        raise too_late
    if table.undoable.by != given.seat:
        raise Forbidden(because("undo-not-yours"), UNDO)
    change = Change(given.seat, given.seq)
    outcome = work_out(change, table, context)
    if _is_put_to_a_vote(outcome, change, table, context):
        raise too_late
    return outcome.carried_out(UNDO, given)


@decide.register
def amend(given: Meant, table: TableState, context: DecisionContext) -> Decision:
    if given.correction and given.correction.seat == given.seat:
        return correct(given.correction, table, context)
    if given.finish and given.finish.seat == given.seat:
        return finish(given.finish, table, context)
    table.require("playing", "paused", "over", clause=UNDO)
    require_standing(table, given.seq)
    (move,) = moves_at([given.seq], context.past)
    if move.entry.by != given.seat:
        raise Forbidden(because("not-your-answer"), UNDO)
    asked = amendable_prompt(table, move.entry.records[0].event, given.seq, context.past)
    if not (
        asked and given.answer and (given.answer.seat, given.answer.key) == (asked.seat, asked.key)
    ):
        raise Illegal(NOT_AMENDABLE, UNDO)
    change = Change(given.seat, given.seq, given.answer)
    outcome = work_out(change, table, context)
    if _is_put_to_a_vote(outcome, change, table, context):
        return _propose(given, "proposal", outcome, table, context)
    return outcome.carried_out(UNDO, given, Amended(given.seat, given.seq, given.proposal))


def amendable_prompt(table: TableState, answer: Event, seq: int, past: Past) -> Prompt | None:
    """The prompt that this entry's input answered, if another answer could take its place."""
    if isinstance(answer, Answered) and (before := past(seq - 1)):
        with suppress(Refusal, Diverged):
            prompt = prompt_for(answer, at(table, before))
            return prompt if prompt.amendable else None
    return None


@decide.register
def correct(given: Corrected, table: TableState, context: DecisionContext) -> Decision:
    fact = fact_named(given.fact, table, frozenset([given.seat]))
    change = Change(given.seat, None, given)
    outcome = correction(change, table, context)
    if not _is_put_to_a_vote(outcome, change, table, context):
        ((_, corrected),) = outcome.then
        return corrected
    told = stored(say("record.secret")) if fact.secret_of or not given.change else given.change
    meant = Meant(seat=given.seat, seq=table.seq + 1, correction=given, proposal=told)
    return _propose(meant, "correction", outcome, table, context)


@decide.register
def finish(given: Finished, table: TableState, context: DecisionContext) -> Decision:
    outcome = correction(Change(given.seat, None, given), table, context)
    if (
        given.seat == HOST
        or finish_by(given.seat, given.winners, table).concedes
        or _has_the_say(given.seat, table, context)
    ):
        ((_, finished),) = outcome.then
        return finished
    result = stored(GameOver(given.winners).told(table.setup))
    meant = Meant(seat=given.seat, seq=table.seq + 1, finish=given, proposal=result)
    return _propose(meant, "finish", outcome, table, context)


def _is_put_to_a_vote(
    outcome: Outcome, change: Change, table: TableState, context: DecisionContext
) -> bool:
    own_say = _has_the_say(change.by, table, context)
    return not own_say and needs_a_vote(cost_of(outcome, table), change.by, table)


def _has_the_say(seat: Seat, table: TableState, context: DecisionContext) -> bool:
    """Nobody votes on what their own yes would carry."""
    called = call_a_vote(table, context)
    return seat in called.voters and bool(tally(called.rule, ["rewind"], len(called.voters)))


def _propose(
    meant: Meant, about: Subject, outcome: Outcome, table: TableState, context: DecisionContext
) -> Decision:
    called, note = call_a_vote(table, context), meant.correction.note if meant.correction else ""
    disputed = Disputed(meant.seat, meant.seq, note, meant.proposal, about)
    # Whoever proposes a change is for it.
    own = [Voted(meant.seat, "rewind", about)] if meant.seat in called.voters else []
    return cite(DISPUTE, meant, disputed, called, *own, *outcome.sensed)
