"""What a table chooses, and the owner's count of their own mountain."""

from typing import Any

from marshmallow import fields, post_load, validate

from referee.rules import Object, TableOptions, choice, invalid, number

LONGEST_TRAIL = 200
CAVES = 6


class MountainOptions(TableOptions):
    cards = choice("option.cards", "app", "real")
    rex = choice("option.rex", "real", "simulated")
    tracking = choice("option.tracking", "full", "light")
    trail = number("option.trail", 48, 1, LONGEST_TRAIL)
    caves = fields.List(
        fields.Integer(strict=True),
        load_default=None,
        validate=validate.Length(max=LONGEST_TRAIL),
        metadata={"title": "option.caves"},
    )

    @post_load
    def place_caves(self, options: Object, **_: Any) -> Object:
        trail, caves = options["trail"], options["caves"]
        if caves is None:
            caves = {(trail + 1) * n // (CAVES + 1) for n in range(1, CAVES + 1)} - {0}
        if off := [cave for cave in caves if not 1 <= cave <= trail]:
            raise invalid("cave-off-trail", space=off[0], trail=trail)
        if len(set(caves)) < len(caves):
            raise invalid("cave-twice")
        return options | {"caves": sorted(caves)}
