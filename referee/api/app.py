"""The Flask application."""

import importlib
import pkgutil

from flask import Flask, Response, request
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.routing import BaseConverter

from referee.api import admission, document, live, routes, sites, tracing
from referee.api.bodies import LimitedRequest
from referee.api.http import PREFIX
from referee.api.problems import problem_response
from referee.api.server.readiness import Readiness
from referee.api.sub_path import serve_under
from referee.services import Referee
from referee.tables.access.limits import LARGEST_BODY

_EVERY_REPLY = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer"}


class _Code(BaseConverter):
    """A table's code, in any letter case."""

    def to_python(self, value: str) -> str:
        return value.strip().upper()


def create_app(referee: Referee, readiness: Readiness | None = None) -> Flask:
    app = Flask("referee", static_folder=None)
    app.extensions["referee"] = referee
    app.extensions["readiness"] = readiness or Readiness()
    app.request_class = LimitedRequest
    if proxies := referee.settings.proxies:
        # Each proxy adds to X-Forwarded-For, but sets the other two afresh.
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=1, x_host=1)  # type: ignore[method-assign]
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_BODY
    app.url_map.converters["code"] = _Code
    app.url_map.merge_slashes = False
    document.register(app, referee.settings.base)
    for found in pkgutil.iter_modules(routes.__path__, f"{routes.__name__}."):
        app.register_blueprint(importlib.import_module(found.name).blueprint)
    tracing.register(app)
    sites.register(app)
    admission.register(app, referee)
    live.register(app)
    if base := referee.settings.base:
        serve_under(app, base)
    app.register_error_handler(Exception, problem_response)
    app.after_request(_add_headers)
    return app


def _add_headers(response: Response) -> Response:
    response.headers.update(_EVERY_REPLY)
    if request.path.startswith(PREFIX):
        response.headers.setdefault("Cache-Control", "no-store")
    if request.path.startswith(PREFIX) or response.status_code >= 400:
        response.vary.add("Accept-Language")
    return response
