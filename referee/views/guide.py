"""A game's guide in words, for one set of options."""

from referee.core.languages import ENGLISH, Language
from referee.core.values import Object
from referee.core.wording import quote
from referee.rules.game import Game


def guide_for(game: Game, options: Object, players: int, language: Language = ENGLISH) -> Object:
    formatter, guide = game.formatter(language), game.guide
    tile = game.tile_for(options)

    def worded(template: str) -> str:
        return formatter(quote(template, **{"players": players, **options}))

    goals = (worded(goal.text) for goal in guide.goals if goal.applies(options))
    return {
        "goal": next(goals, formatter.label((tile or game).blurb)),
        "cards": [
            {
                "title": formatter.label(card.title),
                "text": worded(card.text),
                "picture": card.picture,
            }
            for card in guide.cards
            if card.applies(options)
        ],
        "set_up": [
            {"text": worded(step.text), "origin": step.origin}
            for step in guide.set_up
            if step.applies(options)
        ],
        "hints": {key: worded(hint) for key, hint in guide.hints.items()},
    }
