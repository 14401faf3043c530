"""A plain player: close in, attack, never push, and steer the storm at the others."""

from collections.abc import Iterator
from itertools import product

from referee.games.sharknado.figures import USUAL_SPEED
from referee.games.sharknado.grid import Grid, Shark, Square, distance, square_name
from referee.games.sharknado.zones import SOLO_ZONES, ZONES
from referee.rules import Form, Json, Object, Pick, Sight, replace

_DEEDS = ("move", "zone", "action", "attack", "fight", "rescue")


def answer(seen: Sight) -> Json:
    asked, question = seen.prompt.key.removeprefix("sn.ask."), seen.prompt.question
    if asked == "bite":
        return _guess_a_bite(seen)
    if seen.optional:
        deed, value = next(_deeds(seen), ("", None)) if asked in _DEEDS else ("", None)
        return value if deed == asked else None
    match asked, question:
        case (("direction" | "land"), Pick(options)):
            view = seen.view()
            if placed := [each for each in options if "x" in (each.detail or {})]:
                return max(placed, key=lambda o: _menace(view, seen, o.detail or {})).value
        case "zones", Form(fields):
            # Only where nobody has a real map to look at.
            return {name: seen.rng.choices(ZONES, (1, 1, 8))[0] for name in fields}
        case "fates", Form(fields):
            return {
                f["id"]: "ko" for f in seen.view()["figures"] if f["id"] in fields and _spent(f)
            }
        case "verdict", _ if seen.prompt.physical:
            return _guess_verdict(seen)
    return question.default()


def _menace(view: Object, seen: Sight, at: Object) -> int:
    """The rivals' points, less its own, next to a shark or the funnel put there."""
    square = _square(at)
    grid = Grid(0, 0, square, funnel_size=seen.options["funnel_size"])
    landing = seen.prompt.key == "sn.ask.land"
    return sum(
        -each["points"] if each["seat"] == seen.prompt.seat else each["points"]
        for each in view["figures"]
        if _in_play(each)
        and (distance(square, _square(each)) if landing else grid.from_funnel(_square(each))) <= 1
    )


def _in_play(figure: Object) -> bool:
    return not (figure["ko"] or figure["sheltered"])


def _spent(figure: Object, more: int = 0) -> bool:
    """A guess at a dial that nobody is there to read."""
    return bool(figure["damage"] + more >= 4 + figure["points"] // 30)


def _guess_a_bite(seen: Sight) -> Json:
    """The offer is physical, so a bot has it only where nobody has a real dial to look at."""
    view = seen.view()
    figures = {each["id"]: each for each in view["figures"]}
    for bite in view["bites"]:
        figure = figures[bite["figure"]]
        if not (bite["verdict"] or figure["clicks"]) and (bite["total"] or 16) >= 16:
            dealt = bite["damage"] or 3
            falls = _spent(figure, dealt + view["round"])
            if falls or seen.options["tracking"] != "light":
                return {"bite": bite["id"], "result": "ko" if falls else str(dealt)}
    return None


def _guess_verdict(seen: Sight) -> Json:
    detail = seen.prompt.detail or {}
    figure = next(each for each in seen.view()["figures"] if each["id"] == detail["figure"])
    if not detail["dealt"] or seen.rng.random() < 0.4:
        return "none"
    return "ko" if _spent(figure, detail["dealt"]) else str(detail["dealt"])


def _deeds(seen: Sight) -> Iterator[tuple[str, Json]]:
    """What it would do next, as an offer's name and the answer to it."""
    view, me = seen.view(), seen.prompt.seat
    mine = view["stage"] == "acting" and view["player"] == me and not view["blow"]
    if not mine or view["actions_used"] >= seen.options["actions"]:
        return
    for figure in view["figures"]:
        if figure["seat"] == me and not (figure["ko"] or figure["acted"] or figure["tokens"]):
            yield from (_alone if seen.options["solo"] else _against_rivals)(
                view, seen.options, figure
            )


def _against_rivals(view: Object, options: Object, figure: Object) -> Iterator[tuple[str, Json]]:
    rivals = [f for f in view["figures"] if f["seat"] != figure["seat"] and _in_play(f)]
    targets = [each for each in rivals if not each["immune"] and figure["click"]]
    attack = {"figure": figure["id"], "result": "roll"}
    if "map" not in view:
        if view["round"] == 1:
            yield "action", {"figure": figure["id"]}
        elif targets:
            yield "attack", attack | {"target": max(targets, key=lambda f: f["damage"])["id"]}
        return
    here = _square(figure)
    for target in sorted(targets, key=lambda each: distance(here, _square(each))):
        if (away := distance(here, _square(target))) <= max(1, figure["range"]):
            how = "close" if away == 1 else "ranged"
            yield "attack", attack | {"target": target["id"], "how": how}
    yield from _approach(view, options, figure, [_square(each) for each in rivals])


def _alone(view: Object, options: Object, figure: Object) -> Iterator[tuple[str, Json]]:
    fight = {"figure": figure["id"], "result": "roll"}
    if "map" not in view:
        if figure["zone"] != SOLO_ZONES[0]:
            # Walking in takes the first two rounds' worth of actions.
            if view["round"] <= 2:
                yield "action", {"figure": figure["id"]}
            else:
                yield "zone", {"figure": figure["id"], "zone": SOLO_ZONES[0]}
        elif figure["sharks"] and figure["click"]:
            yield "fight", fight
        else:
            yield "rescue", figure["id"]
        return
    here, bystanders = _square(figure), [_square(each) for each in view["bystanders"]]
    for square in bystanders:
        if distance(here, square) <= 1:
            yield "rescue", f"{figure['id']} {square_name(square)}"
    beside = [each for each in view["sharks"] if distance(here, _square(each)) <= 1]
    if beside and figure["click"]:
        yield "fight", fight | beside[0]
    yield from _approach(view, options, figure, bystanders)


def _approach(
    view: Object, options: Object, figure: Object, goals: list[Square]
) -> Iterator[tuple[str, Json]]:
    """A move as the crow flies, to an empty square that is clear of the funnel."""
    if not goals:
        return
    (x, y), speed = _square(figure), (figure["click"] or {}).get("speed", USUAL_SPEED)
    grid = Grid.of(**view["map"], solo=options["solo"], size=options["funnel_size"])
    sharks = tuple(Shark(0, _square(each)) for each in view["sharks"] if options["solo"])
    grid = replace(grid, funnel=_square(view["funnel"]), sharks=sharks)
    standing = [each for each in view["figures"] if not each["ko"]]
    things = [*standing, *view["sharks"], *view["blocking"], *view.get("bystanders", ())]
    taken = {_square(each) for each in things}
    goal = min(goals, key=lambda each: distance((x, y), each))
    reach = product(range(x - speed, x + speed + 1), range(y - speed, y + speed + 1))
    allowed = grid.reach((x, y), speed) if sharks else None
    for to in sorted(reach, key=lambda each: distance(each, goal)):
        safe = grid.from_funnel(to) > 1 or not options["storm"]
        if to not in taken and grid.is_open(to) and safe and (not allowed or to in allowed):
            yield "move", {"figure": figure["id"], "x": to[0], "y": to[1], "action": "yes"}
            return


def _square(thing: Object) -> Square:
    return thing["x"], thing["y"]
