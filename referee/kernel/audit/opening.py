"""The first entry, which no rule decides."""

from collections.abc import Mapping

from marshmallow import ValidationError

from referee.kernel.audit.fairness import check_seed
from referee.kernel.audit.findings import Fault
from referee.kernel.audit.links import Link
from referee.kernel.entry import FORMAT
from referee.kernel.evolve import blank
from referee.kernel.game import Game
from referee.kernel.options import TableOptions
from referee.kernel.table_events import Opened, Seeded
from referee.kernel.table_state import TableState


def check_opening(first: Link, games: Mapping[str, Game]) -> TableState:
    """Returns the table before it."""
    match [record.event for record in first.entry.records], first.withheld:
        case [Opened() as opened, Seeded(seed)], 0:
            check_seed(seed, opened.commitment)
        case [Opened() as opened], 1 if first.has_input:
            pass
        case _:
            raise Fault("is not the opening of a table with its sealed seed")
    if opened.format != FORMAT:
        raise Fault(f"claims format {opened.format}, which there never was")
    table = blank(first.entry, games)
    _check_options(opened, table.game)
    return table


def _check_options(opened: Opened, game: Game) -> None:
    """Older rules may have had other options, but every table has had the common ones."""
    schema = game.options() if opened.rules == game.version else TableOptions()
    for name in schema.fields.keys() & opened.options.keys():
        try:
            schema.fields[name].deserialize(opened.options[name])
        except ValidationError:
            raise Fault(f"sets the option {name} to a value that no table can have") from None
