"""A bad Wi-Fi: a relay on loopback, between one phone and the test's own server."""

import socket
import threading
from contextlib import suppress


class Wifi:
    def __init__(self, server_port):
        self._server = ("127.0.0.1", server_port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._on, self._sockets, self._unheard = True, set(), set()
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """Every connection breaks, and both ends know it."""
        for each in self._sockets.copy():
            self._hang_up(each)

    def off(self):
        self._on = False
        self.cut()

    def on(self):
        self._on = True

    def go_silent(self):
        """Open connections stay open, and carry nothing."""
        self._unheard |= self._sockets

    def lose_replies(self):
        """The phone is heard on the connections that it has, and hears nothing back."""
        for each in self._sockets.copy():
            with suppress(OSError):
                if each.getpeername() == self._server:
                    self._unheard.add(each)

    def refuse_new(self):
        self._on = False

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                if not self._on:
                    phone.close()
                    continue
                server = socket.create_connection(self._server)
                self._sockets |= {phone, server}
                for ends in ((phone, server), (server, phone)):
                    threading.Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source, sink):
        with suppress(OSError):
            source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := source.recv(65536):
                if source not in self._unheard:
                    sink.sendall(data)
        if source not in self._unheard:
            self._hang_up(sink)

    def _hang_up(self, connection):
        with suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.off()
        self._hang_up(self._listener)
        for each in (self._listener, *self._sockets):
            each.close()
