"""A group's open tables."""

from collections.abc import Callable
from contextlib import suppress

from referee.core.refusals import Missing, TooMany, Unreadable
from referee.core.values import Object, replace
from referee.core.wording import because
from referee.engine.names import labels, winner_names
from referee.engine.table_state import TableState
from referee.rules.flow import Flow
from referee.runtime.heavy_work import paced
from referee.tables.access.groups import Group, Groups
from referee.tables.hooks import NewTable
from referee.tables.loaded import LoadedTable
from referee.tables.reading.my_tables import MyTables
from referee.tables.repository import TableRepository
from referee.views.results import own_title

MOST_OPEN_TABLES = 60
_QUIET_MS = 24 * 60 * 60 * 1000
_RESULT_SHOWN_MS = 10 * 60 * 1000
_RESULTS_SHOWN = 6
_SPEAKING_MS = 12_000


class Nights:
    def __init__(self, tables: TableRepository, groups: Groups, my_tables: MyTables) -> None:
        self._tables, self._groups, self._my_tables = tables, groups, my_tables
        # First, so that a table which is refused leaves nothing behind.
        tables.hooks.on_create.insert(0, self._add)

    def shown(self, group: Group) -> list[Object]:
        return [self._line(table) for table in self._open(group, self._tables.current)]

    def _add(self, new: NewTable) -> None:
        if not (group := new.group).code:
            return
        # Read without opening any, since opening a rematch is what may have led here.
        listed = self._open(group, self._my_tables.read)
        if sum(not each.is_over for each in listed) >= MOST_OPEN_TABLES and not new.rematch_of:
            raise TooMany(because("too-many-open-tables", most=MOST_OPEN_TABLES))
        unlisted = set(group.tables) - {each.code for each in listed}
        # One with no log yet may be about to get it.
        done = {code for code in unlisted if self._my_tables.rewrite(code, [group.id])}

        def with_it(old: Group) -> Group:
            others = [code for code in old.tables if code not in (*done, new.code)]
            return replace(old, tables=(*others[-2 * MOST_OPEN_TABLES :], new.code))

        self._groups.change(group, with_it)

    def _open(self, group: Group, read: Callable[[str], LoadedTable]) -> list[TableState]:
        """And the latest results. One that has been left for a day is not, though it counts."""
        now, found = self._tables.now(), []
        for code in paced(group.tables):
            with suppress(Missing, Unreadable):
                table = read(code).table
                life = _RESULT_SHOWN_MS if table.is_over else _QUIET_MS
                if not table.closed and now - table.time < life:
                    found.append(table)
        older = [table.code for table in found if table.is_over][:-_RESULTS_SHOWN]
        return [table for table in found if table.code not in older]

    def _line(self, table: TableState) -> Object:
        names, tile = labels(table), table.game.tile_for(table.options)
        flow = table.play.state[Flow] if table.position else Flow()
        return {
            "code": table.code,
            "game": table.game.id,
            "preset": tile.id if tile else "",
            "title": own_title(table),
            "status": table.status,
            "names": list(names.values()),
            "turn": names.get(flow.seat) if flow.open and flow.seat else None,
            "winners": winner_names(table),
            "narrated": table.game.narrator is not None,
            "speaking": self._is_speaking(table),
        }

    def _is_speaking(self, table: TableState) -> bool:
        narrator, now = table.game.narrator, self._tables.now()
        lately = (entry for entry in table.recent if now - entry.time < _SPEAKING_MS)
        events = (record.event for entry in lately for record in entry.records)
        return narrator is not None and any(map(narrator.says, events))
