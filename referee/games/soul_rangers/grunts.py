"""Grunts: picking up, delivering, being kidnapped and being ransomed."""

from referee.games.soul_rangers.keystones import (
    choose_from_slab,
    get_rid_of,
    holds_any,
    is_ranger,
    move,
)
from referee.games.soul_rangers.powers import has
from referee.games.soul_rangers.sewers import GruntOnSkull, Keystone, Kidnapped, Sewers
from referee.games.soul_rangers.shared import weapons
from referee.games.soul_rangers.shared.effects import rivals
from referee.rules import Seat, State, Table, rule, say


def can_move(state: State, seat: Seat) -> bool:
    return state[Sewers].players[seat].captor is None and has(state, seat, "grunt")


def within_reach(state: State, seat: Seat) -> list[str]:
    """The colours that this player's Grunt could pick up."""
    sewers = state[Sewers]
    full = sewers.at("grunt", seat) and not has(state, seat, "super-grunt")
    return [] if full else sewers.colours_at("board")


@rule("SR.pick-up")
def pick_up(table: Table, seat: Seat, colour: str) -> None:
    move(table, Keystone(colour, "board"), "grunt", seat)


def addressees(state: State, seat: Seat) -> list[Seat]:
    loaded = state[Sewers].at("grunt", seat)
    return [rival for rival in rivals(state, seat) if loaded and is_ranger(state, rival)]


@rule("SR.delivery")
def deliver(table: Table, seat: Seat, to: Seat) -> None:
    load = table[Sewers].at("grunt", seat)
    for keystone in load if has(table.state, seat, "super-grunt") else load[:1]:
        move(table, keystone, "slab", to)
    table.emit(GruntOnSkull(seat))


def prey(state: State, seat: Seat) -> list[Seat]:
    """Whose Grunts this player could kidnap."""
    if not has(state, seat, "kidnap"):
        return []
    players = state[Sewers].players
    return [s for s in rivals(state, seat) if players[s].grunt and players[s].captor is None]


@rule("SR.kidnap")
def kidnap(table: Table, captor: Seat, owner: Seat) -> None:
    table.emit(Kidnapped(owner, captor))


def can_ransom(state: State, seat: Seat) -> bool:
    captor = state[Sewers].players[seat].captor
    return captor is not None and (holds_any(state, captor) or weapons.is_armed(state, seat))


@rule("SR.ransom")
def ransom(table: Table, seat: Seat) -> None:
    captor = table[Sewers].players[seat].captor
    assert captor

    def is_held() -> bool:
        return table[Sewers].players[seat].captor == captor

    if colour := choose_from_slab(table, captor, say("sr.name-the-ransom", to=seat), is_held):
        get_rid_of(table, captor, colour, seat)
    elif not weapons.hand_over(table, seat, captor, is_held):
        return
    if is_held():
        table.emit(GruntOnSkull(seat))
