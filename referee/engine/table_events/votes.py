"""Disputes, and the votes that settle them."""

from referee.core.values import Object, Seat, replace
from referee.core.wording import Phrase, restored, say
from referee.engine.table_events.base import TableEvent
from referee.engine.table_state import Dispute, Subject, TableState, Verdict, VotingRule
from referee.rules.events import EVERYONE, event
from referee.rules.setup import Setup


@event("dispute.opened", seen_by=EVERYONE)
class Disputed(TableEvent, omit_defaults=True):
    seat: Seat
    seq: int
    note: str
    proposal: Object | None = None
    """A stored phrase for the amendment or correction that is asked for."""
    about: Subject = "move"
    back_to: int = 0
    """The first of some choices that were made in secret together, if `seq` came after it."""

    def apply(self, table: TableState) -> TableState:
        dispute = Dispute(self.seq, self.seat, self.note, self.proposal, self.about, self.back_to)
        meant = table.meant if self.proposal else None
        # If the table lets a move stand, its author cannot then take it back alone.
        position = replace(table.play, undoable=None)
        return replace(table, dispute=dispute, meant=meant, closing=None, position=position)

    def told(self, setup: Setup) -> Phrase:
        if self.proposal:
            return say(f"dispute.{self.about}", seat=self.seat, meant=restored(self.proposal))
        if self.about == "rewind":
            return say("dispute.of-a-rewind", seat=self.seat)
        return say("dispute.why" if self.note else self.wire, seat=self.seat, note=self.note)


@event("vote.called", seen_by=EVERYONE, silent=True)
class VoteCalled(TableEvent):
    rule: VotingRule
    voters: tuple[Seat, ...]
    closes_at: int

    def apply(self, table: TableState) -> TableState:
        assert table.dispute
        ballot = replace(table.dispute, rule=self.rule, voters=self.voters, opened=table.seq)
        return replace(table, dispute=replace(ballot, closes_at=self.closes_at))


@event("vote.cast", seen_by=EVERYONE)
class Voted(TableEvent, omit_defaults=True):
    seat: Seat
    verdict: Verdict
    about: Subject = "move"
    also: tuple[Seat, ...] = ()
    """Those on the same device, who agree with the same tap."""

    @property
    def seats(self) -> tuple[Seat, ...]:
        return (self.seat, *self.also)

    def told(self, setup: Setup) -> Phrase:
        verdict = say(f"verdict.{self.about}.{self.verdict}")
        return say("vote.together" if self.also else self.wire, seat=self.seats, verdict=verdict)

    def apply(self, table: TableState) -> TableState:
        assert table.dispute
        votes = table.dispute.votes | dict.fromkeys(self.seats, self.verdict)
        return replace(table, dispute=replace(table.dispute, votes=votes))


@event("vote.extended", seen_by=EVERYONE)
class VoteExtended(TableEvent):
    seat: Seat

    def apply(self, table: TableState) -> TableState:
        ballot = table.dispute
        assert ballot
        longer = replace(
            ballot,
            closes_at=ballot.closes_at + table.vote_ms,
            extended_by=(*ballot.extended_by, self.seat),
        )
        return replace(table, dispute=longer)


@event("vote.interrupted", seen_by=EVERYONE)
class VoteInterrupted(TableEvent):
    """The server was down, and whatever was counting down gets that time back."""

    lost_ms: int

    def apply(self, table: TableState) -> TableState:
        ballot, claim, closing = (
            each and replace(each, closes_at=each.closes_at + self.lost_ms)
            for each in (table.dispute, table.claim, table.closing)
        )
        return replace(table, dispute=ballot, claim=claim, closing=closing)


@event("vote.timed-out", seen_by=EVERYONE)
class VoteTimedOut(TableEvent):
    pass


@event("dispute.settled", seen_by=EVERYONE)
class Settled(TableEvent, omit_defaults=True):
    verdict: Verdict
    seat: Seat
    """Who raised it."""
    about: Subject = "move"

    def told(self, setup: Setup) -> Phrase:
        return say(self.wire, verdict=say(f"verdict.{self.about}.{self.verdict}"))

    def apply(self, table: TableState) -> TableState:
        return replace(table, dispute=None, meant=table.meant if self.verdict == "rewind" else None)
