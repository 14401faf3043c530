"""The public events that other systems can hear of: what each means, and the few to offer first."""

import inspect
import re
from collections.abc import Iterable
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path

from referee.core.languages import ENGLISH, Language
from referee.core.messages import Message
from referee.core.refusals import Illegal
from referee.core.values import Value
from referee.core.wording import Formatter, because, joined, load_words, say
from referee.engine.table_events import Opened, Retired
from referee.engine.table_events.devices import WebhookAttached
from referee.registry import GAMES
from referee.rules.cues import CueHeard
from referee.rules.events import EVERYONE, Event, event_types
from referee.rules.flow import GameOver, TurnStarted
from referee.rules.gadget import RELEASE_WORDS, ReleaseDue, ReleaseRequested
from referee.views.entries import UNTOLD

WORDS = load_words(Path(__file__).parent)
NEVER_SENT = frozenset(kind.wire for kind in (Opened, WebhookAttached, *UNTOLD))


class Highlight(Value):
    """A moment that people want to hear of, whichever game's event it is."""

    id: str
    name: str
    label: str
    events: tuple[str, ...]


def public_events() -> dict[str, type[Event]]:
    return {
        wire: kind
        for wire, kind in sorted(event_types().items())
        if kind.audience is EVERYONE and wire not in NEVER_SENT and not issubclass(kind, Retired)
    }


def matching(pattern: str) -> tuple[str, ...]:
    return tuple(wire for wire in public_events() if fnmatchcase(wire, pattern))


def require_known(patterns: Iterable[str]) -> None:
    for pattern in patterns:
        if not matching(pattern):
            close = get_close_matches(pattern, public_events(), 1)
            unknown = because("event-unknown", event=repr(pattern))
            hints = [because("did-you-mean", name=repr(each)) for each in close]
            raise Illegal(joined([unknown, *hints]))


def highlights(language: Language = ENGLISH) -> list[Highlight]:
    formatter = Formatter(WORDS, language=language)
    releasing = [game for game in GAMES.values() if game.releases]
    subjects = {game.formatter(language).label(game.releases) for game in releasing}
    # Webhooks and Home Assistant hear of every table, so no one game's word may stand for others'.
    subject = subjects.pop() if len(subjects) == 1 else None
    events = {
        "turn": (TurnStarted.wire,),
        "due": (ReleaseDue.wire,),
        "release": (ReleaseRequested.wire,),
        "storm": matching("*.storm"),
        "cue": (*matching("tape.cue"), CueHeard.wire),
        "win": (GameOver.wire,),
    }

    def worded(key: str) -> str:
        named = subject and f"highlight.{key}.named" in WORDS
        return formatter(say(f"highlight.{key}{'.named' if named else ''}", subject=subject))

    return [
        Highlight(name, worded(f"{name}.name"), worded(f"{name}.label"), wires)
        for name, wires in events.items()
        if wires
    ]


def description(kind: type[Event]) -> str:
    """From its declaration and its line in the feed, so that any game's events have one."""
    title = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", kind.__name__).capitalize()
    parts = [f"{title}.", " ".join(inspect.cleandoc(kind.__doc__ or "").split())]
    if kind.silent:
        parts.append("It has no line in the feed.")
    elif line := _line_in_feed(kind.wire):
        parts.append(f"In the feed: “{line}”")
    return " ".join(filter(None, parts))


def _line_in_feed(wire: str) -> str | None:
    for words in (RELEASE_WORDS, *(game.words for game in GAMES.values())):
        # An event that is told in several ways keeps them under its name.
        ways = (line for key, line in words.items() if key.startswith(f"{wire}."))
        if line := words.get(wire) or next(ways, None):
            if isinstance(line, Message):
                return line.outline()
            return re.sub(r"\{(\w+):[^}]*\}", r"{\1}", line)
    return None
