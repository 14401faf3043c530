"""The fallback store: one SQLite file, for one web process."""

import sqlite3
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from referee.core.refusals import Unavailable
from referee.core.wording import because
from referee.storage.buckets import Buckets
from referee.storage.moved_records import OLD_SPACES, as_kept_today
from referee.storage.spare_room import SpareRoom
from referee.storage.store import Job, News, StoredEntry, StoreFull, table_space

IN_MEMORY = Path(":memory:")

_MOST_PAGES = 2**30
_SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
-- On macOS a plain sync stops at the drive's own cache.
PRAGMA fullfsync = ON;
PRAGMA checkpoint_fullfsync = ON;
CREATE TABLE IF NOT EXISTS entries (
    code TEXT, seq INTEGER, line BLOB NOT NULL, annex BLOB NOT NULL, PRIMARY KEY (code, seq)
);
CREATE TABLE IF NOT EXISTS jobs (
    queue TEXT, name TEXT, due INTEGER NOT NULL, PRIMARY KEY (queue, name)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS jobs_by_time ON jobs (queue, due);
CREATE TABLE IF NOT EXISTS side (
    space TEXT, key TEXT, value BLOB NOT NULL, PRIMARY KEY (space, key)
) WITHOUT ROWID;
"""


class SqliteStore:
    partitions: Sequence[int] = range(1)
    # Nothing tells of a job that a command in another process sets.
    unannounced_seconds = 2.0
    is_listening = True

    def __init__(self, path: Path, upgrade: bool = True) -> None:
        self._lock = threading.RLock()
        self._table_listeners: dict[str, Callable[[News], None]] = {}
        self._queue_listeners: dict[str, Callable[[int, int], None]] = {}
        self._buckets = Buckets()
        self._spare = None if Path(path) == IN_MEMORY else SpareRoom(Path(path).parent)
        if self._spare:
            self._spare.give_up_if_needed()
        self._may_grow = True
        with self._using():
            self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            self._db.executescript(_SCHEMA)
        if upgrade:
            self._move_old_records()

    def _move_old_records(self) -> None:
        for space in filter(self.items, OLD_SPACES):
            with self._transaction():
                for key, value in self.items(space).items():
                    for place, moved in as_kept_today(space, key, value).items():
                        self._rows("INSERT OR IGNORE INTO side VALUES (?, ?, ?)", *place, moved)
                self._rows("DELETE FROM side WHERE space = ?", space)

    @contextmanager
    def _using(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
                raise StoreFull from error
            raise Unavailable(because("store-unusable", error=str(error))) from error

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._using(), self._db:
            self._mind_the_disk()
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def _mind_the_disk(self) -> None:
        """The spare room is for the journal. Until it is back, the file only reuses its pages."""
        if self._spare and self._spare.is_kept() != self._may_grow:
            self._may_grow = not self._may_grow
            self._db.execute(f"PRAGMA max_page_count = {_MOST_PAGES if self._may_grow else 1}")

    def _rows(self, sql: str, *values: object) -> list[Any]:
        with self._using():
            return self._db.execute(sql, values).fetchall()

    def append(
        self, code: str, log: Sequence[StoredEntry], jobs: Sequence[Job] = (), after: str = ""
    ) -> bool:
        with self._transaction():
            sql = "SELECT seq, line FROM entries WHERE code = ? ORDER BY seq DESC LIMIT 1"
            ((seq, line),) = self._rows(sql, code) or [(0, b"")]
            if seq != log[0].seq - 1 or after.encode() not in line:
                return False
            rows = [(code, stored.seq, stored.line, stored.metadata) for stored in log]
            self._db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", rows)
            for job in jobs:
                self._set(job)
        return True

    def length(self, code: str) -> int:
        return self._rows("SELECT max(seq) FROM entries WHERE code = ?", code)[0][0] or 0

    def read(self, code: str, after: int = 0, limit: int | None = None) -> list[StoredEntry]:
        sql = "SELECT seq, line, annex FROM entries WHERE code = ? AND seq > ? ORDER BY seq LIMIT ?"
        return [StoredEntry(*row) for row in self._rows(sql, code, after, limit or -1)]

    def codes(self) -> list[str]:
        return [code for (code,) in self._rows("SELECT DISTINCT code FROM entries ORDER BY code")]

    def delete(self, code: str) -> None:
        with self._transaction():
            self._rows("DELETE FROM entries WHERE code = ?", code)
            self._rows("DELETE FROM side WHERE space = ?", table_space(code))
        # There is no other process to tell of appends, so this is the only nudge.
        if listener := self._table_listeners.get(code):
            listener(News(code, 0))

    def watch(self, code: str, listener: Callable[[News], None]) -> None:
        self._table_listeners[code] = listener
        listener(News(code, None))

    def unwatch(self, code: str) -> None:
        self._table_listeners.pop(code, None)

    def watch_queue(self, queue: str, listener: Callable[[int, int], None]) -> None:
        self._queue_listeners[queue] = listener

    def announce(self, presences: Iterable[News]) -> None:
        """There is no other process to tell."""

    def fill(self, bucket: str, by_ms: int, unless_over_ms: int) -> int:
        return self._buckets.fill(bucket, by_ms, unless_over_ms)

    def due(self, queue: str, by: int, limit: int = 500, partition: int | None = None) -> list[Job]:
        sql = "SELECT queue, name, due FROM jobs WHERE queue = ? AND due <= ? ORDER BY due LIMIT ?"
        return [Job(*row) for row in self._rows(sql, queue, by, limit)]

    def schedule(self, job: Job, while_at: tuple[str, int] | None = None) -> None:
        with self._transaction():
            if while_at is None or self.length(while_at[0]) == while_at[1]:
                self._set(job)

    def postpone(self, job: Job, until: int | None) -> bool:
        with self._transaction():
            sql = "SELECT 1 FROM jobs WHERE queue = ? AND name = ? AND due = ?"
            still_due = bool(self._rows(sql, job.queue, job.name, job.due))
            if still_due:
                self._set(Job(job.queue, job.name, until))
            return still_due

    def _set(self, job: Job) -> None:
        if job.due is None:
            self._rows("DELETE FROM jobs WHERE queue = ? AND name = ?", job.queue, job.name)
        else:
            self._rows("REPLACE INTO jobs VALUES (?, ?, ?)", job.queue, job.name, job.due)
            # Whoever is woken needs the lock, and so finds the transaction ended.
            if listener := self._queue_listeners.get(job.queue):
                listener(0, job.due)

    def get(self, space: str, key: str) -> bytes | None:
        rows = self._rows("SELECT value FROM side WHERE space = ? AND key = ?", space, key)
        return rows[0][0] if rows else None

    def swap(self, space: str, key: str, old: bytes | None, new: bytes | None) -> bool:
        with self._transaction():
            if self.get(space, key) != old:
                return False
            if new is None:
                self._rows("DELETE FROM side WHERE space = ? AND key = ?", space, key)
            else:
                self._rows("REPLACE INTO side VALUES (?, ?, ?)", space, key, new)
            return True

    def items(self, space: str) -> dict[str, bytes]:
        return dict(self._rows("SELECT key, value FROM side WHERE space = ?", space))

    def spaces(self) -> list[str]:
        return [space for (space,) in self._rows("SELECT DISTINCT space FROM side ORDER BY space")]

    def close(self) -> None:
        self._db.close()
