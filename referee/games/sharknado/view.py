"""What a phone is shown. Nothing in this game is secret."""

from msgspec.structs import asdict

from referee.games.sharknado.attacks import Combat, Row, dice_needed, rule_on
from referee.games.sharknado.ending import yet_to_score
from referee.games.sharknado.figures import Figure, Forces
from referee.games.sharknado.grid import Grid, Square, around, square_name
from referee.games.sharknado.options import is_light, on_a_map, tuned
from referee.games.sharknado.presets import PRESETS
from referee.games.sharknado.rounds import Round
from referee.games.sharknado.solo import BYSTANDERS, Bystanders
from referee.games.sharknado.zones import zone_of
from referee.rules import Flow, Object, Phrase, Seat, Setup, State, Viewer, say

_AS_THEY_ARE = ("id", "seat", "points", "range", "damage", "tokens", "acted", "holding", "sharks")


def view(state: State, viewer: Viewer) -> Object:
    forces, now, options = state[Forces], state[Round], state[Setup].options
    sharks = state[Grid].shark_squares() if on_a_map(state) else set()
    edition = _edition(options)
    # A table can finish in the middle of anything, and what was under way then never lands.
    live = not state[Flow].over
    shown = {
        "round": now.number,
        "stage": now.stage,
        "storm": live and now.storming,
        "player": now.player,
        "mover": now.mover,
        "actions_used": now.actions,
        "incoming": list(now.incoming) if live else [],
        "points": dict(forces.points),
        "yet_to_score": yet_to_score(forces),
        "figures": [_figure(state, viewer, each, sharks) for each in forces.figures.values()],
        "blow": _attack(state, viewer) if live else None,
        "bites": [_bite(state, row) for row in state[Combat].sheet if live],
        "edition": edition and viewer.formatter.label(edition),
        "last_acted": now.last_acted,
        "house_rules": [
            viewer.formatter(say(f"sn.house.{name}", n=options[name])) for name in tuned(options)
        ],
    }
    if options["solo"]:
        bystanders = state[Bystanders]
        shown["stranded"] = bystanders.stranded
        shown["bystanders"] = [_at(square) for square in bystanders.squares]
        shown["set_up"] = viewer.formatter(_placing(bystanders)) if now.number == 1 else None
    return shown | _map(state[Grid]) if on_a_map(state) else shown


def _edition(options: Object) -> str | None:
    editions = (each for each in PRESETS if not each.tile)
    return next((each.title for each in editions if each.options.items() <= options.items()), None)


def _placing(bystanders: Bystanders) -> Phrase:
    if bystanders.squares:
        return say("sn.bystanders-on", squares=[square_name(each) for each in bystanders.squares])
    return say("sn.place-bystanders", stranded=bystanders.stranded)


def progress(state: State) -> dict[Seat, int]:
    if state[Setup].options["solo"]:
        return dict.fromkeys(state[Setup].seats, BYSTANDERS - state[Bystanders].stranded)
    return dict(state[Forces].points)


def scores(state: State) -> dict[Seat, int] | None:
    return None if state[Setup].options["solo"] else state[Forces].points


def _at(square: Square) -> Object:
    return {"x": square[0], "y": square[1]}


def _map(grid: Grid) -> Object:
    return {
        "map": {"width": grid.width, "height": grid.height},
        "funnel": _at(grid.funnel),
        "sharks": [_at(shark.square) for shark in grid.sharks],
        "blocking": [_at(square) for square in sorted(grid.blocking)],
    }


def _figure(state: State, viewer: Viewer, figure: Figure, sharks: set[Square]) -> Object:
    shown = {name: getattr(figure, name) for name in _AS_THEY_ARE} | {
        "name": viewer.formatter(figure.label),
        "zone": zone_of(state, figure),
        "ko": figure.ko is not None,
        "sheltered": figure.seat in state[Forces].sheltered,
        "cause": figure.ko,
        "hurt_by": figure.hurt_by,
        "immune": state[Round].protects(figure) and not is_light(state),
        "clicks": len(figure.dial),
        "click": asdict(click) | {"powers": list(click.powers)}
        if (click := figure.click)
        else None,
    }
    if figure.square:
        beside = 0 if figure.ko else len(sharks.intersection(around(figure.square)))
        shown |= _at(figure.square) | {"sharks": beside}
    return shown


def _bite(state: State, row: Row) -> Object:
    attack, ruling = row.attack, row.ruling
    # Where nobody entered the damage die, a ruling has only the most that it could be.
    known = ruling is not None and "damage" in attack.dice and ruling.outcome in ("hit", "ask")
    return {
        "id": row.id,
        "figure": attack.target,
        "from": _at(attack.origin) if attack.origin and on_a_map(state) else None,
        "dice": {die: list(faces) for die, faces in attack.dice.items()},
        "needs": list(row.needs),
        "hits_on": row.hits_on,
        "called": attack.called,
        "outcome": ruling and ruling.outcome,
        "total": ruling and ruling.total,
        "defense": ruling and ruling.defense,
        "damage": ruling.dealt if ruling and known else None,
        "critical": attack.critical,
        "doubles": attack.doubles,
        "verdict": row.verdict,
        "overruled": attack.verdict is not None,
        "knocked": attack.knocked,
    }


def _attack(state: State, viewer: Viewer) -> Object | None:
    attack = state[Combat].blow
    if attack is None:
        return None
    target = state[Forces][attack.target]
    ruled = not dice_needed(attack, target)
    return {
        "target": attack.target,
        "attacker": attack.attacker,
        "from": _at(attack.origin) if attack.origin else None,
        "dice": {die: list(faces) for die, faces in attack.dice.items()},
        "text": viewer.formatter(rule_on(attack, target).told(state[Setup])) if ruled else None,
    }
