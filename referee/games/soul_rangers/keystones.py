"""Getting rid of Keystones, getting them back, and the powers that come and go with them."""

from collections.abc import Callable

from referee.games.soul_rangers.powers import announce, has
from referee.games.soul_rangers.sewers import (
    GruntOnSkull,
    Homed,
    Keystone,
    KeystoneMoved,
    Place,
    PowerChanged,
    Sewers,
)
from referee.games.soul_rangers.shared import weapons
from referee.games.soul_rangers.shared.choices import choose
from referee.rules import Event, Option, Phrase, Seat, State, Table, option, rule, say


def change(table: Table, event: Event) -> None:
    """Emit a change to the Sewers, and then all that follows from it."""
    before = table[Sewers]
    table.emit(event)
    for seat in table.seats:
        had, now = before.powers(seat), table[Sewers].powers(seat)
        for power in had + now:
            if (power in had) != (power in now):
                table.emit(PowerChanged(seat, power, won=power in now), "SR.powers")
    sewers = table[Sewers]
    for seat, player in sewers.players.items():
        if player.home and not may_go_home(table.state, seat):
            table.emit(Homed(seat, False), "SR.who-may-win")
        if not player.grunt and "grunt" in sewers.powers(seat):
            table.emit(GruntOnSkull(seat), "SR.grunt")
        freed = player.captor and "kidnap" not in sewers.powers(player.captor)
        if freed and table.options.get("house_ransom"):
            table.emit(GruntOnSkull(seat), "SR.ransom")


def move(table: Table, keystone: Keystone, place: Place, seat: Seat | None = None) -> None:
    change(table, KeystoneMoved(keystone, Keystone(keystone.colour, place, seat)))


def get_rid_of(table: Table, seat: Seat, colour: str, to: Seat | None = None) -> None:
    """From the player's Slab to the board, or to another Slab. Either way it earns a card."""
    move(table, Keystone(colour, "slab", seat), "slab" if to else "board", to)
    _earn_a_weapon(table, seat)


@rule("SR.weapon-draw")
def _earn_a_weapon(table: Table, seat: Seat) -> None:
    if not has(table.state, seat, "keen-eye"):
        weapons.draw(table, seat)
        return
    announce(table, seat, "keen-eye")
    weapons.draw(table, seat, "lower" if has(table.state, seat, "lowest-wins") else "higher")


def holds_any(state: State, seat: Seat) -> bool:
    return bool(state[Sewers].at("slab", seat))


def is_ranger(state: State, seat: Seat) -> bool:
    return state[Sewers].players[seat].ranger is not None


def may_go_home(state: State, seat: Seat) -> bool:
    return is_ranger(state, seat) and not holds_any(state, seat)


def choose_from_slab(
    table: Table, seat: Seat, text: Phrase, owed: Callable[[], bool] = lambda: True
) -> str | None:
    def options() -> list[Option[str]]:
        sewers = table[Sewers]
        colours = sewers.colours_at("slab", seat) if owed() else []
        return [_option(colour, sewers.power_for(seat, colour)) for colour in colours]

    return choose(table, seat, text, options)


def _option(colour: str, power: str | None = None) -> Option[str]:
    label = say("sr.keystone-for" if power else "sr.a-keystone", colour=colour, power=power)
    return option(colour, label, colour=colour, power=power)


@rule("SR.which-keystone")
def give_one(table: Table, giver: Seat, to: Seat) -> None:
    """One of their own, or with none of their own, one from the board."""

    def from_board() -> list[Option[str]]:
        colours = [] if holds_any(table.state, giver) else table[Sewers].colours_at("board")
        return [_option(colour) for colour in colours]

    if colour := choose_from_slab(table, giver, say("sr.give", to=to)):
        get_rid_of(table, giver, colour, to)
    elif colour := choose(table, giver, say("sr.give-from-board", to=to), from_board):
        move(table, Keystone(colour, "board"), "slab", to)
    elif holds_any(table.state, giver):  # An interruption handed them one.
        give_one(table, giver, to)
