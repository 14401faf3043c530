"""Entries in words. The one filter says which of their records a caller may see."""

from collections.abc import Container, Iterable
from operator import attrgetter

import msgspec

from referee.core.texts import is_reference
from referee.core.values import Json, Seat, replace
from referee.core.wording import Formatter, say
from referee.engine.entry import Entry, RunAgain
from referee.engine.names import predecessors, spoken
from referee.engine.table_events import (
    Amended,
    CloseAsked,
    Configured,
    Disputed,
    Held,
    HostClaimed,
    KitBrought,
    Meant,
    Opened,
    RecordChanged,
    RematchCalled,
    Rewound,
    SensedAhead,
    Started,
    Voted,
    VoteExtended,
)
from referee.engine.table_state import Revision, TableState
from referee.rules.attendance import LinedUp, SetUpAgain
from referee.rules.events import EVERYONE, Event, Record
from referee.rules.flow import AlarmRang, Corrected, Sensed, StepEnded, TurnStarted, TurnWaits
from referee.views import shapes
from referee.views.differences import differences
from referee.views.secrets import PUBLIC, may_see

# Bookkeeping that only an audit needs, and fields too bulky to repeat in every feed.
UNTOLD = (StepEnded, Sensed, Meant, Held, RunAgain, SensedAhead, SetUpAgain, TurnWaits)
_SHOWN_ELSEWHERE = {
    each.wire for each in (CloseAsked, HostClaimed, TurnStarted, Voted, VoteExtended)
}
_FEW_LINES = 5
_PREDECESSORS = attrgetter("predecessors")
BULKY: dict[type[Event], str] = {
    Amended: "proposal",
    Configured: "content",
    Corrected: "change",
    Disputed: "proposal",
    KitBrought: "kit",
    Opened: "content",
    RecordChanged: "change",
    Started: "parts",
}


class EntryFormatter:
    def __init__(self, table: TableState, formatter: Formatter) -> None:
        self.formatter = formatter
        self._table = table
        self._setup = table.setup
        self._had_bots = any(map(_PREDECESSORS, table.players))
        self._worded: dict[tuple[int, int], shapes.TableEvent] = {}

    def entry(self, entry: Entry, seats: Container[Seat]) -> shapes.Entry:
        table, given, again = self._table, entry.records[0].event, entry.run_again
        is_play, events = table.is_play(entry.seq), self.events(entry, seats)
        told: shapes.Entry = {
            "seq": entry.seq,
            "time": entry.time,
            "turn": table.turn_of(entry.seq),
            "played_turn": table.played_turn_of(entry.seq).number,
            "by": entry.by,
            "play": is_play,
            "undone": is_play and table.is_undone(entry.seq),
            "again": not again.live if again else isinstance(given, AlarmRang) and given.again,
            "events": events if is_play else events + self._turn_returned_to(entry),
        }
        if again:
            told["replaces"] = again.seq
        return told

    def news(self) -> list[shapes.News]:
        """The public lines since a person last tapped, or since the last rewind."""
        table = self._table
        entries = table.since_last_tap[-1:] if table.closed else table.since_last_tap
        rewind = table.rewinds[-1][1] if table.rewinds else 0
        # The game hears of a coming or a going in the entry after it.
        last = entries[-1].records[:1] if entries else ()
        latest = table.seq - 1 if last and isinstance(last[0].event, LinedUp) else table.seq
        lines = self._lines(
            [
                each
                for each in entries
                # A pause or a new name asks nothing of the board: it is news only until the next.
                if each.seq >= rewind
                and (each.seq in (rewind, latest, table.seq) or table.is_play(each.seq))
            ]
        )
        if not table.revision or table.closed or not (changes := self._revised(table.revision)):
            return lines
        earlier = [line for line in lines if line["seq"] <= table.revised_at]
        causes = [line for line in earlier if line["type"] != Rewound.wire]
        return causes + changes + lines[len(earlier) :]

    def _revised(self, revision: Revision) -> list[shapes.News]:
        """While moves are held, the app is behind the real board, which must be left alone."""
        table = self._table
        if table.held:
            phrases = [say("entry.holding", moves=len(table.held))]
        else:
            changes = differences(table.game, revision)
            phrases = [say("record.changed", change=each) for each in changes]
        seq, kind = revision.seq, "entry.holding" if table.held else "board.differs"
        return [{"seq": seq, "type": kind, "text": self.formatter(each)} for each in phrases]

    def _lines(self, entries: Iterable[Entry]) -> list[shapes.News]:
        told = [
            (entry, record.event, text)
            for entry in entries
            for number, record in enumerate(entry.records)
            if not (record.event.silent or record.event.wire in _SHOWN_ELSEWHERE)
            and may_see(PUBLIC, record.event, self._table)
            and (text := self._event_at(entry, number)["text"])
        ]
        if len(told) > _FEW_LINES:
            # Dice would push the pieces to move off the screen. The last roll may be yet to play.
            needless = [at for at, (_, event, _) in enumerate(told) if event.only_explains()][:-1]
            told = [each for at, each in enumerate(told) if at not in needless]
        return [{"seq": entry.seq, "type": event.wire, "text": text} for entry, event, text in told]

    def unwrapped(self, value: Json) -> Json:
        return self.formatter.text(value) if is_reference(value) else value

    def events(self, entry: Entry, seats: Container[Seat]) -> list[shapes.TableEvent]:
        return [
            self._event_at(entry, number)
            for number, record in enumerate(entry.records)
            if type(record.event) not in UNTOLD and may_see(seats, record.event, self._table)
        ]

    def _event_at(self, entry: Entry, number: int) -> shapes.TableEvent:
        place = (entry.seq, number)
        if place not in self._worded:
            self._worded[place] = self._event(entry.records[number], entry.seq)
        return self._worded[place]

    def _turn_returned_to(self, entry: Entry) -> list[shapes.TableEvent]:
        """The log has no record of it, but feeds, speakers and webhooks all need telling."""
        table = self._table
        if table.turn_of(entry.seq + 1) == table.turn_of(entry.seq):
            return []
        last, seat = entry.records[-1], table.played_turn_of(entry.seq + 1).seat
        if seat is None or any(isinstance(each.event, TurnStarted) for each in entry.records):
            return []
        told = self._event(Record(TurnStarted(seat), last.clause), entry.seq)
        told["data"]["again"] = True
        return [told]

    def _event(self, record: Record, seq: int) -> shapes.TableEvent:
        event, formatter = record.event, self.formatter
        if self._had_bots and (bots := predecessors(self._table, seq)):
            formatter = replace(formatter, names={**formatter.names, **bots})
        phrase, bulky = event.told(self._setup), BULKY.get(type(event))
        data = msgspec.to_builtins(replace(event, **{bulky: None}) if bulky else event)
        data.pop(bulky, None)
        for name, value in data.items():
            if type(value) is str and value.startswith("text:"):
                data[name] = self.unwrapped(value)
        if isinstance(event, RematchCalled):
            data["rematch"] = self._table.rematch
        if (narrator := self._table.game.narrator) and narrator.says(event):
            language = narrator.language(self._setup)
            data["speech"] = {"text": spoken(self._table, phrase), "language": language}
        told: shapes.TableEvent = {
            "type": event.wire,
            "text": "" if event.silent or not formatter.knows(phrase) else formatter(phrase),
            "clause": record.clause,
            "data": data,
        }
        if event.reveals():
            told["reveals"] = True
        if event.audience is not EVERYONE:
            told["secret"] = True
        return told
