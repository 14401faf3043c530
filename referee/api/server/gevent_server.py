"""gevent's own web server, which runs where gunicorn does not."""

import errno
import logging
import socket
from typing import Any
from wsgiref.types import WSGIApplication

import gevent
from gevent import pywsgi

from referee.api.server.connections import linger, must_close
from referee.api.server.websocket import SOCKET
from referee.runtime.heavy_work import give_way

log = logging.getLogger(__name__)

_KEEPALIVE_SECONDS = 30


class _Handler(pywsgi.WSGIHandler):  # type: ignore[misc]
    ignored_socket_errors = (*pywsgi.WSGIHandler.ignored_socket_errors, errno.ESHUTDOWN)

    def read_requestline(self) -> str:
        with gevent.Timeout(_KEEPALIVE_SECONDS, False):
            return str(super().read_requestline())
        return ""

    def get_environ(self) -> dict[str, Any]:
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return {**super().get_environ(), SOCKET: self.socket}

    def run_application(self) -> None:
        closing = must_close("Transfer-Encoding" in self.headers, self.headers["Content-Length"])
        self.close_connection: bool = self.close_connection or closing
        super().run_application()
        if closing:
            linger(self.socket)
            # Or gevent would go on to read the rest.
            raise ConnectionResetError(errno.ECONNRESET, "closed after a large body")
        # Requests that were sent together would otherwise all be answered before any other's.
        give_way()

    def log_error(self, msg: str, *args: object) -> None:
        """A malformed request is the caller's affair, and its line may hold a secret."""


def start(listener: socket.socket, app: WSGIApplication) -> None:
    pywsgi.WSGIServer(listener, app, handler_class=_Handler, log=None, error_log=log).start()
