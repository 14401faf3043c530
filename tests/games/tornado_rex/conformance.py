from collections import Counter

from referee.core.values import replace
from referee.games.tornado_rex.deck import Deck
from referee.games.tornado_rex.mountain import Mountain
from referee.rules.setup import Setup
from referee.testing import Case

SHORT = {"trail": 14, "caves": [3, 7, 8]}
CASES = [
    Case("simulated", 4, {"rex": "simulated"}),
    Case("all-real", 3, {"cards": "real", **SHORT}),
    Case("gadget", 2, SHORT, senses=("gadget",)),
    Case("alone", 1, {"rex": "simulated", **SHORT}),
    Case("light", 2, {"tracking": "light", "rex": "simulated"}),
]

PRINTED_DECK = {"move-1": 6, "move-10": 6, "split-8": 6, "rex": 8} | dict.fromkeys(
    ["move-3", "move-4", "move-7", "back-5", "switch-11", "copter"], 5
)


def check(state):
    setup, mountain, deck = state[Setup], state[Mountain], state[Deck]
    if setup.options["tracking"] == "full":
        assert Counter(each.seat for each in mountain.hikers) == dict.fromkeys(setup.seats, 2)
    for hiker in mountain.hikers:
        assert 0 <= hiker.space <= mountain.trail + 1
        assert not hiker.down or (1 <= hiker.space <= mountain.trail and not hiker.cave)
    sheltered = [hiker.space for hiker in mountain.hikers if hiker.cave]
    assert len(sheltered) == len(set(sheltered))
    assert set(sheltered) <= set(mountain.caves)
    if setup.options["cards"] == "app" and deck.card:
        assert Counter(deck.pile + deck.discards) == PRINTED_DECK


def with_other_secrets(state, seat, rng):
    deck = state[Deck]
    return [replace(deck, pile=tuple(rng.sample(deck.pile, len(deck.pile))))]
