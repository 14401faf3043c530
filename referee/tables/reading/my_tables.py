"""Each token's tables, all of them, as short rows that are derived from the logs.

A job rewrites a table's rows whenever its seats or its outcome change, so listing a thousand games
opens none. The latest tables are also checked against their logs whenever they are listed.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from operator import attrgetter

from referee.core.refusals import Missing, Unreadable
from referee.core.values import HOST, Seat, Value, replace
from referee.engine.names import labels, winner_names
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
from referee.engine.table_state import Player
from referee.log.writer import NewEntry
from referee.runtime.heavy_work import paced
from referee.storage.records import Records
from referee.storage.store import Job, Store, StoreFull
from referee.tables.access.groups import Group, Groups
from referee.tables.access.tokens import Tokens
from referee.tables.hooks import NewTable
from referee.tables.loaded import LoadedTable
from referee.tables.repository import TableRepository
from referee.views.results import minutes, own_title, placings

QUEUE = "my-tables"
PAGE = 50

_CAN_WAIT = (HostChanged, Renamed, SeatGiven, SeatMoved, SeatRemoved, SeatTaken, Started)
# People sit down over a minute or two, and one job will do for all. Listing does not wait for it.
_WAIT_MS = 60_000
_BACKFILL_MS_APART = 100


class Participant(Value, array_like=True):
    label: str
    bot: bool
    won: bool
    sat_as: str = ""
    """The name that this person sat down with, which a rematch brings from the table before."""
    place: int | None = None
    score: int | None = None
    member: str = ""


class Row(Value, omit_defaults=True):
    """A table as one token knows it. With `seq` 0, its log has yet to be read."""

    code: str
    seq: int = 0
    game: str = ""
    preset: str = ""
    """The tile that it goes by."""
    title: str = ""
    """Of the game that a score pad was for."""
    status: str = ""
    opened: int = 0
    started: int = 0
    time: int = 0
    minutes: int = 0
    """Once it is over. A row from before there were places and scores has none."""
    players: tuple[Participant, ...] = ()
    winners: tuple[str, ...] = ()
    demo: bool = False
    """Bots played each other, or one person practised against them with no real board."""
    rematch: str | None = None
    you: tuple[Seat, ...] = ()
    is_host: bool = False

    @property
    def cursor(self) -> str:
        """Sorts as text, oldest first."""
        return f"{self.opened:015}-{self.code}"


class MyTables:
    def __init__(
        self, store: Store, tables: TableRepository, tokens: Tokens, groups: Groups
    ) -> None:
        self._store, self._tables, self._tokens, self._groups = store, tables, tokens, groups
        tables.hooks.on_create.append(self._expect)
        tables.hooks.job_producers.append(_jobs)

    def rows(self, holder: str | None, whole: bool = False) -> list[Row]:
        """Newest first. To be `whole`, those that lack their places are made again."""
        latest = self._tokens.known(holder).tables
        assert holder
        if len(latest) >= PAGE and _rows_of(self._store, holder).get(latest[-1]) is None:
            with suppress(StoreFull):
                self._backfill()
        return self._checked(holder, latest, whole)

    def of_group(self, group: Group) -> list[Row]:
        return self._checked(group.id, group.tables, whole=False)

    def _checked(self, holder: str, latest: Iterable[str], whole: bool) -> list[Row]:
        records = _rows_of(self._store, holder)
        rows = records.items()
        lacking = {
            c for c, r in rows.items() if not r.seq or (whole and r.winners and not r.minutes)
        }
        for code in paced({*latest, *lacking}):
            if code not in rows or code in lacking or not self._is_current(rows[code]):
                rows.pop(code, None)
                if row := self.rewrite(code, unless=(StoreFull,)).get(holder):
                    rows[code] = row
                else:
                    records.remove(code)
        return sorted(rows.values(), key=attrgetter("opened", "code"), reverse=True)

    def page(self, holder: str | None, before: str | None) -> tuple[list[Row], str | None]:
        """The rows, and the `before` of the next page if there is one."""
        rows = [row for row in self.rows(holder) if before is None or row.cursor < before]
        return rows[:PAGE], rows[PAGE - 1].cursor if len(rows) > PAGE else None

    def run(self, job: Job) -> None:
        self.rewrite(job.name)
        self._store.postpone(job, None)

    def _expect(self, new: NewTable) -> None:
        """A table's first entry can carry no job."""
        _rows_of(self._store, new.host).add(new.code, Row(new.code))

    def _is_current(self, row: Row) -> bool:
        return 0 < row.seq == self._store.length(row.code)

    def rewrite(self, code: str, unless: tuple[type[Exception], ...] = ()) -> dict[str, Row]:
        """By holder. They are given even if one of those errors keeps them from being stored."""
        try:
            loaded = self.read(code)
            # The table may move on while these are worked out.
            seq, rows, holders = loaded.seq, _rows(loaded), loaded.every_holder
        except (Missing, Unreadable):
            return {}
        # A group's rows are kept as a token's are.
        if rows and (group := self._groups.of_tables.get(code)):
            rows[group] = replace(next(iter(rows.values())), you=(), is_host=False)
            holders |= {group}
        for holder in holders:
            with suppress(*unless):
                self._replace(holder, code, rows.get(holder), seq)
        if not self._store.length(code):
            # It was deleted meanwhile, perhaps before those rows were written.
            forget(self._store, code, holders)
            return {}
        return rows

    def _replace(self, holder: str, code: str, row: Row | None, seq: int) -> None:
        _rows_of(self._store, holder).update(
            code, lambda old: old if old and old.seq > seq else row
        )

    def read(self, code: str) -> LoadedTable:
        """It neither writes to the log nor leaves the table in memory."""
        self._tables.nudge(code, 0)
        loaded = self._tables.cache.peek(code)
        if loaded is None or not loaded.seq:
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


def forget(store: Store, code: str, holders: Iterable[str]) -> None:
    """Take a deleted table off their lists."""
    for holder in holders:
        _rows_of(store, holder).remove(code)


def _rows_of(store: Store, holder: str) -> Records[Row]:
    return Records(store, f"tables-of:{holder}", Row)


def _jobs(loaded: LoadedTable, written: NewEntry) -> Iterator[Job]:
    table, given = written.table, written.entry.records[0].event
    if isinstance(given, Closed | RematchCalled) or table.result != loaded.table.result:
        yield Job(QUEUE, loaded.code, loaded.referee_time(table.time))
    elif isinstance(given, _CAN_WAIT):
        yield Job(QUEUE, loaded.code, loaded.referee_time(table.time) + _WAIT_MS)


def _first_names(loaded: LoadedTable, until: int) -> dict[Seat, str]:
    inputs = (entry.records[0].event for entry in loaded.entries(0, until))
    taken = (each for each in inputs if isinstance(each, SeatTaken) and not each.bot)
    return {each.seat: loaded.table.texts.get(each.name, "") for each in taken}


def _rows(loaded: LoadedTable) -> dict[str, Row]:
    table, holders = loaded.table, loaded.holders
    names, tile = labels(table), table.game.tile_for(table.options)
    start = loaded.at(table.started) if table.started else table
    people = max(len(start.people), len(table.people))
    no_board = table.game.offline.items() <= table.options.items()
    sat_as = _first_names(loaded, table.started or table.seq)
    placed = placings(table) if table.is_over else {}

    def participant(player: Player) -> Participant:
        seat = player.seat
        known = Participant(names[seat], player.bot, seat in table.winners, sat_as.get(seat, ""))
        known, own = replace(known, member=player.member), placed.get(seat)
        return replace(known, place=own.place, score=own.score) if own else known

    row = Row(
        code=table.code,
        seq=table.seq,
        game=table.game.id,
        preset=tile.id if tile else "",
        status=table.status,
        opened=loaded.at(1).time,
        started=start.time,
        time=table.time,
        title=own_title(table),
        minutes=minutes(table) if table.is_over else 0,
        players=tuple(map(participant, table.players)),
        winners=winner_names(table),
        demo=people < min(2 if no_board else 1, len(table.players)),
        rematch=table.rematch,
    )
    return {
        holder: replace(
            row,
            you=tuple(seat for seat in table.seats if holders.get(seat) == holder),
            is_host=holders.get(HOST) == holder,
        )
        for holder in holders.values()
    }
