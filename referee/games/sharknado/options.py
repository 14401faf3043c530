"""What a table chooses."""

from typing import Any

from marshmallow import post_load, validates_schema

from referee.games.sharknado.rosters.samples import sample_forces
from referee.games.sharknado.shared.storm import FUNNEL_DRAG, FUNNEL_SIZE, SHARK_FACE, StormOptions
from referee.rules import Object, Setup, State, TableOptions, choice, invalid, number, switch

# The smallest map has a square for every figure of four full forces, beside the largest funnel.
SHORTEST_SIDE, LONGEST_SIDE = 14, 48
_LARGEST_FUNNEL = 6
_MOVERS_SECONDS_ON_A_MAP = 60
PRINTED = {
    "funnel_size": FUNNEL_SIZE,
    "funnel_speed": -FUNNEL_DRAG,
    "storm_round": 1,
    "shark_face": SHARK_FACE,
    "funnel_damage": 1,
}
"""The scenario's value for each option that tunes the storm."""


def tuned(options: Object) -> list[str]:
    """The options that are off their printed value, and so are house rules."""
    return [name for name in PRINTED if options["storm"] and options[name] != PRINTED[name]]


def clause_for(options: Object, name: str, printed: str) -> str:
    return "SN.tuned" if name in tuned(options) else printed


def is_light(state: State) -> bool:
    return bool(state[Setup].options["tracking"] == "light")


def on_a_map(state: State) -> bool:
    """A table that has changed to light tracking still has a `Grid`, which nothing follows."""
    return bool(state[Setup].options["tracking"] == "map")


def storm_is_up(options: Object, round_number: int) -> bool:
    return bool(options["storm"] and round_number >= options["storm_round"])


class _Scenario(TableOptions):
    storm = switch("option.storm", True)
    tracking = choice("option.tracking", "zones", "map", "light")
    solo = switch("option.solo", False)
    points = number("option.points", 500, 50, 5000)
    actions = number("option.actions", None, 1, 50)
    pushing = switch("option.pushing", True)
    rounds = number("option.rounds", None, 1, 200)
    minutes = number("option.minutes", None, 1, 1440)
    map_width = number("option.map-width", None, SHORTEST_SIDE, LONGEST_SIDE)
    map_height = number("option.map-height", 24, SHORTEST_SIDE, LONGEST_SIDE)
    funnel_size = number("option.funnel-size", PRINTED["funnel_size"], 1, _LARGEST_FUNNEL)
    funnel_speed = number("option.funnel-speed", PRINTED["funnel_speed"], -5, 6)
    storm_round = number("option.storm-round", PRINTED["storm_round"], 1, 20)
    shark_face = number("option.shark-face", PRINTED["shark_face"], 2, 6)
    funnel_damage = number("option.funnel-damage", PRINTED["funnel_damage"], 1, 6)


class SharknadoOptions(StormOptions, _Scenario):
    mover_seconds = number("option.mover-seconds", None, 0, 3600)

    @validates_schema
    def check(self, options: Object, **_: Any) -> None:
        if options["solo"] and not options["storm"]:
            raise invalid("solo-needs-storm")

    @post_load
    def fill_in(self, options: Object, **_: Any) -> Object:
        scenario = options["storm"] and not options["solo"]
        usual = {
            "actions": 4 if scenario else max(1, options["points"] // 100),
            "mover_seconds": _MOVERS_SECONDS_ON_A_MAP if options["tracking"] == "map" else 0,
        }
        blanks = {name: value for name, value in usual.items() if options[name] is None}
        return options | blanks | {"content": {"samples": sample_forces()}}
