"""Events: the facts that a log is made of."""

import re
from collections import ChainMap
from collections.abc import Callable, Container, Mapping
from enum import Enum
from typing import Any, ClassVar, Final, TypeVar

from msgspec.structs import asdict

from referee.core.values import Seat, Value
from referee.core.wording import Phrase
from referee.rules.setup import Setup


class Audience(Enum):
    EVERYONE = "everyone"
    ITS_SEAT = "the seat in the event's `seat` field"
    ITS_SEATS = "the seats in the event's `seats` field"
    NOBODY = "nobody, until the table is closed"


EVERYONE: Final = Audience.EVERYONE
ITS_SEAT: Final = Audience.ITS_SEAT
ITS_SEATS: Final = Audience.ITS_SEATS
NOBODY: Final = Audience.NOBODY


class Event(Value):
    """An outcome, never a sum to be done again: opening a log applies it and runs no rule.

    Fields hold strings, integers, booleans, None, tuples, and values made of those.
    """

    wire: ClassVar[str]
    changes: ClassVar[type | None]
    audience: ClassVar[Audience]
    silent: ClassVar[bool]

    def apply(self, part: Any) -> Any:
        """The part of the state that this event `changes`, afterwards."""
        raise NotImplementedError

    def told(self, setup: Setup) -> Phrase:
        """How the feed puts it. By default, with the words that are kept under its own name."""
        return Phrase(self.wire, asdict(self))

    def reveals(self) -> bool:
        """Whether somebody learnt something, or something happened, that no undo takes back."""
        return False

    def only_explains(self) -> bool:
        """Whether it merely leads up to a result, so that a long list of moves can omit it."""
        return False

    def visible_to(self, seats: Container[Seat]) -> bool:
        if self.audience is ITS_SEAT:
            return getattr(self, "seat") in seats  # noqa: B009 (only those events have one)
        if self.audience is ITS_SEATS:
            return any(seat in seats for seat in getattr(self, "seats"))  # noqa: B009
        return self.audience is EVERYONE


class Record(Value):
    """An event, and the clause that it follows from."""

    event: Event
    clause: str


E = TypeVar("E", bound=Event)
# The first word of every event that the engine has, or will have.
_RESERVED = re.compile(
    r"(alarm|answered|chance|clock|corrected|dice|dispute|entry|game|host|prompt|record|rules"
    r"|seat|sensed|step|table|turn|vote)(\.|$)"
)
_OWNER = re.compile(r"referee\.games\.\w+|[^.]*")
_ENGINE = "referee"
_declared: dict[str, dict[str, type[Event]]] = {}
"""By the package that owns them, and then by name."""


def event(
    wire: str, changes: type | None = None, *, seen_by: Audience, silent: bool = False
) -> Callable[[type[E]], type[E]]:
    """Declare an event: its name in logs, the part of the state it changes, and who may see it.

    A `silent` one has no line in the feed, and so needs no words.
    """

    def declare(cls: type[E]) -> type[E]:
        owner = _owner(cls.__module__)
        known = _declared.setdefault(owner, {})
        if owner != _ENGINE and _RESERVED.match(wire):
            raise TypeError(f"{wire!r} is kept for the engine: begin it with the game's own id")
        if wire in known:
            raise TypeError(f"{wire!r} already names {known[wire].__qualname__}")
        cls.wire, cls.changes, cls.audience, cls.silent = wire, changes, seen_by, silent
        known[wire] = cls
        return cls

    return declare


def event_types(package: str = _ENGINE) -> Mapping[str, type[Event]]:
    """Every event by name, as the game in `package` reads it: its own win over any other's."""
    own = _owner(package)
    owners = sorted(_declared, key=lambda each: (each != own, each.partition(".")[0] != _ENGINE))
    return ChainMap(*(_declared[each] for each in owners))


def _owner(module: str) -> str:
    found = _OWNER.match(module)
    assert found
    return found[0]
