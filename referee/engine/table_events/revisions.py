"""Putting things right: corrections, and changes to the past."""

from referee.core.values import Object, Seat, replace
from referee.core.wording import Phrase, restored, say
from referee.engine.table_events.base import TableEvent
from referee.engine.table_state import TableState
from referee.rules.events import EVERYONE, ITS_SEAT, event
from referee.rules.flow import Answered, Corrected, Finished
from referee.rules.prompts import Moment
from referee.rules.setup import Setup


@event("record.corrected", seen_by=EVERYONE)
class RecordCorrected(TableEvent):
    seat: Seat
    note: str

    def apply(self, table: TableState) -> TableState:
        return replace(table, closing=None)

    def told(self, setup: Setup) -> Phrase:
        return say("record.why" if self.note else self.wire, seat=self.seat, note=self.note)


@event("record.changed", seen_by=EVERYONE)
class RecordChanged(TableEvent):
    change: Object
    """A stored phrase: what a correction changed, from what to what."""

    def told(self, setup: Setup) -> Phrase:
        return say(self.wire, change=restored(self.change))


@event("entry.undone", seen_by=EVERYONE)
class Undid(TableEvent):
    seat: Seat
    seq: int


@event("entry.meant", seen_by=ITS_SEAT, silent=True)
class Meant(TableEvent, omit_defaults=True, kw_only=True):
    """An amendment, or a correction or finish that needs a vote. It is private, as inputs are."""

    seat: Seat
    seq: int
    answer: Answered | None = None
    correction: Corrected | None = None
    finish: Finished | None = None
    proposal: Object
    """A stored phrase: all that the others are told of it."""

    def apply(self, table: TableState) -> TableState:
        return replace(table, meant=self.answer or self.correction or self.finish)


@event("entry.amended", seen_by=EVERYONE)
class Amended(TableEvent):
    """What was meant needs no vote."""

    seat: Seat
    seq: int
    proposal: Object

    def told(self, setup: Setup) -> Phrase:
        return say(self.wire, seat=self.seat, meant=restored(self.proposal))


@event("entry.held", seen_by=EVERYONE, silent=True)
class Held(TableEvent):
    """These moves are still to be run again, once a question before them has a new answer."""

    entries: tuple[int, ...]

    def apply(self, table: TableState) -> TableState:
        return replace(table, held=self.entries)


@event("entry.sensed", seen_by=EVERYONE, silent=True)
class SensedAhead(TableEvent):
    """What the rules found in the room while a change was worked out, so that it can be again."""

    fact: str
    value: bool


class WoundBack(TableEvent):
    """Takes back an entry and all since. `evolve` finds the position to go on from."""

    seq: int

    def apply(self, table: TableState) -> TableState:
        return replace(
            table,
            rewinds=table.rewinds + ((self.seq, table.seq),),  # noqa: RUF005 (copies once)
            revised_at=table.seq,
            closing=None,
            deadlines_from=Moment(table.seq, table.clock),
        )


@event("game.rewound", seen_by=EVERYONE)
class Rewound(WoundBack):
    """To the position just before that entry."""

    def apply(self, table: TableState) -> TableState:
        return replace(super().apply(table), held=())


@event("step.restarted", seen_by=EVERYONE)
class StepRestarted(WoundBack):
    """To the open step's checkpoint, because an upgrade changed the step."""
