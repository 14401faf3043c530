"""A phone's WebSocket, safe to write to from anywhere: a send never waits for the phone."""

import socket
import struct
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import cast

import gevent
import gevent.socket
import h11
from flask import Request
from wsproto import ConnectionType, events
from wsproto.frame_protocol import CloseReason, Frame, FrameProtocol, Opcode, ParseFailed
from wsproto.handshake import H11Handshake
from wsproto.utilities import ProtocolError

from referee.api.problems import Malformed
from referee.core.wording import because
from referee.runtime.heavy_work import give_way, paced
from referee.tables.access import limits

SOCKET = "gunicorn.socket"
"""Where the WSGI server puts the connection."""

_WHOLE_TEXT = 0x81
_READ_BYTES = 16 * 1024
_LARGEST_BACKLOG = 4 * 1024 * 1024


class Closed(Exception):
    """The phone has gone, or has been dropped."""


class WebSocket:
    """It has no compression, which would more than double the memory that each phone takes."""

    def __init__(self, request: Request) -> None:
        acceptance = _acceptance(request)
        self.on_drained: Callable[[], None] = lambda: None
        self._socket: gevent.socket.socket = request.environ[SOCKET]
        self._protocol = FrameProtocol(client=False, extensions=[])
        self._inbox: deque[bytes] = deque()
        self._partial, self._backlog = bytearray(), bytearray()
        self._is_open = True
        self._write(acceptance)

    @property
    def backed_up(self) -> bool:
        return bool(self._backlog)

    def send(self, text: bytes) -> None:
        """It is UTF-8 already, and a server masks nothing, so a frame is only a header."""
        if self._is_open:
            self._write(_text_header(len(text)) + text)

    def receive(self) -> bytes:
        """It always lets the event loop turn, or a phone that never stops sending would hold it."""
        if self._inbox:
            give_way()
        while not self._inbox:
            self._read()
        return self._inbox.popleft()

    def close(self, reason: int = CloseReason.NORMAL_CLOSURE) -> None:
        if self._is_open:
            self._is_open = False
            self._write(self._protocol.close(reason))
        self._hang_up()
        # Otherwise the phone, and through it the table, would wait for a garbage collection.
        self.on_drained = lambda: None

    def _read(self) -> None:
        try:
            gevent.socket.wait_read(self._socket.fileno())
            received = self._socket.recv(_READ_BYTES)
        except OSError:
            raise Closed from None
        if not (received and self._is_open):
            raise Closed
        self._protocol.receive_bytes(received)
        try:
            for frame in paced(self._protocol.received_frames()):
                self._take(frame)
        except ParseFailed as error:
            self.close(error.code)

    def _take(self, frame: Frame) -> None:
        payload = frame.payload
        if isinstance(payload, tuple):
            # What came before a close is still carried out, and the next read finds the end.
            self.close(payload[0])
        elif frame.opcode is Opcode.PING:
            self._write(self._protocol.pong(cast(bytes, payload)))
        elif frame.opcode is not Opcode.PONG:
            self._add(payload.encode() if isinstance(payload, str) else payload, frame)

    def _add(self, piece: bytes, frame: Frame) -> None:
        self._partial += piece
        if len(self._partial) > limits.LARGEST_BODY:
            self.close(CloseReason.MESSAGE_TOO_BIG)
            raise Closed
        if frame.message_finished:
            self._inbox.append(bytes(self._partial))
            self._partial.clear()
        if len(self._inbox) > limits.UNANSWERED_MESSAGES:
            self.close(CloseReason.POLICY_VIOLATION)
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
    handshake = H11Handshake(ConnectionType.SERVER)
    headers = [(name.encode(), value.encode("latin-1")) for name, value in request.headers]
    try:
        handshake.initiate_upgrade_connection(headers, "/")
        return handshake.send(events.AcceptConnection())
    except (ProtocolError, h11.ProtocolError, ValueError) as error:
        raise Malformed(because("not-a-websocket", error=str(error))) from None
