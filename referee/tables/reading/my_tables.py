"""Each group's tables, all of them, as short rows that are derived from the logs.

A job rewrites a table's rows whenever its seats or its outcome change, so listing a thousand games
opens none. The latest tables are also checked against their logs whenever they are listed.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from operator import attrgetter

from referee.core.refusals import Missing, Unreadable
from referee.core.values import HOST, replace
from referee.engine.table_events import (
    Closed,
    HostChanged,
    RematchCalled,
    Renamed,
    SeatGiven,
    SeatMoved,
    SeatRemoved,
    SeatTaken,
    Started,
)
from referee.log.writer import NewEntry
from referee.runtime.heavy_work import paced
from referee.storage.records import Records
from referee.storage.store import Job, Store, StoreFull
from referee.tables.access.groups import Group, Groups
from referee.tables.hooks import NewTable
from referee.tables.loaded import LoadedTable
from referee.tables.reading.people import Seated, seated
from referee.tables.reading.rows import Row, row_of
from referee.tables.repository import TableRepository

QUEUE = "my-tables"
PAGE = 50

_CAN_WAIT = (HostChanged, Renamed, SeatGiven, SeatMoved, SeatRemoved, SeatTaken, Started)
# People sit down over a minute or two, and one job will do for all. Listing does not wait for it.
_WAIT_MS = 60_000
_BACKFILL_MS_APART = 100


class MyTables:
    def __init__(self, store: Store, tables: TableRepository, groups: Groups) -> None:
        self._store, self._tables, self._groups = store, tables, groups
        tables.hooks.on_create.append(self._expect)
        tables.hooks.job_producers.append(_jobs)

    def rows(self, group: Group, whole: bool = False) -> list[Row]:
        """Newest first. To be `whole`, those that lack their places are made again."""
        records = _rows_of(self._store, group.id)
        rows = dict(paced(records.each()))
        if len(group.tables) >= PAGE and group.tables[-1] not in rows:
            with suppress(StoreFull):
                self._backfill()
        lacking = {
            c for c, r in rows.items() if not r.seq or (whole and r.winners and not r.minutes)
        }
        for code in paced({*group.tables, *lacking}):
            old = None if code in lacking else rows.get(code)
            if old and old.seq == self._store.length(code):
                continue
            # A table in play is soon read again, and its row is left to its jobs.
            in_play = old and self._tables.cache.peek(code)
            rows.pop(code, None)
            if row := self.rewrite(code, () if in_play else (group.id,)).get(group.id):
                rows[code] = row
            else:
                records.remove(code)
        return sorted(rows.values(), key=attrgetter("opened", "code"), reverse=True)

    def seated(self, group: Group, whole: bool = False) -> list[Seated]:
        merges = self._groups.merges.get(group.id) or {}
        return seated(group, merges, reversed(self.rows(group, whole)))

    def page(self, holder: str | None, before: str | None) -> tuple[list[Row], str | None]:
        """Those where it has a seat or is the host, and the `before` of any next page."""
        rows = [row for row in self.rows(self._groups.own(holder)) if row.you or row.is_host]
        rows = [row for row in rows if before is None or row.cursor < before]
        return rows[:PAGE], rows[PAGE - 1].cursor if len(rows) > PAGE else None

    def run(self, job: Job) -> None:
        self.rewrite(job.name)
        self._store.postpone(job, None)

    def _expect(self, new: NewTable) -> None:
        """A table's first entry can carry no job."""
        self._groups.of_tables.add(new.code, new.group.id)
        for group in {new.host, new.group.id}:
            _rows_of(self._store, group).add(new.code, Row(new.code))

    def rewrite(self, code: str, only: Iterable[str] | None = None) -> dict[str, Row]:
        """By group: the table's, and each phone's own. A reader stores `only` some, if it can."""
        try:
            loaded = self.read(code)
            # The table may move on while its row is worked out.
            holders, groups, row = loaded.holders, loaded.every_holder, row_of(loaded)
        except (Missing, Unreadable):
            return {}
        rows = {
            group: replace(
                row,
                you=tuple(seat for seat in loaded.table.seats if holders.get(seat) == group),
                is_host=holders.get(HOST) == group,
            )
            for group in filter(None, [*holders.values(), self._groups.of_tables.get(code)])
        }
        for group in {*groups, *rows} if only is None else only:
            with suppress(*[] if only is None else [StoreFull]):
                self._replace(group, code, rows.get(group), row.seq)
        if not self._store.length(code):
            # It was deleted meanwhile, perhaps before those rows were written.
            forget(self._store, code, {*groups, *rows})
            return {}
        return rows

    def _replace(self, group: str, code: str, row: Row | None, seq: int) -> None:
        _rows_of(self._store, group).update(code, lambda old: old if old and old.seq > seq else row)

    def read(self, code: str) -> LoadedTable:
        """It writes nothing, and takes no lock, since the caller may be holding a table's."""
        loaded = self._tables.cache.peek(code)
        if loaded is None or not 0 < loaded.seq == self._store.length(code):
            loaded = LoadedTable(self._store, code)
            loaded.catch_up()
        return loaded

    def _backfill(self) -> None:
        """Once: a store from before these rows knows only each token's latest tables."""
        done = Records(self._store, "upgrades", bool)
        if not done.get(QUEUE):
            now = self._tables.now()
            for place, code in enumerate(paced(self._store.codes())):
                self._store.schedule(Job(QUEUE, code, now + place * _BACKFILL_MS_APART))
            done.add(QUEUE, True)


def forget(store: Store, code: str, groups: Iterable[str]) -> None:
    """Take a deleted table off their lists."""
    for group in groups:
        _rows_of(store, group).remove(code)


def _rows_of(store: Store, group: str) -> Records[Row]:
    return Records(store, f"tables-of:{group}", Row)


def _jobs(loaded: LoadedTable, written: NewEntry) -> Iterator[Job]:
    table, given = written.table, written.entry.records[0].event
    if isinstance(given, Closed | RematchCalled) or table.result != loaded.table.result:
        yield Job(QUEUE, loaded.code, loaded.referee_time(table.time))
    elif isinstance(given, _CAN_WAIT):
        yield Job(QUEUE, loaded.code, loaded.referee_time(table.time) + _WAIT_MS)
