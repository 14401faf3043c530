"""Winning: no Keystones, Home, and your own slip out of the Pit of Scum."""

from collections.abc import Callable

from referee.games.soul_rangers.powers import announce, has
from referee.games.soul_rangers.sewers import Sewers, is_light
from referee.games.soul_rangers.shared import pit
from referee.games.soul_rangers.shared.effects import rivals
from referee.games.soul_rangers.shared.tape import remarks
from referee.rules import GAME, Flow, Seat, State, Table, rule


def is_home(state: State, seat: Seat) -> bool:
    return state[Sewers].players[seat].home


@rule("SR.pit")
def try_the_pit(
    table: Table, seat: Seat, entitled: Callable[[State, Seat], bool] = is_home
) -> bool:
    """Says whether a slip was drawn."""
    reader = table[Sewers].filthiest
    if reader is None or reader == seat:
        reader = next(iter(rivals(table.state, seat)), seat)
    first = last = pit.draw(table, seat, reader, entitled)
    if first and not first.own and has(table.state, seat, "long-arm"):
        announce(table, seat, "long-arm")
        last = pit.draw(table, seat, reader, entitled)
    if last and last.own:
        table.win(seat)
    if last:
        remarks.notice(table, "failed-draw", seat)
    return first is not None


def still_won(state: State) -> bool:
    return all(seat == GAME or is_home(state, seat) for seat in state[Flow].winners)


def progress(state: State) -> dict[Seat, int]:
    """A step for promotion, one for each Keystone gone, and one for Home."""
    sewers = state[Sewers]
    if is_light(state):
        return dict.fromkeys(sewers.players, 0)
    return {
        seat: bool(player.ranger) + 6 - len(sewers.at("slab", seat)) + player.home
        for seat, player in sewers.players.items()
    }
