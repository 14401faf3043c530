"""A phone on a bad network. It sends each request until it hears the answer, as the page does."""

import json
import time
from contextlib import suppress

import requests
import websocket

from tests.faults.ledger import fingerprint
from tests.support.clients import Caller, next_view

MISHAPS = ["drop the request", "drop the reply", "repeat", "delay"]
PATIENCE_SECONDS = 90
_REPLY_SECONDS = 3
_BROKEN = (OSError, websocket.WebSocketException)


class GaveUp(Exception):
    pass


class Phone:
    def __init__(self, urls, ledger, rng):
        self.code = self.token = self.view = None
        self._urls, self._ledger, self.rng = urls, ledger, rng
        self._callers = {url: Caller(url) for url in urls}
        self._socket, self._answers, self._stragglers = None, {}, []

    def new_id(self):
        return self.rng.randbytes(16).hex()

    def post(self, path, body):
        """Twice over, as after a lost reply. Both answers must agree."""
        body = {"id": self.new_id(), **body}
        first, second = (self._insist(lambda: self._try_http(path, body)) for _ in range(2))
        assert first.ok, first.text
        assert first.json() == second.json(), f"a repeat of {path} was answered differently"
        return first.json()

    def command(self, kind, **fields):
        """Whether it was acknowledged, and not refused."""
        command = {"id": self.new_id(), "type": kind, **fields}
        status = self._insist(lambda: self._try_socket(command))
        self._answers.clear()
        if status == 200:
            self._ledger.acknowledged.append((self.code, self.token, command))
        assert status in (200, 409, 422), f"{kind} was answered with {status}"
        if self._stragglers and self.rng.random() < 0.3:
            self._deliver_late(*self._stragglers.pop(0))
        if status == 200 and self.rng.random() < 0.1:
            self._stragglers.append((self.code, command))
        return status == 200

    def _deliver_late(self, code, command):
        self._ledger.mishaps["deliver a copy late"] += 1
        reply = self._try_http(f"/tables/{code}/commands", command)
        if reply is not None and not reply.ok:
            self._ledger.complaints.append(f"{code}: a command was acknowledged, then refused")

    def _insist(self, attempt):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (answer := attempt()) is None:
            if self._ledger.halted or time.monotonic() > deadline:
                raise GaveUp(f"no answer about table {self.code}")
            time.sleep(0.1)
        return answer

    def _try_http(self, path, body):
        caller = self._callers[self.rng.choice(self._urls)]
        caller.token = self.token
        with suppress(requests.RequestException):
            reply = caller.request("POST", path, body)
            return None if reply.status_code == 503 else reply
        return None

    def _try_socket(self, command):
        mishap = self.rng.choice(MISHAPS) if self.rng.random() < 0.2 else None
        frame = websocket.ABNF.create_frame(
            json.dumps(command), websocket.ABNF.OPCODE_TEXT
        ).format()
        try:
            wire = self._connected().sock
            if mishap:
                self._ledger.mishaps[mishap] += 1
            if mishap == "delay":
                time.sleep(self.rng.random())
            wire.sendall(frame[:-5] if mishap == "drop the request" else frame)
            if mishap == "repeat":
                self._try_http(f"/tables/{self.code}/commands", command)
            elif mishap and mishap.startswith("drop"):
                raise ConnectionResetError
        except _BROKEN:
            self.hang_up()
            return None
        self.listen(_REPLY_SECONDS, lambda: command["id"] in self._answers or not self._socket)
        status = self._answers.pop(command["id"], None)
        if status is None:
            self.hang_up()
        return None if status == 503 else status

    def listen(self, seconds, enough=lambda: False):
        deadline = time.monotonic() + seconds
        while not enough() and (left := deadline - time.monotonic()) > 0:
            try:
                self._connected().settimeout(left)
                message = self._socket.recv()
                if not message:
                    raise ConnectionResetError
            except websocket.WebSocketTimeoutException:
                return
            except _BROKEN:
                self.hang_up()
                time.sleep(0.1)
            else:
                self._hear(json.loads(message))

    def _hear(self, message):
        if message["type"] == "refused":
            status = self._answers[message["id"]] = message["problem"]["status"]
            assert message["id"] or status == 503, message
        elif message["type"] in ("view", "frame"):
            view = message.get("view") or next_view(self.view, message)
            ledger, me = self._ledger, (self.code, self.token)
            ledger.frames += message["type"] == "frame"
            assert view["seq"] >= ledger.last_seen.get(me, 0), "a view went backwards"
            self.view, ledger.last_seen[me] = view, view["seq"]
            ledger.views.add((*me, view["seq"], fingerprint(view)))
            self._answers |= dict.fromkeys(message.get("done", ()), 200)

    def _connected(self):
        if self._socket is None:
            url = self.rng.choice(self._urls).replace("http", "ws", 1)
            self._socket = websocket.create_connection(
                f"{url}/api/v1/tables/{self.code}/live",
                timeout=_REPLY_SECONDS,
                http_no_proxy=["*"],
                skip_utf8_validation=True,
            )
            # Mostly as the page does, and sometimes as a program that wants whole views.
            hello = {"token": self.token, "frames": self.rng.random() < 0.8}
            self._socket.send(json.dumps(hello))
        return self._socket

    def hang_up(self):
        if self._socket:
            self._socket.shutdown()
        self._socket = None

    def go_to(self, code):
        self.hang_up()
        self.code, self.view = code, None
