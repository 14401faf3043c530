"""What the real mountain can overrule: where a hiker is, the trail's length, and its caves."""

from collections.abc import Callable
from functools import partial

from referee.games.tornado_rex import catch_up
from referee.games.tornado_rex.mountain import BASE_CAMP, Hiker, Mountain
from referee.games.tornado_rex.options import LONGEST_TRAIL
from referee.games.tornado_rex.turn import look_for_a_winner
from referee.rules import (
    EVERYONE,
    Event,
    Fact,
    Field,
    Form,
    Number,
    Numbers,
    Object,
    Phrase,
    Pick,
    Seat,
    Setup,
    State,
    Table,
    because,
    event,
    replace,
    say,
    turn_fact,
)


@event("tr.placed", Mountain, seen_by=EVERYONE)
class Placed(Event, omit_defaults=True):
    hiker: str
    seat: Seat
    space: int
    pose: str
    home: bool = False

    def apply(self, mountain: Mountain) -> Mountain:
        cave, down = self.pose == "cave", self.pose == "down"
        return mountain.with_hiker(self.hiker, space=self.space, cave=cave, down=down)

    def told(self, setup: Setup) -> Phrase:
        place = Mountain(self.space - 1 if self.home else self.space, (), ()).place
        key = "tr.placed-down" if self.pose == "down" else self.wire
        return say(key, seat=self.seat, place=place(self.space, self.pose == "cave"))


@event("tr.recounted", Mountain, seen_by=EVERYONE)
class Recounted(Event):
    """Hikers on Lookout Point stay on it, and one whose cave has gone stands outside."""

    trail: int
    caves: tuple[int, ...]

    def apply(self, mountain: Mountain) -> Mountain:
        hikers = (
            replace(hiker, space=self.trail + 1)
            if hiker.space == mountain.lookout
            else replace(hiker, cave=hiker.cave and hiker.space in self.caves)
            for hiker in mountain.hikers
        )
        return Mountain(self.trail, self.caves, tuple(hikers), mountain.resting)

    def told(self, setup: Setup) -> Phrase:
        return say(
            self.wire if self.caves else "tr.recounted-bare", trail=self.trail, caves=self.caves
        )


def recounted(state: State) -> Object:
    """For a rematch, which is on the same real mountain."""
    return {"trail": state[Mountain].trail, "caves": list(state[Mountain].caves)}


def facts(state: State) -> list[Fact]:
    return [
        *mountain_facts(state[Mountain], look_for_a_winner),
        *([catch_up.fact(state, look_for_a_winner)] if state[Mountain].hikers else []),
        turn_fact(state),
    ]


def mountain_facts(
    mountain: Mountain, after_placing: Callable[[Table], None], shortest: int = 1
) -> list[Fact]:
    """The trail cannot be recounted to less than `shortest`, nor to leave out a hiker."""
    if not mountain.hikers:
        return []
    shortest = max([shortest, *(h.space for h in mountain.hikers if h.space <= mountain.trail)])
    count = {
        "trail": Field(say("tr.fact.trail"), Number(shortest, LONGEST_TRAIL, mountain.trail)),
        "caves": Field(say("tr.fact.caves"), Numbers(1, LONGEST_TRAIL, mountain.caves)),
    }
    return [
        *(_hiker_fact(mountain, hiker, after_placing) for hiker in mountain.hikers),
        Fact("mountain", say("tr.fact.mountain"), Form(count), _recount),
    ]


class _Place(Form):
    def kept_with(self, name: str) -> list[str]:
        return ["pose"]


def _hiker_fact(mountain: Mountain, hiker: Hiker, then: Callable[[Table], None]) -> Fact:
    space = Number(BASE_CAMP, mountain.lookout, hiker.space, name=mountain.place)
    form = {
        "space": Field(say("tr.fact.space"), space),
        "pose": Field(say("tr.fact.pose"), Pick(catch_up.POSES, catch_up.pose_of(hiker))),
    }
    label = say("tr.hiker-at", seat=hiker.seat, place=mountain.place(hiker.space, hiker.cave))
    return Fact(f"hiker.{hiker.id}", label, _Place(form), partial(_place, hiker, then))


def _place(hiker: Hiker, then: Callable[[Table], None], table: Table, found: Object) -> None:
    mountain, space, pose = table[Mountain], found["space"], found["pose"]
    if pose == "cave" and not mountain.cave_is_free(space, leaving=(hiker,)):
        table.refuse(because("no-empty-cave", space=space))
    if space in (BASE_CAMP, mountain.lookout):
        pose = "standing"
    table.emit(Placed(hiker.id, hiker.seat, space, pose, home=space == mountain.lookout))
    then(table)


def _recount(table: Table, count: Object) -> None:
    trail, caves = count["trail"], count["caves"]
    if caves and caves[-1] > trail:
        table.refuse(because("cave-past-trail", space=caves[-1], trail=trail))
    table.emit(Recounted(trail, caves))
