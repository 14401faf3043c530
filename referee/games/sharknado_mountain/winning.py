"""Lookout Point: duelling away the last Keystones, the Pit, and the win."""

from referee.games.sharknado_mountain.keystones import challenge, held
from referee.games.sharknado_mountain.switches import is_on
from referee.games.soul_rangers.duels import dice_duel_with
from referee.games.soul_rangers.shared.effects import rivals
from referee.games.soul_rangers.winning import try_the_pit
from referee.games.tornado_rex import turn as race
from referee.games.tornado_rex import view as race_view
from referee.games.tornado_rex.mountain import Mountain
from referee.rules import GAME, Flow, Option, Seat, Setup, State, Table, option, rule, say

_SPACES_FOR_A_KEYSTONE = 5
_NOBODY = option("none", say("sm.nobody-to-duel"))


def at_the_top(state: State, seat: Seat) -> bool:
    return not state[Mountain].climbing(seat)


def is_clear(state: State, seat: Seat) -> bool:
    return at_the_top(state, seat) and not held(state, seat)


@rule("SM.top-duel")
def play_at_the_top(table: Table, player: Seat) -> bool:
    """A duel or a draw, as interruptions leave it. False if they still have to climb."""

    def challenges() -> list[Option[str]]:
        burdened = at_the_top(table.state, player) and held(table.state, player)
        duels = [challenge(rival) for rival in rivals(table.state, player)]
        return (duels or [_NOBODY]) if burdened else []

    while at_the_top(table.state, player):
        if is_clear(table.state, player):
            if not is_on(table.state, "tape") or try_the_pit(table, player, is_clear):
                return True
        elif rival := table.pick(player, say("sm.top-duel"), challenges):
            if rival != _NOBODY.meaning:
                dice_duel_with(table, player, rival)
            return True
    return False


@rule("SM.win")
def look_for_a_winner(table: Table) -> None:
    """With the tape, only the Pit makes one."""
    if is_on(table.state, "tape"):
        return
    if not is_on(table.state, "duels"):
        race.look_for_a_winner(table)
    for seat in table.seats:
        if is_clear(table.state, seat) and seat not in table[Setup].conceded:
            table.win(seat)


def still_won(state: State) -> bool:
    has_won = is_clear if is_on(state, "duels") else at_the_top
    return all(seat == GAME or has_won(state, seat) for seat in state[Flow].winners)


def progress(state: State) -> dict[Seat, int]:
    climbed = race_view.progress(state)
    return {seat: n - _SPACES_FOR_A_KEYSTONE * held(state, seat) for seat, n in climbed.items()}
