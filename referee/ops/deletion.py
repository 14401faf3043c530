"""Deleting tables: at the host's word, at the operator's, or after a quiet spell."""

import logging
from collections.abc import Collection
from contextlib import suppress

import msgspec

from referee.core.refusals import Forbidden, Missing, Unreadable
from referee.core.values import HOST
from referee.core.wording import because
from referee.engine.table_events import Closed
from referee.log.chain import time_of
from referee.log.writer import EntryWriter
from referee.runtime.clock import Clock
from referee.runtime.heavy_work import paced
from referee.services import Referee
from referee.storage.store import TIMERS, Job, Store, StoreFull
from referee.tables.access.groups import Groups
from referee.tables.access.hosts import Hosts
from referee.tables.access.tokens import Tokens
from referee.tables.deleted_logs import KEPT_MS, DeletedLogs
from referee.tables.heartbeat import Uptime
from referee.tables.loaded import EntryMetadata, LoadedTable, read_in_pages
from referee.tables.reading import my_tables
from referee.tables.reading.queries import export
from referee.tables.repository import PendingInput
from referee.tables.seating import idle_tokens
from referee.tables.seating.lobby import Codes
from referee.views.secrets import PUBLIC

log = logging.getLogger(__name__)

_HOUR_MS = 60 * 60 * 1000
DAY_MS = 24 * _HOUR_MS


def delete_as_host(referee: Referee, holder: str | None, code: str) -> None:
    """It finds the owner without folding the log, so that a damaged table can be deleted too."""
    require_table(referee.store, code)
    hosts = _Traces(referee.store, code).hosts
    group = referee.groups.with_id(referee.groups.of_tables.get(code) or "")
    if holder != hosts.owner and not (group.code and holder == group.maker):
        referee.tokens.known(holder)
        raise Forbidden(because("owner-deletes" if holder == hosts.current else "host-deletes"))
    if group.code and not group.admits(holder):
        # Its result is the group's too.
        raise Forbidden(because("members-only"))
    with suppress(Unreadable, StoreFull):
        _keep_the_proof(referee, holder, code)
    _delete(referee.store, code, referee.tables.now())
    referee.scheduler.tick(code)


def _keep_the_proof(referee: Referee, host: str | None, code: str) -> None:
    """A game that was won is closed first, and its other players get time to fetch its log."""

    def close(loaded: LoadedTable, writer: EntryWriter) -> PendingInput | None:
        return (
            PendingInput(Closed(), HOST)
            if loaded.table.is_over and not loaded.table.closed
            else None
        )

    loaded = referee.tables.act(code, close)
    others = set(loaded.holders.values()) - {host}
    is_recent = loaded.table_time(referee.tables.now()) < loaded.table.time + KEPT_MS
    if others and loaded.table.is_over and is_recent:
        DeletedLogs(referee.store, referee.tables.uptime).keep(
            code, others, b"".join(export(loaded, PUBLIC))
        )


def require_table(store: Store, code: str) -> None:
    if not store.length(code):
        raise Missing(because("no-such-table", code=code))


class _Traces:
    """Whom a table is known to. Its log says, so nothing has to be searched."""

    def __init__(self, store: Store, code: str) -> None:
        self.hosts = Hosts()
        self.holders: set[str] = set()
        for stored in read_in_pages(store, code, 0, store.length(code)):
            with suppress(msgspec.DecodeError):
                metadata = msgspec.json.decode(stored.metadata, type=EntryMetadata)
                self.hosts = metadata.hosts_after(self.hosts)
                self.holders.update(filter(None, metadata.grants.values()))


def delete(store: Store, codes: Collection[str]) -> None:
    uptime = Uptime(store, Clock())
    uptime.listen()
    for code in codes:
        _delete(store, code, uptime.now())


def _delete(store: Store, code: str, now: int) -> None:
    """The store deletes its log and its records. The rest is what points to it from outside."""
    traces, tokens = _Traces(store, code), Tokens(store)
    groups = Groups(store, tokens)
    group = groups.of_tables.get(code)
    # First, or a request that is under way could open the table again.
    Codes(store).retire(code)
    store.delete(code)
    store.schedule(Job(TIMERS, code, None))
    my_tables.forget(store, code, filter(None, [*traces.holders, group]))
    tokens.remove_share(code)
    for holder in paced(traces.holders):
        tokens.remove_share(code, holder)
        # If even this has left no room, the token goes on naming a table that is not there.
        with suppress(StoreFull):
            if tokens.forget_table(holder, code, now):
                groups.merges.remove(holder)
                store.schedule(idle_tokens.expiry(holder, now))
    log.info("table deleted", extra={"table": code})


class Retention:
    """Deletes each table that the server has seen stay quiet for so many days.

    Downtime does not count, since it cannot be told from a jump of the clock. A damaged table is
    kept.
    """

    def __init__(self, referee: Referee, days: float) -> None:
        self._store, self._uptime = referee.store, referee.tables.uptime
        self._life_ms, self._next_sweep = round(days * DAY_MS), 0

    def sweep(self) -> None:
        """Call it often. It looks once an hour, unless tables live for less."""
        now = self._uptime.now()
        if now < self._next_sweep:
            return
        for code in paced(self._store.codes()):
            if self._is_expired(code):
                _delete(self._store, code, now)
        self._next_sweep = now + min(self._life_ms, _HOUR_MS)

    def _is_expired(self, code: str) -> bool:
        first = self._store.read(code, limit=1)
        last = self._store.read(code, max(0, self._store.length(code) - 1))
        with suppress(Unreadable, msgspec.DecodeError):
            if first and last:
                lag = msgspec.json.decode(first[0].metadata, type=EntryMetadata).lag
                return self._uptime.running_ms_since(time_of(last[-1].line) + lag) > self._life_ms
        return False
