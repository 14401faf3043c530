"""Questioning the record: corrections, disputes, votes and rewinds."""

from bisect import bisect_left

from referee.core.values import Object, Seat, replace
from referee.core.wording import Phrase, restored, say
from referee.engine.table_events.base import TableEvent
from referee.engine.table_state import Dispute, Subject, TableState, Verdict, VotingRule
from referee.rules.events import EVERYONE, ITS_SEAT, event
from referee.rules.flow import Answered
from referee.rules.prompts import Moment
from referee.rules.state import Setup


@event("record.corrected", seen_by=EVERYONE)
class RecordCorrected(TableEvent):
    seat: Seat
    note: str

    def apply(self, table: TableState) -> TableState:
        return replace(table, to_correct=None)

    def told(self, setup: Setup) -> Phrase:
        return say("record.why" if self.note else self.wire, seat=self.seat, note=self.note)


@event("record.changed", seen_by=EVERYONE)
class RecordChanged(TableEvent):
    change: Object
    """A stored phrase: what a correction changed, from what to what."""

    def told(self, setup: Setup) -> Phrase:
        return say(self.wire, change=restored(self.change))


@event("record.dropped", seen_by=EVERYONE)
class TurnDropped(TableEvent):
    """A correction has ended a turn in which something was already drawn or rolled."""

    seat: Seat
    faces: tuple[int, ...]

    def told(self, setup: Setup) -> Phrase:
        key = "record.dropped-roll" if self.faces else self.wire
        return say(key, seat=self.seat, faces=self.faces)


@event("record.kept", seen_by=EVERYONE)
class RecordKept(TableEvent):
    """The table voted for a correction, and none is needed after all."""

    seat: Seat

    def apply(self, table: TableState) -> TableState:
        return replace(table, to_correct=None)


@event("dispute.opened", seen_by=EVERYONE)
class Disputed(TableEvent, omit_defaults=True):
    seat: Seat
    seq: int
    note: str
    proposal: Object | None = None
    """A stored phrase for the answer that would then be given in that entry's place."""
    about: Subject = "move"

    def apply(self, table: TableState) -> TableState:
        dispute = Dispute(self.seq, self.seat, self.note, self.proposal, self.about)
        return replace(table, dispute=dispute, own_move=None, closing=None, to_correct=None)

    def told(self, setup: Setup) -> Phrase:
        if self.proposal:
            return say("dispute.proposed", seat=self.seat, meant=restored(self.proposal))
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

    def told(self, setup: Setup) -> Phrase:
        return say(self.wire, seat=self.seat, verdict=say(f"verdict.{self.about}.{self.verdict}"))

    def apply(self, table: TableState) -> TableState:
        assert table.dispute
        votes = {**table.dispute.votes, self.seat: self.verdict}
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
        owed = self.seat if self.verdict == "correct" else None
        return replace(table, dispute=None, to_correct=owed)


@event("entry.undone", seen_by=EVERYONE)
class Undid(TableEvent):
    seat: Seat
    seq: int


@event("entry.meant", seen_by=ITS_SEAT, silent=True)
class Meant(TableEvent):
    """Its author asks for another answer in an entry's place. It is private, as any answer is."""

    seat: Seat
    seq: int
    answer: Answered
    proposal: Object
    """A stored phrase: all that the others are told of it."""

    def apply(self, table: TableState) -> TableState:
        return replace(table, meant=self.answer)


@event("entry.amended", seen_by=EVERYONE)
class Amended(TableEvent):
    """What was meant needs no vote."""

    seat: Seat
    seq: int
    proposal: Object

    def told(self, setup: Setup) -> Phrase:
        return say(self.wire, seat=self.seat, meant=restored(self.proposal))


@event("entry.replacing", seen_by=EVERYONE, silent=True)
class Replacing(TableEvent):
    """It follows a rewind, and makes the answer that was meant fall due at once."""

    def apply(self, table: TableState) -> TableState:
        return replace(table, meant=None, replacement=table.meant)


class WoundBack(TableEvent):
    """Takes back an entry and all since. `evolve` finds the position to go on from."""

    seq: int

    def apply(self, table: TableState) -> TableState:
        own_move = table.own_move if table.table_rules >= 2 else None
        at_hand = {entry.seq: entry for entry in table.since_last_tap}
        while own_move and own_move.seq >= self.seq:
            at_hand[own_move.seq] = own_move.entry
            own_move = own_move.earlier
        moves = (seq for seq in sorted(at_hand) if seq >= self.seq and table.is_play(seq))
        taken_back = tuple(at_hand[seq] for seq in moves if not table.is_undone(seq))
        # Taking back a rewind brings back all that it undid.
        is_rewind = bool(table.undone) and table.undone[-1][1] == self.seq
        ranges = table.undone_before if is_rewind else table.undone_ranges
        kept = ranges[: bisect_left(ranges, (self.seq,))]
        return replace(
            table,
            undone=table.undone + ((self.seq, table.seq),),  # noqa: RUF005 (copies once)
            undone_ranges=kept + ((self.seq, table.seq),),  # noqa: RUF005
            undone_before=table.undone_ranges,
            own_move=own_move,
            taken_back=taken_back,
            last_rewind=table.seq if isinstance(self, Rewound) else None,
            replacement=None,
            closing=None,
            deadlines_from=Moment(table.seq, table.clock),
        )


@event("game.rewound", seen_by=EVERYONE)
class Rewound(WoundBack):
    """To the position just before that entry."""


@event("step.restarted", seen_by=EVERYONE)
class StepRestarted(WoundBack):
    """To the open step's checkpoint, because an upgrade changed the step."""
