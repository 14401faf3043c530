"""What is dropped with a step that a correction ends, so that it is never a silent reroll."""

from collections.abc import Iterable

from referee.rules.chance import Rolled
from referee.rules.events import NOBODY, Record
from referee.rules.flow import Answered, Flow, Input, SetAside


def under_way(step: Iterable[Record], flow: Flow) -> SetAside | None:
    """An alarm or an offer is done with once it has interrupted, so what it showed stays."""
    rolls: list[Rolled] = []
    begun = shown = interrupted = False
    for event in (record.event for record in step):
        if isinstance(event, Input):
            interrupted = not isinstance(event, Answered) or event.how == "offered"
            begun |= isinstance(event, Answered) and event.how == "asked"
        elif isinstance(event, Rolled):
            rolls += [] if interrupted else [event]
        elif event.reveals() and event.audience is not NOBODY:
            shown |= not interrupted
    if rolls:
        return SetAside(rolls[-1].seat, tuple(face for each in rolls for face in each.faces))
    return SetAside(flow.seat, (), shown) if flow.seat and (begun or shown) else None
