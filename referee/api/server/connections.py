"""What either web server does about a body that may have been left unread."""

import socket
from contextlib import suppress

import gevent

from referee.tables.access.limits import SMALL_BODY

_LINGER_SECONDS = 2


def must_close(chunked: bool, length: str | None) -> bool:
    """To keep a connection, a server reads all that the app has not, with every table waiting."""
    return chunked or int(length or 0) > SMALL_BODY


def linger(client: socket.socket) -> None:
    """Closing on unread bytes resets the connection, and the caller may never see the refusal."""
    with suppress(OSError), gevent.Timeout(_LINGER_SECONDS, False):
        client.shutdown(socket.SHUT_WR)
        while client.recv(SMALL_BODY):
            gevent.sleep(0.001)
