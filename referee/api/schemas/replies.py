"""The shapes of what the server sends, for the OpenAPI document."""

from typing import Any

import msgspec
from marshmallow import INCLUDE, Schema, fields

from referee.core.values import Object
from referee.views.shapes import REPLIES


def shape(kind: type) -> Object:
    """One of `referee.views.shapes`, as a route's reply."""
    return {"$ref": f"#/components/schemas/{kind.__name__}"}


def shape_components() -> dict[str, Object]:
    _, components = msgspec.json.schema_components(
        REPLIES, ref_template="#/components/schemas/{name}"
    )
    return components


class Reply(Schema):
    """Later releases may add fields."""

    class Meta:
        unknown = INCLUDE


def string(description: str = "", **more: Any) -> fields.String:
    return fields.String(required=True, metadata={"description": description}, **more)


def integer(**more: Any) -> fields.Integer:
    return fields.Integer(required=True, **more)


def flag() -> fields.Boolean:
    return fields.Boolean(required=True)


def one(schema: type[Schema], **more: Any) -> fields.Nested:
    return fields.Nested(schema, required=True, **more)


def many(schema: type[Schema]) -> fields.List[Any]:
    return fields.List(fields.Nested(schema), required=True)


def strings() -> fields.List[str]:
    return fields.List(fields.String(), required=True)


class Problem(Reply):
    type = string()
    title = string()
    status = integer()
    code = string("A stable name for the refusal, the same in every language")
    detail = string("What went wrong, in words that a player can act on")
    clause = fields.String(metadata={"description": "The rule that refused"})


class Preset(Reply):
    id = string()
    title = string()
    blurb = string()
    options = fields.Dict(required=True)
    tile = fields.Boolean(required=True)


class GameInfo(Reply):
    id = string()
    title = string()
    blurb = string()
    players = fields.Dict(values=fields.Integer(), required=True)
    options = fields.Dict(required=True)
    files = fields.List(fields.String(), required=True)
    offline = fields.Dict(required=True)
    presets = many(Preset)
    paces = fields.List(fields.Dict(), required=True)
    colours = strings()


class Games(Reply):
    games = many(GameInfo)


class Clause(Reply):
    id = string()
    origin = fields.String(required=True, metadata={"enum": ["printed", "ruling", "house"]})
    text = string()
    when = fields.Dict(metadata={"description": "It matters only under these options"})


class Section(Reply):
    title = string()
    clauses = many(Clause)
    when = fields.Dict(metadata={"description": "It matters only under these options"})


class Rulebook(Reply):
    game = string()
    title = string()
    sections = many(Section)


class MadeTable(Reply):
    code = string()
    token = string()


class TakenSeat(Reply):
    seat = string()
    token = string("Null for a bot", allow_none=True)


class OtherAddress(Reply):
    url = string()
    adapter = string()


class Invite(Reply):
    url = string()
    others = fields.List(
        fields.Nested(OtherAddress),
        required=True,
        metadata={"description": "For a caller on the server's machine, its other addresses"},
    )


class Share(Reply):
    token = string()


Pass = Reply.from_dict({"pass": string(), "expires_in_ms": integer()}, name="Pass")
