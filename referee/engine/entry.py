"""One entry of a log: an input, and the rulings that followed from it."""

from referee.core.texts import SaltedText
from referee.core.values import Value
from referee.rules.events import EVERYONE, Event, Record, event

FORMAT = 3
NO_HEAD = "0" * 64


@event("entry.again", seen_by=EVERYONE, silent=True)
class RunAgain(Event):
    """Follows an input that a revision enters in the place of an earlier entry's."""

    seq: int
    clock: int
    """The game clock at that entry, which is the time that the rules go by."""
    live: bool
    """It is a new answer and nothing is run after it, so what it leads to is happening now."""


class Entry(Value):
    seq: int
    time: int
    """Milliseconds since the Unix epoch. It never goes backwards within a log."""
    by: str
    """A seat, "host", "referee" or "device"."""
    records: tuple[Record, ...]
    """The first is the input."""
    texts: dict[str, SaltedText]
    head: str = ""
    """The hash of the log up to and including this entry."""

    @property
    def run_again(self) -> RunAgain | None:
        # An export may withhold the input.
        for record in self.records[:2]:
            if isinstance(record.event, RunAgain):
                return record.event
        return None

    def reveals(self) -> bool:
        return any(record.event.reveals() for record in self.records)
