"""The live socket's messages over plain HTTP, for where WebSockets are blocked."""

import threading

from flask import Response
from marshmallow import Schema, fields, validate

from referee.api import live
from referee.api.http import Blueprint, holder, referee, reply
from referee.api.language import language
from referee.core.values import Object
from referee.tables.subscribers import Subscription

# A ping comes sooner. This is for a server that is too busy to send it.
_LONGEST_WAIT_SECONDS = 5

blueprint = Blueprint("polling", "Following a table without a socket")


class NextQuery(Schema):
    seen = fields.Integer(
        load_default=0,
        validate=validate.Range(0, 2**31),
        metadata={"description": "The `seq` of the last view that you have"},
    )


class _Waiter:
    def __init__(self, holder: str | None) -> None:
        self.holder = holder
        self.woken = threading.Event()
        self.here: list[str] | None = None
        self.error: Exception | None = None

    def show(self, subscription: Subscription, now: int) -> None:
        self.woken.set()

    def ping(self, here: list[str]) -> None:
        self.here = here
        self.woken.set()

    def turn_away(self, error: Exception) -> None:
        self.error = error
        self.woken.set()


@blueprint.route("/tables/<code:code>/next")
@blueprint.arguments(NextQuery, location="query")
@blueprint.response(200, {"$ref": "#/components/schemas/ServerMessage"})
def next_message(query: Object, code: str) -> Response:
    """Wait a few seconds at most for a view that you have not seen, or else get a ping"""
    waiter = _Waiter(holder())
    with live.counted_by_address(), live.following(code, waiter) as subscription:
        if subscription.loaded.seq == query["seen"]:
            waiter.woken.wait(_LONGEST_WAIT_SECONDS)
        if waiter.error:
            raise waiter.error
        if waiter.here is not None and subscription.loaded.seq == query["seen"]:
            return reply({"type": "ping", "here": waiter.here})
        view = subscription.view(waiter.holder, referee().tables.now(), language())
        return reply({"type": "view", "view": view})
