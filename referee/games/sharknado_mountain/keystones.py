"""Shedding Keystones on the way up, and duelling to pass them on."""

from referee.games.soul_rangers.duels import dice_duel_with, weapon_duel
from referee.games.soul_rangers.keystones import get_rid_of, holds_any
from referee.games.soul_rangers.sewers import COLOURS, Keystone, Player, Sewers
from referee.games.soul_rangers.shared.effects import rivals
from referee.games.soul_rangers.shared.weapons import is_armed
from referee.games.tornado_rex.cards import Use
from referee.games.tornado_rex.mountain import Mountain
from referee.rules import Option, Seat, Setup, State, Table, option, rule, say

EACH = 3
# Colours earn no powers here. With only one, nobody is ever asked which Keystone.
COLOUR = COLOURS[0]

_WALK_ON = option("none", say("sm.no-duel"))


def set_up(setup: Setup) -> Sewers:
    """The Sewers, with no Rangers in them."""
    each = EACH if setup.options["duels"] else 0
    keystones = tuple(Keystone(COLOUR, "slab", seat) for seat in setup.seats for _ in range(each))
    return Sewers({}, dict.fromkeys(setup.seats, Player()), keystones)


def held(state: State, seat: Seat) -> int:
    return len(state[Sewers].at("slab", seat))


def shed(table: Table, seat: Seat) -> None:
    get_rid_of(table, seat, COLOUR)


@rule("SM.keystones")
def shed_on_arrival(table: Table, moves: Use) -> None:
    for move in moves:
        if (move.ducks_in or move.home) and holds_any(table.state, move.seat):
            shed(table, move.seat)


@rule("SM.duel")
def offer_a_duel(table: Table, player: Seat, moves: Use) -> None:
    def options() -> list[Option[str]]:
        met = [challenge(rival) for rival in _met(table.state, player, moves)]
        return [_WALK_ON, *met] if met else []

    rival = table.pick(player, say("sm.duel"), options)
    if rival and rival != _WALK_ON.meaning:
        duel(table, player, rival)


def challenge(rival: Seat) -> Option[str]:
    return option(rival, say("sm.challenge", seat=rival), seat=rival)


def _met(state: State, player: Seat, moves: Use) -> list[Seat]:
    """The rivals on a trail space where one of the player's own hikers has just arrived."""
    hikers, moved = state[Mountain].on_trail(), [move.hiker for move in moves]
    spaces = [each.space for each in hikers if each.seat == player and each.id in moved]
    there = [each.seat for each in hikers if each.space in spaces]
    return [rival for rival in rivals(state, player) if rival in there]


def duel(table: Table, challenger: Seat, defender: Seat) -> None:
    armed = is_armed(table.state, challenger) and is_armed(table.state, defender)
    (weapon_duel if armed else dice_duel_with)(table, challenger, defender)
