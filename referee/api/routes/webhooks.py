"""Webhooks, their delivery logs and their test button."""

from functools import cache

import msgspec
from flask import Response

from referee.api.http import Blueprint, holder, referee, reply
from referee.api.language import language
from referee.api.schemas import integration_schemas as schemas
from referee.core.languages import choose
from referee.core.values import Object
from referee.integrations import catalogue
from referee.integrations.owners import Webhook
from referee.integrations.problems import worded
from referee.integrations.webhooks.messages import takes_commands
from referee.integrations.webhooks.registry import Attempt, Health
from referee.integrations.webhooks.shapes import data_schema
from referee.integrations.webhooks.targets import Destination
from referee.rules.flow import GameOver
from referee.runtime.heavy_work import paced

blueprint = Blueprint("webhooks", "Standard Webhooks for a table's public events")


def _shown(hook: Webhook) -> Object:
    target = Destination.of(hook.url)
    # Whoever has a chat's URL can post there.
    secret = hook.concealed or hook.format != "standard"
    return {
        "id": hook.id,
        "url": f"{target.origin}/…" if secret else target.shown,
        "events": hook.events,
        "gone": hook.gone,
        "format": hook.format,
        "every_table": hook.every_table,
        "language": hook.language,
        "releases": takes_commands(hook),
        **_with_problem(referee().webhooks.health(hook.id)),
    }


def own_webhooks() -> Object:
    own = referee().owners.integrations(holder())
    return {"table": own.table, "webhooks": [_shown(each) for each in own.webhooks]}


def _with_problem(news: Attempt | Health) -> Object:
    return msgspec.structs.asdict(news) | {"problem": worded(news.problem, language())}


@cache
def _catalogue() -> Object:
    kinds = catalogue.public_events()
    described = [
        {"type": wire, "description": catalogue.description(kind), "schema": data_schema(kind)}
        for wire, kind in paced(kinds.items())
    ]
    return {"events": list(kinds), "catalogue": described}


@blueprint.route("/webhooks", methods=["POST"])
@blueprint.arguments(schemas.NewWebhook)
@blueprint.response(201, schemas.MadeWebhook)
def register_webhook(body: Object) -> Response:
    """Register a webhook; its secret is shown only this once

    By default it hears every public event, and a chat hears only the result.
    """
    kind = body["format"]
    events = body.get("events") or ["*" if kind == "standard" else GameOver.wire]
    table, spoken = body.get("table"), choose(body.get("language"))
    hook = referee().webhooks.register(
        holder(), body["url"], events, table, kind, spoken, body.get("releases")
    )
    return reply({"id": hook.id, "secret": hook.secret}, 201)


@blueprint.route("/webhooks")
@blueprint.response(200, schemas.Webhooks)
def list_webhooks() -> Response:
    """List this token's webhooks, and the table that they serve"""
    return reply(own_webhooks())


@blueprint.route("/webhook-events")
@blueprint.response(200, schemas.EventTypes)
def list_event_types() -> Response:
    """List the types of event that a webhook can ask for, with their meanings and shapes"""
    return reply(_catalogue() | {"highlights": catalogue.highlights(language())})


@blueprint.route("/webhooks/<webhook>", methods=["DELETE"])
@blueprint.response(204)
def remove_webhook(webhook: str) -> None:
    """Remove a webhook, and whatever it has yet to be sent"""
    referee().webhooks.remove(holder(), webhook)


@blueprint.route("/webhooks/<webhook>/deliveries")
@blueprint.response(200, schemas.Deliveries)
def list_deliveries(webhook: str) -> Response:
    """Read a webhook's latest attempts, newest first"""
    webhooks = referee().webhooks
    attempts = webhooks.log(webhooks.find(holder(), webhook).id).attempts
    return reply({"deliveries": [_with_problem(each) for each in attempts]})


@blueprint.route("/webhooks/<webhook>/test", methods=["POST"])
@blueprint.response(200, schemas.Attempt)
def test_webhook(webhook: str) -> Response:
    """Send one `webhook.test`, and see how that went"""
    return reply(_with_problem(referee().webhooks.test(holder(), webhook)))


@blueprint.route("/webhooks/<webhook>/secret", methods=["POST"])
@blueprint.response(200, schemas.MadeWebhook)
def rotate_secret(webhook: str) -> Response:
    """Get a new secret; for a day, deliveries are signed with the old one too"""
    return reply({"id": webhook, "secret": referee().webhooks.rotate(holder(), webhook)})
