"""People who come late, leave early, or would rather the referee followed less."""

from referee.core.values import Seat, replace
from referee.rules.events import EVERYONE, Event, event
from referee.rules.flow import Input
from referee.rules.setup import Setup

TRACKING, LIGHT = "tracking", "light"


@event("game.lined-up", seen_by=EVERYONE, silent=True)
class LinedUp(Input, omit_defaults=True):
    """The table as it now is. No rewind changes that, so the game is told again after one."""

    seats: tuple[Seat, ...]
    out: tuple[Seat, ...]
    colours: dict[Seat, str]
    light: bool
    conceded: tuple[Seat, ...] = ()

    def applied_to(self, setup: Setup) -> Setup:
        options = setup.options | {TRACKING: LIGHT} if self.light else setup.options
        setup = replace(setup, seats=self.seats, out=self.out, conceded=self.conceded)
        return replace(setup, colours=self.colours, options=options)


@event("game.set-up", Setup, seen_by=EVERYONE, silent=True)
class SetUpAgain(Event):
    to: LinedUp

    def apply(self, setup: Setup) -> Setup:
        return self.to.applied_to(setup)
