from collections import Counter

from referee.core.values import replace
from referee.games.soul_rangers.sewers import COLOURS, Sewers
from referee.games.soul_rangers.shared.duels.record import Duel, Duels
from referee.games.soul_rangers.shared.fate.cards import Fate
from referee.games.soul_rangers.shared.pit import Pit
from referee.games.soul_rangers.shared.tape.cues import Tape
from referee.games.soul_rangers.shared.weapons.cards import Armoury, Weapon
from referee.rules.setup import Setup
from referee.testing import Case

REAL = {"tape": "real", "dice": "real", "cards": "real", "pit": "real"}
BOOKLET = {"house_kidnap": False, "house_ransom": False}
CASES = [
    Case("short-tape", 6, {"seconds": 600}),
    Case("all-real", 3, {**REAL, "seconds": 900}),
    Case("whole-hour", 2),
    Case("just-dr-mastiff", 4, {"tracking": "light", "seconds": 600}),
    Case("just-the-tape", 2, {"tracking": "light", "tape": "real", "seconds": 120}),
    Case("free-play", 4, {"turns": "free", "seconds": 900}),
    Case("no-board", 3, {"landings": "app", "fate_cards": "app", "seconds": 600, **BOOKLET}),
    Case("real-cards", 2, {"landings": "app", "cards": "real", "pit": "real", **BOOKLET}),
]


def check(state):
    setup, sewers, armoury, fate = state[Setup], state[Sewers], state[Armoury], state[Fate]
    assert Counter(k.colour for k in sewers.keystones) == dict.fromkeys(COLOURS, len(setup.seats))
    assert all((k.place == "board") == (k.seat is None) for k in sewers.keystones)
    rangers = [player.ranger for player in sewers.players.values() if player.ranger]
    assert len(rangers) == len(set(rangers))
    for seat, player in sewers.players.items():
        assert not (player.home and sewers.at("slab", seat))
        if setup.options["house_ransom"]:
            assert not player.captor or "kidnap" in sewers.powers(player.captor)
    if setup.options["cards"] == "app" and setup.options["tracking"] == "full":
        held = [card for hand in armoury.hands.values() for card in hand]
        down = [card for duel in state[Duels].open for card in duel.down.values()]
        cards = [*armoury.pile, *armoury.discards, *held, *down]
        assert Counter(card.rank for card in set(cards)) == dict.fromkeys(range(1, 13), 3)
        assert len(cards) == 36
        assert sorted([*fate.pile, *(kept.card for kept in fate.kept)]) == list(range(20))


def with_other_secrets(state, seat, rng):
    def mixed(things):
        return tuple(rng.sample(things, len(things)))

    def other(owner, card):
        return card if owner == seat else Weapon(rng.randint(1, 12), "Another")

    armoury, duels, fate, pit = state[Armoury], state[Duels], state[Fate], state[Pit]
    hands = {s: tuple(other(s, card) for card in hand) for s, hand in armoury.hands.items()}
    down = [Duel(d.seats, {s: other(s, card) for s, card in d.down.items()}) for d in duels.open]
    secrets = [number for number, card in enumerate(fate.deck) if card.kind == "secret"]
    kept = [
        replace(each, card=rng.choice(secrets))
        if each.seat != seat and each.card in secrets
        else each
        for each in fate.kept
    ]
    return [
        replace(armoury, hands=hands, pile=mixed(armoury.pile), discards=()),
        replace(duels, open=tuple(down)),
        replace(fate, pile=mixed(fate.pile), kept=tuple(kept)),
        replace(pit, slips=dict(zip(pit.slips, mixed([*pit.slips.values()]), strict=True))),
        replace(state[Tape], slots=mixed(state[Tape].slots)),
    ]
