"""Drawing a card, from the app's deck or the real one."""

from referee.games.tornado_rex.barred import before_the_draw
from referee.games.tornado_rex.mountain import Mountain
from referee.rules import (
    EVERYONE,
    NOBODY,
    Draw,
    Event,
    Pick,
    Seat,
    Table,
    Value,
    event,
    option,
    replace,
    rule,
    say,
)

COPIES = {
    "move-1": 6,
    "move-3": 5,
    "move-4": 5,
    "move-7": 5,
    "move-10": 6,
    "back-5": 5,
    "split-8": 6,
    "switch-11": 5,
    "copter": 5,
    "rex": 8,
}
CARDS = tuple(card for card, copies in COPIES.items() for _ in range(copies))

_TAP_TO_DRAW = Pick([option("draw", say("tr.draw-a-card"))])
_WHICH_CARD = Draw([option(card, say(f"tr.card.{card}")) for card in COPIES])


class Deck(Value):
    pile: tuple[str, ...] = ()
    """Top card first. Always empty when the real cards are used."""
    discards: tuple[str, ...] = ()
    card: str | None = None
    drawn_by: Seat | None = None


@event("tr.shuffled", Deck, seen_by=EVERYONE)
class Shuffled(Event):
    def apply(self, deck: Deck) -> Deck:
        return replace(deck, pile=(), discards=())


@event("tr.stacked", Deck, seen_by=NOBODY, silent=True)
class Stacked(Event):
    pile: tuple[str, ...]

    def apply(self, deck: Deck) -> Deck:
        return replace(deck, pile=self.pile)


@event("tr.miscounted", Deck, seen_by=EVERYONE)
class Miscounted(Event):
    """One more of a card than a deck holds. The count starts again from it."""

    card: str

    def apply(self, deck: Deck) -> Deck:
        return replace(deck, discards=())


@event("tr.drew", Deck, seen_by=EVERYONE)
class Drew(Event):
    seat: Seat
    card: str
    declared: bool

    def apply(self, deck: Deck) -> Deck:
        return Deck(deck.pile[1:], (*deck.discards, self.card), self.card, self.seat)

    def reveals(self) -> bool:
        return not self.declared


@rule("TR.draw")
def draw(table: Table, player: Seat) -> str:
    real = table.options["cards"] == "real"
    card = _real_card(table, player) if real else _top_card(table, player)
    table.emit(Drew(player, card, declared=real))
    return card


def _top_card(table: Table, player: Seat) -> str:
    # In light play a draw ends the last turn, and only a person can see that it is over.
    light = not table[Mountain].hikers
    table.ask(
        player,
        say("tr.draw"),
        _TAP_TO_DRAW,
        physical=light,
        acts=light,
        barred=lambda: before_the_draw(table[Mountain]),
    )
    if not table[Deck].pile:
        clause = "TR.reshuffle" if table[Deck].discards else "TR.deck"
        table.emit(Shuffled(), clause)
        table.emit(Stacked(table.shuffle("deck", CARDS)), clause)
    return table[Deck].pile[0]


def _real_card(table: Table, player: Seat) -> str:
    if len(table[Deck].discards) == len(CARDS):
        table.emit(Shuffled(), "TR.reshuffle")
    card = table.ask(
        player,
        say("tr.which-card"),
        _WHICH_CARD,
        physical=True,
        barred=lambda: before_the_draw(table[Mountain]),
    )
    if table[Deck].discards.count(card) == COPIES[card]:
        table.emit(Miscounted(card), "TR.miscount")
    return card
