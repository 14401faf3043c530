"""Each table's one timer, and the bots' moves that it sets off."""

import random

from referee.core.refusals import Missing, NotInstalled
from referee.engine.decide.play import fits_the_rules
from referee.engine.due import next_due
from referee.engine.table_state import TableState
from referee.log.writer import EntryWriter
from referee.simulation import bots
from referee.storage.store import TIMERS, Job, Store
from referee.tables.access import limits
from referee.tables.deleted_logs import DeletedLogs
from referee.tables.loaded import LoadedTable
from referee.tables.repository import PendingInput, TableRepository

_LOOK_FOR_ITS_GAME_MS = 60_000


class Scheduler:
    def __init__(self, store: Store, tables: TableRepository) -> None:
        self._store, self._tables = store, tables
        self._deleted_logs = DeletedLogs(store, tables.uptime)
        self._rng = random.Random()
        tables.hooks.job_producers.append(lambda loaded, written: [timer(loaded, written.table)])

    def tick(self, code: str) -> None:
        """What a table's timer does. Late, early or repeated, it is harmless."""
        try:
            loaded = self._tables.act(code, self._bot_move)
        except Missing:
            again = self._deleted_logs.erase_if_due(code)
            self._store.schedule(Job(TIMERS, code, again), while_at=(code, 0))
        except NotInstalled:
            self._store.schedule(Job(TIMERS, code, self._tables.now() + _LOOK_FOR_ITS_GAME_MS))
        else:
            # An append sets the timer. Without one, a timer that is wrong must not stay due.
            table = loaded.table
            if loaded.referee_time(table.time) < self._tables.now() - 1000:
                self._store.schedule(timer(loaded, table), while_at=(code, table.seq))

    def _bot_move(self, loaded: LoadedTable, writer: EntryWriter) -> PendingInput | None:
        table = loaded.table
        waiting = bots.waiting_bot(table)
        if waiting is None or writer.time < table.time + bots.thinking_ms(table):
            return None
        asked, value = bots.bot_move(table, waiting, table.game.bot, self._rng)
        return PendingInput(writer.answer(asked, value), asked.answerer)


def timer(loaded: LoadedTable, table: TableState) -> Job:
    """Set for the first thing that the table does by itself."""
    try:
        due = _next_time(table)
    except Exception:
        # The rules are failing. The tick reports that, and pauses the game.
        due = table.time if table.status == "playing" else None
    return Job(TIMERS, table.code, due and loaded.referee_time(due))


def _next_time(table: TableState) -> int | None:
    if table.closed or table.seq >= limits.ENTRIES_PER_TABLE:
        return None
    if not fits_the_rules(table):
        return table.time
    times = [due.time] if (due := next_due(table)) else []
    if bots.waiting_bot(table):
        times.append(table.time + bots.thinking_ms(table))
    return min(times, default=None)
