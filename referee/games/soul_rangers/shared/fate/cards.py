"""The Fate cards: where each one is, and the events that move them."""

from typing import Literal

import msgspec

from referee.games.soul_rangers.shared.effects import Order
from referee.rules import (
    EVERYONE,
    ITS_SEAT,
    NOBODY,
    Event,
    Phrase,
    Seat,
    Setup,
    Value,
    event,
    quote,
    replace,
    say,
)


class FateCard(Order, kw_only=True):
    title: str
    text: str
    kind: Literal["immediate", "delayed", "secret", "lasting"]
    law: str | None = None


def worded(text: str, seat: Seat | None) -> Phrase:
    """A card's text, with its holder's name for {player}. Any other brace is plain."""
    player = say("just.name", seat=seat) if seat else "…"
    plain = text.replace("{", "{{").replace("}", "}}")
    return quote(plain.replace("{{player}}", "{player}"), player=player)


class Kept(Value):
    """A card in front of a player: held for later, or lasting."""

    seat: Seat
    card: int


class Fate(Value):
    """Everywhere but in `deck`, a card is its place in `deck`."""

    deck: tuple[FateCard, ...]
    real: bool
    pile: tuple[int, ...] = ()
    """Top card first. Always empty when the real cards are used."""
    kept: tuple[Kept, ...] = ()
    """Oldest first."""
    shown: int = 0
    last: "Shown | None" = None

    @classmethod
    def set_up(cls, setup: Setup) -> "Fate":
        deck = msgspec.convert(setup.content["fate"], tuple[FateCard, ...])
        which = setup.options.get("fate_cards", "same")
        return cls(deck, (setup.options["cards"] if which == "same" else which) == "real")

    def in_front_of(self, seat: Seat) -> list[int]:
        return [each.card for each in self.kept if each.seat == seat]


@event("fate.stacked", Fate, seen_by=NOBODY, silent=True)
class Stacked(Event):
    pile: tuple[int, ...]

    def apply(self, fate: Fate) -> Fate:
        return replace(fate, pile=self.pile)


@event("fate.kept", Fate, seen_by=ITS_SEAT, silent=True)
class Took(Event):
    seat: Seat
    card: int
    declared: bool = False

    def apply(self, fate: Fate) -> Fate:
        pile = tuple(card for card in fate.pile if card != self.card)
        return replace(fate, pile=pile, kept=(*fate.kept, Kept(self.seat, self.card)))

    def reveals(self) -> bool:
        return not self.declared


@event("fate.buried", Fate, seen_by=ITS_SEAT, silent=True)
class Buried(Event):
    """To the bottom of the pile, from its top or from in front of the player."""

    seat: Seat
    card: int

    def apply(self, fate: Fate) -> Fate:
        kept = list(fate.kept)
        if Kept(self.seat, self.card) in kept:
            kept.remove(Kept(self.seat, self.card))
        pile = () if fate.real else (*(c for c in fate.pile if c != self.card), self.card)
        return replace(fate, pile=pile, kept=tuple(kept))


@event("fate.shown", Fate, seen_by=EVERYONE)
class Shown(Event):
    seat: Seat
    title: str
    text: str
    how: Literal["immediate", "delayed", "lasting", "played", "no-effect"]
    declared: bool = False
    """A person said that they had drawn this real card."""

    def apply(self, fate: Fate) -> Fate:
        return replace(fate, shown=fate.shown + 1, last=self)

    def told(self, setup: Setup) -> Phrase:
        text = worded(self.text, self.seat)
        return say(f"fate.shown.{self.how}", seat=self.seat, title=self.title, text=text)

    def reveals(self) -> bool:
        return not self.declared


@event("fate.noted", seen_by=EVERYONE)
class Noted(Event):
    """What the table may know of a draw or a card that it is not shown."""

    seat: Seat
    what: Literal["secret", "unknown", "spared", "returned", "missed"]

    def told(self, setup: Setup) -> Phrase:
        return say(f"fate.noted.{self.what}", seat=self.seat)
