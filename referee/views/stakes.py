"""What the change that is being voted on would cost, which every voter may know."""

from collections.abc import Iterator

from referee.core.languages import Language
from referee.core.values import Seat
from referee.core.wording import Phrase, say
from referee.engine.decide.consent import Cost
from referee.engine.names import formatter_of
from referee.engine.table_state import TableState
from referee.views import shapes
from referee.views.secrets import PUBLIC, may_see

_MOST_REVEALED = 20


def stakes(cost: Cost, table: TableState, language: Language) -> shapes.Stakes:
    formatter = formatter_of(table, language)
    public = [each for each in cost.shown if may_see(PUBLIC, each, table) and not each.silent]
    return {
        "moves": len(cost.dropped),
        "held": cost.held,
        "revealed": [formatter(each.told(table.setup)) for each in public[:_MOST_REVEALED]],
        "revealed_in_all": len(public),
        "results": [formatter(each) for each in _results(cost)],
    }


def _results(cost: Cost) -> Iterator[Phrase]:
    """Not who would win, since that could tell of a card or a die that is still to come."""
    for each in cost.set_aside:
        yield say("stake.roll" if each.faces else "stake.card", seat=each.seat, faces=each.faces)
    if cost.unseats:
        yield say("stake.unseats", seats=cost.unseats)
    if cost.decides:
        yield say("stake.decides")


def shown_in_secret(cost: Cost, table: TableState) -> list[Seat]:
    """Voters may know who has seen a card, but not which."""
    secret = [each for each in cost.shown if not may_see(PUBLIC, each, table)]
    return [seat for seat in table.seats if any(may_see([seat], each, table) for each in secret)]
