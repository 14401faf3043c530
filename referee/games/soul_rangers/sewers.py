"""The Keystones and the players' pieces. The board has no fixed map, so nothing has a position."""

from typing import Any, Literal, TypeAlias

import msgspec

from referee.rules import EVERYONE, Event, Phrase, Seat, Setup, State, Value, event, replace, say

COLOURS = ("purple", "yellow", "orange", "blue", "red", "green")

Place: TypeAlias = Literal["slab", "grunt", "board"]


def is_light(state: State) -> bool:
    """Whether the table keeps its own pieces, so that nothing below is up to date."""
    return state[Setup].options.get("tracking") == "light"


class Keystone(Value):
    colour: str
    place: Place
    seat: Seat | None = None
    """Whose Slab or Grunt."""


class Ranger(Value):
    name: str
    colour: str
    powers: dict[str, str]
    """By the colour that earns each."""


class Player(Value):
    ranger: str | None = None
    """None while they are a Numbskull."""
    home: bool = False
    grunt: bool = False
    """It has been put on its Skull, though it may now be frozen or kidnapped."""
    captor: Seat | None = None


class Sewers(Value):
    rangers: dict[str, Ranger]
    players: dict[Seat, Player]
    keystones: tuple[Keystone, ...]
    filthiest: Seat | None = None
    arrivals: tuple[Seat, ...] = ()
    """A seat for each promotion and homecoming in play. What either brings starts next turn."""
    coloured: tuple[str, ...] = ()
    """The Rangers whose segments began coloured side up. Any may have, until somebody says."""

    @classmethod
    def set_up(cls, setup: Setup) -> "Sewers":
        rangers = msgspec.convert(setup.content["rangers"], list[Ranger])
        return cls(
            {ranger.name: ranger for ranger in rangers},
            dict.fromkeys(setup.seats, Player()),
            tuple(Keystone(colour, "slab", seat) for seat in setup.seats for colour in COLOURS),
        )

    def at(self, place: Place, seat: Seat | None = None) -> list[Keystone]:
        return [each for each in self.keystones if each.seat == seat and each.place == place]

    def colours_at(self, place: Place, seat: Seat | None = None) -> list[str]:
        there = {each.colour for each in self.at(place, seat)}
        return [colour for colour in COLOURS if colour in there]

    def ranger_of(self, seat: Seat) -> Ranger | None:
        return self.rangers.get(self.players[seat].ranger or "")

    def free_rangers(self) -> list[Ranger]:
        taken = {player.ranger for player in self.players.values()}
        return [ranger for name, ranger in self.rangers.items() if name not in taken]

    def claimable(self) -> list[Ranger]:
        """The free Rangers whose segments are coloured."""
        free = self.free_rangers()
        return [ranger for ranger in free if ranger.name in self.coloured] or free

    def powers(self, seat: Seat) -> list[str]:
        """A colour's power is theirs exactly while their Slab has none of that colour."""
        ranger = self.ranger_of(seat)
        if ranger is None:
            return []
        held = self.colours_at("slab", seat)
        return [ranger.powers[colour] for colour in COLOURS if colour not in held]

    def power_for(self, seat: Seat, colour: str) -> str | None:
        """The power that getting rid of one Keystone of this colour would win."""
        ranger = self.ranger_of(seat)
        last = self.keystones.count(Keystone(colour, "slab", seat)) == 1
        return ranger.powers[colour] if ranger and last else None

    def with_player(self, seat: Seat, **changes: Any) -> "Sewers":
        return replace(self, players=self.players | {seat: replace(self.players[seat], **changes)})

    def with_arrival(self, seat: Seat) -> "Sewers":
        return replace(self, arrivals=(*self.arrivals, seat))


@event("sr.filthiest", Sewers, seen_by=EVERYONE)
class Filthiest(Event):
    seat: Seat

    def apply(self, sewers: Sewers) -> Sewers:
        return replace(sewers, filthiest=self.seat)


@event("sr.coloured", Sewers, seen_by=EVERYONE)
class Coloured(Event):
    rangers: tuple[str, ...]

    def apply(self, sewers: Sewers) -> Sewers:
        return replace(sewers, coloured=self.rangers)


@event("sr.promoted", Sewers, seen_by=EVERYONE)
class Promoted(Event):
    seat: Seat
    ranger: str | None
    corrected: bool = False
    """It was so already, and the referee had it wrong."""

    def apply(self, sewers: Sewers) -> Sewers:
        sewers = sewers.with_player(self.seat, ranger=self.ranger)
        return sewers if self.corrected else sewers.with_arrival(self.seat)

    def told(self, setup: Setup) -> Phrase:
        key = "sr.recast" if self.corrected else self.wire
        return say(key if self.ranger else "sr.demoted", seat=self.seat, ranger=self.ranger)


@event("sr.keystone", Sewers, seen_by=EVERYONE)
class KeystoneMoved(Event):
    was: Keystone
    now: Keystone

    def apply(self, sewers: Sewers) -> Sewers:
        keystones = list(sewers.keystones)
        keystones[keystones.index(self.was)] = self.now
        return replace(sewers, keystones=tuple(keystones))

    def told(self, setup: Setup) -> Phrase:
        key = f"sr.moved.{self.was.place}-to-{self.now.place}"
        return say(key, colour=self.now.colour, seat=self.was.seat, to=self.now.seat)


@event("sr.power", seen_by=EVERYONE)
class PowerChanged(Event):
    seat: Seat
    power: str
    won: bool

    def told(self, setup: Setup) -> Phrase:
        return say(
            "sr.power-won" if self.won else "sr.power-lost", seat=self.seat, power=self.power
        )


@event("sr.home", Sewers, seen_by=EVERYONE)
class Homed(Event):
    seat: Seat
    home: bool
    corrected: bool = False

    def apply(self, sewers: Sewers) -> Sewers:
        sewers = sewers.with_player(self.seat, home=self.home)
        return sewers.with_arrival(self.seat) if self.home and not self.corrected else sewers

    def told(self, setup: Setup) -> Phrase:
        return say(self.wire if self.home else "sr.not-home", seat=self.seat)


@event("sr.grunt-on-skull", Sewers, seen_by=EVERYONE)
class GruntOnSkull(Event):
    """Put there for the first time, back from a delivery, or set free."""

    seat: Seat

    def apply(self, sewers: Sewers) -> Sewers:
        return sewers.with_player(self.seat, grunt=True, captor=None)


@event("sr.kidnapped", Sewers, seen_by=EVERYONE)
class Kidnapped(Event):
    seat: Seat
    captor: Seat

    def apply(self, sewers: Sewers) -> Sewers:
        return sewers.with_player(self.seat, captor=self.captor)
