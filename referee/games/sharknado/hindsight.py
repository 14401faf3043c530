"""What follows when a figure turns out to have stood somewhere else all along."""

from referee.games.sharknado.events import noted
from referee.games.sharknado.figures import Figure, Forces
from referee.games.sharknado.grid import Grid
from referee.games.sharknado.gusts import dice_due
from referee.games.sharknado.objects import remove_shark
from referee.games.sharknado.rounds import RollsOwed, Round, SharkWithdrawn
from referee.games.sharknado.zones import zone_of
from referee.rules import State, Table, rule

_BEFORE_THE_BITES = ("landing", "counting")


@rule("SN.put-right")
def catch_up(table: Table, before: State, surely: bool) -> None:
    """Unless it is `surely` a correction, a change once the player is under way is a move."""
    now, were = table[Round], before[Forces].figures
    shifted = [
        each
        for each in table[Forces].standing()
        if each.id in were and zone_of(before, were[each.id]) != zone_of(table.state, each)
    ]
    starting = now.in_a_turn and (surely or not now.under_way)
    unmoved = [f for f in shifted if starting and f.seat == now.player and not f.acted]
    if now.player in now.begun and (owing := [f.id for f in unmoved if dice_due(table.state, f)]):
        table.emit(RollsOwed((*now.owing, *owing)))
    for figure in shifted:
        waiting = now.storming or figure in unmoved or figure.seat not in now.begun
        near = zone_of(table.state, figure) in ("inside", "adjacent")
        # From the first bite on, it may have been knocked there or have walked.
        all_along = now.stage in _BEFORE_THE_BITES or (surely and waiting)
        if figure.id in now.new_sharks and near and all_along:
            _withdraw_its_shark(table, figure)
    if table[Round].incoming != now.incoming:
        table.end_step()  # The open question was about those sharks.


def _withdraw_its_shark(table: Table, figure: Figure) -> None:
    square = table[Round].new_sharks[figure.id]
    table.emit(SharkWithdrawn(figure.id))
    table.emit(noted(figure, "no-shark"))
    if not figure.square or (square and table[Grid].shark_at(square)):
        remove_shark(table, figure, square)
