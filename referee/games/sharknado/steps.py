"""The order of play: each player's turn, and then the storm's, one short step at a time."""

from referee.games.sharknado import bites, ending, funnel, light, sharks, solo, turn
from referee.games.sharknado.attacks import AttackEnded, Combat
from referee.games.sharknado.combat import settle_attack
from referee.games.sharknado.figures import Forces
from referee.games.sharknado.options import is_light, storm_is_up
from referee.games.sharknado.rounds import (
    PlayReached,
    Round,
    RoundBegan,
    Stage,
    StormBegan,
)
from referee.games.sharknado.shared.storm import let_people_follow
from referee.rules import GAME, Procedure, State, Table


def next_step(state: State) -> Procedure:
    if blow := state[Combat].blow:
        return settle_attack if blow.attacker else bites.bite
    if ending.reason_to_end(state):
        return ending.end_the_game
    return _STEPS[state[Round].stage]


def _begin_round(table: Table) -> None:
    if table.options["solo"] and table[Round].number == 0:
        solo.strand_bystanders(table)
    table.emit(RoundBegan(table[Round].number + 1), ending.order_clause(table))


def _next_turn(table: Table) -> None:
    last = table[Round].player
    later = table.seats[table.seats.index(last) + 1 :] if last else table.seats
    with table.citing(ending.order_clause(table)):
        waiting = [seat for seat in table[Forces].players_left() if seat in later]
        if is_light(table.state) and not last:
            light.play_the_round(table)
        elif waiting and not is_light(table.state):
            turn.take_turn(table, waiting[0])
        else:
            table.close_turn()
            _after_the_players(table)


def _after_the_players(table: Table) -> None:
    if not storm_is_up(table.options, table[Round].number):
        ending.end_the_round(table)
        return
    first: Stage = "sharks" if table.options["solo"] else "roll-off"
    table.emit(StormBegan(table[Round].storm_left_at or first))
    let_people_follow(table)


def give_turn(table: Table, whose: str) -> None:
    """To a seat, the "players", the "storm" or the "next-round". Nothing is played again."""
    now, combat = table[Round], table[Combat]
    order = ["players", *table.seats, "storm", "next-round"]
    playing = now.player if now.in_a_turn else "storm" if now.storming else None
    if whose == ("players" if now.stage == "playing" else playing):
        return
    if attacks := [combat.blow] if combat.blow else combat.bites.values():
        table.emit(AttackEnded())
        striker = combat.blow and combat.blow.attacker
        if faces := [face for each in attacks for dice in each.dice.values() for face in dice]:
            table.set_aside(table[Forces][striker].seat if striker else GAME, faces)
    if now.in_a_turn and playing and order.index(whose) > order.index(playing):
        turn.clear_tokens(table)
    if whose == "next-round":
        ending.end_the_round(table)
    else:
        before = order[1 : order.index(whose)]
        table.emit(PlayReached(before[-1] if before else None, "between"))
    table.end_step()


_STEPS: dict[Stage, Procedure] = {
    "calm": _begin_round,
    "between": _next_turn,
    # A step that ends at one of these two stages has ended the turn, or had it skipped.
    "opening": turn.clear_tokens,
    "acting": turn.clear_tokens,
    "resuming": turn.resume,
    "playing": light.play_the_round,
    "roll-off": funnel.choose_the_mover,
    "funnel": funnel.move_the_funnel,
    "sharks": sharks.let_sharks_fly,
    "landing": sharks.land_a_shark,
    "counting": sharks.count_sharks,
    "bites": bites.bite,
}
