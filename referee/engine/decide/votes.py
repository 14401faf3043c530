"""Disputes, and voting on them."""

from collections.abc import Iterable

from referee.core.refusals import Illegal, Stale
from referee.core.values import HOST, Seat, replace
from referee.core.wording import Phrase, because
from referee.engine.decide.core import Decision, DecisionContext, cite, decide
from referee.engine.decide.feeding import CLOCK
from referee.engine.decide.play import require_due
from referee.engine.decide.rerun import at
from referee.engine.decide.revision import voted_on, work_out
from referee.engine.due import pause_for
from referee.engine.open_prompts import first_sealed
from referee.engine.table_events import (
    Disputed,
    Settled,
    TableEvent,
    VoteCalled,
    Voted,
    VoteExtended,
    VoteInterrupted,
    VoteTimedOut,
)
from referee.engine.table_state import Dispute, Subject, TableState, Verdict, VotingRule
from referee.rules.events import Event
from referee.rules.replay import Diverged

DISPUTE = "TABLE.dispute"
VOTE = "TABLE.vote"
_MOST_EXTENSIONS = 3


@decide.register
def dispute(given: Disputed, table: TableState, context: DecisionContext) -> Decision:
    table.require("playing", "paused", "over", clause=DISPUTE)
    about: Subject = "one-move" if given.about == "one-move" else "move"
    if table.revision and given.seq == table.revision.seq:
        about = "rewind"
    else:
        require_standing(table, given.seq)
    # An audit of an open table has no secrets, and so cannot tell.
    if table.seed:
        back_to = 0 if about == "rewind" else _first_sealed(table, given.seq, context)
        given = replace(given, back_to=back_to)
    given = replace(given, proposal=None, about=about)
    # What could not be carried out is refused now, and not after the vote.
    work_out(voted_on(given.apply(table)), table, context)
    return cite(DISPUTE, given, call_a_vote(table, context))


def _first_sealed(table: TableState, seq: int, context: DecisionContext) -> int:
    try:
        return first_sealed(at(table, context.past(seq - 1)))
    except Diverged:  # That step will start again, with all of its choices.
        return 0


def call_a_vote(table: TableState, context: DecisionContext) -> VoteCalled:
    rule: VotingRule = table.options["votes"] if table.present else "host"
    voters = (HOST,) if rule == "host" else table.present
    return VoteCalled(rule, voters, context.time + table.vote_ms)


def require_standing(table: TableState, seq: int) -> None:
    if not table.started < seq <= table.seq:
        raise Illegal(because("dispute-before-start"), DISPUTE)
    if why := _why_not_standing(table, seq):
        raise Illegal(why, DISPUTE)


def _why_not_standing(table: TableState, seq: int) -> Phrase | None:
    if table.is_play(seq):
        return because("already-undone") if table.is_undone(seq) else None
    is_rewind = any(seq == rewind for _, rewind in table.rewinds)
    return because("rewind-stands" if is_rewind else "not-a-move")


@decide.register
def vote(given: Voted, table: TableState, context: DecisionContext) -> Decision:
    ballot = table.dispute
    if not ballot or not set(given.seats) <= set(ballot.voters) - ballot.votes.keys():
        raise Stale(because("ballot-closed"), VOTE)
    given = replace(given, about=ballot.about)
    return counted(given, VOTE, table, context)


def counted(
    given: TableEvent, clause: str, table: TableState, context: DecisionContext
) -> Decision:
    """An input that may decide the open vote, with the verdict if it does."""
    after = given.apply(table)
    ballot = after.dispute
    verdict = ballot and tally(ballot.rule, list(ballot.votes.values()), len(ballot.voters))
    return _settle(given, verdict, after, context) if verdict else cite(clause, given)


def tally(rule: str, votes: list[Verdict], voters: int) -> Verdict | None:
    """The verdict, as soon as the votes still to come cannot change it."""
    needed = voters // 2 + 1 if rule == "majority" else max(1, voters)
    ayes, to_come = votes.count("rewind"), voters - len(votes)
    if ayes >= needed:
        return "rewind"
    return None if ayes + to_come >= needed else "stand"


@decide.register
def close_vote(given: VoteTimedOut, table: TableState, context: DecisionContext) -> Decision:
    """Silence never carries a change."""
    require_due(given, table, context)
    ballot = table.dispute
    assert ballot
    if ballot.rule == "host" and table.present:
        return cite(
            VOTE, given, VoteCalled("majority", table.present, context.time + table.vote_ms)
        )
    ayes = list(ballot.votes.values()).count("rewind")
    unopposed = ballot.rule != "unanimous" or ayes == len(ballot.votes)
    carried = 2 * ayes > len(ballot.voters) and unopposed
    return _settle(given, "rewind" if carried else "stand", table, context)


def _settle(
    given: Event, verdict: Verdict, table: TableState, context: DecisionContext
) -> Decision:
    ballot = table.dispute
    assert ballot
    settled = Settled(verdict, ballot.by, ballot.about)
    if verdict == "stand":
        return cite(VOTE, given, settled)
    try:
        return work_out(voted_on(table), table, context).carried_out(VOTE, given, settled)
    except (Illegal, Stale, Diverged):
        # An upgrade or a concession during the vote has left no place for the change.
        return cite(VOTE, given, replace(settled, verdict="stand"))


@decide.register
def extend_vote(given: VoteExtended, table: TableState, context: DecisionContext) -> Decision:
    ballot = table.dispute
    if ballot is None:
        raise Stale(because("ballot-closed"), VOTE)
    if not extenders(ballot, [given.seat]):
        raise Stale(because("no-more-time"), VOTE)
    return cite(VOTE, given)


def extenders(ballot: Dispute, seats: Iterable[Seat]) -> list[Seat]:
    """Those of the seats that can still ask for more time."""
    return sorted(seat for seat in seats if ballot.extended_by.count(seat) < _MOST_EXTENSIONS)


@decide.register
def interrupt_vote(given: VoteInterrupted, table: TableState, context: DecisionContext) -> Decision:
    if not 0 <= given.lost_ms <= context.time - table.time:
        raise Illegal(because("outage-too-long"), CLOCK)
    pause = pause_for(table, context.time - given.lost_ms)
    return cite(CLOCK, given, *filter(None, [pause]))
