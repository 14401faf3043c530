"""A game looked back on: its turns, the race, the dice and the arguments. All of it is public."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import takewhile
from typing import Literal

from referee.core.languages import ENGLISH, Language
from referee.core.values import Seat
from referee.core.wording import Formatter, say
from referee.engine.entry import Entry
from referee.engine.evolve import fold
from referee.engine.names import formatter_of
from referee.engine.table_events import (
    Amended,
    Disputed,
    RecordCorrected,
    Rewound,
    Undid,
)
from referee.engine.table_state import TableState
from referee.engine.turn_clock import time_taken
from referee.rules.chance import Rolled
from referee.rules.events import Event
from referee.rules.flow import Answered, Corrected, SetAside
from referee.views import shapes

FACES = range(1, 7)
# The last field of a form of dice, and its answer when only the faces that matter were entered.
_ONLY_SOME = ("rest", "nothing")
_INCIDENTS: dict[type[Event], Literal["dispute", "rewind", "correction"]] = {
    Disputed: "dispute",
    Rewound: "rewind",
    RecordCorrected: "correction",
}


def recap(
    table: TableState, entries: Iterable[Entry], language: Language = ENGLISH
) -> shapes.Recap:
    """The race and the dice leave out what was taken back.

    `entries` are all of the table's, and are gone through more than once.
    """
    formatter = formatter_of(table, language)
    incidents = list(_incidents(table, entries, formatter))
    count = Counter(each["kind"] for each in incidents)
    return {
        "turns": [
            {"number": number, "played": turn.number, "seat": turn.seat}
            for number, turn in enumerate(table.turns, 1)
        ],
        "race": _race(table, entries),
        "unit": formatter(say("recap.unit", **table.options)),
        "dice": _dice(entry for entry in entries if not table.is_undone(entry.seq)),
        "played_ms": max(0, table.clock),
        "turn_ms": time_taken(table),
        "incidents": incidents,
        "disputes": count["dispute"],
        "rewinds": count["rewind"],
        "corrections": count["correction"],
    }


def _race(table: TableState, entries: Iterable[Entry]) -> list[shapes.RacePoint]:
    race: dict[int, shapes.RacePoint] = {}
    before: dict[Seat, int] = {}
    rewound = {first for first, _ in table.rewinds}
    for then in fold(entries, {table.game.id: table.game}, rewound):
        entry = then.recent[-1]
        if table.is_undone(then.seq) or not any(each.event.changes for each in entry.records):
            continue
        progress = dict(table.game.progress(then.play.state))
        if isinstance(entry.records[0].event, Corrected):
            _put_right(list(race.values()), before, progress)
        turn, before = then.played_turn_of(then.seq).number, progress.copy()
        race[turn] = {"turn": then.turn_of(then.seq), "seq": then.seq, "progress": progress}
    return list(race.values())


def _put_right(
    race: list[shapes.RacePoint], wrong: dict[Seat, int], right: dict[Seat, int]
) -> None:
    """A figure that is corrected was wrong for as long as it had stood, unless from the start."""
    for seat in (seat for seat in wrong if wrong[seat] != right.get(seat, wrong[seat])):
        stood = [*takewhile(partial(_shows, seat, wrong[seat]), reversed(race))]
        for point in stood if len(stood) < len(race) else ():
            point["progress"][seat] = right[seat]


def _shows(seat: Seat, figure: int, point: shapes.RacePoint) -> bool:
    return point["progress"].get(seat) == figure


def _incidents(
    table: TableState, entries: Iterable[Entry], formatter: Formatter
) -> Iterator[shapes.Incident]:
    for entry in entries:
        events = [] if entry.run_again else [record.event for record in entry.records]
        for event in events:
            if kind := _INCIDENTS.get(type(event)):
                # Where no vote asked for a rewind, this says who did.
                told = next((each for each in events if isinstance(each, Undid | Amended)), event)
                about = event.seq if isinstance(event, Disputed | Rewound) else entry.seq
                yield {
                    "kind": kind,
                    "seq": entry.seq,
                    "about": about,
                    "played_turn": table.played_turn_of(about).number,
                    "text": formatter(told.told(table.setup)),
                }


def _dice(entries: Iterable[Entry]) -> list[shapes.DiceTally]:
    """The app's dice and real ones are told apart: only the first are the referee's doing."""
    thrown: defaultdict[tuple[Seat, bool], list[int]] = defaultdict(list)
    for roll in _whole_rolls(entries):
        thrown[roll.seat, roll.declared] += roll.faces
    return [
        {
            "seat": seat,
            "declared": declared,
            "counts": [faces.count(face) for face in FACES],
            "expected": len(faces) / len(FACES),
            "mean": sum(faces) / len(faces),
        }
        for (seat, declared), faces in sorted(thrown.items())
    ]


def _whole_rolls(entries: Iterable[Entry]) -> list[Rolled]:
    """Those of six-sided dice that were recorded whatever they showed, and that counted."""
    rolls: list[Rolled] = []
    for entry in entries:
        given = entry.records[0].event
        form = given.value if isinstance(given, Answered) and isinstance(given.value, dict) else {}
        for event in (record.event for record in entry.records):
            if isinstance(event, SetAside):
                left = Counter(event.faces)
                while rolls and Counter(rolls[-1].faces) <= left:
                    left -= Counter(rolls.pop().faces)
            elif isinstance(event, Rolled) and event.faces and event.sides == len(FACES):
                rolls += [] if event.declared and _ONLY_SOME in form.items() else [event]
    return rolls
