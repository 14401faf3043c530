"""Looking back on a game."""

import threading
from collections.abc import Callable

from flask import Response
from marshmallow import Schema, validate

from referee.api.http import Blueprint, holder, referee, reply
from referee.api.language import language
from referee.api.schemas.replies import integer, shape
from referee.core.languages import Language
from referee.core.memo import once_for_each
from referee.core.values import Object, Seat
from referee.engine.table_state import TableState
from referee.tables.loaded import AllEntries, LoadedTable
from referee.tables.reading.review import review
from referee.views import shapes
from referee.views.recap import recap

blueprint = Blueprint("recap", "A game looked back on")


class ReviewQuery(Schema):
    seq = integer(validate=validate.Range(min=1))


@blueprint.route("/tables/<code:code>/recap")
@blueprint.response(200, shape(shapes.Recap))
def look_back(code: str) -> Response:
    """Get the race and each player's dice against the expected; a TV can, once the game is won"""
    loaded, _ = _as_reader_unless(code, lambda table: table.is_over)
    table, wanted = loaded.table, language()
    working, recaps = _recaps(table)
    # Every phone asks at the same moment, and the first works it out for the rest.
    with working:
        if wanted not in recaps:
            recaps[wanted] = recap(table, AllEntries(loaded, table.seq), wanted)
    return reply(recaps[wanted])


@once_for_each
def _recaps(table: TableState) -> tuple[threading.Lock, dict[Language, shapes.Recap]]:
    return threading.Lock(), {}


@blueprint.route("/tables/<code:code>/review")
@blueprint.arguments(ReviewQuery, location="query")
@blueprint.response(200, shape(shapes.Review))
def review_turn(query: Object, code: str) -> Response:
    """Get an entry's turn, with the board before and after; a TV can, while it is disputed"""
    seq = query["seq"]
    loaded, seats = _as_reader_unless(
        code, lambda table: table.dispute is not None and table.dispute.seq == seq
    )
    return reply(review(loaded, seats, seq, language()))


def _as_reader_unless(
    code: str, on_every_screen: Callable[[TableState], bool]
) -> tuple[LoadedTable, frozenset[Seat]]:
    queries = referee().queries
    loaded, seats = queries.as_anyone(holder(), code)
    if loaded.table.position and on_every_screen(loaded.table):
        return loaded, seats
    return queries.as_reader(holder(), code)
