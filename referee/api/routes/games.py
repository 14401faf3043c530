"""The games, their rulebooks, and a preview of the files that owners bring to them."""

from flask import Response, request
from marshmallow import Schema, fields, validate

from referee.api.http import Blueprint, reply
from referee.api.language import language
from referee.api.schemas import replies
from referee.core.refusals import Missing
from referee.core.values import Object
from referee.core.wording import because
from referee.registry import GAMES
from referee.rules.game import Game
from referee.runtime.heavy_work import in_another_thread
from referee.tables.access.limits import LARGEST_FILE
from referee.views import games as views

blueprint = Blueprint("games", "What can be played")


class FileQuery(Schema):
    points = fields.Integer(
        validate=validate.Range(1, 100_000),
        metadata={"description": "The table's build total, which helps to read a roster"},
    )


def _game(name: str) -> Game:
    if name not in GAMES:
        raise Missing(because("no-such-game", game=repr(name)))
    return GAMES[name]


@blueprint.route("/games")
@blueprint.response(200, replies.Games)
def games() -> Response:
    """List the games and their options"""
    return reply({"games": [views.about(game, language()) for game in GAMES.values()]})


@blueprint.route("/games/<game>/rulebook")
@blueprint.response(200, replies.Rulebook)
def rulebook(game: str) -> Response:
    """Read every clause that a game's rulings cite"""
    return reply(views.rulebook(_game(game), language()))


@blueprint.route("/games/<game>/files/<kind>", methods=["POST"])
@blueprint.doc(
    requestBody={
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    }
)
@blueprint.arguments(FileQuery, location="query")
@blueprint.response(200, replies.Reply)
def preview(query: Object, game: str, kind: str) -> Response:
    """See what is understood of a file, such as a roster or a pack"""
    found = _game(game)
    if kind not in found.readers:
        raise Missing(because("no-such-file-kind", kind=repr(kind)))
    request.max_content_length = LARGEST_FILE
    data = request.get_data()
    return reply(in_another_thread(views.preview, found, kind, data, language(), **query))
