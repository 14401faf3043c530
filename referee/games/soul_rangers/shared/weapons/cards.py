"""The Weapon cards: where each one is, and the events that move them."""

from collections.abc import Sequence

from referee.rules import (
    EVERYONE,
    ITS_SEAT,
    NOBODY,
    Event,
    Option,
    Phrase,
    Seat,
    Setup,
    Value,
    event,
    pinned,
    replace,
    say,
)

RANKS = range(1, 13)
COPIES = 3
DECK_SIZE = len(RANKS) * COPIES


class Weapon(Value, order=True):
    rank: int
    name: str = ""
    """A real card has none: its holder tells the referee only the rank."""

    @property
    def label(self) -> Phrase:
        return say("weapon.named" if self.name else "weapon.ranked", rank=self.rank, name=self.name)


def without(cards: Sequence[Weapon], card: Weapon) -> tuple[Weapon, ...]:
    place = cards.index(card)
    return (*cards[:place], *cards[place + 1 :])


class Armoury(Value):
    hands: dict[Seat, tuple[Weapon, ...]]
    """Lowest first."""
    real: bool
    """With the real cards the referee follows only the hands."""
    pile: tuple[Weapon, ...] = ()
    discards: tuple[Weapon, ...] = ()

    @classmethod
    def set_up(cls, setup: Setup) -> "Armoury":
        """The deck starts among the discards, so the first draw shuffles it."""
        real = setup.options["cards"] == "real"
        names = zip(RANKS, setup.content["weapons"], strict=True)
        deck = () if real else tuple(Weapon(rank, name) for rank, three in names for name in three)
        return cls(dict.fromkeys(setup.seats, ()), real, discards=deck)

    @property
    def has_a_card(self) -> bool:
        if self.real:
            return sum(map(len, self.hands.values())) < DECK_SIZE
        return bool(self.pile or self.discards)

    def plus(self, seat: Seat, card: Weapon) -> "Armoury":
        return replace(self, hands=self.hands | {seat: tuple(sorted([*self.hands[seat], card]))})

    def minus(self, seat: Seat, card: Weapon) -> "Armoury":
        return replace(self, hands=self.hands | {seat: without(self.hands[seat], card)})

    def options(self, seat: Seat) -> list[Option[Weapon]]:
        """One for each rank in the hand, lowest first."""
        by_rank = {card.rank: card for card in self.hands[seat]}
        return [
            Option(str(rank), card.label, card, {"rank": rank}, {"name": pinned(card.name)})
            for rank, card in by_rank.items()
        ]


@event("weapon.empty-hand", Armoury, seen_by=EVERYONE, silent=True)
class HandOpened(Event):
    seat: Seat

    def apply(self, armoury: Armoury) -> Armoury:
        return replace(armoury, hands=armoury.hands | {self.seat: ()})


@event("weapon.stacked", Armoury, seen_by=NOBODY, silent=True)
class Stacked(Event):
    pile: tuple[Weapon, ...]

    def apply(self, armoury: Armoury) -> Armoury:
        return replace(armoury, pile=self.pile, discards=())


@event("weapon.dealt", Armoury, seen_by=ITS_SEAT, silent=True)
class Dealt(Event):
    """Off the top of the pile. It goes untold even to its owner, whose feed others can see."""

    seat: Seat
    card: Weapon

    def apply(self, armoury: Armoury) -> Armoury:
        return replace(armoury.plus(self.seat, self.card), pile=armoury.pile[1:])

    def reveals(self) -> bool:
        return bool(self.card.name)


@event("weapon.received", Armoury, seen_by=ITS_SEAT, silent=True)
class Received(Event):
    seat: Seat
    card: Weapon

    def apply(self, armoury: Armoury) -> Armoury:
        return armoury.plus(self.seat, self.card)

    def reveals(self) -> bool:
        return True


@event("weapon.released", Armoury, seen_by=ITS_SEAT, silent=True)
class Released(Event):
    """Out of a hand: to be discarded, handed over or put face down."""

    seat: Seat
    card: Weapon

    def apply(self, armoury: Armoury) -> Armoury:
        return armoury.minus(self.seat, self.card)


@event("weapon.discarded", Armoury, seen_by=NOBODY, silent=True)
class Discarded(Event):
    cards: tuple[Weapon, ...]

    def apply(self, armoury: Armoury) -> Armoury:
        return armoury if armoury.real else replace(armoury, discards=armoury.discards + self.cards)


@event("weapon.shuffled", seen_by=EVERYONE)
class Shuffled(Event):
    pass


@event("weapon.drew", seen_by=EVERYONE)
class Drew(Event):
    seat: Seat


@event("weapon.none-left", seen_by=EVERYONE)
class NoneLeft(Event):
    seat: Seat


@event("weapon.missed", seen_by=EVERYONE)
class Missed(Event):
    """Its player was skipped, and nobody else may see a real card for them."""

    seat: Seat


@event("weapon.lost", seen_by=EVERYONE)
class Lost(Event):
    seat: Seat


@event("weapon.passed", seen_by=EVERYONE)
class Passed(Event):
    seat: Seat
    to: Seat
