"""A phone's WebSocket, safe to write to from anywhere: a send never waits for the phone."""

import socket
import struct
from collections import deque
from collections.abc import Callable
from contextlib import suppress

import gevent
import gevent.socket
from flask import Request
from websockets import http11
from websockets.datastructures import Headers
from websockets.exceptions import InvalidHandshake
from websockets.frames import DATA_OPCODES, CloseCode, Frame
from websockets.protocol import Protocol, Side, State
from websockets.server import ServerProtocol

from referee.api.problems import Malformed
from referee.core.wording import because
from referee.runtime.heavy_work import give_way
from referee.tables.access import limits

SOCKET = "gunicorn.socket"
"""Where the WSGI server puts the connection."""

_WHOLE_TEXT = 0x81
_READ = 1
# Few enough that unframing them, however short the frames, holds up no other table.
_READ_BYTES = 4096
_LARGEST_BACKLOG = 4 * 1024 * 1024


class Closed(Exception):
    """The phone has gone, or has been dropped."""


class WebSocket:
    """It has no compression, which would more than double the memory that each phone takes."""

    def __init__(self, request: Request) -> None:
        acceptance = _acceptance(request)
        self.on_drained: Callable[[], None] = lambda: None
        self._socket: gevent.socket.socket = request.environ[SOCKET]
        self._readable = gevent.get_hub().loop.io(self._socket.fileno(), _READ)
        self._protocol = Protocol(Side.SERVER, max_size=limits.LARGEST_BODY)
        self._inbox: deque[bytes] = deque()
        self._partial, self._backlog = bytearray(), bytearray()
        self._write(acceptance)

    @property
    def backed_up(self) -> bool:
        return bool(self._backlog)

    def send(self, text: bytes) -> None:
        """It is UTF-8 already, and a server masks nothing, so a frame is only a header."""
        if self._protocol.state is State.OPEN:
            self._write(_text_header(len(text)) + text)

    def receive(self) -> bytes:
        """It always lets the event loop turn, or a phone that never stops sending would hold it."""
        if self._inbox:
            give_way()
        while not self._inbox:
            self._read()
        return self._inbox.popleft()

    def close(self, reason: CloseCode = CloseCode.NORMAL_CLOSURE) -> None:
        if self._protocol.state is State.OPEN:
            self._protocol.send_close(reason)
            self._write_replies()
        self._hang_up()
        # Otherwise the phone, and through it the table, would wait for a garbage collection.
        self.on_drained = lambda: None
        self._protocol.parser.close()

    def release(self) -> None:
        """For whoever reads it, once they have finished."""
        self.close()
        self._readable.close()

    def _read(self) -> None:
        try:
            gevent.socket.wait(self._readable)
            received = self._socket.recv(_READ_BYTES)
        except OSError:
            raise Closed from None
        if not received or self._protocol.state is not State.OPEN:
            raise Closed
        self._protocol.receive_data(received)
        self._write_replies()
        for frame in self._protocol.events_received():
            if isinstance(frame, Frame) and frame.opcode in DATA_OPCODES:
                self._add(frame)
        if self._protocol.state is not State.OPEN:
            # What came before the end is still carried out, and the next read finds the end.
            self.close()

    def _write_replies(self) -> None:
        """To a ping, a close or a bad frame."""
        if replies := self._protocol.data_to_send():
            self._write(b"".join(replies))

    def _add(self, frame: Frame) -> None:
        self._partial += frame.data
        if frame.fin:
            self._inbox.append(bytes(self._partial))
            self._partial.clear()
        if len(self._inbox) > limits.UNANSWERED_MESSAGES:
            self.close(CloseCode.POLICY_VIOLATION)
            raise Closed

    def _write(self, data: bytes | bytearray) -> None:
        if not self._backlog:
            try:
                data = data[self._socket.send(data, timeout=0.0) :]
            except BlockingIOError:
                pass
            except OSError:
                self._hang_up()
                return
            if not data:
                return
            gevent.spawn(self._drain)
        self._backlog += data
        if len(self._backlog) > _LARGEST_BACKLOG:
            self._hang_up()

    def _drain(self) -> None:
        try:
            with gevent.Timeout(limits.STUCK_SECONDS, TimeoutError):
                while self._backlog:
                    del self._backlog[: self._socket.send(bytes(self._backlog))]
        except OSError:
            self._hang_up()
        else:
            self.on_drained()

    def _hang_up(self) -> None:
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)


def _text_header(length: int) -> bytes:
    """RFC 6455, section 5.2."""
    if length < 126:
        return struct.pack("!BB", _WHOLE_TEXT, length)
    if length < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, length)
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, length)


def _acceptance(request: Request) -> bytes:
    handshake = ServerProtocol()
    try:
        response = handshake.accept(http11.Request("/", Headers(request.headers.items())))
        if handshake.handshake_exc:
            raise handshake.handshake_exc
    except InvalidHandshake as error:
        raise Malformed(because("not-a-websocket", error=str(error))) from None
    return response.serialize()
