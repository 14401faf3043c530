"""The one function that every input goes through, live and again in an audit."""

from collections.abc import Callable
from functools import singledispatch

from referee.core.refusals import Illegal
from referee.core.values import Value
from referee.core.wording import because
from referee.engine.evolve import Past
from referee.engine.table_state import TableState
from referee.rules.events import Event, Record
from referee.rules.prompts import Asked


class DecisionContext(Value):
    """All that a decision may know beyond the table."""

    time: int
    by: str
    sense: Callable[[str], bool]
    past: Past


class Decision(Value):
    records: list[Record]
    """The input, then its rulings."""
    asked: tuple[Asked, ...] | None = None
    """What the rules wait on afterwards, if they were run."""
    then: "tuple[tuple[str, Decision], ...]" = ()
    """The entries that follow in the same write, each with its author."""


@singledispatch
def decide(given: Event, table: TableState, context: DecisionContext) -> Decision:
    """The records of the entry that this input makes, or a `Refusal`."""
    raise Illegal(because("not-an-input", event=repr(given.wire)))


def cite(clause: str, *events: Event) -> Decision:
    return Decision([Record(each, clause) for each in events])
