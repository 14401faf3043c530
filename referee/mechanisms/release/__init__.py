"""Letting a gadget release something real: never unasked, never twice and never late."""

from pathlib import Path

from referee.core.values import DEVICE
from referee.mechanisms.release.events import ReleaseEnded, ReleaseRequested
from referee.rules import Pick, Prompt, Seat, Table, option, say

WORDS = Path(__file__).parent
GADGET = "gadget"
GO_AHEAD = "release.go-ahead"
SUBJECT = "release.subject"
"""The key of the game's word for what is released."""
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


def release(table: Table, seat: Seat) -> str | None:
    """One of `GONE`, or "by-hand". With no gadget nobody is asked anything, and it is None."""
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
