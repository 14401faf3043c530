"""The installed games: each entry point of `referee.games`."""

import logging
from collections.abc import Iterable
from importlib.metadata import EntryPoint, entry_points

from referee.core.refusals import Illegal
from referee.core.values import replace
from referee.core.wording import because
from referee.rules.game import API_VERSION, Game
from referee.rules.options import defaults

log = logging.getLogger(__name__)

GROUP = "referee.games"
_OURS = "referee"


def installed() -> list[EntryPoint]:
    """Ours come first, so that no other package can take the id of a stored game."""
    return sorted(entry_points(group=GROUP), key=lambda each: (_package(each) != _OURS, each.name))


def load_games(entries: Iterable[EntryPoint]) -> dict[str, Game]:
    """One that cannot be used is skipped, so that the others can still be played."""
    found: dict[str, Game] = {}
    for entry in entries:
        try:
            game = _usable(entry.load(), found)
        except (Exception, SystemExit) as error:
            why = str(error) if isinstance(error, Illegal) else f"{type(error).__name__}: {error}"
            source = _package(entry) or entry.module
            log.warning("Skipped the game %r of %s. %s", entry.name, source, " ".join(why.split()))
        else:
            found[game.id] = replace(game, distribution=_package(entry))
    return dict(sorted(found.items(), key=lambda each: each[1].order))


def _usable(game: object, taken: dict[str, Game]) -> Game:
    if not isinstance(game, Game):
        raise Illegal("Its entry point does not name a Game.")
    if game.api > API_VERSION:
        raise Illegal(f"It needs version {game.api} of the rule API: upgrade Referee.")
    if game.id in taken:
        raise Illegal(f"{taken[game.id].title} already has the id {game.id!r}.")
    # The list of games shows this for each, so it must not fail for one.
    game.players(defaults(game.options))[0]
    return game


def _package(entry: EntryPoint) -> str:
    return entry.dist.name if entry.dist else ""


GAMES = load_games(installed())


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise Illegal(because("game-unknown", game=repr(name), games=", ".join(GAMES)))
    return GAMES[name]
