"""Sending each move once: a frame is what has changed between a table's last two views.

It is made from the parts of those views and nothing else, so it tells no more than they do.
docs/api.md gives the format.
"""

from collections.abc import Iterable, Sequence
from typing import cast

import msgspec

from referee.core.languages import Language
from referee.core.values import Json, Object, Seat, Value
from referee.engine.entry import Entry
from referee.engine.names import formatter_of
from referee.engine.open_prompts import shown_prompts
from referee.engine.table_state import TableState
from referee.rules.events import EVERYONE
from referee.views.entries import EntryFormatter
from referee.views.outbound import Outbound, settled
from referee.views.secrets import PUBLIC, may_see

# After this long, the clock in a frame is too old to be set by.
_FRESH_MS = 200
_RUNNING_DOWN = ("elapsed_ms", "count_in_ms", "stalls_in_ms")
_LISTS = frozenset([list, tuple])
_NESTS = _LISTS | {dict}
_encode = msgspec.json.Encoder().encode


class Shown(Value):
    """What a phone has, as far as its next frame depends on that."""

    seq: int
    seats: frozenset[Seat]
    own: Object


NOTHING = Shown(-1, PUBLIC, {})


class Broadcast:
    """One table's live views, for all its phones of one language."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._table: TableState | None = None
        self._settled: object = None

    def view(
        self, table: TableState, seats: frozenset[Seat], now: int, disputed: Sequence[Entry]
    ) -> Object:
        if table is not self._table:
            self._move_to(table, now)
        return dict(Outbound(table, seats, self._entries).view(now, disputed))

    def next(
        self,
        table: TableState,
        seats: frozenset[Seat],
        now: int,
        disputed: Sequence[Entry],
        last: Shown,
    ) -> tuple[bytes, Shown]:
        """A message without its closing brace: a frame if it can be, or else the whole view."""
        if table is not self._table:
            self._move_to(table, now)
        outbound = Outbound(table, seats, self._entries)
        own = cast(Object, outbound.own_part(self._prompts, now, disputed))
        shown = Shown(table.seq, seats, own)
        if not (
            last.seq == self._frame_follows
            and last.seats == seats
            and last.own.keys() == own.keys()
            and now - self._framed_at < _FRESH_MS
        ):
            return whole(outbound.view(now, disputed)), shown
        message = self._frame
        if own != last.own:
            message += b',"own":' + _encode(changes(last.own, own))
        for secret in self._secrets:
            if may_see(seats, secret, table):
                return message + b',"secrets":' + _encode(self._secrets_of(seats)), shown
        return message, shown

    def _secrets_of(self, seats: frozenset[Seat]) -> list[tuple[int, int, Json]]:
        return [
            (entry.seq, place, event)
            for entry in self._new
            for place, event in enumerate(self._entries.events(entry, seats))
            if "secret" in event
        ]

    def _move_to(self, table: TableState, now: int) -> None:
        before, now_settled = self._table, settled(table)
        same = self._settled == now_settled
        formatter = self._entries.formatter if same else formatter_of(table, self._language)
        entries, prompts = EntryFormatter(table, formatter), shown_prompts(table)
        public = Outbound(table, PUBLIC, entries)
        shared = cast(Object, public.shared_part(prompts, now))
        count = table.seq - before.seq if before and same else 0
        self._frame_follows = 0
        if 0 < count <= len(table.recent) and shared.keys() == self._shared.keys():
            self._frame_up(public, shared, table.recent[-count:])
            self._frame_follows, self._framed_at = table.seq - count, now
        self._entries: EntryFormatter = entries
        self._shared: Object = shared
        self._prompts, self._table, self._settled = prompts, table, now_settled

    def _frame_up(self, public: Outbound, shared: Object, new: tuple[Entry, ...]) -> None:
        told, old = public.history(new), self._shared
        frame: Object = {"type": "frame", "entries": told}
        # A phone that was sent a whole view has read these at another time than the last frame.
        for name in _RUNNING_DOWN:
            if old["clock"].get(name):
                old["clock"][name] = None
        news = _places(shared["since_last_tap"], told[-1])
        if news is not None:
            frame["news"], old["since_last_tap"] = news, shared["since_last_tap"]
        frame["changes"] = changes(old, shared)
        self._frame, self._new = _encode(frame)[:-1], new
        self._secrets = [
            r.event for entry in new for r in entry.records if r.event.audience is not EVERYONE
        ]


def whole(view: object) -> bytes:
    return _encode({"type": "view", "view": view})[:-1]


def _places(news: list[Object], entry: Json) -> list[int] | None:
    """Where in the entry each line is, if they all are, so that no sentence is sent twice."""
    seq = entry["seq"]
    said = {(seq, each["type"], each["text"]): at for at, each in enumerate(entry["events"])}
    try:
        return [said[each["seq"], each["type"], each["text"]] for each in news]
    except KeyError:
        return None


def changes(old: Json, new: Json) -> Json:
    """What turns one value into another that differs from it."""
    places: Iterable[Json]
    if type(old) is dict is type(new) and old.keys() == new.keys():
        places = new.items()
    elif type(old) in _LISTS and type(new) in _LISTS and len(old) == len(new) > 1:
        places = enumerate(new)
    else:
        return [new]
    found = {}
    for at, value in places:
        if (was := old[at]) is not value and was != value:
            found[at] = changes(was, value) if type(value) in _NESTS else [value]
    return found
