"""Flying sharks: where they land, and whom they bite."""

from referee.games.sharknado.shared import storm
from referee.games.sharknado.shared.dice_form import Faces, Throw, throw
from referee.games.sharknado_mountain.laws import laws
from referee.games.sharknado_mountain.weather import (
    SharkLanded,
    SharksGone,
    Weather,
    in_the_open,
    label,
)
from referee.games.soul_rangers.shared import weapons
from referee.games.soul_rangers.shared.choices import CHOICE_MS
from referee.games.soul_rangers.shared.tape import remarks
from referee.games.soul_rangers.shared.weapons.cards import Armoury, Weapon
from referee.games.tornado_rex.mountain import BASE_CAMP, Hiker, Mountain, Moved
from referee.rules import (
    EVERYONE,
    Event,
    Option,
    Phrase,
    Pick,
    Seat,
    State,
    Table,
    event,
    replace,
    rule,
    say,
)

HIKERS_DEFENSE = 16
SHARK_PROOF_DEFENSE = 19

_BITES_IN_A_RUN = 3
_RUN: Option[Weapon | None] = Option("run", say("sm.run"), None)


@event("sm.no-room", seen_by=EVERYONE)
class NoRoom(Event):
    seat: Seat


@event("sm.missed", seen_by=EVERYONE)
class Missed(Event):
    shark: int
    hiker: str
    seat: Seat


@event("sm.bitten", seen_by=EVERYONE)
class Bitten(Event):
    shark: int
    hiker: str
    seat: Seat


@rule("SM.sharks")
def let_sharks_fly(table: Table, mover: Seat) -> bool:
    """Says whether any did."""

    def targets() -> dict[str, Phrase]:
        zone = table[Weather].zone
        return {h.id: label(h) for h in in_the_open(table.state) if zone(h.space) == "clear"}

    chosen = storm.flying_sharks(table, mover, targets)
    for hiker in chosen:
        land_a_shark(table, mover, hiker)
    return bool(chosen)


@rule("SM.sharks")
def land_a_shark(table: Table, mover: Seat, name: str) -> None:
    hiker = table[Mountain].hiker(name)

    def free() -> list[int]:
        return landings(table.state, table[Mountain].hiker(name))

    def choice() -> Pick[int] | None:
        options = [Option(str(s), say("sm.on-space", space=s), s, {"space": s}) for s in free()]
        return Pick(options) if len(options) > 1 else None

    text, time = say("sm.land", seat=hiker.seat), storm.movers_time(table.options)
    chosen = table.ask_if(mover, text, choice, timeout_ms=time, detail={"hiker": name})
    space = chosen or next(iter(free()), None)
    table.emit(SharkLanded(space) if space else NoRoom(hiker.seat))


def landings(state: State, hiker: Hiker) -> list[int]:
    """The empty trail spaces beside a hiker who is out in the open."""
    exposed = in_the_open(state)
    taken = {*state[Weather].sharks, *(each.space for each in exposed)}
    beside = (hiker.space + 1, hiker.space - 1) if hiker in exposed else ()
    return [s for s in beside if BASE_CAMP < s <= state[Mountain].trail and s not in taken]


def bites(state: State) -> list[tuple[int, str]]:
    """Each shark and neighbour, from the bottom of the trail up."""
    hikers = in_the_open(state)
    return [(s, h.id) for s in state[Weather].sharks for h in hikers if abs(h.space - s) == 1]


@rule("SM.bite")
def let_sharks_bite(table: Table, mover: Seat) -> None:
    """Only those beside it at the start: nobody is chased from one shark into the next."""
    for shark, hiker in bites(table.state):
        if (shark, hiker) in bites(table.state):
            _bite(table, mover, shark, hiker)


def _bite(table: Table, mover: Seat, shark: int, name: str) -> None:
    owner, attack = table[Mountain].hiker(name).seat, storm.shark_attack(table.options)

    def still_on() -> bool:
        return (shark, name) in bites(table.state)

    def roll(seat: Seat, key: str, dice: Throw) -> Faces:
        text = say(key, shark=shark, seat=owner)
        return throw(table, seat, text, lambda: {"dice": dice} if still_on() else {}).get(
            "dice", ()
        )

    if attack is not None:
        rolled = storm.AttackRoll(roll(mover, "sm.roll-bite", storm.ATTACK_DICE))
        if not rolled.faces:
            return
        if not rolled.hits(attack, _defense(table.state, owner)):
            fumbled = SharksGone((shark,), "fumbled")
            table.emit(fumbled if rolled.fumble else Missed(shark, name, owner))
            remarks.count_luck(table, owner, bad=False, run=_BITES_IN_A_RUN)
            return
    table.emit(Bitten(shark, name, owner))
    remarks.count_luck(table, owner, bad=True, run=_BITES_IN_A_RUN)

    def defence() -> Pick[Weapon | None] | None:
        cards = table[Armoury].options(owner)
        return Pick([_RUN, *cards]) if cards and still_on() else None

    text, about = say("sm.fight", shark=shark), {"secret": True, "hiker": name}
    if card := table.ask_if(
        owner, text, defence, clause="SM.fight-back", timeout_ms=CHOICE_MS, detail=about
    ):
        _kill(table, owner, card, shark)
    elif faces := roll(owner, "sm.roll-run", replace(storm.DAMAGE_DIE, seat=owner)):
        drive_back(table, table[Mountain].hiker(name), (faces[0] + 1) // 2)
    storm.let_people_follow(table)


def _defense(state: State, seat: Seat) -> int:
    return SHARK_PROOF_DEFENSE if "shark-proof" in laws(state, seat) else HIKERS_DEFENSE


@rule("SM.fight-back")
def _kill(table: Table, seat: Seat, card: Weapon, shark: int) -> None:
    weapons.lose(table, seat, card)
    table.emit(SharksGone((shark,), "killed"))


def drive_back(table: Table, hiker: Hiker, spaces: int) -> None:
    to = max(BASE_CAMP, hiker.space - spaces)
    table.emit(Moved(hiker.id, hiker.seat, hiker.space, to, cave=False, home=False, how="back"))
