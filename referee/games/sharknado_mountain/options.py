"""What a table chooses, and which choices cannot go together."""

from pathlib import Path
from typing import Any

from marshmallow import fields, validates_schema

from referee.games.sharknado.shared.storm import FUNNEL_SIZE, StormOptions
from referee.games.sharknado_mountain.orders import VOCABULARY
from referee.games.sharknado_mountain.switches import SWITCHES
from referee.games.sharknado_mountain.weather import SHORTEST_TRAIL
from referee.games.soul_rangers.options import SewerOptions
from referee.games.soul_rangers.shared.boxes import Box
from referee.games.soul_rangers.shared.tape.demands import DemandOptions
from referee.games.soul_rangers.shared.tape.narration import VoiceOptions
from referee.games.tornado_rex.options import MountainOptions
from referee.rules import LONGEST_SECONDS, Object, choice, complaint, invalid, load_words, number

HERE = Path(__file__).parent
PACKS = Box(HERE, VOCABULARY)
load_words(HERE)  # For the complaints below.

_IN_THE_SEWERS = SewerOptions().fields


def _part(title: str, *also_on: str, wrong: str = "true-or-false") -> fields.Boolean:
    return fields.Boolean(
        truthy={True, "on", *also_on},
        falsy={False, "off"},
        load_default=True,
        metadata={"title": title},
        error_messages={"invalid": complaint(wrong)},
    )


class CrossoverOptions(VoiceOptions, DemandOptions, StormOptions, MountainOptions):
    storm = _part("option.storm")
    tape = _part(
        "option.tape",
        "generated",
        wrong="real-tape",
    )
    duels = _part("option.duels")
    seconds = number("option.seconds", None, 20, LONGEST_SECONDS)
    weapons = choice("option.weapons", "app", "real")
    pit = _IN_THE_SEWERS["pit"]
    duel_seconds = _IN_THE_SEWERS["duel_seconds"]
    pack = PACKS

    @validates_schema
    def must_agree(self, options: Object, **_: Any) -> None:
        if options["tracking"] == "light" and (on := [s for s in SWITCHES if options[s]]):
            raise invalid("light-tracking", switches=", ".join(on))
        if options["storm"] and options["trail"] < SHORTEST_TRAIL:
            raise invalid("trail-too-short", size=FUNNEL_SIZE, shortest=SHORTEST_TRAIL)
        if options["pit"] == "real" and not options["tape"]:
            raise invalid("pit-needs-tape", "pit")
        if options["weapons"] == "real" and not options["duels"]:
            raise invalid("weapons-need-duels", "weapons")
