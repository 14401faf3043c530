"""A sensible Ranger. It has no board, so it lands on things about as often as a person might."""

from collections import Counter
from collections.abc import Sequence

from referee.games.soul_rangers.landings import THROWS, reached
from referee.games.soul_rangers.shared.tape import demands
from referee.rules import Json, Object, Option, Pick, Prompt, Seat, Sight

# Seconds that a person takes: the landing includes moving the piece and arguing about it.
SECONDS = {
    "sr.turn": 4,
    "sr.land": 8,
    "sr.landed": 8,
    "pit.write": 30,
    "pit.draw": 12,
    "pit.report": 12,
}
USUAL_SECONDS = 6

_WORTH_A_DUEL = 11
_MISSES_A_DEMAND = 0.2
SLIPS = (
    "Warm milk with a skin on it",
    "Hair in the soap",
    "Other people's used plasters",
    "Wet socks",
    "The last inch of the washing-up water",
    "Toenail clippings in the carpet",
    "A slug between the toes",
    "Cold baked beans",
)


def pace_ms(prompt: Prompt) -> int:
    return 1000 * SECONDS.get(prompt.key, USUAL_SECONDS)


def answer(seen: Sight) -> Json:
    question, key = seen.prompt.question, seen.prompt.key
    if seen.optional:
        return question.default() if key == "fate.play" else None
    if key == "pit.write":
        return seen.rng.choice(SLIPS)
    if not isinstance(question, Pick):
        return question.default()
    options = question.options
    match key:
        case "sr.turn":
            return _way(seen, options)
        case demands.PROMPT:
            return demands.SILENCE if seen.rng.random() < _MISSES_A_DEMAND else demands.REPLY
        case "sr.land" | "sr.landed":
            return _landing(seen, options)
        case "duel.choose":
            return options[0 if "lowest-wins" in _me(seen)["powers"] else -1].value
        case "pit.report":
            return "other" if seen.rng.randrange(len(seen.view()["players"])) else "own"
        case "weapon.which" | "weapon.which-of-two" | "fate.which":
            return question.sample(seen.rng)
    # Victims are picked at random: if every bot ganged up on the leader, a full table would stall.
    return question.sample(seen.rng) if _about(options[0], "seat") else question.default()


def _way(seen: Sight, options: Sequence[Option[object]]) -> Json:
    view, me = seen.view(), seen.prompt.seat
    ways = {each.value for each in options}
    duels = [each for each in options if _about(each, "deed") == "duel"]
    ranks = view["weapons"][me]["ranks"]
    if "lowest-wins" in view["players"][me]["powers"]:
        ranks = [13 - rank for rank in ranks]
    held = keystones_held(view)
    if duels and held[me] and max(ranks) >= _WORTH_A_DUEL:
        return seen.rng.choice(duels).value
    if "ransom" in ways and not held[view["players"][me]["captor"]]:
        return "ransom"
    threatened = any(not held[seat] for seat in view["players"] if seat != me)
    if "grunt" in ways and held[me] and seen.rng.random() < (0.5 if threatened else 0.1):
        return "grunt"
    return "two-dice" if "two-dice" in ways else options[0].value


def _landing(seen: Sight, options: Sequence[Option[object]]) -> Json:
    if seen.prompt.key == "sr.landed":
        found = next((each for each in options if each.value not in ("nothing", "reroll")), None)
    else:
        found = reached(options, seen.rng.randrange(THROWS))
    # With nothing left to give away, a duel could only cost the game.
    if found and (found.value != "skull" or keystones_held(seen.view())[seen.prompt.seat]):
        return found.value
    return "reroll" if options[-1].value == "reroll" else "nothing"


def keystones_held(view: Object) -> Counter[Seat]:
    return Counter(each["seat"] for each in view.get("keystones", ()) if each["place"] == "slab")


def _me(seen: Sight) -> Json:
    return seen.view()["players"][seen.prompt.seat]


def _about(option: Option[object], name: str) -> Json:
    return (option.detail or {}).get(name)
