"""Knock back: doubles on a hit throw the target a square for each damage taken."""

from referee.games.sharknado.attacks import Attack, reduced
from referee.games.sharknado.damage import hurt, knock_out
from referee.games.sharknado.events import Moved, SharksBeside, noted
from referee.games.sharknado.figures import Cause, Figure, Forces
from referee.games.sharknado.grid import Grid, Square, step
from referee.games.sharknado.rounds import Round, SharkKept
from referee.rules import State, Table, option, rule, say

_WHAT_HAPPENED = [option(each, say(f"sn.knocked.{each}")) for each in ("back", "stays", "ko")]


@rule("SN.knock-back")
def knock_back(table: Table, attack: Attack, squares: int) -> None:
    """The referee does it only when it knows both the dial and the map. Else the owner says,
    which for a bite they have done on the sheet.
    """
    cause: Cause = "attack" if attack.attacker else "knock-back"
    by = table[Forces][attack.attacker].seat if attack.attacker else None
    figure = table[Forces][attack.target]
    happened: str | None = attack.knocked
    if attack.attacker and not (figure.dial and figure.square):
        text = say("sn.ask.knock-back", name=figure.label, squares=squares)
        happened = table.pick(
            figure.seat,
            text,
            lambda: [] if table[Forces][attack.target].ko else _WHAT_HAPPENED,
            physical=True,
        )
        figure = table[Forces][attack.target]
    if happened == "back" and figure.id in table[Round].new_sharks:
        table.emit(SharkKept(figure.id))
    if happened in ("ko", "slain"):
        knock_out(table, figure.id, cause, by)
    elif happened == "back" and figure.square and attack.origin:
        to, slammed = flight(table.state, figure.square, attack.origin, squares)
        if to != figure.square:
            table.emit(Moved(figure.id, figure.name, to, "knocked"))
        if slammed:
            taken = reduced(1, figure)
            table.emit(noted(figure, "slammed" if taken else "slammed-unhurt"))
            if taken:
                hurt(table, figure.id, taken, cause, by)
    elif happened == "back":
        _clear_of_sharks(table, figure, squares)


def flight(state: State, start: Square, origin: Square, squares: int) -> tuple[Square, bool]:
    """Where it stops, and whether that is against blocking terrain or the edge."""
    grid, figures = state[Grid], set(state[Forces].occupied())
    if grid.solo:
        figures |= grid.shark_squares()
    way = _away(origin, start)
    at = start
    for _ in range(squares):
        ahead = step(at, way)
        if ahead in figures or not grid.is_open(ahead):
            return at, ahead not in figures
        at = ahead
    return at, False


def _clear_of_sharks(table: Table, figure: Figure, squares: int) -> None:
    table.emit(noted(figure, "knocked-back", squares))
    if figure.sharks:
        table.emit(SharksBeside(figure.id, figure.name, 0))


def _away(origin: Square, target: Square) -> Square:
    """Along their row or column if they share one, and otherwise diagonally."""
    dx, dy = target[0] - origin[0], target[1] - origin[1]
    return (dx > 0) - (dx < 0), (dy > 0) - (dy < 0)
