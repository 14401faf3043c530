"""A sensible hiker: climb, shelter when high up, and hold back whoever leads."""

from collections import Counter

from referee.games.tornado_rex.deck import CARDS
from referee.rules import Json, Object, Pick, Seat, Sight

# What a hiker's height is worth on top, for being safe from Rex.
_IN_A_CAVE = 0.08
_HOME = 0.25
# With no positions to go by, about one turn in this many ends a game.
_TURNS_IN_A_GAME = 100


def answer(seen: Sight) -> Json:
    question = seen.prompt.question
    match seen.prompt.key:
        case "tr.use" if isinstance(question, Pick):
            view, me = seen.view(), seen.prompt.seat
            return max(question.options, key=lambda each: lead(view, me, each.detail or {})).value
        case "tr.which-card":
            return seen.rng.choice(CARDS)
        case "tr.home":
            return (
                "won" if seen.view()["card"] and not seen.rng.randrange(_TURNS_IN_A_GAME) else None
            )
    return question.default()


def lead(view: Object, me: Seat, use: Object) -> float:
    """How far ahead this use of the card would leave me."""
    moved = {move["hiker"]: (move["to"], move["cave"]) for move in use["moves"]}
    worth: Counter[Seat] = Counter()
    for hiker in view["hikers"]:
        space, cave = moved.get(hiker["id"]) or (hiker["space"], hiker["cave"])
        safety = _HOME if space > view["trail"] else _IN_A_CAVE if cave else 0
        worth[hiker["seat"]] += round(100 * space * (1 + safety))
    mine = worth.pop(me)
    return mine - max(worth.values(), default=0) / 2 - worth.total() / 8
