"""Weapon duels and dice duels. The winner gives the loser a Keystone."""

from referee.games.soul_rangers.keystones import give_one
from referee.games.soul_rangers.powers import announce, has
from referee.games.soul_rangers.shared import duels, weapons
from referee.games.soul_rangers.shared.choices import choose_player
from referee.games.soul_rangers.shared.effects import rivals
from referee.games.soul_rangers.shared.tape import remarks
from referee.rules import Seat, State, Table, rule, say


def weapon_rivals(state: State, seat: Seat) -> list[Seat]:
    """Whom this player may challenge: both need the power, and a card."""

    def ready(each: Seat) -> bool:
        return weapons.is_armed(state, each) and has(state, each, "weapons")

    return [rival for rival in rivals(state, seat) if ready(rival)] if ready(seat) else []


@rule("SR.weapon-duel")
def weapon_duel(table: Table, challenger: Seat, defender: Seat) -> None:
    if result := duels.with_weapons(table, challenger, defender, _judge):
        if result.margin <= 0:
            announce(table, result.winner, "lowest-wins" if result.margin else "tiebreaker")
        _settle(table, result)


def _judge(state: State, ranks: dict[Seat, int]) -> Seat | None:
    if any(has(state, seat, "lowest-wins") for seat in ranks):
        ranks = {seat: -rank for seat, rank in ranks.items()}
    tiebreakers = {seat: int(has(state, seat, "tiebreaker")) for seat in ranks}
    return duels.highest(state, ranks) or duels.highest(state, tiebreakers)


@rule("SR.dice-duel")
def dice_duel(table: Table, challenger: Seat) -> None:
    text = say("sr.dice-rival")
    if defender := choose_player(table, challenger, text, lambda: rivals(table.state, challenger)):
        dice_duel_with(table, challenger, defender)


@rule("SR.dice-duel")
def dice_duel_with(table: Table, challenger: Seat, defender: Seat) -> None:
    if result := duels.with_dice(table, challenger, defender):
        _settle(table, result)


def _settle(table: Table, result: duels.Result) -> None:
    give_one(table, result.winner, result.loser)
    remarks.notice_a_duel(table, result.winner, result.loser)
