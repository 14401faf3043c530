"""The trail, its caves and the hikers, and what can happen to them."""

from typing import Any, Literal

from referee.rules import EVERYONE, Event, Phrase, Seat, Setup, Value, event, replace, say

BASE_CAMP = 0


class Hiker(Value):
    id: str
    seat: Seat
    space: int = BASE_CAMP
    cave: bool = False
    down: bool = False

    @classmethod
    def pair(cls, seat: Seat, colour: str) -> list["Hiker"]:
        return [cls(f"{colour}-{n}", seat) for n in (1, 2)]


class Mountain(Value):
    trail: int
    caves: tuple[int, ...]
    hikers: tuple[Hiker, ...]
    resting: tuple[Seat, ...] = ()
    """Those who sit out. Nothing can touch their hikers."""

    @classmethod
    def set_up(cls, setup: Setup) -> "Mountain":
        tracked = setup.seats if setup.options["tracking"] == "full" else ()
        hikers = (hiker for seat in tracked for hiker in Hiker.pair(seat, setup.colours[seat]))
        return cls(setup.options["trail"], tuple(setup.options["caves"]), tuple(hikers))

    @property
    def lookout(self) -> int:
        return self.trail + 1

    def hiker(self, name: str) -> Hiker:
        for hiker in self.hikers:
            if hiker.id == name:
                return hiker
        raise LookupError(name)

    def climbing(self, seat: Seat) -> list[Hiker]:
        """The player's hikers who are not yet on Lookout Point."""
        return [each for each in self.hikers if each.seat == seat and each.space <= self.trail]

    def on_trail(self) -> list[Hiker]:
        """Those in caves included, but not those who are resting."""
        out = (hiker for hiker in self.hikers if BASE_CAMP < hiker.space <= self.trail)
        return [hiker for hiker in out if hiker.seat not in self.resting]

    def which(self, name: str) -> Literal["front", "rear", "cave", "either"]:
        """How a player tells a hiker from their other one. One at the top is out of the race."""
        hiker = other = self.hiker(name)
        for each in self.hikers:
            if each.seat == hiker.seat and each.id != name and each.space <= self.trail:
                other = each
        if other.space == hiker.space:
            return "cave" if hiker.cave and not other.cave else "either"
        return "front" if hiker.space > other.space else "rear"

    def cave_is_free(self, space: int, leaving: tuple[Hiker, ...] = ()) -> bool:
        return space in self.caves and not any(
            hiker.cave and hiker.space == space and hiker not in leaving for hiker in self.hikers
        )

    def with_hiker(self, name: str, **changes: Any) -> "Mountain":
        hikers = [replace(each, **changes) if each.id == name else each for each in self.hikers]
        return Mountain(self.trail, self.caves, tuple(hikers), self.resting)

    def place(self, space: int, cave: bool = False) -> Phrase:
        if space == BASE_CAMP:
            return say("tr.place.base-camp")
        if space == self.lookout:
            return say("tr.place.lookout")
        return say("tr.place.cave" if cave else "tr.place.space", space=space)


@event("tr.moved", Mountain, seen_by=EVERYONE)
class Moved(Event):
    """A hiker who is moved is also stood up."""

    hiker: str
    seat: Seat
    start: int
    to: int
    cave: bool
    home: bool
    how: Literal["climb", "back", "switch", "copter"]

    @property
    def ducks_in(self) -> bool:
        return self.cave and self.how != "switch"

    def apply(self, mountain: Mountain) -> Mountain:
        return mountain.with_hiker(self.hiker, space=self.to, cave=self.cave, down=False)

    def told(self, setup: Setup) -> Phrase:
        # The trail can be recounted in mid-game, so the event itself says where its top was.
        place = Mountain(self.to - 1 if self.home else max(self.start, self.to), (), ()).place
        start, to = place(self.start), place(self.to, self.cave)
        return say(f"tr.moved.{self.how}", seat=self.seat, start=start, to=to)


@event("tr.stood-up", Mountain, seen_by=EVERYONE)
class StoodUp(Event):
    hiker: str
    seat: Seat
    space: int

    def apply(self, mountain: Mountain) -> Mountain:
        return mountain.with_hiker(self.hiker, down=False)


@event("tr.knocked", Mountain, seen_by=EVERYONE)
class Knocked(Event):
    """Down on the trail, or off it and back on their feet in Base Camp."""

    hiker: str
    seat: Seat
    start: int
    to: int

    def apply(self, mountain: Mountain) -> Mountain:
        return mountain.with_hiker(self.hiker, space=self.to, cave=False, down=self.to != BASE_CAMP)

    def told(self, setup: Setup) -> Phrase:
        how = "off" if self.to == BASE_CAMP else "down" if self.to == self.start else "along"
        return say(f"tr.knocked.{how}", seat=self.seat, start=self.start, to=self.to)
