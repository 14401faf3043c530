"""The duels being fought, and how the last one ended."""

from typing import Literal

from referee.games.soul_rangers.shared.weapons.cards import Weapon
from referee.rules import EVERYONE, ITS_SEAT, Event, Phrase, Seat, Setup, Value, event, replace, say


class Duel(Value):
    seats: tuple[Seat, Seat]
    """The challenger, then the defender."""
    down: dict[Seat, Weapon]


class Duels(Value):
    open: tuple[Duel, ...] = ()
    """Weapon duels, innermost last: a cue can start one in the middle of another."""
    fought: int = 0
    last: "Decided | None" = None


@event("duel.began", Duels, seen_by=EVERYONE)
class Began(Event):
    challenger: Seat
    defender: Seat

    def apply(self, duels: Duels) -> Duels:
        return replace(duels, open=(*duels.open, Duel((self.challenger, self.defender), {})))


@event("duel.sealed", Duels, seen_by=ITS_SEAT, silent=True)
class Sealed(Event):
    seat: Seat
    card: Weapon

    def apply(self, duels: Duels) -> Duels:
        *outer, duel = duels.open
        return replace(duels, open=(*outer, Duel(duel.seats, duel.down | {self.seat: self.card})))


@event("duel.face-down", seen_by=EVERYONE)
class FaceDown(Event):
    seat: Seat


@event("duel.called-off", Duels, seen_by=EVERYONE)
class CalledOff(Event):
    def apply(self, duels: Duels) -> Duels:
        return replace(duels, open=duels.open[:-1])


@event("duel.dice", seen_by=EVERYONE)
class DiceChallenge(Event):
    challenger: Seat
    defender: Seat


@event("duel.decided", Duels, seen_by=EVERYONE)
class Decided(Event):
    """Each pair is the challenger's, then the defender's."""

    kind: Literal["weapons", "dice"]
    seats: tuple[Seat, Seat]
    scores: tuple[int, int]
    names: tuple[str, str]
    winner: Seat | None

    def apply(self, duels: Duels) -> Duels:
        still_open = duels.open[:-1] if self.kind == "weapons" else duels.open
        return Duels(still_open, duels.fought + 1, self)

    def told(self, setup: Setup) -> Phrase:
        verdict = say("duel.won", seat=self.winner) if self.winner else say("duel.tied")
        shown = [
            say("duel.shows", seat=seat, card=Weapon(rank, name).label)
            for seat, rank, name in zip(self.seats, self.scores, self.names, strict=True)
        ]
        return say("duel.revealed", shown=shown, verdict=verdict) if self.reveals() else verdict

    def reveals(self) -> bool:
        return self.kind == "weapons"
