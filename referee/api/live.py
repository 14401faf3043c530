"""The live socket: commands in, and the caller's view out whenever the table moves on."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

import gevent
import msgspec
from flask import Flask, Response, request

from referee.api import admission
from referee.api.http import PREFIX, parse_json, referee
from referee.api.problems import problem
from referee.api.schemas.requests import Hello, load_command
from referee.api.server.websocket import Closed, WebSocket
from referee.core.languages import ENGLISH, Language, choose
from referee.core.values import Json, Object
from referee.rules.options import load
from referee.runtime import metrics
from referee.services import Referee
from referee.tables.access import limits
from referee.tables.access.limits import ConcurrencyLimit
from referee.tables.access.tokens import hashed
from referee.tables.subscribers import Subscriber, Subscription
from referee.views.frames import NOTHING, Shown

PING_SECONDS = 2
_QUIET_SECONDS = 1.5
_HELLO_SECONDS = 10
_HELLO = Hello()

_AT_HOME = ConcurrencyLimit(limits.SOCKETS_PER_ADDRESS, "too-many-sockets")
_IN_PUBLIC = ConcurrencyLimit(limits.SOCKETS_PER_PUBLIC_ADDRESS, "too-many-sockets")
_WATCHERS = ConcurrencyLimit(limits.SOCKETS_PER_TABLE, "too-many-onlookers")
_PLAYERS = ConcurrencyLimit(limits.SOCKETS_PER_PLAYER, "too-many-player-sockets")


def register(app: Flask) -> None:
    app.add_url_rule(f"{PREFIX}/tables/<code:code>/live", view_func=_live, websocket=True)


@contextmanager
def counted_by_address() -> Iterator[None]:
    from_here = _IN_PUBLIC if referee().settings.public else _AT_HOME
    with from_here.hold(admission.address()):
        yield


@contextmanager
def following(code: str, subscriber: Subscriber) -> Iterator[Subscription]:
    holder = subscriber.holder
    loaded, seats = referee().queries.as_anyone(holder, code)
    place = _PLAYERS.hold((code, holder)) if seats else _WATCHERS.hold(code)
    with place, referee().subscribers.joined(loaded, subscriber) as subscription:
        yield subscription


def _live(code: str) -> Response:
    socket = WebSocket(request)
    phone = Phone(socket, referee(), code)
    try:
        with counted_by_address(), metrics.sockets.track_inprogress():
            phone.serve()
    except Closed:
        pass
    except Exception as error:
        phone.refuse(None, error)
    finally:
        socket.release()
    # It can no longer be sent, so the server lets the connection go as it would any broken one.
    return Response()


class Phone:
    """Views are sent by whoever appends the entry, which is safe because no send can block."""

    def __init__(self, socket: WebSocket, referee: Referee, code: str) -> None:
        self.holder: str | None = None
        self._socket, self._referee, self._code = socket, referee, code
        # Not the header's: a browser sends one with every socket, whatever its page speaks.
        self._language: Language = ENGLISH
        self._shown = 0
        self._last: Shown | None = None
        """None for a phone that takes only whole views."""
        self._done: list[str] = []
        self._obeying = False
        self._here: list[str] | None = None
        self._last_sent = 0.0

    def serve(self) -> None:
        with gevent.Timeout(_HELLO_SECONDS, Closed):
            hello = self._socket.receive()
        asked = load(_HELLO, parse_json(hello))
        self._language = choose(asked.get("language"))
        token, self._last = asked.get("token"), NOTHING if asked.get("frames") else None
        self.holder = None if token is None else hashed(token)
        admission.admit(self.holder, self._code)
        now = self._referee.tables.now
        with following(self._code, self) as subscription:
            self._socket.on_drained = lambda: self.show(subscription, now())
            while True:
                self.show(subscription, now())
                self._obey(self._socket.receive())

    def show(self, subscription: Subscription, now: int) -> None:
        """A phone that is behind with its reading skips to the latest view once it catches up."""
        seq = subscription.loaded.seq
        news = self._done or self._shown < seq
        if not news or self._obeying or self._socket.backed_up:
            return
        try:
            message, last = subscription.message(self.holder, now, self._language, self._last)
        except Exception as error:
            self.turn_away(error)
            return
        # A later view may have gone out while this one's dispute was read from the store.
        if seq >= self._shown:
            done = b',"done":' + msgspec.json.encode(self._done) if self._done else b""
            self._shown, self._last, self._done = seq, last, []
            self._write(message + done + b"}")

    def ping(self, here: list[str]) -> None:
        """A phone that has just had a view knows that the line is alive."""
        quiet = time.monotonic() - self._last_sent > _QUIET_SECONDS
        if (quiet or here != self._here) and not self._socket.backed_up:
            self._here = here
            self._send({"type": "ping", "here": here})

    def refuse(self, command_id: Json, error: Exception) -> None:
        self._send({"type": "refused", "id": command_id, "problem": problem(error, self._language)})

    def turn_away(self, error: Exception) -> None:
        self.refuse(None, error)
        self._socket.close()

    def _obey(self, message: bytes) -> None:
        """Views wait meanwhile, so that the one after this command can say that it is done."""
        sent, self._obeying = None, True
        try:
            sent = parse_json(message)
            admission.pace(self.holder)
            command = load_command(sent)
            admission.admit_command(command)
            self._referee.commands.send(self.holder, self._code, command)
            self._done.append(command["id"])
        except Exception as error:
            self.refuse(sent.get("id") if isinstance(sent, dict) else None, error)
        finally:
            self._obeying = False

    def _send(self, message: Object) -> None:
        self._write(msgspec.json.encode(message))

    def _write(self, message: bytes) -> None:
        self._last_sent = time.monotonic()
        self._socket.send(message)
