"""The one filter: it decides which events any caller may be told of."""

from collections.abc import Container

from referee.core.values import Seat
from referee.engine.table_state import TableState
from referee.rules.events import Event

PUBLIC: frozenset[Seat] = frozenset()


def may_see(seats: Container[Seat], event: Event, table: TableState) -> bool:
    """Being the host shows no secret, and closing the table shows them all."""
    return table.closed or event.visible_to(seats)
