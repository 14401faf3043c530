"""With a house rule switched off, the table applies its own booklet and records the result."""

from collections.abc import Iterator

from referee.games.soul_rangers import grunts
from referee.games.soul_rangers.keystones import change, give_one, holds_any, is_ranger
from referee.games.soul_rangers.landings import Deed, deed
from referee.games.soul_rangers.sewers import GruntOnSkull, Kidnapped, Promoted, Sewers
from referee.games.soul_rangers.shared import weapons
from referee.rules import Option, Seat, Setup, State, Table


def results(state: State, seat: Seat) -> Iterator[Option[Deed]]:
    options, sewers = state[Setup].options, state[Sewers]
    if not options["house_promotion"] and not is_ranger(state, seat):
        for free in sewers.claimable():
            yield deed("promoted", _promote, free.name, ranger=free.name, colour=free.colour)
    if not options["house_kidnap"]:
        for owner in grunts.prey(state, seat):
            yield deed("kidnap", _kidnap, owner, seat=owner)
    if not options["house_ransom"]:
        yield from _terms(state, seat)


def _terms(state: State, seat: Seat) -> Iterator[Option[Deed]]:
    """Whatever the booklet has a captor and an owner exchange, and then the Grunt's return."""
    players = state[Sewers].players
    captor = players[seat].captor
    for other in (s for s, player in players.items() if s == captor or player.captor == seat):
        if holds_any(state, seat):
            yield deed("pay-keystone", give_one, other, seat=other)
        if weapons.is_armed(state, seat):
            yield deed("pay-card", weapons.hand_over, other, seat=other)
    if captor:
        yield deed("freed", _free)


def _promote(table: Table, seat: Seat, ranger: str) -> None:
    change(table, Promoted(seat, ranger))


def _kidnap(table: Table, captor: Seat, owner: Seat) -> None:
    table.emit(Kidnapped(owner, captor))


def _free(table: Table, seat: Seat) -> None:
    table.emit(GruntOnSkull(seat))
