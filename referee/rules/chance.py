"""Dice and shuffles that anyone can check once the seed is revealed (docs/log-format.md)."""

import hashlib
import hmac
import itertools
from collections.abc import Iterable, Sequence
from typing import Protocol, TypeVar

from referee.core.canonical import canonical
from referee.core.values import Seat, Value
from referee.core.wording import Phrase, say
from referee.rules.events import EVERYONE, ITS_SEAT, NOBODY, Event, event
from referee.rules.setup import Setup

T = TypeVar("T")


class RandomSource(Protocol):
    def below(self, bound: int, purpose: str, seat: Seat, counter: int) -> int:
        """The `counter`th outcome for this purpose and seat, from 0 to `bound` - 1."""


class SeededSource(Value):
    key: bytes
    late_keys: dict[Seat, bytes] = {}  # noqa: RUF012 (msgspec copies it)

    @classmethod
    def mixed(cls, seed: str, game: str, entropy: Iterable[tuple[Seat, str]]) -> "SeededSource":
        shares = canonical(["referee/luck/1", game, list(entropy)])
        return cls(hmac.digest(bytes.fromhex(seed), shares, "sha256"))

    def joined_by(self, seat: Seat, entropy: str) -> "SeededSource":
        """A latecomer's share goes into their own outcomes."""
        key = hmac.digest(self.key, canonical(["referee/late/1", seat, entropy]), "sha256")
        return SeededSource(self.key, self.late_keys | {seat: key})

    def below(self, bound: int, purpose: str, seat: Seat, counter: int) -> int:
        key = self.late_keys.get(seat, self.key)
        blocks = (
            hmac.digest(key, canonical([purpose, seat, counter, attempt]), "sha256")
            for attempt in itertools.count()
        )
        return evenly(bound, (int.from_bytes(block[:4]) for block in blocks))


def evenly(bound: int, words: Iterable[int], span: int = 2**32) -> int:
    """Reduce the first word that is not in the uneven remainder at the top of the span."""
    limit = span - span % bound
    return next(word for word in words if word < limit) % bound


def commitment(seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def shuffle_bounds(size: int) -> tuple[int, ...]:
    return tuple(range(size, 1, -1))


def shuffled(items: Sequence[T], picks: Sequence[int]) -> tuple[T, ...]:
    """Fisher-Yates from the top down, given one pick for each of `shuffle_bounds`."""
    pile = list(items)
    for bound, pick in zip(shuffle_bounds(len(pile)), picks, strict=True):
        pile[bound - 1], pile[pick] = pile[pick], pile[bound - 1]
    return tuple(pile)


class Counters(Value):
    """Outcomes used per purpose and seat. A rewind winds these back, so it rerolls nothing."""

    used: dict[tuple[str, Seat], int]

    def of(self, purpose: str, seat: Seat) -> int:
        return self.used.get((purpose, seat), 0)

    def advanced(self, purpose: str, seat: Seat, by: int) -> "Counters":
        return Counters({**self.used, (purpose, seat): self.of(purpose, seat) + by})


class Dice(Event, omit_defaults=True):
    seat: Seat
    purpose: str
    faces: tuple[int, ...]
    declared: bool
    """A person read them off real dice."""
    sides: int = 6

    def apply(self, counters: Counters) -> Counters:
        if self.declared:
            return counters
        return counters.advanced(self.purpose, self.seat, len(self.faces))

    def told(self, setup: Setup) -> Phrase:
        key = "dice.declared" if self.declared else "dice.rolled"
        return say(key, seat=self.seat, faces=self.faces)

    def only_explains(self) -> bool:
        return not self.declared

    def reveals(self) -> bool:
        return not self.declared


@event("dice.rolled", Counters, seen_by=EVERYONE)
class Rolled(Dice):
    pass


@event("dice.secret", Counters, seen_by=ITS_SEAT)
class RolledInSecret(Dice):
    pass


@event("dice.hidden", seen_by=EVERYONE)
class RollHidden(Event):
    """All that the others learn of a secret roll."""

    seat: Seat
    dice: int


@event("chance", Counters, seen_by=NOBODY, silent=True)
class Chanced(Event):
    """Outcomes that nobody watches, such as a shuffle. The game's own events say what shows."""

    seat: Seat
    purpose: str
    bounds: tuple[int, ...]
    outcomes: tuple[int, ...]

    def apply(self, counters: Counters) -> Counters:
        return counters.advanced(self.purpose, self.seat, len(self.bounds))

    def reveals(self) -> bool:
        return True
