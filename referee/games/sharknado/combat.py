"""Settling a figure's attack: its dice, Probability Control, and the owner's last word."""

from functools import partial

from referee.games.sharknado.actions import finish_action
from referee.games.sharknado.attacks import (
    Attack,
    AttackConceded,
    AttackEnded,
    AttackRolled,
    Combat,
    Ruling,
    dice_needed,
    rule_on,
)
from referee.games.sharknado.damage import hurt, knock_out, turn_the_dial
from referee.games.sharknado.events import noted
from referee.games.sharknado.figures import Cause, Figure, Forces
from referee.games.sharknado.knock_back import knock_back
from referee.games.sharknado.shared.dice_form import Faces, Throw, throw
from referee.games.sharknado.shared.storm import ATTACK_DICE, DAMAGE_DIE
from referee.rules import (
    EVERYONE,
    Event,
    Offer,
    Pick,
    Prompt,
    Roll,
    Seat,
    Setup,
    State,
    Table,
    event,
    option,
    replace,
    rule,
    say,
)

_REROLLABLE = {"attack": ATTACK_DICE, "damage": DAMAGE_DIE}


@event("sn.rerolled", seen_by=EVERYONE)
class Rerolled(Event):
    seat: Seat
    die: str
    was: Faces
    now: Faces


@rule("SN.attack")
def settle_attack(table: Table) -> None:
    """One pass: the dice still needed, or else the verdict. A reroll starts another."""
    attack = table[Combat].blow
    assert attack
    assert attack.attacker
    striker, target = table[Forces][attack.attacker], table[Forces][attack.target]

    def both_stand() -> bool:
        return not (table[Forces][striker.id].ko or table[Forces][target.id].ko)

    def unchanged() -> bool:
        return table[Combat].blow == attack and table[Forces][target.id] == target and both_stand()

    if not both_stand():
        table.emit(AttackEnded())
    elif needed := dice_needed(attack, target):
        throws = {die: throw_of(die, target, striker.seat) for die in needed}
        text = say("sn.ask.attack-dice", name=target.label)
        if thrown := throw(table, striker.seat, text, lambda: throws if unchanged() else {}):
            table.emit(AttackRolled(thrown))
    else:
        ruling = rule_on(attack, target)
        table.emit(ruling)
        verdict = table.ask_if(
            target.seat,
            say("sn.ask.verdict", ruling=ruling.told(table[Setup])),
            lambda: verdicts(ruling, target) if unchanged() else None,
            physical=not target.dial,
            detail={"figure": target.id, "dealt": ruling.dealt, "see": ["SN.powers"]},
        )
        if verdict == "hit":
            table.emit(AttackConceded())
        elif verdict:
            table.emit(AttackEnded())
            if ruling.outcome == "fumble":
                hurt(table, striker.id, 1, "other")
            else:
                carry_out(table, attack, verdict)
            finish_action(table, striker.id)


def throw_of(die: str, target: Figure, striker: Seat | None) -> Throw:
    if die not in _REROLLABLE:
        return Throw(say(f"sn.power.{die}"), die.replace("_", "-"), seat=target.seat)
    dice = replace(_REROLLABLE[die], after="attack") if die == "damage" else _REROLLABLE[die]
    return replace(dice, purpose=die, seat=striker) if striker else dice


def verdicts(ruling: Ruling, target: Figure) -> Pick[str]:
    """With a dial the default is the ruling; without one, that nothing came of it."""
    if ruling.outcome == "fumble":
        return Pick([option("none", say("sn.verdict.go-on"))])
    if ruling.outcome not in ("hit", "ask"):
        return Pick([option("none", say("sn.verdict.go-on")), option("hit", say("sn.verdict.hit"))])
    clicks = [option(str(n), say("sn.verdict.takes", n=n)) for n in range(1, ruling.dealt + 1)]
    none = say("sn.verdict.none" if target.dial else "sn.verdict.missed")
    options = [option("none", none), *clicks, option("ko", say("sn.fate.ko"))]
    if not (target.dial and ruling.taken):
        return Pick(options)
    return Pick(options, "ko" if target.falls_to(ruling.taken) else str(ruling.taken))


def carry_out(table: Table, attack: Attack, verdict: str) -> None:
    target = table[Forces][attack.target]
    cause: Cause = "attack" if attack.attacker else "bite"
    by = table[Forces][attack.attacker].seat if attack.attacker else None
    if verdict == "none":
        table.emit(noted(target, "unharmed"))
    elif verdict == "ko":
        knock_out(table, target.id, cause, by)
    else:
        turn_the_dial(table, target.id, int(verdict), cause, by)
        steady = {"charge", "combat_reflexes"}.intersection(target.powers)
        if attack.doubles and not steady:
            knock_back(table, attack, int(verdict))


def probability_control(state: State, seat: Seat) -> list[Offer]:
    """Whether a figure has it, in range and unused this round, is for the players to know."""
    attack, real = state[Combat].blow, state[Setup].options["dice"] == "real"
    return [
        Offer(
            Prompt(
                seat,
                say(f"sn.ask.reroll-{die}"),
                Roll(seat, "probability-control", dice.dice, real),
                "SN.probability-control",
            ),
            partial(_reroll, seat, die),
        )
        for die, dice in _REROLLABLE.items()
        if attack and die in attack.dice
    ]


def _reroll(seat: Seat, die: str, table: Table, faces: Faces) -> None:
    attack = table[Combat].blow
    assert attack
    table.emit(Rerolled(seat, die, attack.dice[die], faces))
    table.emit(AttackRolled({die: faces}))
