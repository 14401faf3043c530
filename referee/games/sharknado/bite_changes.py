"""What anybody may say about a bite on the sheet: its real dice, a reroll, or what it did."""

from functools import partial
from typing import get_args

from referee.games.sharknado.attacks import Attack, BiteChanged, Call, Combat, Row, dice_needed
from referee.games.sharknado.combat import Rerolled, throw_of
from referee.games.sharknado.events import noted
from referee.games.sharknado.figures import Forces
from referee.games.sharknado.forms import Numbered, form, one_of
from referee.games.sharknado.options import is_light
from referee.games.sharknado.shared.dice_form import Faces, throw
from referee.rules import (
    Object,
    Offer,
    Option,
    Pick,
    Prompt,
    Seat,
    Setup,
    State,
    Table,
    option,
    replace,
    say,
)

_CLICKS = [option(str(n), say("sn.verdict.takes", n=n)) for n in range(1, 8)]
_KNOCKED = one_of("knocked", ["back", "stays", "slain"]).options


def about_the_bites(state: State, seat: Seat) -> list[Offer]:
    rows = state[Combat].sheet
    if not rows:
        return []
    bites = [Option(row.id, state[Forces][row.attack.target].label, row) for row in rows]
    bite = Numbered(bites, known_by=_who_bit_whom)
    real = state[Setup].options["dice"] == "real"
    results = [*one_of("bite-is", ["ruled", "ko"] + ["roll"] * real).options]
    if not is_light(state):
        calls = one_of("call", get_args(Call) if real else ["hit"]).options
        results += [*calls, option("none", say("sn.verdict.none")), *_CLICKS, *_KNOCKED]
    said = form(bite=bite, result=Pick(results))
    change = Prompt(seat, say("sn.ask.bite"), said, "SN.bite", physical=True)
    offers = [Offer(change, partial(_change, seat))]
    if rolls := [_roll_of(state, row, die) for row in rows for die in _rerollable(row.attack)]:
        dice = Numbered(rolls, known_by=lambda roll: (_who_bit_whom(roll[0]), roll[1]))
        again = Prompt(seat, say("sn.ask.reroll-bite"), dice, "SN.probability-control")
        offers.append(Offer(again, partial(_reroll, seat)))
    return offers


def _who_bit_whom(row: Row) -> object:
    return row.attack.origin, row.attack.target


def _rerollable(attack: Attack) -> list[str]:
    rolled = {*attack.dice, *["attack"] * bool(attack.called)}
    return [die for die in ("attack", "damage") if die in rolled]


def _roll_of(state: State, row: Row, die: str) -> Option[tuple[Row, str]]:
    label = say(f"sn.die.{die}", name=state[Forces][row.attack.target].label)
    return Option(f"{row.id} {die}", label, (row, die), {"bite": row.id, "die": die})


def _change(seat: Seat, table: Table, answer: Object) -> None:
    row, result = answer["bite"], answer["result"]
    attack = _as_said(table[Combat].bites[row.id], result)
    table.emit(BiteChanged(row.id, attack))
    figure = table[Forces][attack.target]
    # A row knows its figure's powers as the bites above it leave them.
    needs = row.needs if result == "roll" else dice_needed(attack, figure)
    lands = result in ("hit", "doubles", "critical") and figure.dial
    if needs and table.options["dice"] == "real" and (result == "roll" or lands):
        _roll(table, seat, row, list(needs))


def _as_said(attack: Attack, result: str) -> Attack:
    if result in [each.value for each in _KNOCKED]:
        return replace(attack, knocked=result)
    if result not in get_args(Call):
        return replace(attack, verdict=None if result in ("ruled", "roll") else result)
    rolled = attack.attack is None or attack.roll or attack.saved_by("shape_change")
    if result == "hit" and rolled:
        return replace(attack, conceded=True, verdict=None)
    dice = {die: faces for die, faces in attack.dice.items() if die != "attack"}
    return replace(attack, called=result, dice=dice, conceded=False, verdict=None)


def _roll(table: Table, seat: Seat, row: Row, dice: list[str]) -> dict[str, Faces]:
    figure = table[Forces][row.attack.target]
    throws = {die: throw_of(die, figure, None) for die in dice}
    thrown = throw(table, seat, say("sn.ask.bite-dice", name=figure.label), lambda: throws)
    attack = table[Combat].bites[row.id]
    table.emit(BiteChanged(row.id, replace(attack, dice=attack.dice | thrown, verdict=None)))
    return thrown


def _reroll(seat: Seat, table: Table, chosen: tuple[Row, str]) -> None:
    """Whether a figure has the power, in range and unused this round, is for the players."""
    row, die = chosen
    attack = table[Combat].bites[row.id]
    if die in attack.dice:
        table.emit(
            BiteChanged(row.id, replace(attack, conceded=attack.conceded and die != "attack"))
        )
        table.emit(Rerolled(seat, die, attack.dice[die], _roll(table, seat, row, [die])[die]))
    else:
        table.emit(noted(table[Forces][attack.target], "roll-again"))
        table.emit(BiteChanged(row.id, replace(attack, called=None, verdict=None)))
