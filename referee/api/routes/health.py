"""Whether this process is alive, whether it can take a move, and how all of them are doing."""

from flask import Blueprint, Response, current_app
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from referee.api import admission
from referee.api.http import referee, reply, token
from referee.core.refusals import Anonymous, Missing, Unavailable
from referee.core.wording import because
from referee.runtime.metrics import SharedMetrics

blueprint = Blueprint("health", __name__)


@blueprint.get("/healthz")
def alive() -> Response:
    return reply({"status": "ok"})


@blueprint.get("/readyz")
def ready() -> Response:
    """A heartbeat is a durable write, which a store that is down or full refuses."""
    tables = referee().tables
    tables.uptime.beat(tables.now())
    current_app.extensions["readiness"].require()
    if not referee().store.is_listening:
        raise Unavailable(because("not-ready", what="follow other processes"))
    return reply({"status": "ready"})


@blueprint.get("/metrics")
def metrics() -> Response:
    settings = referee().settings
    if settings.metrics_key:
        if not admission.is_key(token() or "", settings.metrics_key):
            raise Anonymous(because("metrics-key-needed"))
    elif settings.public:
        raise Missing(because("metrics-hidden"))
    text = generate_latest(SharedMetrics(referee().store, "web"))
    return Response(text, content_type=CONTENT_TYPE_PLAIN_0_0_4)
