"""One attack, a shark's or a figure's: which dice it needs, and what they come to."""

from typing import Literal, TypeAlias

from referee.games.sharknado.events import About
from referee.games.sharknado.figures import Figure
from referee.games.sharknado.grid import Square
from referee.games.sharknado.shared.dice_form import Faces
from referee.games.sharknado.shared.storm import AttackRoll
from referee.rules import EVERYONE, Event, Phrase, Setup, Value, event, replace, say

Outcome: TypeAlias = Literal["shape-change", "fumble", "miss", "evaded", "hit", "ask", "unsure"]
Call: TypeAlias = Literal["miss", "hit", "doubles", "critical", "fumble"]

_SAVES_ON = 5
_HIGHEST_FACE = 6
_COMBAT_REFLEXES = 2


class Attack(Value):
    target: str
    attacker: str | None
    """None for a shark."""
    origin: Square | None
    attack: int | None
    """None if it always hits."""
    damage: int | None = None
    """None for Blades/Claws/Fangs, where a die takes its place."""
    close: bool = True
    dice: dict[str, Faces] = {}  # noqa: RUF012 (msgspec copies it)
    conceded: bool = False
    """The target's owner says that it hit, whatever the referee's dial shows."""
    called: Call | None = None
    """What real dice came to, where nobody entered their faces."""
    verdict: str | None = None
    """What the table says that a bite did, whatever its dice: "none", the clicks, or "ko"."""
    knocked: str = "back"
    """What a bite's doubles did to a figure that the referee cannot follow."""

    @property
    def roll(self) -> AttackRoll | None:
        return AttackRoll(self.dice["attack"]) if "attack" in self.dice else None

    @property
    def critical(self) -> bool:
        return self.called == "critical" or bool(self.roll and self.roll.critical)

    @property
    def doubles(self) -> bool:
        return self.called in ("doubles", "critical") or bool(self.roll and self.roll.doubles)

    @property
    def known_to_hit(self) -> bool:
        return self.conceded or self.critical or self.called in ("hit", "doubles")

    def saved_by(self, power: str) -> bool:
        return power in self.dice and self.dice[power][0] >= _SAVES_ON


@event("sn.ruling", seen_by=EVERYONE)
class Ruling(About):
    """What the dice come to, until the target's owner confirms it or somebody has one rerolled."""

    bite: bool
    outcome: Outcome
    total: int | None
    defense: int | None
    critical: bool
    dealt: int = 0
    taken: int = 0
    called: bool = False
    """The table said whether it hit, so there is no total to tell."""

    def told(self, setup: Setup) -> Phrase:
        outcome = "reduced" if self.taken < self.dealt else self.outcome
        result = self.worded(f"sn.outcome.{outcome}")
        if self.called:
            unrolled = f"sn.outcome.{'critical-' * self.critical}unrolled"
            result = self.worded(unrolled) if outcome == "ask" else result
            return say("sn.ruling-unrolled", strike=self.worded("sn.strike.bite"), result=result)
        striker = "attack" if not self.bite else "bite" if self.total is None else "rolled-bite"
        strike = self.worded(f"sn.strike.{striker}", attack=setup.options["shark_attack"])
        rolled = "sure" if self.total is None else "open" if self.defense is None else "against"
        roll = self.worded(f"sn.roll.{'critical' if self.critical else rolled}")
        if self.outcome == "shape-change":
            return say("sn.ruling-unrolled", strike=strike, result=result)
        return say("sn.ruling", strike=strike, roll=roll, result=result)


class Row(Value):
    """One bite on the sheet, as it would go after those above it."""

    id: str
    attack: Attack
    ruling: Ruling | None
    """None while it needs dice."""
    verdict: str | None
    """None where only the real dial knows."""
    needs: tuple[str, ...] = ()
    hits_on: int | None = None


class Combat(Value):
    blow: Attack | None = None
    bites: dict[str, Attack] = {}  # noqa: RUF012
    """All that was rolled or said in this storm, so that a bite that comes back keeps its dice."""
    sheet: tuple[Row, ...] = ()


@event("sn.blow", Combat, seen_by=EVERYONE, silent=True)
class AttackBegan(Event):
    blow: Attack

    def apply(self, combat: Combat) -> Combat:
        return Combat(self.blow)


@event("sn.blow-dice", Combat, seen_by=EVERYONE, silent=True)
class AttackRolled(Event):
    dice: dict[str, Faces]

    def apply(self, combat: Combat) -> Combat:
        assert combat.blow
        return Combat(replace(combat.blow, dice=combat.blow.dice | self.dice))


@event("sn.blow-conceded", Combat, seen_by=EVERYONE)
class AttackConceded(Event):
    def apply(self, combat: Combat) -> Combat:
        assert combat.blow
        return Combat(replace(combat.blow, conceded=True))


@event("sn.bite-called", Combat, seen_by=EVERYONE, silent=True)
class BiteCalled(Event):
    """In logs from before the sheet of bites."""

    call: Call

    def apply(self, combat: Combat) -> Combat:
        assert combat.blow
        return Combat(replace(combat.blow, called=self.call))


@event("sn.blow-ended", Combat, seen_by=EVERYONE, silent=True)
class AttackEnded(Event):
    def apply(self, combat: Combat) -> Combat:
        return Combat()


@event("sn.bite-changed", Combat, seen_by=EVERYONE, silent=True)
class BiteChanged(Event):
    id: str
    attack: Attack

    def apply(self, combat: Combat) -> Combat:
        return replace(combat, bites=combat.bites | {self.id: self.attack})


@event("sn.sheet", Combat, seen_by=EVERYONE, silent=True)
class SheetDrawn(Event):
    rows: tuple[Row, ...]

    def apply(self, combat: Combat) -> Combat:
        return Combat(None, combat.bites | {row.id: row.attack for row in self.rows}, self.rows)


def dice_needed(attack: Attack, target: Figure) -> list[str]:
    """The next dice to roll together. None is rolled that an earlier one has made pointless."""

    def unrolled(*dice: str) -> list[str]:
        return [die for die in dice if die not in attack.dice and _applies(die, attack, target)]

    if unrolled("shape_change"):
        return ["shape_change"]
    if _stopped(attack, target):
        return []
    if target.dial and unrolled("attack"):
        return ["attack"]
    if not target.dial and _awaits_its_owner(attack):
        return []
    return unrolled("attack", "damage", "super_senses", "impervious")


def _awaits_its_owner(attack: Attack) -> bool:
    """With real dice and no dial, only the owner can say if there is any damage to roll for."""
    return (
        attack.damage is None and "damage" not in attack.dice and bool(attack.roll or attack.called)
    )


def rule_on(attack: Attack, target: Figure) -> Ruling:
    """Once no dice are needed."""
    roll = attack.roll
    total = roll.total(attack.attack) if roll and attack.attack is not None else None
    outcome = _stopped(attack, target) or ("hit" if target.dial else "ask")
    if (
        outcome == "hit"
        and attack.saved_by("super_senses")
        and not (attack.critical or attack.conceded)
    ):
        outcome = "evaded"
    ruling = Ruling(
        target.id,
        target.name,
        attack.attacker is None,
        outcome,
        total,
        defense_of(attack, target),
        attack.critical,
        called=attack.called is not None,
    )
    if outcome not in ("hit", "ask"):
        return ruling
    if _awaits_its_owner(attack):
        if not attack.known_to_hit:
            return replace(ruling, outcome="unsure")
        most = _HIGHEST_FACE + attack.critical
        return replace(ruling, dealt=most, taken=most, called=True)
    dealt = (attack.dice["damage"][0] if attack.damage is None else attack.damage) + attack.critical
    return replace(ruling, dealt=dealt, taken=reduced(dealt, target, attack.saved_by("impervious")))


def _applies(die: str, attack: Attack, target: Figure) -> bool:
    match die:
        case "attack":
            return attack.attack is not None and not attack.called
        case "damage":
            return attack.damage is None
        case "super_senses" if attack.critical or attack.conceded:
            return False
    return die in target.powers


def _stopped(attack: Attack, target: Figure) -> Outcome | None:
    roll, defense = attack.roll, defense_of(attack, target)
    if attack.saved_by("shape_change") and not attack.conceded:
        return "shape-change"
    if attack.called in ("miss", "fumble"):
        return "miss" if attack.called == "miss" else "fumble"
    if roll is None or attack.attack is None:
        return None
    if roll.fumble:
        return "fumble"
    return (
        None if defense is None or attack.conceded or roll.hits(attack.attack, defense) else "miss"
    )


def defense_of(attack: Attack, target: Figure) -> int | None:
    if click := target.click:
        return click.defense + _COMBAT_REFLEXES * (
            attack.close and "combat_reflexes" in click.powers
        )
    return None


def reduced(dealt: int, target: Figure, impervious_roll_saves: bool = False) -> int:
    """The damage taken. One reducer a hit: the best that the figure has."""
    reducers = {
        "toughness": 1,
        "invulnerability": 2,
        "impervious": dealt if impervious_roll_saves else 2,
        "invincible": (dealt + 1) // 2,
    }
    return max(0, dealt - max((reducers.get(power, 0) for power in target.powers), default=0))
