"""Entries in words. The outbound filter says which of their records a caller may see."""

from collections.abc import Callable, Iterable

import msgspec

from referee.core.texts import is_reference
from referee.core.values import Json, replace
from referee.core.wording import Formatter, Phrase, Worded, say
from referee.engine.entry import Entry
from referee.engine.names import spoken
from referee.engine.table_events import (
    Amended,
    CloseAsked,
    Configured,
    Disputed,
    HostClaimed,
    KitBrought,
    Meant,
    Opened,
    RecordChanged,
    Replacing,
    Rewound,
    Started,
    Undid,
    Voted,
    VoteExtended,
)
from referee.engine.table_state import TableState
from referee.rules.events import EVERYONE, Event, Record
from referee.rules.flow import AlarmRang, Corrected, Sensed, StepEnded, TurnStarted
from referee.views import shapes

# Bookkeeping that only an audit needs, and fields too bulky to repeat in every feed.
_UNTOLD = (StepEnded, Sensed, Meant)
_SHOWN_ELSEWHERE = {
    each.wire for each in (CloseAsked, HostClaimed, TurnStarted, Voted, VoteExtended)
}
_FEW_LINES = 5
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
        self._worded: dict[tuple[int, int], shapes.TableEvent] = {}

    def entry(self, entry: Entry, sees: Callable[[Record], bool]) -> shapes.Entry:
        table, given = self._table, entry.records[0].event
        is_play, events = table.is_play(entry.seq), self._events(entry, sees)
        return {
            "seq": entry.seq,
            "time": entry.time,
            "turn": table.turn_of(entry.seq),
            "played_turn": table.played_turn_of(entry.seq).number,
            "by": entry.by,
            "play": is_play,
            "undone": is_play and table.is_undone(entry.seq),
            "again": isinstance(given, AlarmRang) and given.again,
            "events": events if is_play else events + self._turn_returned_to(entry),
        }

    def news(self) -> list[shapes.News]:
        """The public lines since a person last tapped, or since the last rewind."""
        table = self._table
        entries = table.since_last_tap[-1:] if table.closed else table.since_last_tap
        rewind = table.undone[-1][1] if table.undone else 0
        return self._lines(
            each
            for each in entries
            # A pause or a new name asks nothing of the board, so it is news only until the next.
            if each.seq >= rewind and (table.is_play(each.seq) or each.seq in (rewind, table.seq))
        )

    def _lines(self, entries: Iterable[Entry]) -> list[shapes.News]:
        told = [
            (entry, record.event, text)
            for entry in entries
            for number, record in enumerate(entry.records)
            if record.event.audience is EVERYONE
            and not (record.event.silent or record.event.wire in _SHOWN_ELSEWHERE)
            and (text := self._news_of(entry, number))
        ]
        if len(told) > _FEW_LINES:
            # Dice would push the pieces to move off the screen. The last roll may be yet to play.
            needless = [at for at, (_, event, _) in enumerate(told) if event.only_explains()][:-1]
            told = [each for at, each in enumerate(told) if at not in needless]
        return [{"seq": entry.seq, "type": event.wire, "text": text} for entry, event, text in told]

    def _news_of(self, entry: Entry, number: int) -> str:
        event = entry.records[number].event
        back = self._putting_back(entry, event) if isinstance(event, Rewound) else None
        return self.formatter(back) if back else self._event_at(entry, number)["text"]

    def _putting_back(self, entry: Entry, rewound: Rewound) -> Phrase | None:
        """What the last rewind asks of the real board."""
        table = self._table
        if any(isinstance(each.event, Undid | Amended) for each in entry.records):
            told = " ".join(line["text"] for line in self._lines(table.taken_back))
            return say("entry.taken-back", lines=Worded(told)) if told else None
        # After a vote, the moves at hand may be only the latest of them.
        amended = isinstance(entry.records[-1].event, Replacing)
        later = any(each.seq > rewound.seq and each.by in table.people for each in table.taken_back)
        return say("entry.enter-again" if amended and later else "entry.put-back")

    def unwrapped(self, value: Json) -> Json:
        return self.formatter.text(value) if is_reference(value) else value

    def _events(self, entry: Entry, sees: Callable[[Record], bool]) -> list[shapes.TableEvent]:
        return [
            self._event_at(entry, number)
            for number, record in enumerate(entry.records)
            if type(record.event) not in _UNTOLD and sees(record)
        ]

    def _event_at(self, entry: Entry, number: int) -> shapes.TableEvent:
        place = (entry.seq, number)
        if place not in self._worded:
            self._worded[place] = self._event(entry.records[number])
        return self._worded[place]

    def _turn_returned_to(self, entry: Entry) -> list[shapes.TableEvent]:
        """The log has no record of it, but feeds, speakers and webhooks all need telling."""
        table = self._table
        if table.turn_of(entry.seq + 1) == table.turn_of(entry.seq):
            return []
        last, seat = entry.records[-1], table.played_turn_of(entry.seq + 1).seat
        if seat is None or any(isinstance(each.event, TurnStarted) for each in entry.records):
            return []
        told = self._event(Record(TurnStarted(seat), last.clause))
        told["data"]["again"] = True
        return [told]

    def _event(self, record: Record) -> shapes.TableEvent:
        event = record.event
        phrase, bulky = event.told(self._setup), BULKY.get(type(event))
        data = msgspec.to_builtins(replace(event, **{bulky: None}) if bulky else event)
        data.pop(bulky, None)
        for name, value in data.items():
            if type(value) is str and value.startswith("text:"):
                data[name] = self.unwrapped(value)
        if (narrator := self._table.game.narrator) and narrator.says(event):
            language = narrator.language(self._setup)
            data["speech"] = {"text": spoken(self._table, phrase), "language": language}
        told: shapes.TableEvent = {
            "type": event.wire,
            "text": self.formatter(phrase) if self.formatter.knows(phrase) else "",
            "clause": record.clause,
            "data": data,
        }
        if event.reveals():
            told["reveals"] = True
        if event.audience is not EVERYONE:
            told["secret"] = True
        return told
