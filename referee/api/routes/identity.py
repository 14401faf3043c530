"""Keeping a browser's token when its storage is lost, and taking it to another phone."""

from datetime import timedelta

from flask import Response, request
from marshmallow import Schema, fields, validate

from referee.api.http import Blueprint, referee, reply, token
from referee.api.own_address import own_url
from referee.api.qr import qr_data_url
from referee.api.schemas.replies import Reply, integer, string
from referee.api.schemas.requests import short
from referee.api.sites import is_from_our_page
from referee.core.refusals import Anonymous
from referee.core.values import Object
from referee.core.wording import because
from referee.tables.access import transfers
from referee.tables.access.tokens import hashed
from referee.tables.access.transfers import Identity, Transfers

# The most that browsers allow. Every visit starts it again.
_COOKIE_LIFE = timedelta(days=400)

blueprint = Blueprint("identity", "Keeping a token")


class Session(Schema):
    token = fields.String(allow_none=True, load_default=None)


class NewTransfer(Schema):
    belongings = fields.String(
        load_default="{}", validate=validate.Length(max=transfers.LARGEST_BELONGINGS)
    )


class Transfer(Reply):
    code = string()
    url = string()
    qr = string()
    expires_in_ms = integer()


class TransferClaim(Schema):
    code = short()


class Transferred(Reply):
    token = string()
    belongings = string()


@blueprint.route("/me/session", methods=["POST"])
@blueprint.arguments(Session)
@blueprint.response(200, Session)
def session(body: Object) -> Response:
    """Get this token back if it is known, or else the one in the page's own cookie, or null"""
    given = _if_known(body["token"])
    # SameSite lets other ports and subdomains through.
    if not is_from_our_page():
        return reply({"token": given})
    # Cookies take no notice of ports, and one machine may run two Referees.
    name = f"referee-{hashed(f'{request.origin}{referee().settings.base}')[:8]}"
    path = referee().settings.base + request.path
    if secure := (request.origin or "").startswith("https:"):
        # No other site of the same domain can plant one with such a name.
        name, path = f"__Host-{name}", "/"
    mine = given or _if_known(request.cookies.get(name))
    response = reply({"token": mine})
    if mine:
        response.set_cookie(
            name, mine, _COOKIE_LIFE, path=path, secure=secure, httponly=True, samesite="Strict"
        )
    return response


@blueprint.route("/me/transfers", methods=["POST"])
@blueprint.arguments(NewTransfer)
@blueprint.response(201, Transfer)
def offer_transfer(body: Object) -> Response:
    """Get a code that gives this token, and any text with it, to another phone"""
    mine = _if_known(token())
    if mine is None:
        raise Anonymous(because("nothing-to-transfer"))
    code = _transfers().offer(Identity(mine, body["belongings"]))
    url = f"{own_url()}/me#code={code}"
    return reply(
        {"code": code, "url": url, "qr": qr_data_url(url), "expires_in_ms": transfers.LIFE_MS}, 201
    )


@blueprint.route("/me/transfers/claims", methods=["POST"])
@blueprint.arguments(TransferClaim)
@blueprint.response(201, Transferred)
def take_transfer(body: Object) -> Response:
    """Use such a code, once"""
    identity = _transfers().take(body["code"])
    return reply({"token": identity.token, "belongings": identity.belongings}, 201)


def _transfers() -> Transfers:
    return Transfers(referee().store, referee().tables.now)


def _if_known(given: str | None) -> str | None:
    """A share link's token is nobody's own."""
    try:
        return None if not given or referee().tokens.known(hashed(given)).reads else given
    except Anonymous:
        return None
