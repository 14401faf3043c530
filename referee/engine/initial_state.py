"""A game's first state, as the log keeps it, so that opening a log sets nothing up again."""

from collections.abc import Iterable, Iterator

import msgspec

from referee.core.refusals import Unreadable
from referee.core.values import Value
from referee.core.wording import because
from referee.rules.events import event_types
from referee.rules.game import Game
from referee.rules.setup import Setup
from referee.rules.video.playback import Screened


def record_parts(game: Game, setup: Setup) -> dict[str, str]:
    """Each part goes under the name of an event that changes it, since those are never renamed."""
    names = {kind.changes: wire for wire, kind in event_types(game.package).items()}
    # As text, since the hash of a log does not cover the order of an object's keys.
    return {
        names.get(type(part), type(part).__name__): msgspec.json.encode(part).decode()
        for part in game.initial(setup)
    }


def read_parts(game: Game, setup: Setup, recorded: dict[str, str] | None) -> Iterable[Value]:
    if recorded is None:
        return (game.format_1_initial or game.initial)(setup)
    return [
        msgspec.json.decode(part, type=_part_named(name, game)) for name, part in recorded.items()
    ]


def _part_named(name: str, game: Game) -> type[Value]:
    changing = event_types(game.package).get(name)
    if changing is Screened:
        # Release 1.1 kept Soul Rangers' tape under this event, which has since left that part.
        changing = event_types(game.package).get("tape.laid")
    if changing and changing.changes:
        return changing.changes
    for kind in _subclasses(Value):
        if kind.__name__ == name and f"{kind.__module__}.".startswith(f"{game.package}."):
            return kind
    raise Unreadable(because("log-part-unknown", part=repr(name), game=game.title))


def _subclasses(kind: type[Value]) -> Iterator[type[Value]]:
    for each in kind.__subclasses__():
        yield each
        yield from _subclasses(each)
