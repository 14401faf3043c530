"""The Pit of Scum: a slip from each player, and draws with replacement."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from referee.rules import (
    EVERYONE,
    ITS_SEAT,
    Event,
    Fact,
    Object,
    Offer,
    Phrase,
    Pick,
    Prompt,
    Seat,
    Setup,
    State,
    Table,
    Text,
    Value,
    Viewer,
    event,
    option,
    replace,
    say,
)

WORDS = Path(__file__).parent

_SLIP = Text(longest=80)
_WRITING_MS = 90_000
_REACH_IN = Pick([option("draw", say("pit.reach-in"))])
_WHOSE = Pick([option(each, say(f"pit.whose.{each}")) for each in ("other", "own")])


class Pit(Value):
    slips: dict[Seat, str]
    """References to the texts. Empty when the real Pit is used."""
    draws: int = 0
    last: "Drawn | None" = None
    unwritten: tuple[Seat, ...] = ()
    """Latecomers, whose slips are blank until they write them."""

    @classmethod
    def set_up(cls, setup: Setup) -> "Pit":
        return cls({})


@event("pit.written", Pit, seen_by=ITS_SEAT, silent=True)
class Written(Event):
    seat: Seat
    slip: str

    def apply(self, pit: Pit) -> Pit:
        others = tuple(seat for seat in pit.unwritten if seat != self.seat)
        return replace(pit, slips=pit.slips | {self.seat: self.slip}, unwritten=others)


@event("pit.blank-added", Pit, seen_by=EVERYONE, silent=True)
class BlankAdded(Event):
    seat: Seat

    def apply(self, pit: Pit) -> Pit:
        unwritten = (*pit.unwritten, self.seat)
        return replace(pit, slips=pit.slips | {self.seat: ""}, unwritten=unwritten)


@event("pit.dropped", seen_by=EVERYONE)
class Dropped(Event):
    seat: Seat


@event("pit.drawn", Pit, seen_by=EVERYONE)
class Drawn(Event):
    """It says whether the slip is the claimant's own, and otherwise not whose it is."""

    seat: Seat
    reader: Seat
    slip: str | None
    """None when it came out of the real Pit."""
    own: bool

    def apply(self, pit: Pit) -> Pit:
        return replace(pit, draws=pit.draws + 1, last=self)

    def told(self, setup: Setup) -> Phrase:
        key = "pit.real" if self.slip is None else "pit.read" if self.slip else "pit.blank"
        verdict = say("pit.own" if self.own else "pit.other", seat=self.seat)
        return say(key, reader=self.reader, slip=self.slip, verdict=verdict)

    def reveals(self) -> bool:
        return self.slip is not None


def fill(table: Table, game_ms: int) -> None:
    """Everybody writes at once, for at most a quarter of the time that the game has."""
    if table.options["pit"] == "real":
        return
    timeout_ms = min(_WRITING_MS, game_ms // 4)
    prompts = [Prompt(s, say("pit.write"), _SLIP, timeout_ms=timeout_ms) for s in table.seats]
    for prompt, slip in table.answers(lambda: prompts):
        _drop(prompt.seat, table, slip)


def _drop(seat: Seat, table: Table, slip: str) -> None:
    table.emit(Written(seat, slip))
    table.emit(Dropped(seat))


def admit(table: Table, seat: Seat) -> None:
    """Play does not wait for a latecomer's slip."""
    if table.options["pit"] != "real":
        table.emit(BlankAdded(seat))


def offers(state: State, clause: str) -> list[Offer]:
    return [
        Offer(Prompt(seat, say("pit.write-late"), _SLIP, clause), partial(_drop, seat))
        for seat in state[Pit].unwritten
    ]


def draw(
    table: Table, seat: Seat, reader: Seat, entitled: Callable[[State, Seat], bool]
) -> Drawn | None:
    """What `reader` drew for `seat`. None if an interruption ends the claim first."""
    real = table.options["pit"] == "real"
    text, question = ("pit.report", _WHOSE) if real else ("pit.draw", _REACH_IN)
    answer = table.ask_if(
        reader,
        say(text, seat=seat),
        lambda: (
            question if entitled(table.state, seat) and seat not in table[Setup].conceded else None
        ),
        physical=real,
    )
    if answer is None:
        return None
    if real:
        drawn = Drawn(seat, reader, None, own=answer == "own")
    else:
        author = table.one_of("pit", table.seats, seat)
        drawn = Drawn(seat, reader, table[Pit].slips[author], own=author == seat)
    table.emit(drawn)
    return drawn


def view(state: State, viewer: Viewer) -> Object:
    pit, setup = state[Pit], state[Setup]
    return {
        "slips": len(pit.slips),
        "last": pit.last
        and {
            "number": pit.draws,
            "seat": pit.last.seat,
            "own": pit.last.own,
            "text": viewer.formatter(pit.last.told(setup)),
        },
    }


def facts(state: State) -> list[Fact]:
    return [
        Fact(f"slip.{seat}", say("pit.fact", seat=seat), _SLIP, partial(_rewrite, seat), seat)
        for seat in state[Pit].slips
    ]


def _rewrite(seat: Seat, table: Table, slip: str) -> None:
    if slip:
        table.emit(Written(seat, slip))
