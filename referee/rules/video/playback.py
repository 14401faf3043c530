"""How far the owner's video has got, and what the log says of it."""

from referee.core.values import Seat, Value, replace
from referee.core.wording import Phrase, say
from referee.rules.events import EVERYONE, Event, event
from referee.rules.setup import Setup


class Playback(Value):
    """The part of the state that a `Video` keeps. Leave it out of `initial`."""

    rolling: bool = False
    """It has been counted in."""
    file_ms: int | None = None
    """How long the owner's own file runs, while a screen is playing it."""
    start_ms: int = 0
    """How far into that file the game's clock starts."""
    ask_at_ms: int | None = None
    """When to ask whether it has ended. None while that is being asked."""
    since_ms: int = 0
    """Where it last jumped to."""
    shifted_ms: int = 0
    """How far a person last moved the clock, so that it can be put back."""


@event("tape.screened", Playback, seen_by=EVERYONE)
class Screened(Event):
    """A screen has begun, or ceased, to play the owner's own copy in step with the clock."""

    file_ms: int | None
    start_ms: int = 0

    def apply(self, playback: Playback) -> Playback:
        return replace(playback, file_ms=self.file_ms, start_ms=self.start_ms)

    def told(self, setup: Setup) -> Phrase:
        return say(self.wire if self.file_ms else "tape.unscreened")


@event("tape.synced", Playback, seen_by=EVERYONE)
class Synced(Event):
    seat: Seat
    ms: int
    ask_at_ms: int
    shifted_ms: int = 0

    def apply(self, playback: Playback) -> Playback:
        moved = replace(playback, since_ms=self.ms, shifted_ms=self.shifted_ms)
        return replace(moved, rolling=True, ask_at_ms=self.ask_at_ms)

    def told(self, setup: Setup) -> Phrase:
        key = "tape.counting-in" if self.ms < 0 else self.wire
        return say(key, seat=self.seat, time=on_a_clock(self.ms))

    def reveals(self) -> bool:
        return True  # No rewind moves the clock.


@event("tape.jumped", Playback, seen_by=EVERYONE, silent=True)
class Jumped(Event):
    """The start was marked elsewhere, so the video has jumped while the clock has not."""

    ms: int

    def apply(self, playback: Playback) -> Playback:
        return replace(playback, since_ms=self.ms)


@event("tape.overran", Playback, seen_by=EVERYONE, silent=True)
class Overran(Event):
    ask_at_ms: int | None

    def apply(self, playback: Playback) -> Playback:
        return replace(playback, ask_at_ms=self.ask_at_ms)


@event("tape.confirmed", seen_by=EVERYONE)
class Confirmed(Event):
    seat: Seat


def on_a_clock(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes}:{seconds:02}"
