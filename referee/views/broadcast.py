"""One table's live views for many phones of one language, working out only once what they share."""

from collections.abc import Sequence

import msgspec

from referee.core.languages import ENGLISH, Language
from referee.core.values import Object, Seat
from referee.engine.entry import Entry
from referee.engine.names import formatter_of
from referee.engine.open_prompts import shown_prompts
from referee.engine.stalling import next_stall
from referee.engine.table_state import TableState
from referee.rules.events import ITS_SEAT
from referee.views.entries import EntryFormatter
from referee.views.outbound import Outbound, clock_of
from referee.views.patches import EncodedView, Part


class _EncodedEntry:
    """Encoded once for each different set of its secrets that a caller may see."""

    def __init__(self, entry: Entry) -> None:
        self._entry = entry
        self._secrets = [each.event for each in entry.records if each.event.audience is ITS_SEAT]
        self._by_secrets: dict[tuple[bool, ...], msgspec.Raw] = {}
        self.by_seats: dict[frozenset[Seat], msgspec.Raw] = {}

    def encode_for(self, seats: frozenset[Seat], outbound: Outbound) -> msgspec.Raw:
        seen = tuple([event.visible_to(seats) for event in self._secrets])
        if seen not in self._by_secrets:
            (told,) = outbound.history([self._entry])
            self._by_secrets[seen] = msgspec.Raw(msgspec.json.encode(told))
        self.by_seats[seats] = self._by_secrets[seen]
        return self._by_secrets[seen]


class Broadcast:
    """It gives what `Outbound.view` gives, already encoded."""

    def __init__(self, language: Language = ENGLISH) -> None:
        self._language = language
        self._table: TableState | None = None
        self._wording: object = None
        self._now: int | None = None
        self._recent: dict[int, _EncodedEntry] = {}

    def view(
        self, table: TableState, seats: frozenset[Seat], now: int, disputed: Sequence[Entry]
    ) -> EncodedView:
        if table is not self._table:
            self._move_on(table)
        if now != self._now:
            self._now, self._clock = now, Part({"clock": clock_of(table, self._stall, now)})
        outbound = Outbound(table, seats, self._entries)
        own: Object = dict(outbound.own_part(self._prompts, now, disputed))
        if table.position and table.game.has_hands:
            own["state"] = outbound.game_view()
        recent = [
            each.by_seats[seats] if seats in each.by_seats else each.encode_for(seats, outbound)
            for each in self._recent.values()
        ]
        return (self._shared, self._clock, Part(own)), recent

    def _move_on(self, table: TableState) -> None:
        # All that can change how an earlier entry reads.
        wording = (table.players, table.texts, table.rewinds, table.closed)
        same_words = wording == self._wording
        known = self._recent if same_words else {}
        self._entries: EntryFormatter = EntryFormatter(
            table, self._entries.formatter if same_words else formatter_of(table, self._language)
        )
        self._prompts = shown_prompts(table)
        self._stall = next_stall(table, self._prompts)
        public = Outbound(table, entries=self._entries)
        shared: Object = dict(public.shared_part(self._prompts, self._stall))
        if table.position and table.game.has_hands:
            del shared["state"]
        self._shared: Part = Part(shared)
        self._recent = {
            each.seq: known.get(each.seq) or _EncodedEntry(each) for each in table.recent
        }
        self._now = None
        self._table, self._wording = table, wording
