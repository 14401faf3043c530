from referee.engine.table_events import KitBrought
from referee.games.sharknado.figures import Forces
from referee.games.sharknado.grid import Grid
from referee.games.sharknado.options import is_light, on_a_map
from referee.games.sharknado.solo import Bystanders
from referee.rules.setup import Setup
from referee.testing import Case

SMALL = {"points": 200}
MAP = {"tracking": "map", "map_width": 14, "map_height": 14}


def bring_names_and_points(offline):
    for seat in offline.table.seats[:2]:
        figures = [{"name": "Thug {0}", "points": 35}] * 2 + [{"name": "Boss", "points": 90}]
        offline.send(KitBrought(seat, {"figures": figures}), seat)


CASES = [
    Case("zones", 2, SMALL),
    Case("map", 3, MAP | SMALL),
    Case(
        "zones-real",
        4,
        {"dice": "real", "reroll_fours": True, "mover_seconds": 20, "points": 100},
        prepare=bring_names_and_points,
    ),
    Case("map-real", 2, MAP | {"dice": "real", "rounds": 5}, prepare=bring_names_and_points),
    Case("solo-zones", 1, {"solo": True, "dice": "real", "sharks_always_hit": True, **SMALL}),
    Case("solo-map", 2, {"solo": True, "funnel_size": 3, "shark_face": 4, **MAP, "points": 150}),
    Case("light", 3, {"tracking": "light", **SMALL}),
    Case("light-real", 2, {"tracking": "light", "dice": "real"}, prepare=bring_names_and_points),
    Case("light-solo", 2, {"tracking": "light", "solo": True, **SMALL}),
    Case("light-plain", 2, {"tracking": "light", "storm": False, "rounds": 4, **SMALL}),
    Case("plain", 2, {"storm": False, "rounds": 4, **SMALL}),
]


def check(state):
    figures = state[Forces].figures.values()
    assert {figure.seat for figure in figures} == set(state[Setup].seats)
    for figure in figures:
        assert 0 <= figure.tokens <= 2
        assert 0 <= figure.sharks <= 8
        assert 0 <= figure.damage < (len(figure.dial) or 100)
        assert not (figure.ko and figure.holding)
        assert sum(abs(share) for _, share in figure.scored) <= figure.points * bool(figure.ko)
        assert not (is_light(state) and (figure.damage or figure.tokens or figure.dial))
    if not on_a_map(state):
        return
    grid = state[Grid]
    standing = [figure.square for figure in figures if not figure.ko]
    for squares in (standing, [shark.square for shark in grid.sharks], state[Bystanders].squares):
        assert len(squares) == len(set(squares))
        assert all(0 <= x < grid.width and 0 <= y < grid.height for x, y in squares)
    assert 0 <= grid.funnel[0] <= grid.width - grid.funnel_size
    assert 0 <= grid.funnel[1] <= grid.height - grid.funnel_size


def with_other_secrets(state, seat, rng):
    return []
