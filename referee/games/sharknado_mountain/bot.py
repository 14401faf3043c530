"""A sensible climber: Tornado Rex's, with an eye on Keystones, the funnel and the sharks."""

from collections.abc import Callable

from referee.games.sharknado_mountain.weather import distance
from referee.games.soul_rangers import bot as ranger
from referee.games.tornado_rex import bot as hiker
from referee.rules import Json, Object, Pick, Prompt, Seat, Sight

# Seconds that a person takes, moving the pieces included.
SECONDS = {"tr.draw": 8, "tr.use": 8, "tr.who-was-hit": 25, "sm.steer": 10}

# Worths are in hundredths of a space, as the hiker's are.
_SHEDDING = 400
_IN_HARMS_WAY = 100
_WORTH_KEEPING = 7
_AS_A_RANGER = ("pit.write", "weapon.which", "weapon.which-of-two", "tape.demand")

Worth = Callable[[Object, Seat, Object], float]
"""Of one option, given the view, the bot's seat and the option's detail."""


def pace_ms(prompt: Prompt) -> int:
    return 1000 * SECONDS[prompt.key] if prompt.key in SECONDS else ranger.pace_ms(prompt)


def answer(seen: Sight) -> Json:
    prompt, question = seen.prompt, seen.prompt.question
    if isinstance(question, Pick) and (worth := _WORTHS.get(prompt.key)):
        view = seen.view()
        best = max(question.options, key=lambda each: worth(view, prompt.seat, each.detail or {}))
        return best.value
    if prompt.key == "pit.report":
        return "other" if seen.rng.randrange(len(seen.view()["colours"])) else "own"
    if seen.optional or prompt.key in _AS_A_RANGER:
        return ranger.answer(seen)
    return hiker.answer(seen)


def _use(view: Object, me: Seat, use: Object) -> float:
    worth, held = hiker.lead(view, me, use), ranger.keystones_held(view)
    for move in use["moves"]:
        sheds = (move["cave"] or move["to"] > view["trail"]) and held[move["seat"]]
        gain = _SHEDDING if sheds else -_IN_HARMS_WAY * _dangers(view, move["to"], move["cave"])
        worth += gain if move["seat"] == me else -gain / 2
    return worth


def _dangers(view: Object, space: int, cave: bool) -> int:
    if "funnel" not in view or cave or not 0 < space <= view["trail"]:
        return 0
    sharks = sum(abs(shark["space"] - space) == 1 for shark in view["sharks"])
    return sharks + (distance(view["funnel"]["lowest"], space) <= 1)


def _harm(view: Object, me: Seat, reaches: Callable[[int], bool]) -> float:
    exposed = (h for h in view["hikers"] if not h["cave"] and 0 < h["space"] <= view["trail"])
    return sum(-2 if each["seat"] == me else 1 for each in exposed if reaches(each["space"]))


def _steer(view: Object, me: Seat, way: Object) -> float:
    return _harm(view, me, lambda space: distance(way["lowest"], space) <= 1)


def _land(view: Object, me: Seat, landing: Object) -> float:
    return _harm(view, me, lambda space: abs(space - landing["space"]) == 1)


def _fight(view: Object, me: Seat, card: Object) -> float:
    """Spend the weakest card, unless it is the one that could win a duel."""
    if not card:
        return 0
    spare = view["weapons"][me]["count"] > 1 or not ranger.keystones_held(view)[me]
    return (100 if spare else _WORTH_KEEPING) - _strength(view, me, card)


def _strength(view: Object, me: Seat, card: Object) -> float:
    upside_down = "players" in view and "lowest-wins" in view["players"][me]["powers"]
    return int(13 - card["rank"] if upside_down else card["rank"])


def _victim(view: Object, me: Seat, rival: Object) -> float:
    return 1 + sum(each["space"] for each in view["hikers"] if each["seat"] == rival.get("seat"))


def _duel(view: Object, me: Seat, rival: Object) -> float:
    """With a good card, or with dice and a Keystone to lose."""
    if not rival:
        return 0
    cards = view["weapons"][me]["cards"] if view["weapons"][rival["seat"]]["count"] else []
    best = max((_strength(view, me, card) for card in cards), default=None)
    keen = ranger.keystones_held(view)[me] if best is None else best >= _WORTH_KEEPING
    return _victim(view, me, rival) if keen else -1


_WORTHS: dict[str, Worth] = {
    "tr.use": _use,
    "sm.steer": _steer,
    "sm.land": _land,
    "sm.fight": _fight,
    "sm.duel": _duel,
    "duel.choose": _strength,
    **dict.fromkeys(
        ["sm.top-duel", "sm.duel-whom", "sr.give-whom", "effects.whom", "weapon.rob"], _victim
    ),
}
