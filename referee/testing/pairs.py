"""A few sets of options in which every value of each option meets every value of every other."""

import random
from collections.abc import Iterator
from itertools import combinations, product
from typing import TypeAlias

from marshmallow import Schema

from referee.core.refusals import Illegal
from referee.core.values import Json, Object
from referee.rules.game import Game
from referee.rules.options import describe, load

_Setting: TypeAlias = tuple[str, Json]


def covering(game: Game) -> list[Object]:
    """Numbers take their lowest and highest values. Pairs that the game refuses are left out."""
    schema, rng = game.options(), random.Random(game.id)
    values = dict(_values(schema))
    settings = [[(name, each) for each in values[name]] for name in values]
    pairs = [pair for one, other in combinations(settings, 2) for pair in product(one, other)]
    # A game with a single option has no pairs, and each value is paired with itself.
    left = pairs or [(each, each) for one in settings for each in one]
    rng.shuffle(left)
    rows = []
    while left:
        row = dict(left[0])
        if not _allows(schema, row):
            del left[0]
            continue
        for pair in left:
            wider = dict(pair) | row
            if wider != row and _meet(pair, wider) and _allows(schema, wider):
                row = wider
        left = [pair for pair in left if not _meet(pair, row)]
        rows.append(row)
    return rows


def _values(schema: Schema) -> Iterator[tuple[str, list[Json]]]:
    for name, about in describe(schema, str).items():
        if about["common"]:
            continue
        if "choices" in about:
            yield name, [each["value"] for each in about["choices"]]
        elif about["type"] == "boolean":
            yield name, [False, True]
        elif about["type"] == "integer" and None not in (about.get("min"), about.get("max")):
            yield name, [about["min"], about["max"]]


def _meet(pair: tuple[_Setting, _Setting], row: Object) -> bool:
    return all(name in row and row[name] == value for name, value in pair)


def _allows(schema: Schema, options: Object) -> bool:
    try:
        load(schema, options)
    except Illegal:
        return False
    return True
