"""Letting a gadget release something real: never unasked, never twice and never late."""

from pathlib import Path

from referee.kernel.events import EVERYONE, Event, event
from referee.kernel.prompts import Prompt
from referee.kernel.questions import Pick, option
from referee.kernel.state import Setup
from referee.kernel.table import Table
from referee.kernel.values import DEVICE, Seat
from referee.kernel.words import Phrase, say

WORDS = Path(__file__).parent
GADGET = "gadget"
EXPIRES_MS = 5000

_BY_HAND = option("by-hand", say("release.by-hand"))
_GO_AHEAD = Pick([option("release", say("release.release")), _BY_HAND], preferred="by-hand")
_REPORT = Pick([option(o, say(f"release.ended.{o}")) for o in ("expired", "released", "jammed")])


@event("rex.release", seen_by=EVERYONE)
class ReleaseRequested(Event):
    seat: Seat

    def reveals(self) -> bool:
        return True


@event("rex.release-ended", seen_by=EVERYONE)
class ReleaseEnded(Event):
    outcome: str

    def told(self, setup: Setup) -> Phrase:
        return say(f"release.ended.{self.outcome}")


def release(table: Table, seat: Seat) -> None:
    """Returns once it has been let go, or at once if there is no gadget."""
    if not table.sense(GADGET):
        return
    report_or_hand = [
        Prompt(DEVICE, say("release.report"), _REPORT, timeout_ms=EXPIRES_MS),
        Prompt(seat, say("release.waiting"), Pick([_BY_HAND]), physical=True),
    ]
    while table.ask(seat, say("release.go-ahead"), _GO_AHEAD, physical=True) == "release":
        table.emit(ReleaseRequested(seat))
        _, outcome = next(table.answers(lambda: report_or_hand))
        table.emit(ReleaseEnded(outcome))
        if outcome in ("released", "by-hand"):
            return
    table.emit(ReleaseEnded("by-hand"))
