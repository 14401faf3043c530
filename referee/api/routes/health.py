"""Whether this process is alive, and whether it can take a move."""

from flask import Blueprint, Response

from referee.api.http import referee, reply

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def alive() -> Response:
    return reply({"status": "ok"})


@blueprint.get("/readyz")
def ready() -> Response:
    """A heartbeat is a durable write, which a store that is down or full refuses."""
    tables = referee().tables
    tables.uptime.beat(tables.now())
    return reply({"status": "ready"})
