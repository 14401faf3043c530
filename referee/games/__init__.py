"""The games. Each is a package here that defines `GAME`."""

import importlib
import pkgutil

from referee.kernel.game import Game
from referee.kernel.refusals import Illegal

GAMES: dict[str, Game] = {
    game.id: game
    for found in pkgutil.iter_modules(__path__, f"{__name__}.")
    for game in [importlib.import_module(found.name).GAME]
}


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise Illegal(f"There is no game {name!r}. Choose one of: {', '.join(GAMES)}.")
    return GAMES[name]
