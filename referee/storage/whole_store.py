"""What a backup needs of a store, beyond what a server does."""

from typing import Protocol

from referee.core.values import Value
from referee.storage.store import Job, Side, Store, StoredEntry


class Snapshot(Value):
    """Each table with its timer, at one instant. Logs only grow, so their lengths are enough."""

    lengths: dict[str, int]
    jobs: list[Job]
    side: Side


class Contents(Value):
    logs: dict[str, list[StoredEntry]]
    jobs: list[Job]
    side: Side


class WholeStore(Store, Protocol):
    def snapshot(self) -> Snapshot: ...

    def add(self, contents: Contents) -> bool:
        """All of it, if each run of entries comes next in its log; or else nothing.

        A side value that is already there stays as it is. A cluster takes it a partition at a
        time, so one that fails on the way has some tables, each of them whole.
        """
