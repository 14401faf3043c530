"""The storm's dice, whatever the board: how far it moves, whom it hurts, and its sharks.

A game that uses them mixes `StormOptions` into its options, and loads the dice form's words too.
"""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Literal, TypeAlias

from marshmallow import Schema

from referee.games.sharknado.shared.dice_form import Faces, Throw, throw
from referee.rules import (
    EVERYONE,
    Event,
    Object,
    Phrase,
    Seat,
    Table,
    Value,
    choice,
    event,
    number,
    say,
    switch,
)

WORDS = Path(__file__).parent
Zone: TypeAlias = Literal["inside", "adjacent", "clear"]

FUNNEL_SIZE = 4
FUNNEL_DRAG = 2
"""What is taken from the die for the distance."""
SHARK_FACE = 5
"""The lowest face that brings a shark."""
ATTACK_DICE = Throw(say("storm.attack-dice"), "bite", 2)
DAMAGE_DIE = Throw(say("storm.damage-die"), "bite-damage")

FUNNEL_DICE = {"inside": 2, "adjacent": 1}


class StormOptions(Schema):
    dice = choice("option.dice", "app", "real")
    shark_attack = number("option.shark-attack", 9, 0, 20)
    sharks_always_hit = switch("option.sharks-always-hit", False)
    reroll_fours = switch("option.reroll-fours", False)
    pace_ms = number("option.pace-ms", 1000, 0, 30_000)
    mover_seconds = number("option.mover-seconds", 60, 0, 3600)


@event("storm.distance", seen_by=EVERYONE)
class DistanceRolled(Event):
    seat: Seat
    distance: int


@event("storm.no-sharks", seen_by=EVERYONE)
class NoSharks(Event):
    pass


class Gust(Value):
    """What the funnel's dice do to one piece."""

    face: int

    @property
    def hurts(self) -> bool:
        return self.face >= 5

    @property
    def stuns(self) -> bool:
        return self.face == 6


class AttackRoll(Value):
    faces: Faces

    @property
    def fumble(self) -> bool:
        return self.faces == (1, 1)

    @property
    def critical(self) -> bool:
        return self.faces == (6, 6)

    @property
    def doubles(self) -> bool:
        return self.faces[0] == self.faces[1]

    def total(self, attack: int) -> int:
        return attack + sum(self.faces)

    def hits(self, attack: int, defense: int) -> bool:
        return self.critical or (not self.fumble and self.total(attack) >= defense)


def zone_at(distance: int) -> Zone:
    """By the distance to the nearest part of the funnel."""
    return "inside" if distance == 0 else "adjacent" if distance == 1 else "clear"


def shark_attack(options: Object) -> int | None:
    """None when sharks always hit, and so make no attack roll."""
    return None if options["sharks_always_hit"] else int(options["shark_attack"])


def movers_time(options: Object) -> int | None:
    """The `timeout_ms` of a choice that the mover makes for the storm."""
    return 1000 * options["mover_seconds"] or None


def let_people_follow(table: Table) -> None:
    table.wait(table.options["pace_ms"])


def funnel_distance(table: Table, mover: Seat, drag: int = FUNNEL_DRAG) -> int:
    die = {"die": Throw(say("storm.distance-die"), "funnel", seat=mover)}
    (face,) = throw(table, mover, say("storm.roll-distance"), lambda: die)["die"]
    distance = max(1, face - drag)
    table.emit(DistanceRolled(mover, distance))
    return distance


def flying_sharks(
    table: Table, asker: Seat, pieces: Callable[[], Mapping[str, Phrase]], lowest: int = SHARK_FACE
) -> list[str]:
    """Which of these pieces, given as id and label, get a shark."""
    faces: dict[str, int] = {}
    again: list[str] | None = None
    rerolled = 4 if table.options["reroll_fours"] and lowest > 4 else None
    odds = say("storm.shark-odds" if lowest == SHARK_FACE else "storm.house-odds", face=lowest)

    def throws() -> dict[str, Throw]:
        rolling = (each for each in pieces().items() if again is None or each[0] in again)
        return {piece: Throw(label, "shark") for piece, label in rolling}

    while again != []:
        text = say("storm.reroll-sharks" if again else "storm.roll-sharks", odds=odds)
        thrown = throw(table, asker, text, throws, nothing=say("storm.no-more-sharks"))
        faces |= {piece: face for piece, (face,) in thrown.items()}
        again = [piece for piece in thrown if faces[piece] == rerolled]
    chosen = [piece for piece in pieces() if faces.get(piece, 0) >= lowest]
    if not chosen:
        table.emit(NoSharks())
    return chosen


def funnel_damage(
    table: Table, seat: Seat, pieces: Callable[[], Mapping[str, tuple[Phrase, Zone]]]
) -> dict[str, Gust]:
    """The gust for each piece that the funnel hurts, given each piece's label and zone.

    If any is exposed this asks before it changes anything, so it can open a turn.
    """

    def throws() -> dict[str, Throw]:
        return {
            piece: Throw(
                say(f"storm.{zone}", piece=label), "funnel-damage", FUNNEL_DICE[zone], seat
            )
            for piece, (label, zone) in pieces().items()
            if zone != "clear"
        }

    text, nothing = say("storm.roll-damage"), say("storm.no-more-damage")
    thrown = throw(table, seat, text, throws, nothing=nothing, wait_for_a_tap=True)
    gusts = {piece: Gust(max(faces)) for piece, faces in thrown.items()}
    return {piece: gust for piece, gust in gusts.items() if gust.hurts}
