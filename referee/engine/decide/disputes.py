"""Disputes, votes, undoing and amending."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from referee.core.refusals import Forbidden, Illegal, Stale
from referee.core.values import HOST, Seat, replace
from referee.core.wording import Phrase, because
from referee.engine.decide.core import Decision, DecisionContext, cite, decide
from referee.engine.decide.play import CLOCK, require_due
from referee.engine.due import pause_for
from referee.engine.evolve import Past
from referee.engine.open_prompts import answered_by
from referee.engine.steps import Position
from referee.engine.table_events import (
    Amended,
    Disputed,
    Meant,
    RecordKept,
    Replacing,
    Rewound,
    Settled,
    Undid,
    VoteCalled,
    Voted,
    VoteExtended,
    VoteInterrupted,
    VoteTimedOut,
)
from referee.engine.table_state import Dispute, Subject, TableState, Verdict, VotingRule
from referee.rules.events import Event
from referee.rules.flow import Answered
from referee.rules.prompts import Prompt
from referee.rules.replay import Diverged

DISPUTE = "TABLE.dispute"
VOTE = "TABLE.vote"
UNDO = "TABLE.undo"
_MOST_EXTENSIONS = 3
NOT_AMENDABLE = because("not-amendable")


@decide.register
def dispute(given: Disputed, table: TableState, context: DecisionContext) -> Decision:
    table.require("playing", "paused", "over", clause=DISPUTE)
    _require_disputable(table, given.seq)
    about: Subject = "rewind" if given.seq == table.last_rewind else "move"
    return cite(DISPUTE, replace(given, proposal=None, about=about), _vote(table, context))


def _vote(table: TableState, context: DecisionContext) -> VoteCalled:
    rule: VotingRule = table.options["votes"] if table.people else "host"
    voters = (HOST,) if rule == "host" else table.people
    return VoteCalled(rule, voters, context.time + table.vote_ms)


def _require_disputable(table: TableState, seq: int) -> None:
    if not table.started < seq <= table.seq:
        raise Illegal(because("dispute-before-start"), DISPUTE)
    if why := why_indisputable(table, seq):
        raise Illegal(why, DISPUTE)


def why_indisputable(table: TableState, seq: int) -> Phrase | None:
    current = table.table_rules >= 2
    if current and seq == table.last_rewind:
        return None
    if table.is_undone(seq) and (table.is_play(seq) or not current):
        return because("already-undone")
    if any(seq == rewind for _, rewind in table.undone):
        return because("rewind-stands")
    if current and not table.is_play(seq):
        return because("not-a-move")
    return None


@decide.register
def vote(given: Voted, table: TableState, context: DecisionContext) -> Decision:
    ballot = table.dispute
    if not ballot or given.seat not in ballot.voters or given.seat in ballot.votes:
        raise Stale(because("ballot-closed"), VOTE)
    votes = [*ballot.votes.values(), given.verdict]
    verdict = tally(ballot.rule, votes, len(ballot.voters))
    return cite(
        VOTE, replace(given, about=ballot.about), *(_settle(ballot, verdict) if verdict else ())
    )


@decide.register
def close_vote(given: VoteTimedOut, table: TableState, context: DecisionContext) -> Decision:
    require_due(given, table, context)
    ballot = table.dispute
    assert ballot
    if ballot.rule == "host" and table.people:
        return cite(VOTE, given, VoteCalled("majority", table.people, context.time + table.vote_ms))
    votes = list(ballot.votes.values())
    if table.table_rules < 2:
        return cite(VOTE, given, *_settle(ballot, tally(ballot.rule, votes, len(votes)) or "stand"))
    return cite(
        VOTE, given, *_settle(ballot, _tally_at_the_close(ballot.rule, votes, len(ballot.voters)))
    )


def _tally_at_the_close(rule: str, votes: list[Verdict], voters: int) -> Verdict:
    """Silence never carries a change."""
    for change, count in Counter(votes).items():
        if 2 * count > voters and (rule != "unanimous" or count == len(votes)):
            return change
    return "stand"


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


@decide.register
def keep_record(given: RecordKept, table: TableState, context: DecisionContext) -> Decision:
    if table.to_correct != given.seat:
        raise Stale(because("no-correction-due"), DISPUTE)
    return cite(DISPUTE, given)


def tally(rule: str, votes: list[Verdict], voters: int) -> Verdict | None:
    """The verdict, as soon as the votes still to come cannot change it."""
    if not votes:
        return None
    needed = voters // 2 + 1 if rule == "majority" else voters
    to_come = voters - len(votes)
    counts = Counter(votes)
    changes: tuple[Verdict, ...] = ("rewind", "correct")
    for change in changes:
        if counts[change] >= needed:
            return change
    return None if any(counts[change] + to_come >= needed for change in changes) else "stand"


def _settle(ballot: Dispute, verdict: Verdict) -> list[Event]:
    settled = Settled(verdict, ballot.by, ballot.about)
    if verdict != "rewind":
        return [settled]
    return [settled, Rewound(ballot.seq), *([Replacing()] if ballot.proposal else [])]


@decide.register
def undo(given: Undid, table: TableState, context: DecisionContext) -> Decision:
    table.require("playing", "paused", "over", clause=UNDO)
    if table.undoable is None or table.undoable.seq != given.seq:
        raise Stale(because("undo-needs-vote"), UNDO)
    if table.undoable.seat != given.seat:
        raise Forbidden(because("undo-not-yours"), UNDO)
    return cite(UNDO, given, Rewound(given.seq))


@decide.register
def amend(given: Meant, table: TableState, context: DecisionContext) -> Decision:
    """At once if that needs no vote, and otherwise as a dispute."""
    table.require("playing", "paused", "over", clause=UNDO)
    seat, seq, proposal = given.seat, given.seq, given.proposal
    _require_disputable(table, seq)
    _require_answerable(given.answer, table, seq, context.past)
    if table.can_amend(seq, seat):
        return cite(UNDO, given, Amended(seat, seq, proposal), Rewound(seq), Replacing())
    called = _vote(table, context)
    events: list[Event] = [given, Disputed(seat, seq, "", proposal, "proposal"), called]
    if seat in called.voters:
        # Whoever proposes an answer is for it.
        events.append(Voted(seat, "rewind", "proposal"))
        if verdict := tally(called.rule, ["rewind"], len(called.voters)):
            events += _settle(Dispute(seq, seat, "", proposal, "proposal"), verdict)
    return cite(DISPUTE, *events)


def amendable_prompt(table: TableState, answer: Event, seq: int, past: Past) -> Prompt | None:
    """The prompt that this entry's input answered, if another answer could take its place."""
    before = past(seq - 1)
    if not (isinstance(answer, Answered) and before) or table.table_rules < 2:
        return None
    with suppress(Diverged):
        found = answered_by(_as_it_was(table, before), answer)
        return found.prompt if found and found.prompt.amendable else None
    return None


def _as_it_was(table: TableState, position: Position | None) -> TableState:
    return replace(table, position=position, dispute=None, pause=None)


def _require_answerable(answer: Answered, table: TableState, seq: int, past: Past) -> None:
    prompt = amendable_prompt(table, answer, seq, past)
    if prompt is None:
        raise Illegal(NOT_AMENDABLE, UNDO)
    prompt.question.accept(answer.value)
    # Fields that are each legal may not be legal together, which only the rules can tell.
    then = _as_it_was(table, past(seq - 1))
    decide(answer, then, DecisionContext(table.time, answer.seat, lambda fact: False, past))
