"""The entries that the referee makes by itself, before any player's."""

import logging
from collections.abc import Callable
from typing import TypeAlias

from referee.core.refusals import Unavailable, Unreadable
from referee.core.values import HOST, REFEREE
from referee.core.wording import because
from referee.engine.decide.play import fits_the_rules
from referee.engine.due import next_due, outage
from referee.engine.open_prompts import waited_on
from referee.engine.table_events import HostChanged, Outage, PhonesShared, RulesChanged
from referee.engine.table_state import TABLE_RULES
from referee.log.writer import EntryWriter, NewEntry
from referee.rules.attendance import LinedUp
from referee.rules.events import Event
from referee.tables.heartbeat import Uptime
from referee.tables.loaded import NO_METADATA, EntryMetadata, LoadedTable

log = logging.getLogger(__name__)


_Finder: TypeAlias = Callable[[LoadedTable, int], Event | None]


class AutomaticEntries:
    def __init__(self, uptime: Uptime) -> None:
        self._uptime = uptime

    def before_reading(self, loaded: LoadedTable, writer: EntryWriter) -> list[NewEntry]:
        """What an upgrade or an outage has made necessary."""
        return _write([self._repair], loaded, writer)

    def before_an_input(self, loaded: LoadedTable, writer: EntryWriter) -> list[NewEntry]:
        return _write([self._repair, _shared_phones, _fallen_due], loaded, writer)

    def after_an_input(self, loaded: LoadedTable, writer: EntryWriter) -> list[NewEntry]:
        """What must not wait for the timer. A rewind may go back to before an upgrade."""
        if loaded.table.revised_at == loaded.seq:
            return self.before_an_input(loaded, writer)
        return _write([_shared_phones, _lined_up], loaded, writer)

    def _repair(self, loaded: LoadedTable, now: int) -> Event | None:
        table = loaded.table
        played, current = (table.rules, table.table_rules), (table.game.version, TABLE_RULES)
        if table.rules > table.game.version or table.table_rules > TABLE_RULES:
            # Two releases on one store would otherwise take turns at changing its rules.
            raise Unreadable(because("table-too-new", code=table.code))
        if played != current or not fits_the_rules(table):
            return RulesChanged(*current)
        since, until = loaded.referee_time(table.time), loaded.referee_time(now)
        down_since = self._uptime.down_since(since, until)
        return None if down_since is None else outage(table, loaded.table_time(down_since), now)


def _shared_phones(loaded: LoadedTable, now: int) -> Event | None:
    """The log does not know who holds which seat, and is told only when a deadline needs it."""
    table, phones = loaded.table, loaded.shared_phones
    if phones == table.shared_phones or table.status != "playing":
        return None
    timed = (each for each in waited_on(table) if each.prompt.timeout_ms is not None)
    needed = any(each.answerer in table.people for each in timed)
    return PhonesShared(phones) if needed else None


def _fallen_due(loaded: LoadedTable, now: int) -> Event | None:
    due = next_due(loaded.table)
    return due.given if due and due.time <= now else None


def _lined_up(loaded: LoadedTable, now: int) -> Event | None:
    given = _fallen_due(loaded, now)
    return given if isinstance(given, LinedUp) else None


def metadata_of(written: NewEntry, loaded: LoadedTable) -> EntryMetadata:
    """A claim that carries gives the host's role to the phone that holds that seat."""
    given = written.entry.records[0].event
    if isinstance(given, HostChanged) and given.seat in loaded.holders:
        return EntryMetadata(grants={HOST: loaded.holders[given.seat]})
    return NO_METADATA


def _write(finders: list[_Finder], loaded: LoadedTable, writer: EntryWriter) -> list[NewEntry]:
    table, past = loaded.table, loaded.position_after
    if table.closed or loaded.is_full:
        return []
    try:
        for find in finders:
            if (given := find(loaded, writer.time)) is not None:
                return writer.write(table, given, REFEREE, past)
        return []
    except (Unavailable, Unreadable):
        raise
    except Exception:
        log.exception("the rules failed at what fell due", extra={"table": loaded.code})
    if table.status != "playing":
        return []
    # Left due, it would fail every command. Paused, the table can correct, rewind or close.
    return writer.write(table, Outage(table.clock_at(writer.time), fault=True), REFEREE, past)
