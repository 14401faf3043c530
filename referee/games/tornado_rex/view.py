"""What a phone is shown. Only the order of the deck is secret."""

from msgspec.structs import asdict

from referee.games.tornado_rex.deck import CARDS, Deck
from referee.games.tornado_rex.mountain import Mountain
from referee.rules import Object, Seat, Setup, State, Viewer


def view(state: State, viewer: Viewer) -> Object:
    mountain, deck = state[Mountain], state[Deck]
    return {
        "trail": mountain.trail,
        "caves": list(mountain.caves),
        "colours": state[Setup].colours,
        "hikers": list(map(asdict, mountain.hikers)),
        "card": deck.card,
        "drawn_by": deck.drawn_by,
        "cards_left": len(CARDS) - len(deck.discards),
        "when_to_move": "TR.order",
    }


def progress(state: State) -> dict[Seat, int]:
    hikers = state[Mountain].hikers
    return {
        seat: sum(hiker.space for hiker in hikers if hiker.seat == seat)
        for seat in state[Setup].seats
    }
