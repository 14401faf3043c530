"""With light tracking the referee has no hikers, so a player says when they are home."""

from functools import partial

from referee.games.tornado_rex.mountain import Mountain
from referee.rules import (
    EVERYONE,
    Event,
    Offer,
    Pick,
    Prompt,
    Seat,
    Setup,
    State,
    Table,
    event,
    option,
    replace,
    say,
)

_HOME = Pick([option("won", say("tr.light.won"))])


@event("tr.untracked", Mountain, seen_by=EVERYONE)
class Untracked(Event):
    def apply(self, mountain: Mountain) -> Mountain:
        return replace(mountain, hikers=())


def lighten(table: Table) -> None:
    table.emit(Untracked(), "TR.light")


def offers(state: State) -> list[Offer]:
    return [
        Offer(Prompt(seat, say("tr.home"), _HOME, "TR.light", physical=True), partial(_win, seat))
        for seat in (() if state[Mountain].hikers else state[Setup].seats)
    ]


def _win(seat: Seat, table: Table, _: str) -> None:
    table.win(seat)
