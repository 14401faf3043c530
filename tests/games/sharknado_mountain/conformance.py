from collections import Counter
from itertools import product

from referee.games.sharknado_mountain.weather import Weather
from referee.games.soul_rangers.sewers import Sewers
from referee.games.soul_rangers.shared.duels.record import Duels
from referee.games.soul_rangers.shared.fate.cards import Fate
from referee.games.soul_rangers.shared.weapons.cards import Armoury
from referee.rules.setup import Setup
from referee.testing import Case
from tests.games.soul_rangers import conformance as sewers
from tests.games.tornado_rex import conformance as race

SHORT = {"trail": 10, "caves": [3, 8], "seconds": 300, "rex": "simulated"}
REAL = dict.fromkeys(["cards", "rex", "dice", "weapons", "pit"], "real")
SWITCHES = [
    dict(zip(["storm", "tape", "duels"], on, strict=True))
    for on in product([True, False], repeat=3)
]


def named(switches):
    return "+".join(name for name, on in switches.items() if on) or "race-only"


CASES = [
    Case("all-real", 2, SHORT | REAL, senses=("gadget",)),
    *(
        Case(named(switches), players, SHORT | switches)
        for switches, players in zip(SWITCHES, [4, 2, 3, 2, 3, 2, 2, 3], strict=True)
    ),
]


def check(state):
    race.check(state)
    setup, weather, armoury, fate = state[Setup], state[Weather], state[Armoury], state[Fate]
    trail = state[race.Mountain].trail
    if setup.options["storm"]:
        assert 1 <= weather.funnel <= trail - 3
    assert len(weather.sharks) == len(set(weather.sharks))
    assert all(setup.options["storm"] and 1 <= space <= trail for space in weather.sharks)
    assert len(state[Sewers].keystones) == 3 * len(setup.seats) * setup.options["duels"]
    held = [card for hand in armoury.hands.values() for card in hand]
    assert setup.options["duels"] or not held
    if setup.options["weapons"] == "app":
        down = [card for duel in state[Duels].open for card in duel.down.values()]
        cards = [*armoury.pile, *armoury.discards, *held, *down]
        assert Counter(card.rank for card in cards) == dict.fromkeys(range(1, 13), 3)
    fate_cards = sorted([*fate.pile, *(kept.card for kept in fate.kept)])
    assert fate_cards == list(range(len(fate.deck) * setup.options["tape"]))


def with_other_secrets(state, seat, rng):
    return [
        *race.with_other_secrets(state, seat, rng),
        *sewers.with_other_secrets(state, seat, rng),
    ]
