"""Asking for a seat at a table that is full, or has started."""

from flask import Response
from marshmallow import Schema

from referee.api.http import Blueprint, holder, referee, reply, token
from referee.api.schemas import replies, requests
from referee.core.values import Object

blueprint = Blueprint("latecomers", "Asking for a seat")


class NewRequest(Schema):
    id = requests.short(required=False)
    name = requests.name()
    seat = requests.short(required=False)
    entropy = requests.short(required=False)


class MadeRequest(replies.Reply):
    request = replies.string()
    token = replies.string()


@blueprint.route("/tables/<code:code>/requests", methods=["POST"])
@blueprint.arguments(NewRequest)
@blueprint.response(201, MadeRequest)
def ask_for_a_seat(body: Object, code: str) -> Response:
    """Ask for a bot's seat, or with no `seat` for a place in the rematch"""
    request, held_by = referee().latecomers.ask(token(), code, body)
    return reply({"request": request, "token": held_by}, 201)


@blueprint.route("/tables/<code:code>/requests/<request>/grant", methods=["POST"])
@blueprint.response(204)
def grant_request(code: str, request: str) -> None:
    """As host, give the bot's seat to whoever asked for it"""
    referee().latecomers.grant(holder(), code, request)


@blueprint.route("/tables/<code:code>/requests/<request>", methods=["DELETE"])
@blueprint.response(204)
def drop_request(code: str, request: str) -> None:
    """Turn a request down as host, or take back your own"""
    referee().latecomers.drop(holder(), code, request)
