from referee.games.score_pad.pad import Pad
from referee.rules import Setup
from referee.testing import Case

CASES = [Case("three", 3), Case("lowest", 2, {"lowest_wins": True, "title": "Hearts"})]


def check(state):
    assert all(points.keys() <= set(state[Setup].seats) for points in state[Pad].rounds)


def with_other_secrets(state, seat, rng):
    return []
