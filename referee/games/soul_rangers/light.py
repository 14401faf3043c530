"""Just Dr Mastiff: the table keeps its own Keystones, cards and Pit, and he knows only names."""

from referee.games.soul_rangers.orders import VOCABULARY
from referee.games.soul_rangers.shared import tape
from referee.games.soul_rangers.shared.nesting import Nested
from referee.games.soul_rangers.shared.tape import remarks
from referee.games.soul_rangers.shared.tape.cues import Blindfolded
from referee.rules import EVERYONE, Event, Table, event, rule

_TITLES = ("promote", "leader", "last", "current", "filthiest", "escaping")
_ALWAYS_POSSIBLE = ("fate", "miss-turn", "extra-turn", "dice-duel", "promote")


@event("sr.lightened", seen_by=EVERYONE)
class Lightened(Event):
    pass


def _blindfold(table: Table) -> None:
    doubtful = tuple(name for name in VOCABULARY.effects if name not in _ALWAYS_POSSIBLE)
    barred = () if table.options["house_promotion"] else ("promote",)
    table.emit(Blindfolded(_TITLES, doubtful, barred))


@rule("SR.light")
def unpack(table: Table) -> None:
    _blindfold(table)
    tape.lay(table)
    remarks.notice_last_winner(table)


@rule("SR.light")
def lighten(table: Table) -> None:
    """The tape runs on. Whatever was being asked is the table's own to settle."""
    _blindfold(table)
    table.emit(Lightened())
    table.emit(Nested(0))
    table.close_turn()
    table.end_step()
