"""Where the round has got to."""

from typing import Literal, TypeAlias

from referee.games.sharknado.figures import Figure, Forces
from referee.games.sharknado.grid import Square
from referee.rules import EVERYONE, Event, Seat, State, Value, event, replace

Stage: TypeAlias = Literal[
    "calm",  # between rounds
    "between",  # between turns
    "opening",
    "acting",
    "resuming",  # a turn that goes on in a new step
    "playing",  # with light tracking, all the players' turns
    "roll-off",
    "funnel",
    "sharks",
    "landing",
    "counting",
    "bites",
]
STORM_STAGES = ("roll-off", "funnel", "sharks", "landing", "counting", "bites")
NO_BITE_YET = (-1, 0)


class Round(Value):
    number: int = 0
    stage: Stage = "calm"
    time_up: bool = False
    player: Seat | None = None
    """Whose turn it is, or last was in this round."""
    actions: int = 0
    begun: frozenset[Seat] = frozenset()
    storm_left_at: Stage | None = None
    """Where the storm was when a correction gave a player their turn back."""
    mover: Seat | None = None
    distance: int = 0
    """How far the funnel must move, once that is rolled."""
    incoming: tuple[str, ...] = ()
    """Figures whose shark has yet to land."""
    last_bite: tuple[int, int] = NO_BITE_YET
    """In logs from before the sheet of bites, the last one that was made."""
    last_acted: Seat | None = None
    """Who last recorded an action or ended a turn."""
    under_way: bool = False
    """The player is known to have begun moving."""
    rolled: dict[str, int] = {}  # noqa: RUF012 (msgspec copies it)
    """How many of the funnel's dice each figure has faced in this round."""
    owing: tuple[str, ...] = ()
    """Figures that turn out to have started this turn nearer to the funnel."""
    new_sharks: dict[str, Square | None] = {}  # noqa: RUF012
    """Who got one in the latest storm, and where it landed."""

    @property
    def storming(self) -> bool:
        return self.stage in STORM_STAGES

    @property
    def in_a_turn(self) -> bool:
        return self.stage in ("opening", "acting", "resuming")

    def protects(self, figure: Figure) -> bool:
        return self.number == 1 and not figure.stirred


def storm_hand(state: State) -> Seat:
    """Who handles the storm's dice and tokens: its mover, or until then the last player left."""
    forces = state[Forces]
    mover = state[Round].mover
    if mover and mover not in forces.sheltered:
        return mover
    return (forces.players_left() or list(forces.points))[-1]


@event("sn.round", Round, seen_by=EVERYONE)
class RoundBegan(Event):
    number: int

    def apply(self, now: Round) -> Round:
        return Round(self.number, "between", last_acted=now.last_acted, new_sharks=now.new_sharks)


@event("sn.round-is", Round, seen_by=EVERYONE)
class RoundCorrected(Event):
    number: int

    def apply(self, now: Round) -> Round:
        return replace(now, number=self.number)


@event("sn.stage", Round, seen_by=EVERYONE, silent=True)
class Staged(Event):
    stage: Stage

    def apply(self, now: Round) -> Round:
        last = now.player if self.stage == "between" else now.last_acted
        return replace(now, stage=self.stage, last_acted=last)


@event("sn.play-reached", Round, seen_by=EVERYONE, silent=True)
class PlayReached(Event):
    """Play has got to this player, or past them; with none, to the start of the round."""

    player: Seat | None
    stage: Stage

    def apply(self, now: Round) -> Round:
        left_at = now.stage if now.storming else now.storm_left_at
        afresh = replace(now, time_up=False, actions=0, storm_left_at=left_at)
        return replace(afresh, stage=self.stage, player=self.player, under_way=False, owing=())


@event("sn.turn-begun", Round, seen_by=EVERYONE, silent=True)
class TurnBegun(Event):
    """The dice that open this player's turn have been rolled, if there were any."""

    player: Seat

    def apply(self, now: Round) -> Round:
        return replace(now, begun=now.begun | {self.player})


@event("sn.actions", Round, seen_by=EVERYONE, silent=True)
class ActionsUsed(Event):
    actions: int

    def apply(self, now: Round) -> Round:
        if not self.actions:
            return replace(now, actions=0)
        return replace(now, actions=self.actions, last_acted=now.player, under_way=True)


@event("sn.storm", Round, seen_by=EVERYONE)
class StormBegan(Event):
    stage: Stage

    def apply(self, now: Round) -> Round:
        return replace(now, stage=self.stage)


@event("sn.mover", Round, seen_by=EVERYONE, silent=True)
class MoverChosen(Event):
    seat: Seat

    def apply(self, now: Round) -> Round:
        return replace(now, mover=self.seat)


@event("sn.distance", Round, seen_by=EVERYONE, silent=True)
class DistanceKnown(Event):
    squares: int

    def apply(self, now: Round) -> Round:
        return replace(now, distance=self.squares)


@event("sn.incoming", Round, seen_by=EVERYONE, silent=True)
class Incoming(Event):
    figures: tuple[str, ...]

    def apply(self, now: Round) -> Round:
        new = dict.fromkeys(self.figures) if now.stage == "sharks" else now.new_sharks
        return replace(now, incoming=self.figures, new_sharks=new)


@event("sn.shark-for", Round, seen_by=EVERYONE, silent=True)
class SharkFor(Event):
    figure: str
    square: Square

    def apply(self, now: Round) -> Round:
        return replace(now, new_sharks=now.new_sharks | {self.figure: self.square})


@event("sn.shark-withdrawn", Round, seen_by=EVERYONE, silent=True)
class SharkWithdrawn(Event):
    figure: str

    def apply(self, now: Round) -> Round:
        new = {each: at for each, at in now.new_sharks.items() if each != self.figure}
        return replace(now, new_sharks=new, incoming=tuple(f for f in now.incoming if f in new))


@event("sn.shark-kept", Round, seen_by=EVERYONE, silent=True)
class SharkKept(SharkWithdrawn):
    """The figure has moved since, so where it is now says nothing about its shark."""


@event("sn.rolls-owed", Round, seen_by=EVERYONE, silent=True)
class RollsOwed(Event):
    figures: tuple[str, ...]

    def apply(self, now: Round) -> Round:
        return replace(now, owing=self.figures)


@event("sn.funnel-faced", Round, seen_by=EVERYONE, silent=True)
class FunnelFaced(Event):
    dice: dict[str, int]

    def apply(self, now: Round) -> Round:
        return replace(now, rolled=now.rolled | self.dice, owing=())


@event("sn.just-moved", Round, seen_by=EVERYONE)
class JustMoved(Event):
    def apply(self, now: Round) -> Round:
        new = {each: at for each, at in now.new_sharks.items() if each not in now.owing}
        return replace(now, new_sharks=new, owing=(), under_way=True, last_acted=now.player)


@event("sn.bite-reached", Round, seen_by=EVERYONE, silent=True)
class BiteReached(Event):
    key: tuple[int, int]

    def apply(self, now: Round) -> Round:
        return replace(now, last_bite=self.key)


def bite_taken_back(now: Round) -> BiteReached:
    """So that whatever now has the last bite's key is the next to bite."""
    return BiteReached((now.last_bite[0], now.last_bite[1] - 1))


@event("sn.storm-passed", Round, seen_by=EVERYONE)
class StormPassed(Event):
    time_up: bool

    def apply(self, now: Round) -> Round:
        calm = Round(now.number, "calm", self.time_up, now.player, now.actions, now.begun)
        return replace(calm, mover=now.mover, last_acted=now.last_acted, new_sharks=now.new_sharks)


@event("sn.round-over", Round, seen_by=EVERYONE, silent=True)
class RoundOver(StormPassed):
    """In a round with no storm."""
