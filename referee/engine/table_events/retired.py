"""Events that only older logs have. Nothing writes them, and they change nothing."""

from referee.core.values import Seat
from referee.engine.table_events.base import TableEvent
from referee.rules.events import EVERYONE, event


class Retired(TableEvent):
    pass


@event("record.kept", seen_by=EVERYONE)
class RecordKept(Retired):
    seat: Seat


@event("entry.replacing", seen_by=EVERYONE, silent=True)
class Replacing(Retired):
    pass
