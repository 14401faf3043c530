"""Latecomers start as Numbskulls, and The Most Filthy One hands on their duties as they leave."""

from collections.abc import Sequence

from referee.games.soul_rangers.sewers import COLOURS, Filthiest, Keystone, Player, Sewers, is_light
from referee.games.soul_rangers.shared import pit
from referee.games.soul_rangers.shared.effects import rivals
from referee.games.soul_rangers.shared.owed_turns import AccountOpened
from referee.games.soul_rangers.shared.weapons.cards import HandOpened
from referee.rules import EVERYONE, Attendance, Event, Seat, Table, event, replace


@event("sr.slab-added", Sewers, seen_by=EVERYONE, silent=True)
class SlabAdded(Event):
    seat: Seat
    colours: tuple[str, ...]

    def apply(self, sewers: Sewers) -> Sewers:
        own = (Keystone(colour, "slab", self.seat) for colour in self.colours)
        players = sewers.players | {self.seat: Player()}
        return replace(sewers, players=players, keystones=(*sewers.keystones, *own))


@event("sr.latecomer", seen_by=EVERYONE)
class CameLate(Event):
    seat: Seat


@event("sr.duties-handed-on", Sewers, seen_by=EVERYONE)
class DutiesHandedOn(Filthiest):
    pass


def deal_in(table: Table, seat: Seat, keystones: Sequence[str]) -> None:
    for opened in (SlabAdded(seat, tuple(keystones)), HandOpened(seat), AccountOpened(seat)):
        table.emit(opened)


def _join(table: Table, seat: Seat) -> None:
    deal_in(table, seat, COLOURS)
    pit.admit(table, seat)
    table.emit(CameLate(seat))


def hand_on_the_duties(table: Table, seat: Seat) -> None:
    if table[Sewers].filthiest == seat and not is_light(table.state):
        table.emit(DutiesHandedOn(rivals(table.state, seat)[0]))


ATTENDANCE = Attendance("SR.comings-and-goings", sit_out=hand_on_the_duties, join=_join)
