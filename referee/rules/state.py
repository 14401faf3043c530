"""A game's state: a few immutable parts, each looked up by its type.

A game is free to hold another game's part, and so to run that game's procedures.
"""

from collections.abc import Iterable
from typing import Any, TypeVar

from referee.core.values import Value
from referee.rules.events import Event

Part = TypeVar("Part")


class State(Value):
    parts: dict[type, Any]

    @classmethod
    def of(cls, parts: Iterable[object]) -> "State":
        return cls({type(part): part for part in parts})

    def __getitem__(self, kind: type[Part]) -> Part:
        """A part that the game has gained since this table started has its default values."""
        part: Part | None = self.parts.get(kind)
        return kind() if part is None else part

    def __contains__(self, kind: type) -> bool:
        return kind in self.parts

    def after(self, event: Event) -> "State":
        kind = event.changes
        if kind is None:
            return self
        return State({**self.parts, kind: event.apply(self[kind])})
