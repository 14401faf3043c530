"""What the service needs of a store. Every method raises `Unavailable` while it is down."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol, TypeAlias

from referee.core.refusals import Unavailable
from referee.core.values import Value
from referee.core.wording import because

TIMERS = "timers"
"""The queue that holds each table's timer, under its code."""
TABLE = "table:"

Side: TypeAlias = dict[tuple[str, str], bytes]
"""The side store's values, by space and key."""


def table_space(code: str) -> str:
    """The space of the side store that holds a table's records, and is deleted with its log."""
    return TABLE + code


class StoreFull(Unavailable):
    """It can still be read, and still removes things."""

    def __init__(self) -> None:
        super().__init__(because("store-full"))


class StoredEntry(Value):
    seq: int
    line: bytes
    metadata: bytes
    """What is written with the entry but is no part of the log, such as token hashes."""


class Job(Value):
    queue: str
    name: str
    due: int | None
    """None takes it off the queue. A queue holds each name at most once in each partition."""
    partition: int | None = None
    """A job is kept in its name's partition, unless it was written with another's entry.

    `due` then says where, so change such a job with `replace`.
    """


class News(Value, array_like=True, omit_defaults=True):
    """What a process hears of a table that it is watching."""

    code: str
    seq: int | None
    """How far the log has got: 0 if it was deleted, or None if news may have been missed."""
    process: str = ""
    seats: list[str] | None = None
    """In an announcement, those whose phones are connected to that process."""
    asks: bool = False
    """That process would like the others to announce theirs."""


class Store(Protocol):
    partitions: Sequence[int]
    unannounced_seconds: float
    """How often to look for jobs that `watch_queue` has not told of."""

    # Logs

    def append(
        self, code: str, log: Sequence[StoredEntry], jobs: Sequence[Job] = (), after: str = ""
    ) -> bool:
        """Write the entries and their jobs durably and as one, if they come next in the log.

        The last line must also hold `after`, its hash, since a failover can replace a log's end.
        """

    def read(self, code: str, after: int = 0, limit: int | None = None) -> list[StoredEntry]: ...

    def length(self, code: str) -> int: ...

    def codes(self) -> list[str]: ...

    def delete(self, code: str) -> None:
        """A table's log and its records, as one."""

    # Listening. These work while the store is down, and a listener must not block.

    def watch(self, code: str, listener: Callable[[News], None]) -> None:
        """Hear of other processes' appends and announcements, and of any deletion.

        The first news has a `seq` of None, and says that listening has begun.
        """

    def unwatch(self, code: str) -> None: ...

    def watch_queue(self, queue: str, listener: Callable[[int, int], None]) -> None:
        """Hear a partition and a time, whenever its first job may have become due that soon."""

    @property
    def is_listening(self) -> bool: ...

    # What processes share, and a restart may lose

    def announce(self, presences: Iterable[News]) -> None:
        """Tell each to the other processes that watch its table."""

    def fill(self, bucket: str, by_ms: int, unless_over_ms: int) -> int:
        """Add to a leaky bucket and give 0, or give how far over that level it already is.

        While the store is down, each process counts for itself.
        """

    # Jobs

    def due(self, queue: str, by: int, limit: int = 500, partition: int | None = None) -> list[Job]:
        """The jobs due by that time, earliest first."""

    def schedule(self, job: Job, while_at: tuple[str, int] | None = None) -> None:
        """With `while_at`, only if that table's log still ends at that seq."""

    def postpone(self, job: Job, until: int | None) -> bool:
        """Move a job, or remove it, if it is still due when `job` says. One caller wins."""

    # The side store, for what stays out of logs

    def get(self, space: str, key: str) -> bytes | None: ...

    def swap(self, space: str, key: str, old: bytes | None, new: bytes | None) -> bool:
        """Replace the value if it is still `old`. None stands for no value."""

    def items(self, space: str) -> dict[str, bytes]: ...

    def spaces(self) -> list[str]: ...

    def close(self) -> None: ...
