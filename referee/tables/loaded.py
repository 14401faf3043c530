"""One table in memory: a cache of its log, which can be thrown away at any time."""

import threading
from collections.abc import Iterator
from functools import partial
from itertools import chain

import msgspec

from referee.core.refusals import Illegal, Missing, Refusal, Stale, TooMany, Unavailable, Unreadable
from referee.core.values import HOST, Seat, Value, replace
from referee.core.wording import because
from referee.engine.decide import DecisionContext
from referee.engine.decide.consent import Cost, cost_of
from referee.engine.decide.revision import voted_on, work_out
from referee.engine.entry import Entry
from referee.engine.evolve import blank, evolve
from referee.engine.steps import Position
from referee.engine.table_state import TableState
from referee.log.chain import read_line
from referee.registry import GAMES
from referee.rules.replay import Diverged
from referee.runtime.heavy_work import paced
from referee.storage.store import Store, StoredEntry
from referee.tables.access import limits
from referee.tables.access.hosts import Hosts
from referee.views.secrets import PUBLIC

_BOOKMARK_EVERY = 128
# While a log is opened. Holding them all would make the next collection stall every table.
_POSITIONS_AT_HAND = 512
_MOST_DISPUTED = 50
_PAGE = 128


class EntryMetadata(Value, omit_defaults=True):
    """Stored atomically with an entry, and never shown or exported."""

    request: str = ""
    """A digest of the caller and their id for the request."""
    body: str = ""
    """A digest of what they asked for."""
    grants: dict[Seat, str] = {}  # noqa: RUF012 (msgspec copies it)
    """The hash of the token that now holds each of these seats, or "" for nobody."""
    rematch: str = ""
    """The code of a rematch that was called after the close."""
    lag: int = 0
    """In a first entry: how far the table's time is behind the referee's, for good."""

    def hosts_after(self, before: Hosts) -> Hosts:
        """A host gives the role by a request. A claim carries by itself, with none."""
        host = self.grants.get(HOST)
        return before.after(host, given=bool(self.request)) if host else before


NO_METADATA = EntryMetadata()
_decode_metadata = msgspec.json.Decoder(EntryMetadata).decode


def read_in_pages(store: Store, code: str, after: int, until: int) -> Iterator[StoredEntry]:
    """So that a long log is never in memory whole, and a loop over it gives way."""
    pages = (store.read(code, at, min(_PAGE, until - at)) for at in range(after, until, _PAGE))
    return paced(chain.from_iterable(pages))


class StoreWentBack(Unavailable):
    """The store no longer has an entry that was read from it, as a failover can bring about."""

    def __init__(self) -> None:
        super().__init__(because("store-went-back"))


class LoadedTable:
    table: TableState

    def __init__(self, store: Store, code: str) -> None:
        self.code = code
        self.seq = 0
        self.lock = threading.Lock()
        self.holders: dict[Seat, str] = {}
        self.hosts = Hosts()
        self._lag = 0
        self.every_holder: frozenset[str] = frozenset()
        """Those who have since lost their seats too."""
        self.shared_phones: tuple[tuple[Seat, ...], ...] = ()
        self.requests: dict[str, tuple[str, int]] = {}
        """The body and entry of every request that has been carried out."""
        self.in_doubt = False
        """The store may have more: an append got no reply, or what a nudge told of was not read."""
        self.went_back = False
        self._store = store
        self._seats_by_holder: dict[str | None, frozenset[Seat]] = {}
        self._bookmarks: list[TableState] = []
        self._rewound_to: dict[int, Position | None] = {}
        self._stretch: dict[int, Position | None] = {}
        """The positions of the latest fold from a bookmark, since a revision asks for a run."""
        self._at_stake: tuple[int, Cost | None, list[Entry]] = (0, None, [])

    @property
    def is_full(self) -> bool:
        return self.seq >= limits.ENTRIES_PER_TABLE

    def table_time(self, referee_time: int) -> int:
        """Entries and views go by the table's time, and jobs by the referee's."""
        return referee_time - self._lag

    def referee_time(self, table_time: int) -> int:
        return table_time + self._lag

    def require_room_for(self, holder: str | None) -> None:
        crowded = self.seq >= limits.GUESTS_ENTRIES_IN_A_LOBBY and self.table.status == "lobby"
        if crowded and HOST not in self.seats_of(holder):
            raise TooMany(because("lobby-changed-too-often"))

    def seats_of(self, holder: str | None) -> frozenset[Seat]:
        """With "host" among them for the host."""
        return self._seats_by_holder.get(holder, PUBLIC)

    def catch_up(self) -> bool:
        """Fold whatever the store has beyond this, and say whether there was any."""
        known = self.seq
        positions: dict[int, Position | None] = {}

        def past(seq: int) -> Position | None:
            # A fold from the last bookmark will ask again, and must not need the one before it.
            if seq in positions and seq < self._bookmarks[-1].seq:
                self._rewound_to[seq] = positions[seq]
            return self._position_among(positions, seq)

        for each in paced(self._news()):
            try:
                entry = read_line(each.line, self.table.game if self.seq else None)
                before = self.table if self.seq else blank(entry, GAMES)
                table = evolve(before, entry, past)
                if not self.seq:  # An imported log may have been opened under another code.
                    table = replace(table, code=self.code)
                metadata = _decode_metadata(each.metadata)
            except Exception as error:
                if isinstance(error, Refusal) and type(error) is not Unreadable:
                    raise
                cause = error.reason if isinstance(error, Unreadable) else because("log-misfit")
                raise Unreadable(
                    because("table-unreadable", code=self.code, seq=each.seq, cause=cause)
                ) from error
            self.advance(table, metadata)
            positions[table.seq] = table.position
            positions.pop(table.seq - _POSITIONS_AT_HAND, None)
        return self.seq > known

    def _news(self) -> Iterator[StoredEntry]:
        while True:
            # From the last entry that is known, to notice a table that has gone.
            page = self._store.read(self.code, max(0, self.seq - 1), _PAGE)
            if not page and not (self.seq and self._store.length(self.code)):
                raise Missing(because("no-such-table", code=self.code))
            if self.seq and not (page and self.table.head.encode() in page[0].line):
                self.went_back = True
                raise StoreWentBack
            self.in_doubt = False
            yield from page[1:] if self.seq else page
            if len(page) < _PAGE:
                return

    def advance(self, table: TableState, metadata: EntryMetadata) -> None:
        table = replace(table, rematch=metadata.rematch) if metadata.rematch else table
        self.table, self.seq = table, table.seq
        if table.seq % _BOOKMARK_EVERY == 1:
            self._bookmarks.append(table)
        self._lag = metadata.lag or self._lag
        if metadata.request:
            self.requests[metadata.request] = (metadata.body, table.seq)
        if metadata.grants:
            self.hosts = metadata.hosts_after(self.hosts)
            self.holders = {seat: by for seat, by in (self.holders | metadata.grants).items() if by}
            self.every_holder = self.every_holder.union(self.holders.values())
            self._seats_by_holder = {
                holder: frozenset(seat for seat, by in self.holders.items() if by == holder)
                for holder in self.holders.values()
            }
            phones = (tuple(sorted(seats - {HOST})) for seats in self._seats_by_holder.values())
            self.shared_phones = tuple(sorted(seats for seats in phones if len(seats) > 1))

    def stored(self, after: int = 0, limit: int | None = None) -> Iterator[StoredEntry]:
        """No further than this cache has got, so that it fits `table`."""
        until = self.seq if limit is None else min(after + limit, self.seq)
        count = after
        for each in read_in_pages(self._store, self.code, after, until):
            count += 1
            yield each
        if count < until:
            raise Missing(because("table-deleted", code=self.code))

    def each_entry(self, after: int = 0, limit: int | None = None) -> Iterator[Entry]:
        return (read_line(each.line, self.table.game) for each in self.stored(after, limit))

    def entries(self, after: int = 0, limit: int | None = None) -> list[Entry]:
        return list(self.each_entry(after, limit))

    def disputed(self, table: TableState) -> list[Entry]:
        """The first of the entries that a yes would take back."""
        return self.at_stake(table)[1] if table.dispute else []

    def at_stake(self, table: TableState) -> tuple[Cost | None, list[Entry]]:
        if table.dispute is None:
            return None, []
        if self._at_stake[0] != table.dispute.opened:
            cost = self._cost_of_a_yes(table)
            first = cost.dropped[:_MOST_DISPUTED] if cost else []
            self._at_stake = (table.dispute.opened, cost, [self.entry(seq) for seq in first])
        return self._at_stake[1:]

    def _cost_of_a_yes(self, table: TableState) -> Cost | None:
        """None if the rules have no place for it any more, as after an upgrade."""
        change = voted_on(table)
        context = DecisionContext(table.time, change.by, lambda fact: False, self.position_after)
        try:
            outcome = work_out(change, table, context)
        except (Illegal, Stale, Diverged):
            return None
        if change.keeps_later or change.seq is None:
            return cost_of(outcome, table)
        standing = set(table.standing_play(change.seq))
        since = self.each_entry(change.seq - 1)
        after = outcome.table
        lost = (self.entry(s) for s in table.held if after.is_undone(s) and s not in after.held)
        return cost_of(outcome, table, chain((e for e in since if e.seq in standing), lost))

    def entry(self, seq: int) -> Entry:
        if not 1 <= seq <= self.seq:
            raise Illegal(because("no-such-entry", last=self.seq))
        (found,) = self.entries(seq - 1, 1)
        return found

    def at(self, seq: int) -> TableState:
        """The table just after an entry."""
        return self.table if seq == self.seq else self._folded(seq, {})

    def position_after(self, seq: int) -> Position | None:
        """Remembered, since every later fold of a rewind asks for the same one again."""
        if seq not in self._rewound_to:
            stretch = self._stretch
            if seq not in stretch:
                stretch = {}
                self._folded(min(self.seq, seq + (-seq % _BOOKMARK_EVERY)), stretch)
                self._stretch = stretch
            self._rewound_to[seq] = stretch[seq]
        return self._rewound_to[seq]

    def _folded(self, seq: int, positions: dict[int, Position | None]) -> TableState:
        table = self._bookmarks[(seq - 1) // _BOOKMARK_EVERY]
        positions[table.seq] = table.position
        for entry in self.each_entry(table.seq, seq - table.seq):
            table = evolve(table, entry, partial(self._position_among, positions))
            positions[table.seq] = table.position
        return table

    def _position_among(self, folded: dict[int, Position | None], seq: int) -> Position | None:
        """Rewinds within a stretch look back there, or each would fold it all over again."""
        return folded[seq] if seq in folded else self.position_after(seq)


class AllEntries(Value):
    """A log up to an entry, read afresh for each loop over it, since it may be very long."""

    loaded: LoadedTable
    until: int

    def __iter__(self) -> Iterator[Entry]:
        return self.loaded.each_entry(limit=self.until)
