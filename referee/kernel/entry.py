"""One entry of a log: an input, and the rulings that followed from it."""

from referee.kernel.events import Record
from referee.kernel.texts import Leaf
from referee.kernel.values import Value

FORMAT = 1


class Entry(Value):
    seq: int
    time: int
    """Milliseconds since the Unix epoch. It never goes backwards within a log."""
    by: str
    """A seat, "host", "referee" or "device"."""
    records: tuple[Record, ...]
    """The first is the input."""
    texts: dict[str, Leaf]
    head: str = ""
    """The hash of the log up to and including this entry."""

    def reveals(self) -> bool:
        return any(record.event.reveals() for record in self.records)
