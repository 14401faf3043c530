"""Looking back on a game."""

from flask import Response
from marshmallow import fields

from referee.api.http import Blueprint, holder, referee, reply
from referee.api.replies import Reply, flag, integer, many, string
from referee.service.recap import recap

blueprint = Blueprint("recap", "A game looked back on")


class RecapTurn(Reply):
    number = integer()
    seat = string()


class RacePoint(Reply):
    turn = integer()
    seq = integer(metadata={"description": "The turn's last move"})
    progress = fields.Dict(values=fields.Integer(), required=True)


class DiceTally(Reply):
    seat = string()
    declared = flag()
    counts = fields.List(fields.Integer(), required=True, metadata={"description": "Of 1 to 6"})
    expected = fields.Float(required=True, metadata={"description": "Of each face"})
    mean = fields.Float(required=True)


class Recap(Reply):
    turns = many(RecapTurn)
    race = many(RacePoint)
    dice = many(DiceTally)
    disputes = integer()
    rewinds = integer()
    corrections = integer()


@blueprint.route("/tables/<code:code>/recap")
@blueprint.response(200, Recap)
def look_back(code: str) -> Response:
    """Get the race turn by turn, and each player's dice against the expected"""
    sitting, _ = referee().reading.as_reader(holder(), code)
    table = sitting.table
    return reply(recap(table, sitting.entries(limit=table.seq)))
