"""The funnel and the sharks on a trail, and what can happen to them."""

from referee.games.sharknado.shared.storm import FUNNEL_SIZE, Zone, zone_at
from referee.games.tornado_rex.mountain import Hiker, Mountain
from referee.rules import EVERYONE, Event, Phrase, Seat, Setup, State, Value, event, replace, say

SHORTEST_TRAIL = FUNNEL_SIZE + 1


class Weather(Value):
    funnel: int
    """The lowest space that it covers."""
    sharks: tuple[int, ...] = ()
    """Their spaces, lowest first."""

    @classmethod
    def set_up(cls, setup: Setup) -> "Weather":
        return cls((setup.options["trail"] - FUNNEL_SIZE) // 2 + 1)

    @property
    def top(self) -> int:
        return top_of(self.funnel)

    def zone(self, space: int) -> Zone:
        return zone_at(distance(self.funnel, space))


def top_of(funnel: int) -> int:
    return funnel + FUNNEL_SIZE - 1


def highest_funnel(trail: int) -> int:
    return trail - FUNNEL_SIZE + 1


def distance(funnel: int, space: int) -> int:
    return max(funnel - space, space - top_of(funnel), 0)


def in_the_open(state: State, seat: Seat | None = None) -> list[Hiker]:
    """Those whom the storm can reach, highest first."""
    hikers = (h for h in state[Mountain].on_trail() if not h.cave and seat in (None, h.seat))
    return sorted(hikers, key=lambda hiker: -hiker.space)


def label(hiker: Hiker) -> Phrase:
    return say("sm.hiker-on", seat=hiker.seat, space=hiker.space)


@event("sm.funnel", Weather, seen_by=EVERYONE)
class FunnelMoved(Event):
    lowest: int
    highest: int

    def apply(self, weather: Weather) -> Weather:
        return replace(weather, funnel=self.lowest)


@event("sm.shark", Weather, seen_by=EVERYONE)
class SharkLanded(Event):
    space: int

    def apply(self, weather: Weather) -> Weather:
        return replace(weather, sharks=tuple(sorted([*weather.sharks, self.space])))


@event("sm.sharks-gone", Weather, seen_by=EVERYONE)
class SharksGone(Event):
    spaces: tuple[int, ...]
    why: str

    def apply(self, weather: Weather) -> Weather:
        return replace(weather, sharks=tuple(s for s in weather.sharks if s not in self.spaces))

    def told(self, setup: Setup) -> Phrase:
        return say(f"sm.gone.{self.why}", spaces=self.spaces)
