"""What the storm does to a player's figures as their turn starts."""

from referee.games.sharknado.damage import hurt_by_the_funnel
from referee.games.sharknado.events import Tokens, listed, noted
from referee.games.sharknado.figures import MOST_TOKENS, Figure, Forces
from referee.games.sharknado.options import clause_for, is_light, storm_is_up
from referee.games.sharknado.rounds import FunnelFaced, Round
from referee.games.sharknado.shared import storm
from referee.games.sharknado.shared.dice_form import Faces, Throw, throw
from referee.games.sharknado.zones import zone_of
from referee.rules import Phrase, Seat, Setup, State, Table, rule, say

_DICE = {**storm.FUNNEL_DICE, "clear": 0, "near": 3, "middle": 2, "far": 1}


def dice_due(state: State, figure: Figure) -> int:
    """Less any that it has faced already, before its place was put right."""
    now = state[Round]
    if figure.ko or now.protects(figure) or not storm_is_up(state[Setup].options, now.number):
        return 0
    return max(0, _DICE[zone_of(state, figure)] - now.rolled.get(figure.id, 0))


def suffer_the_storm(table: Table, player: Seat) -> None:
    """For all of the player's figures, or later in the turn for those that owe a roll."""
    solo, damage = table.options["solo"], table.options["funnel_damage"]
    printed = (
        "SN.solo-wind" if solo else "SN.funnel-damage" if table.options["storm"] else "SN.turn"
    )
    with table.citing(clause_for(table.options, "funnel_damage", printed)):
        hits = (_wind if solo else _funnel)(table, player)
        hurt_by_the_funnel(table, player, {figure: n * damage for figure, n in hits.items()})


def exposed(state: State, player: Seat) -> list[Figure]:
    now = state[Round]
    opening = now.stage == "opening" or (now.stage == "playing" and player not in now.begun)
    figures = (f for f in state[Forces].standing(player) if opening or f.id in now.owing)
    return [each for each in figures if dice_due(state, each)]


def _roll(table: Table, player: Seat, text: Phrase, purpose: str) -> dict[str, Faces]:
    def label(figure: Figure) -> Phrase:
        if purpose == "wind":
            return figure.label
        return say(f"storm.{zone_of(table.state, figure)}", piece=figure.label)

    def throws() -> dict[str, Throw]:
        near = exposed(table.state, player)
        return {f.id: Throw(label(f), purpose, dice_due(table.state, f), player) for f in near}

    nothing = say("storm.no-more-damage")
    # A figure that owes a roll may only have moved, so its player has the chance to say so.
    owed = bool(table[Round].owing)
    return throw(table, player, text, throws, nothing=nothing, wait_for_a_tap=owed)


def _faced(table: Table, dice: dict[str, int]) -> None:
    if dice or table[Round].owing:
        table.emit(FunnelFaced(dice))


def _wind(table: Table, player: Seat) -> dict[str, int]:
    thrown = _roll(table, player, say("sn.ask.wind", n=table.options["funnel_damage"]), "wind")
    _faced(
        table, {each.id: _DICE[zone_of(table.state, each)] for each in exposed(table.state, player)}
    )
    return {figure: faces.count(1) for figure, faces in thrown.items() if 1 in faces}


def _funnel(table: Table, player: Seat) -> dict[str, int]:
    thrown = _roll(table, player, say("storm.roll-damage"), "funnel-damage")
    gusts = {each: gust for each in thrown if (gust := storm.Gust(max(thrown[each]))).hurts}
    near = exposed(table.state, player)
    # One that has been hurt has had all that the funnel can do to it in a turn.
    zones = {f.id: "inside" if f.id in gusts else zone_of(table.state, f) for f in near}
    _faced(table, {figure: _DICE[zone] for figure, zone in zones.items()})
    if spared := [figure for figure in near if figure.id not in gusts]:
        table.emit(listed(spared, "weathered"))
    for figure in near:
        if figure.id in gusts and gusts[figure.id].stuns:
            _stun(table, figure)
    return dict.fromkeys(gusts, 1)


@rule("SN.funnel-token")
def _stun(table: Table, figure: Figure) -> None:
    if is_light(table.state):
        table.emit(noted(figure, "funnel-token"))
    elif figure.tokens < MOST_TOKENS:
        table.emit(Tokens(figure.id, figure.name, figure.tokens + 1, "funnel"))
