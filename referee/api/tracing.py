"""An id for each request, on its reply and on every line that is logged about it."""

import logging
import random
import re
import time

from flask import Flask, Response, g, request

from referee.runtime.logging import log_context

log = logging.getLogger(__name__)

_HEADER = "X-Request-Id"
_PLAIN_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_LONGEST_CODE = 16


def register(app: Flask) -> None:
    app.before_request(_begin)
    app.after_request(_end)


def _begin() -> None:
    given = request.headers.get(_HEADER, "")
    about = {"request": given if _PLAIN_ID.fullmatch(given) else f"{random.getrandbits(64):016x}"}
    if code := (request.view_args or {}).get("code"):
        about["table"] = code[:_LONGEST_CODE]
    log_context.set(about)
    g.began = time.monotonic()


def _end(response: Response) -> Response:
    response.headers[_HEADER] = (log_context.get() or {})["request"]
    routine = request.method == "GET" and response.status_code < 400
    level = logging.DEBUG if routine else logging.INFO
    if log.isEnabledFor(level):
        # The route and not the URL, whose query may hold a pass.
        facts = {
            "method": request.method,
            "route": request.url_rule.rule if request.url_rule else None,
            "status": response.status_code,
            "ms": round(1000 * (time.monotonic() - g.began), 1),
        }
        log.log(level, "request", extra=facts)
    return response
