"""The live socket: commands in, and the caller's view out whenever the table moves on."""

import socket
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import gevent.event
import msgspec
from flask import Flask, request
from flask_sock import Sock
from simple_websocket import ConnectionClosed, Server

from referee.api import gate
from referee.api.http import PREFIX, parse_json, referee
from referee.api.problems import problem
from referee.api.requests import Hello, load_command
from referee.kernel.options import load
from referee.kernel.refusals import Refusal, Unavailable
from referee.kernel.values import Json, Object
from referee.service import limits, metrics
from referee.service.limits import Quota
from referee.service.referee import Referee
from referee.service.sitting import Sitting
from referee.service.tokens import hashed

PING_SECONDS = 4
_HELLO_SECONDS = 10
_LONGEST_WAIT_SECONDS = 2

_AT_HOME = Quota(limits.SOCKETS_PER_ADDRESS, "sockets from one address")
_IN_PUBLIC = Quota(limits.SOCKETS_PER_PUBLIC_ADDRESS, "sockets from one address")
_WATCHERS = Quota(limits.SOCKETS_PER_TABLE, "onlookers at a table")
_PLAYERS = Quota(limits.SOCKETS_PER_PLAYER, "sockets for one player")


def register(app: Flask) -> None:
    app.config["SOCK_SERVER_OPTIONS"] = {
        "max_message_size": limits.LARGEST_BODY,
        "event_class": gevent.event.Event,
    }
    Sock(app).route(f"{PREFIX}/tables/<code:code>/live")(_live)
    app.before_request(_refuse_compression)


def _refuse_compression() -> None:
    """It would more than double the memory that each phone takes."""
    request.environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)


def _live(ws: Server, code: str) -> None:
    phone = Phone(ws, referee(), code)
    from_here = _IN_PUBLIC if referee().settings.public else _AT_HOME
    with suppress(OSError):
        try:
            with from_here.hold(gate.address()), metrics.sockets.track_inprogress():
                phone.serve()
        except (ConnectionClosed, OSError):
            raise
        except Exception as error:
            phone.refuse(None, error)


class _Inbox(list[tuple[float, str | bytes]]):
    """The socket's unread messages, each with when it arrived. Too many, and it hangs up."""

    def __init__(self, early: list[str | bytes], hang_up: Callable[[], None]) -> None:
        super().__init__((time.monotonic(), message) for message in early)
        self._hang_up = hang_up

    def append(self, message: Any) -> None:
        waiting = sum(len(each) for _, each in self)
        if len(self) >= limits.UNANSWERED_MESSAGES or waiting > 2 * limits.LARGEST_BODY:
            self._hang_up()
        else:
            super().append((time.monotonic(), message))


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
        ws.input_buffer = _Inbox(ws.input_buffer, self._hang_up)

    def wake(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._ws.event.set()

    def ping(self, here: list[str]) -> None:
        if self._sending_since and time.monotonic() - self._sending_since > limits.STUCK_SECONDS:
            self._hang_up()
        self._here = here
        self._ws.event.set()

    def turn_away(self, refusal: Refusal) -> None:
        self._turned_away = refusal
        self._ws.event.set()

    def _hang_up(self) -> None:
        with suppress(OSError):
            self._ws.sock.shutdown(socket.SHUT_RDWR)

    def serve(self) -> None:
        hello = self._ws.receive(_HELLO_SECONDS)
        if hello is None:
            return
        token = load(Hello(), parse_json(hello[1])).get("token")
        self.holder = None if token is None else hashed(token)
        gate.admit(self.holder, self._code)
        self._sitting, seats = self._referee.reading.as_anyone(self.holder, self._code)
        room = _PLAYERS.hold((self._code, self.holder)) if seats else _WATCHERS.hold(self._code)
        with room, self._referee.audience.joined(self._sitting, self):
            # An entry may have landed between that read and joining the audience.
            self._sitting = self._referee.tables.current(self._code)
            self._relay()

    def _relay(self) -> None:
        ws = self._ws
        while ws.connected:
            ws.event.clear()
            if self._turned_away:
                raise self._turned_away
            if self._done or self._shown != self._sitting.seq:
                self._show()
            elif ws.input_buffer:
                self._obey(*ws.receive())
            elif self._here is not None:
                here, self._here = self._here, None
                self._send({"type": "ping", "here": here})
            else:
                ws.event.wait()

    def _show(self) -> None:
        view = self._referee.reading.view(self._sitting, self.holder)
        done, self._done, self._shown = self._done, [], view["seq"]
        self._send({"type": "view", "view": view, **({"done": done} if done else {})})

    def _obey(self, arrived: float, message: str | bytes) -> None:
        sent = None
        try:
            sent = parse_json(message)
            if time.monotonic() - arrived > _LONGEST_WAIT_SECONDS:
                raise Unavailable("The referee has too much to do just now. Try again.")
            gate.pace(self.holder)
            command = load_command(sent)
            gate.admit_command(command)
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
