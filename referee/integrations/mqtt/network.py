"""Keeping a paho client connected. Its own loop uses `select`, which stops at 1,024 sockets."""

import selectors
import socket
import threading
from collections.abc import Callable
from contextlib import suppress

from paho.mqtt.client import Client

_KEEPALIVE_SECONDS = 15
_RETRY_SECONDS = 1


class NetworkLoop:
    def __init__(self, client: Client, on_no_answer: Callable[[], None]) -> None:
        self._client, self._on_no_answer = client, on_no_answer
        self._stopping = threading.Event()
        self._bell, self._button = socket.socketpair()
        self._button.setblocking(False)
        client.on_socket_register_write = lambda *_: self._wake()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._wake()
        self._thread.join()
        self._client.on_socket_register_write = None
        self._bell.close()
        self._button.close()

    def _wake(self) -> None:
        with suppress(OSError):
            self._button.send(b"!")

    def _run(self) -> None:
        client = self._client
        while not self._stopping.is_set():
            try:
                client.connect(client.host, client.port, _KEEPALIVE_SECONDS, clean_start=True)
                while (connection := client.socket()) and not self._stopping.is_set():
                    self._turn(connection)  # type: ignore[arg-type]
            except (OSError, ValueError):
                self._on_no_answer()
            self._stopping.wait(_RETRY_SECONDS)
        client.disconnect()
        client.loop_write()

    def _turn(self, connection: socket.socket) -> None:
        client = self._client
        # TLS may already hold what has arrived.
        buffered = hasattr(connection, "pending") and connection.pending()
        writing = selectors.EVENT_WRITE if client.want_write() else 0
        with selectors.DefaultSelector() as selector:
            selector.register(connection, selectors.EVENT_READ | writing)
            selector.register(self._bell, selectors.EVENT_READ)
            ready = {key.fileobj: events for key, events in selector.select(0 if buffered else 1)}
        if self._bell in ready:
            self._bell.recv(4096)
        if buffered or ready.get(connection, 0) & selectors.EVENT_READ:
            client.loop_read()
        if client.want_write():
            client.loop_write()
        client.loop_misc()
