"""The one path for every change to a table: load it, decide, append."""

import logging
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, repeat
from typing import TypeAlias

import msgspec

from referee.core.refusals import Missing, Refusal, RulesFailed, TooMany, Unavailable
from referee.core.values import HOST, Value
from referee.core.wording import because
from referee.engine.table_events import Closed, HostChanged, SeatMoved
from referee.log.writer import EntryWriter, NewEntry
from referee.rules.events import Event
from referee.runtime.clock import Clock
from referee.storage.store import Job, Store, StoredEntry
from referee.tables.access import limits
from referee.tables.automatic import AutomaticEntries, metadata_of
from referee.tables.cache import TableCache
from referee.tables.heartbeat import Uptime
from referee.tables.hooks import Hooks
from referee.tables.loaded import NO_METADATA, EntryMetadata, LoadedTable, StoreWentBack

log = logging.getLogger(__name__)

_MOST_TRIES = 1000


class PendingInput(Value):
    given: Event
    by: str
    metadata: EntryMetadata = NO_METADATA


InputBuilder: TypeAlias = Callable[[LoadedTable, EntryWriter], PendingInput | None]
"""The input to append to the table as it now stands, if any. It is asked again after a race."""
Opening: TypeAlias = Sequence[tuple[NewEntry, EntryMetadata]]
_Automatic: TypeAlias = Callable[[LoadedTable, EntryWriter], list[NewEntry]]


def no_input(loaded: LoadedTable, writer: EntryWriter) -> None:
    return None


class TableRepository:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.now = clock
        self.uptime = Uptime(store, clock)
        self.hooks = Hooks()
        self.cache = TableCache(store)
        self._store = store
        self._automatic = AutomaticEntries(self.uptime)

    def current(self, code: str) -> LoadedTable:
        """The table with everything that the store has."""
        return self._act(code, self._automatic.before_reading, no_input)

    def act(self, code: str, build_input: InputBuilder) -> LoadedTable:
        """Append what has fallen due, and then the caller's input, durably."""
        return self._act(code, self._automatic.before_an_input, build_input)

    def begin(self, opening: Opening) -> bool:
        """Store a new table's first entries as one, unless it has any."""
        (first, metadata), *rest = opening
        draft = LoadedTable(self._store, first.table.code)
        draft.advance(first.table, metadata)
        jobs: list[Job] = []
        for written, metadata in rest:
            jobs += self._jobs(draft, written)
            draft.advance(written.table, metadata)
        return self._store.append(draft.code, [_stored(*each) for each in opening], jobs)

    def nudge(self, code: str, seq: int) -> None:
        """Another process may have appended that entry."""
        loaded = self.cache.peek(code)
        if loaded is None or 0 < seq <= loaded.seq:
            return
        with loaded.lock:
            if not 0 < seq <= loaded.seq:
                self._catch_up(loaded)

    def _cached(self, code: str) -> LoadedTable:
        self.uptime.require_clock()
        known = self.cache.peek(code)
        if not (known and known.seq) and not self._store.length(code):
            for listener in self.hooks.on_missing:
                listener(code)
        return self.cache.get(code)

    def _act(self, code: str, automatic: _Automatic, build_input: InputBuilder) -> LoadedTable:
        """Append automatic entries while there are any, the input once, and what follows it."""
        loaded = self._cached(code)
        with loaded.lock:
            fresh = not loaded.seq and self._catch_up(loaded)
            # The cache is trusted until the store disagrees: a stale one can only fail to append.
            for _ in range(_MOST_TRIES):
                now = loaded.table_time(self.now())
                writer, pending = EntryWriter(now, partial(self._sense, loaded)), None
                try:
                    written = automatic(loaded, writer)
                    if not written and (pending := build_input(loaded, writer)):
                        written = _write(loaded, writer, pending)
                except Refusal:
                    if fresh or not self._catch_up(loaded):
                        raise
                    continue
                if not written:
                    if fresh or not self._catch_up(loaded):
                        return loaded
                elif not self._append(
                    loaded,
                    written,
                    pending.metadata if pending else metadata_of(written[0], loaded),
                ):
                    self._catch_up(loaded)
                elif pending:
                    automatic, build_input = self._automatic.after_an_input, no_input
                fresh = True
        raise Unavailable(because("table-busy"))

    def _append(self, loaded: LoadedTable, written: list[NewEntry], first: EntryMetadata) -> bool:
        jobs = [job for each in written for job in self._jobs(loaded, each)]
        entries = list(zip(written, chain([first], repeat(NO_METADATA)), strict=False))
        try:
            stored = [_stored(*each) for each in entries]
            if not self._store.append(loaded.code, stored, jobs, loaded.table.head):
                return False
        except Unavailable:
            loaded.in_doubt = True
            raise
        for each, metadata in entries:
            loaded.advance(each.table, metadata)
        self._announce(loaded)
        return True

    def _jobs(self, loaded: LoadedTable, written: NewEntry) -> Iterator[Job]:
        for produce in self.hooks.job_producers:
            try:
                yield from produce(loaded, written)
            except Refusal:
                raise
            except Exception:
                # They run a game's own code, whose fault must not keep a table from closing.
                log.exception("an entry's jobs could not be made", extra={"table": loaded.code})

    def _catch_up(self, loaded: LoadedTable) -> bool:
        try:
            moved = loaded.catch_up()
        except (Missing, StoreWentBack):
            self.cache.forget(loaded.code)
            raise
        if moved:
            if loaded.table.started and not loaded.table.closed:
                # It may come from a backup, or from a process whose clock is ahead.
                self.now.reach(loaded.referee_time(loaded.table.time))
            self._announce(loaded)
        return moved

    def _announce(self, loaded: LoadedTable) -> None:
        for listener in self.hooks.on_append:
            listener(loaded)

    def _sense(self, loaded: LoadedTable, fact: str) -> bool:
        senses = self.hooks.senses
        return fact in senses and senses[fact](loaded)


def _stored(written: NewEntry, metadata: EntryMetadata) -> StoredEntry:
    return StoredEntry(written.entry.seq, written.line, msgspec.json.encode(metadata))


def _write(loaded: LoadedTable, writer: EntryWriter, pending: PendingInput) -> list[NewEntry]:
    if loaded.is_full and not isinstance(pending.given, Closed):
        most = limits.ENTRIES_PER_TABLE
        raise TooMany(because("log-full", most=most))
    # Nobody but the host can make a pass by then, so a seat may still move.
    if pending.by != HOST and not isinstance(pending.given, SeatMoved | HostChanged):
        holders = loaded.holders | pending.metadata.grants
        loaded.require_room_for(holders.get(pending.by))
    try:
        return writer.write(loaded.table, pending.given, pending.by, loaded.position_after)
    except Refusal:
        raise
    except Exception as error:
        raise RulesFailed(because("rules-failed", error=type(error).__name__)) from error
