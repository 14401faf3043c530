"""The live socket: commands in, and the caller's view out whenever the table moves on."""

import socket
import time
from contextlib import suppress

import gevent.event
import msgspec
from flask import Flask, request
from flask_sock import Sock
from simple_websocket import ConnectionClosed, Server

from referee.api.http import LARGEST_BODY, PREFIX, parse_json, referee
from referee.api.problems import problem
from referee.api.requests import Hello, load_command
from referee.kernel.options import load
from referee.kernel.refusals import Refusal
from referee.kernel.values import Json, Object
from referee.service.referee import Referee
from referee.service.sitting import Sitting
from referee.service.tokens import hashed

PING_SECONDS = 4
_HELLO_SECONDS = 10
_STUCK_SECONDS = 10


def register(app: Flask) -> None:
    app.config["SOCK_SERVER_OPTIONS"] = {
        "max_message_size": LARGEST_BODY,
        "event_class": gevent.event.Event,
    }
    Sock(app).route(f"{PREFIX}/tables/<code:code>/live")(_live)
    app.before_request(_refuse_compression)


def _refuse_compression() -> None:
    """It would more than double the memory that each phone takes."""
    request.environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)


def _live(ws: Server, code: str) -> None:
    ws.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    phone = Phone(ws, referee(), code)
    with suppress(OSError):
        try:
            phone.serve()
        except (ConnectionClosed, OSError):
            raise
        except Exception as error:
            phone.refuse(None, error)


class Phone:
    """Each phone writes to its own socket, so one that stops reading holds up nobody else."""

    def __init__(self, ws: Server, referee: Referee, code: str) -> None:
        self.holder: str | None = None
        self._ws, self._referee, self._code = ws, referee, code
        self._shown = 0
        self._done: list[str] = []
        self._here: list[str] | None = None
        self._turned_away: Refusal | None = None
        self._sending_since: float | None = None

    def wake(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._ws.event.set()

    def ping(self, here: list[str]) -> None:
        if self._sending_since and time.monotonic() - self._sending_since > _STUCK_SECONDS:
            with suppress(OSError):
                self._ws.sock.shutdown(socket.SHUT_RDWR)
        self._here = here
        self._ws.event.set()

    def turn_away(self, refusal: Refusal) -> None:
        self._turned_away = refusal
        self._ws.event.set()

    def serve(self) -> None:
        hello = self._ws.receive(_HELLO_SECONDS)
        if hello is None:
            return
        token = load(Hello(), parse_json(hello)).get("token")
        self.holder = None if token is None else hashed(token)
        audience = self._referee.audience
        self._sitting, _ = self._referee.reading.as_anyone(self.holder, self._code)
        audience.join(self._sitting, self)
        try:
            # An entry may have landed between that read and joining the audience.
            self._sitting = self._referee.tables.current(self._code)
            self._relay()
        finally:
            audience.leave(self._code, self)

    def _relay(self) -> None:
        ws = self._ws
        while ws.connected:
            ws.event.clear()
            if self._turned_away:
                raise self._turned_away
            if self._done or self._shown != self._sitting.seq:
                self._show()
            elif ws.input_buffer:
                self._obey(ws.receive())
            elif self._here is not None:
                here, self._here = self._here, None
                self._send({"type": "ping", "here": here})
            else:
                ws.event.wait()

    def _show(self) -> None:
        view = self._referee.reading.view(self._sitting, self.holder)
        done, self._done, self._shown = self._done, [], view["seq"]
        self._send({"type": "view", "view": view, **({"done": done} if done else {})})

    def _obey(self, message: str | bytes) -> None:
        sent = None
        try:
            sent = parse_json(message)
            command = load_command(sent)
            self._sitting = self._referee.commands.send(self.holder, self._code, command)
            self._done.append(command["id"])
        except Exception as error:
            self.refuse(sent.get("id") if isinstance(sent, dict) else None, error)

    def refuse(self, command_id: Json, error: Exception) -> None:
        self._send({"type": "refused", "id": command_id, "problem": problem(error)})

    def _send(self, message: Object) -> None:
        self._sending_since = time.monotonic()
        self._ws.send(msgspec.json.encode(message).decode())
        self._sending_since = None
