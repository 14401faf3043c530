"""What a game says of itself, away from any table, in a caller's language."""

import msgspec

from referee.core.languages import ENGLISH, Language
from referee.core.values import Json, Object
from referee.rules import options
from referee.rules.game import Game
from referee.views.paces import is_a_wait, paces


def about(game: Game, language: Language = ENGLISH) -> Object:
    formatter = game.formatter(language)
    label = formatter.label
    described = options.describe(game.options(), label, language)
    players = game.players(options.load(game.options(), {}))
    return {
        "id": game.id,
        "title": game.title,
        "blurb": label(game.blurb),
        "players": {"min": players[0], "max": players[-1]},
        "options": {name: each | {"paced": is_a_wait(name)} for name, each in described.items()},
        "paces": paces(described, formatter),
        "files": list(game.readers),
        "offline": game.offline,
        "presets": [
            msgspec.structs.asdict(each) | {"title": label(each.title), "blurb": label(each.blurb)}
            for each in game.presets
        ],
        "colours": list(game.colours),
    }


def rulebook(game: Game, language: Language = ENGLISH) -> Object:
    worded = game.rulebook.worded(game.formatter(language).label)
    return {"game": game.id, "title": game.title, **msgspec.to_builtins(worded)}


def preview(
    game: Game, kind: str, data: bytes, language: Language = ENGLISH, **given: Json
) -> Object:
    """What the game understands of a file, at a table with the `given` options."""
    wanted = {name: given[name] for name in game.reader_options if name in given}
    understood: Object = game.formatter(language).within(game.readers[kind](data, **wanted))
    return understood
