"""The clause that keeps each figure from acting just now, and the funnel from being moved."""

from referee.games.sharknado.attacks import Combat
from referee.games.sharknado.figures import MOST_TOKENS, Figure, Forces
from referee.games.sharknado.rounds import Round
from referee.rules import Seat, Setup, State


def for_seat(state: State, seat: Seat) -> dict[str, str]:
    clauses = {each.id: _clause(state, seat, each) for each in state[Forces].figures.values()}
    funnel = "SN.solo" if state[Setup].options["solo"] else "SN.roll-off"
    return {piece: clause for piece, clause in clauses.items() if clause} | {"funnel": funnel}


def _clause(state: State, seat: Seat, figure: Figure) -> str | None:
    now, options = state[Round], state[Setup].options
    if figure.seat in state[Forces].sheltered:
        return "SN.comings-and-goings"
    if now.stage == "playing":
        return None
    if now.storming:
        return "SN.solo-sharks" if options["solo"] else "SN.order"
    if figure.ko or not figure.seat == now.player == seat:
        return "SN.own-turn"
    if state[Combat].blow:
        return "SN.never-blocks"
    if now.stage == "acting":
        return "SN.action" if figure.acted or figure.tokens >= MOST_TOKENS else None
    # Its turn has begun with dice to roll, or is just being handed on.
    if options["storm"] and now.stage != "between":
        return "SN.solo-wind" if options["solo"] else "SN.funnel-damage"
    return None
