"""Table talk for Sharknado Mountain. Places are written as in Tornado Rex's scenes."""

import json

from referee.core.values import replace
from referee.games.sharknado_mountain import GAME
from referee.games.sharknado_mountain.keystones import COLOUR, held
from referee.games.sharknado_mountain.weather import Weather
from referee.games.soul_rangers.sewers import Keystone, Sewers
from referee.games.soul_rangers.shared.weapons.cards import Armoury, Weapon
from tests.games.tornado_rex.scenes import Climb

OFF = {"storm": False, "tape": False, "duels": False}


class Crossing(Climb):
    """Red is to play, with the real cards. The funnel covers 23 to 26. Every part is off."""

    game = GAME

    def __init__(self, red=(0, 0), yellow=(0, 0), **options):
        super().__init__(red, yellow, **(OFF | {"pace_ms": 0} | options))

    def sharks_on(self, *spaces):
        return self.given(replace(self[Weather], sharks=spaces))

    def holding(self, red, yellow):
        """That many Keystones each. The rest of the six are on the heap."""
        slabs = ["s1"] * red + ["s2"] * yellow
        keystones = [Keystone(COLOUR, "slab", seat) for seat in slabs]
        keystones += [Keystone(COLOUR, "board")] * (6 - len(slabs))
        return self.given(replace(self[Sewers], keystones=tuple(keystones)))

    def armed(self, red=(), yellow=()):
        hands = {"s1": tuple(map(Weapon, red)), "s2": tuple(map(Weapon, yellow))}
        return self.given(replace(self[Armoury], hands=hands))

    def say(self, value=None, seat=None, key=None):
        """Answer, and let the storm's pauses go by."""
        super().say(value, seat, key)
        while self.pass_time(0):
            pass
        return self

    def to_the_storm(self, funnel_die=1, shark_dice=(1, 1, 1, 1)):
        """Neither player can use their card, and Red wins the roll-off."""
        self.rig_dice("roll-off", 6, 6, 1, 1).rig_dice("funnel", funnel_die)
        return self.rig_dice("shark", *shark_dice).draws("copter").draws("copter")

    def keystones(self):
        return tuple(held(self.table.play.state, seat) for seat in self.table.seats)

    def hands(self):
        return tuple(len(hand) for hand in self[Armoury].hands.values())

    @property
    def state(self):
        return self.view()["state"]

    @property
    def sharks(self):
        return [each["space"] for each in self.state["sharks"]]

    @property
    def funnel(self):
        return self.state["funnel"]["lowest"], self.state["funnel"]["highest"]


def pack(*cues, fate=()):
    """Each cue is its time, its target and its effect."""

    def table(entry):
        return "{" + ", ".join(f"{key} = {json.dumps(v)}" for key, v in entry.items()) + "}"

    lines = [
        table({"at": at, "who": who, "do": do, "line": f"Cue {number}."})
        for number, (at, who, do) in enumerate(cues)
    ]
    text = f"cues = [{', '.join(lines)}]\n"
    cards = [table({"title": "A card", "text": "Its text.", **card}) for card in fate]
    return text + (f"fate = [{', '.join(cards)}]" if cards else "")


def taped(red, yellow, *cues, fate=(), **options):
    """With a tape of only these cues, and the real Pit, so that no slips hold up the start."""
    return Crossing(red, yellow, tape=True, pit="real", pack=pack(*cues, fate=fate), **options)
