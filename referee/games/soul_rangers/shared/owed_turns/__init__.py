"""Missed turns and extra turns. Both stack."""

from functools import partial
from pathlib import Path

from referee.games.soul_rangers.shared.effects import Effect
from referee.rules import (
    EVERYONE,
    Event,
    Fact,
    Field,
    Flow,
    Form,
    Number,
    Object,
    Phrase,
    Seat,
    Setup,
    State,
    Table,
    Value,
    event,
    say,
)

WORDS = Path(__file__).parent
_MOST_TO_CORRECT = 9


class Owed(Value):
    missed: dict[Seat, int]
    extra: dict[Seat, int]

    @classmethod
    def set_up(cls, setup: Setup) -> "Owed":
        return cls(dict.fromkeys(setup.seats, 0), dict.fromkeys(setup.seats, 0))


@event("turns.owed", Owed, seen_by=EVERYONE)
class Reckoned(Event):
    seat: Seat
    missed: int
    extra: int
    why: str

    def apply(self, owed: Owed) -> Owed:
        return Owed(owed.missed | {self.seat: self.missed}, owed.extra | {self.seat: self.extra})

    def told(self, setup: Setup) -> Phrase:
        return say(f"owed.{self.why}", seat=self.seat, missed=self.missed, extra=self.extra)


@event("turns.opened", Owed, seen_by=EVERYONE, silent=True)
class AccountOpened(Event):
    seat: Seat

    def apply(self, owed: Owed) -> Owed:
        return Reckoned(self.seat, 0, 0, "").apply(owed)


def _add(table: Table, seat: Seat, why: str, missed: int = 0, extra: int = 0) -> None:
    owed = table[Owed]
    table.emit(Reckoned(seat, owed.missed[seat] + missed, owed.extra[seat] + extra, why))


def miss_a_turn(table: Table, seat: Seat) -> None:
    _add(table, seat, "must-miss", missed=1)


def take_a_missed_turn(table: Table, seat: Seat) -> None:
    _add(table, seat, "missed", missed=-1)


def go_again(table: Table, seat: Seat) -> None:
    _add(table, seat, "again", extra=-1)


def _forgive(table: Table, seat: Seat) -> None:
    _add(table, seat, "forgiven", missed=-table[Owed].missed[seat])


EFFECTS = {
    "miss-turn": Effect(miss_a_turn),
    "extra-turn": Effect(partial(_add, why="granted", extra=1)),
    "forgive": Effect(_forgive, lambda state, seat: state[Owed].missed[seat] > 0),
}


def whose_turn(table: Table) -> Seat | None:
    """Who plays now. None if play has passed over somebody who misses a turn, or is away."""
    flow = table[Flow]
    if flow.open and flow.seat in table.playing and table[Owed].extra[flow.seat]:
        go_again(table, flow.seat)
        return flow.seat
    seat = table[Setup].after(flow.seat)
    if seat in table.playing:
        if not table[Owed].missed[seat]:
            return seat
        take_a_missed_turn(table, seat)
    table.pass_over(seat)
    return None


def facts(state: State) -> list[Fact]:
    def count(name: str, now: int) -> Field:
        return Field(say(f"owed.fact.{name}"), Number(0, max(now, _MOST_TO_CORRECT), now))

    owed = state[Owed]
    return [
        Fact(
            f"turns.{seat}",
            say("owed.fact.turns", seat=seat),
            Form({"missed": count("missed", missed), "extra": count("extra", owed.extra[seat])}),
            partial(_recount, seat),
        )
        for seat, missed in owed.missed.items()
    ]


def _recount(seat: Seat, table: Table, found: Object) -> None:
    table.emit(Reckoned(seat, found["missed"], found["extra"], "recounted"))
