"""A turn: brave the funnel, play a Tornado Rex card, then shed and duel where it took you."""

from referee.games.sharknado_mountain import setup, storm_turn
from referee.games.sharknado_mountain.funnel import suffer_the_funnel
from referee.games.sharknado_mountain.keystones import offer_a_duel, shed_on_arrival
from referee.games.sharknado_mountain.rex import release_rex
from referee.games.sharknado_mountain.switches import is_on
from referee.games.sharknado_mountain.winning import look_for_a_winner, play_at_the_top
from referee.games.soul_rangers.shared import owed_turns
from referee.games.tornado_rex import turn as race
from referee.rules import Procedure, Seat, Setup, State, Table, rule


def next_step(state: State) -> Procedure:
    if state[Setup].options["tracking"] == "light":
        return race.take_turn
    if setup.must_lay_the_tape(state):
        return setup.lay_the_tape
    if not state[setup.Camp].ready:
        return setup.set_out
    return storm_turn.next_stage(state) or take_turn


@rule("TR.order")
def take_turn(table: Table) -> None:
    with table.citing("SM.owed-turns"):
        player = owed_turns.whose_turn(table)
    if player:
        table.open_turn(player)
    storm_turn.gather(table)
    if player:
        if not play_at_the_top(table, player):
            _climb(table, player)
        look_for_a_winner(table)


def _climb(table: Table, player: Seat) -> None:
    pinned = suffer_the_funnel(table, player) if is_on(table.state, "storm") else frozenset()
    moves = race.play_a_card(table, player, dict.fromkeys(pinned, "SM.funnel"), release_rex)
    if is_on(table.state, "duels"):
        shed_on_arrival(table, moves)
        offer_a_duel(table, player, moves)
