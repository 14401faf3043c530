"""Where other parts of the server attach themselves to tables."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from referee.core.values import Seat, Value
from referee.engine.table_state import Player
from referee.log.writer import NewEntry
from referee.storage.store import Job
from referee.tables.access.groups import Group
from referee.tables.loaded import LoadedTable

LineUp: TypeAlias = list[tuple[Player, str]]
"""Each player, with the hash of the token that holds their seat."""


class NewTable(Value):
    code: str
    host: str
    group: Group
    rematch_of: str | None = None
    bring_integrations: bool = True


class PhoneChange(Value):
    """Seats have gone by a pass from one token's hash to another."""

    loaded: LoadedTable
    seats: tuple[Seat, ...]
    old: str
    new: str
    by_its_owner: bool
    """The old phone made the pass, or the operator did for it. Otherwise the host did."""


class Hooks:
    def __init__(self) -> None:
        self.senses: dict[str, Callable[[LoadedTable], bool]] = {}
        """How to find out each fact that a rule may sense."""
        self.job_producers: list[Callable[[LoadedTable, NewEntry], Iterable[Job]]] = []
        """Each adds the jobs that must be written as one with a new entry."""
        self.on_append: list[Callable[[LoadedTable], None]] = []
        """Each is told when a table has moved on. They must not block."""
        self.on_create: list[Callable[[NewTable], None]] = []
        """Each is told of a table that is about to open."""
        self.on_missing: list[Callable[[str], None]] = []
        """Each is told of a code that has no log, and may yet open its table."""
        self.on_phone_change: list[Callable[[PhoneChange], None]] = []
        """Each may be told more than once of the same change."""
        self.line_ups: list[Callable[[LoadedTable, LineUp], LineUp]] = []
        """Each may change who sits down at a table's rematch."""
