"""The view of a table whose game's code fails, so that it can still be closed or exported."""

import logging

from referee.core.languages import ENGLISH, Language
from referee.core.values import Seat, replace
from referee.core.wording import Formatter, say
from referee.engine.table_state import TableState
from referee.views.outbound import Outbound
from referee.views.shapes import View

log = logging.getLogger(__name__)


def view_without_rules(
    table: TableState, seats: frozenset[Seat], now: int, language: Language = ENGLISH
) -> View:
    """Call it while handling the error, which it logs."""
    log.exception("the rules failed at a view", extra={"table": table.code})
    inert = replace(
        table.game,
        players=lambda options: range(len(table.players), len(table.players) + 1),
        view=lambda state, viewer: {},
        offers=lambda state: (),
        time_limit=lambda state: None,
        kit=None,
    )
    position = table.position and replace(table.position, asked=())
    bare = replace(
        table, game=inert, position=position, recent=(), since_last_tap=(), revision=None
    )
    fault = Formatter(language=language)(say("cannot-be-shown"))
    return {**Outbound(bare, seats, language=language).view(now), "fault": fault}
