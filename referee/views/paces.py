"""Slow, normal or quick: one choice for every option that is a wait."""

from referee.core.values import Json, Object
from referee.core.wording import Formatter, say

BOT_MS = "bot_ms"
_USUAL_BOT_MS = 1200
_PACES = {"slow": (2.5, 2), "normal": (1, 1), "quick": (0.3, 1)}
"""Times the usual: the referee's own pauses, and the time that a person is allowed."""


def is_a_wait(option: str) -> bool:
    """The turn clock is a rule that a table chooses, and no part of its pace."""
    return option.endswith(("_ms", "_seconds")) and option != "turn_seconds"


def paces(described: Object, formatter: Formatter) -> list[Object]:
    """A wait with no usual length is left for its game to work out."""
    waits = {
        name: about
        for name, about in described.items()
        if is_a_wait(name) and (name == BOT_MS or about["default"] is not None)
    }
    return [
        {
            "value": pace,
            "label": formatter(say(f"pace.{pace}")),
            "options": {
                name: _scaled(about, pause if name.endswith("_ms") else allowed)
                for name, about in waits.items()
            },
        }
        for pace, (pause, allowed) in _PACES.items()
    ]


def _scaled(about: Object, times: float) -> Json:
    if times == 1:
        return about["default"]
    length = round(times * (_USUAL_BOT_MS if about["default"] is None else about["default"]))
    return max(about.get("min") or 0, min(about.get("max") or length, length))
