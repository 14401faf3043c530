"""gunicorn's settings, the same under `referee serve` and in a container."""

import gc
import json
import logging
import os
import socket
from typing import Any

from gevent.baseserver import BaseServer
from gunicorn import util

from referee.api.server.connections import linger, must_close
from referee.runtime.heavy_work import give_way
from referee.runtime.logging import JsonLines

wsgi_app = "referee.wsgi:app"
worker_class = "gevent"
worker_connections = 20_000
# Sockets never finish by themselves, and phones reconnect, so there is little to wait for.
graceful_timeout = 1
keepalive = 30
# They are parsed without giving way. A browser behind two proxies sends about thirty.
limit_request_fields = 50
loglevel = "warning"
control_socket_disable = True
# gunicorn would believe proxy headers from localhost. Only REFEREE_PROXIES decides that.
forwarded_allow_ips = ""
# A worker must be able to start while the disk is full.
worker_tmp_dir = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None


def on_starting(server: object) -> None:
    for handler in logging.getLogger("gunicorn.error").handlers:
        handler.setFormatter(JsonLines())
    # A request that is too long or malformed never reaches Flask, and gunicorn has no hook for it.
    util.write_error = _write_problem
    # For each turn of the event loop. gevent would start on a hundred before any table's next tap.
    BaseServer.max_accept = 2


def post_fork(server: object, worker: object) -> None:
    gc.disable()  # As `GcPolicy` will, once the app is loaded.


def pre_request(worker: object, request: Any) -> None:
    headers = dict(request.headers)
    if must_close("TRANSFER-ENCODING" in headers, headers.get("CONTENT-LENGTH")):
        request.must_close = True


def post_request(worker: object, request: Any, environ: dict[str, Any], response: object) -> None:
    if request.must_close and isinstance(client := environ.get("gunicorn.socket"), socket.socket):
        linger(client)
    # Requests that were sent together would otherwise all be answered before any other table's.
    give_way()


def _write_problem(client: socket.socket, status: int, title: str, detail: str) -> None:
    problem = {"type": "about:blank", "title": title, "status": status, "detail": detail or title}
    # Its headers may be what is wrong, so no language is read from them.
    body = json.dumps(problem | {"code": "http.unreadable"})
    head = (
        f"HTTP/1.1 {status} {title}\r\nConnection: close\r\n"
        f"Content-Type: application/problem+json\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    util.write_nonblock(client, (head + body).encode())
