"""Interruptions that are still asking questions of their own."""

from collections.abc import Iterator
from contextlib import contextmanager

from referee.rules import EVERYONE, Event, State, Table, Value, event

# Each one is a stretch of the call stack, and more than a table can keep in its head.
DEEPEST = 8


class Nesting(Value):
    depth: int = 0


@event("nested", Nesting, seen_by=EVERYONE, silent=True)
class Nested(Event):
    depth: int

    def apply(self, nesting: Nesting) -> Nesting:
        return Nesting(self.depth)


@contextmanager
def nested(table: Table) -> Iterator[None]:
    """Wrap anything that may ask questions and must not be dropped half done."""
    depth = table[Nesting].depth
    table.emit(Nested(depth + 1))
    yield  # No `finally`: a step that unwinds to wait is still inside.
    table.emit(Nested(depth))


def has_room(state: State) -> bool:
    return state[Nesting].depth < DEEPEST


def is_calm(state: State) -> bool:
    """Whether the open step could be dropped without losing anything."""
    return not state[Nesting].depth
