"""The first entry, which no rule decides."""

from collections.abc import Mapping

from referee.engine.entry import FORMAT
from referee.engine.evolve import blank
from referee.engine.table_events import Opened, Seeded
from referee.engine.table_state import TABLE_RULES, TableState
from referee.log.audit.fairness import check_seed
from referee.log.audit.findings import Fault
from referee.log.audit.links import Link
from referee.rules.game import Game
from referee.rules.options import TableOptions, impossible_option


def check_opening(first: Link, games: Mapping[str, Game]) -> TableState:
    """Returns the table before it."""
    match [record.event for record in first.entry.records], first.withheld:
        case [Opened() as opened, Seeded(seed)], 0:
            check_seed(seed, opened.commitment)
        case [Opened() as opened], 1 if first.has_input:
            pass
        case _:
            raise Fault("is not the opening of a table with its sealed seed")
    if not 1 <= opened.format <= FORMAT:
        raise Fault(f"claims format {opened.format}, which there never was")
    table = blank(first.entry, games)
    _check_options(opened, table.game)
    return table


def _check_options(opened: Opened, game: Game) -> None:
    """Older rules may have had other options, but every table has had the common ones."""
    schema = (
        game.options()
        if (opened.rules, opened.table_rules) == (game.version, TABLE_RULES)
        else TableOptions()
    )
    if name := impossible_option(schema, opened.options):
        raise Fault(f"sets the option {name} to a value that no table can have")
