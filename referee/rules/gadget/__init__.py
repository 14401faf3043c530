"""Letting a gadget release something real: never unasked, never twice and never late."""

from pathlib import Path

from referee.core.values import DEVICE, Seat
from referee.core.wording import Phrase, load_words, say
from referee.rules.events import EVERYONE, Event, event
from referee.rules.prompts import Prompt
from referee.rules.questions import Pick, option
from referee.rules.setup import Setup
from referee.rules.table import Table

RELEASE_WORDS = load_words(Path(__file__).parent)
"""They name nothing, so they suit any game until it has its own."""

GADGET = "gadget"
GO_AHEAD = "release.go-ahead"
SENT = "sent"
"""The command has reached a gadget that cannot report."""
FAILED = "failed"
"""The command was not sent, or the call that carried it went wrong."""
WITHDRAWN = "withdrawn"
"""A rewind has gone back to the wait for a command, which is never sent again."""
GONE = ("released", SENT)
EXPIRES_MS = 5000
"""On the wall clock: after this, a command is handed to nobody."""
REPORT_MS = EXPIRES_MS + 2000
"""On the game clock. A gadget that got its command at the last moment still has to move."""

_GO_AHEAD = Pick(
    [option("release", say("release.release")), option("by-hand", say("release.by-hand"))],
    preferred="by-hand",
)
_OUTCOMES = ("expired", "released", "jammed", SENT, WITHDRAWN, FAILED)
_REPORT = Pick([option(each, say(f"release.ended.{each}")) for each in _OUTCOMES])
_CARRY_ON = Pick([option("by-hand", say("release.carry-on"))])


# Their names are from the first game that had a gadget, and every log and webhook has them.


@event("rex.due", seen_by=EVERYONE, silent=True)
class ReleaseDue(Event):
    """The game calls for a release, whether by a gadget, by hand or only in the app.

    Emit it first, so that webhooks and Home Assistant can give warning.
    """

    seat: Seat


@event("rex.release", seen_by=EVERYONE)
class ReleaseRequested(Event):
    """A person has given the go-ahead, so a gadget should move now."""

    seat: Seat

    def reveals(self) -> bool:
        return True


@event("rex.release-ended", seen_by=EVERYONE)
class ReleaseEnded(Event):
    """Its `outcome` is released, sent, jammed, failed, expired, withdrawn or by-hand."""

    outcome: str

    def told(self, setup: Setup) -> Phrase:
        return say(f"release.ended.{self.outcome}")


def release(table: Table, seat: Seat) -> str | None:
    """Asks that seat for the go-ahead, and waits until the gadget has moved or a person has.

    It gives "released", "by-hand", or "sent" if the gadget cannot report. With no gadget nobody is
    asked anything, and it gives None. The game must say what it `releases`.
    """
    if not table.can_release:
        raise TypeError("say what the gadget lets go, as in Game(releases='the trapdoor')")
    if not table.sense(GADGET):
        return None
    report_or_hand = [
        Prompt(DEVICE, say("release.report"), _REPORT, timeout_ms=REPORT_MS, acts=True),
        Prompt(seat, say("release.waiting"), _CARRY_ON, physical=True, acts=True),
    ]
    while table.ask(seat, say(GO_AHEAD), _GO_AHEAD, physical=True, acts=True) == "release":
        table.emit(ReleaseRequested(seat))
        _, outcome = next(table.answers(lambda: report_or_hand))
        table.emit(ReleaseEnded(outcome))
        if outcome in (*GONE, "by-hand"):
            return str(outcome)
    table.emit(ReleaseEnded("by-hand"))
    return "by-hand"
