"""A webhook receiver on loopback, well-behaved or otherwise.

with Receiver() as receiver:
    secret = host.post("/webhooks", {"url": receiver.url})["secret"]
    ...
    receiver.wait_for("game.over").verified(secret)
"""

import json
import threading
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks import Webhook

from tests.support.waiting import until


@dataclass
class Arrival:
    method: str
    path: str
    headers: Message
    body: bytes
    at: float
    """By `time.perf_counter`."""

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def type(self):
        return self.json["type"] if self.body else None

    def verified(self, secret):
        """The body, once the official package has checked its signature."""
        return Webhook(secret).verify(self.body, dict(self.headers))


# Ways to answer


def status(code, headers=None, body=b""):
    def answer(handler):
        handler.send_response(code)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            handler.send_header(name, str(value))
        handler.end_headers()
        handler.wfile.write(body)

    return answer


def hang(handler):
    handler.server.closing.wait()


def hang_up(handler):
    pass


def drip(handler):
    """A status line that never ends."""
    while not handler.server.closing.wait(0.05):
        handler.wfile.write(b"H")


def flood(handler):
    """A 200 whose body never ends."""
    handler.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
    while not handler.server.closing.is_set():
        handler.wfile.write(bytes(65536))


class _Handler(BaseHTTPRequestHandler):
    def _receive(self):
        receiver = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = receiver.next.popleft() if receiver.next else receiver.answer
        arrival = Arrival(self.command, self.path, self.headers, body, time.perf_counter())
        receiver.arrivals.append(arrival)
        with suppress(OSError):
            answer(self)

    do_GET = do_POST = _receive  # noqa: N815

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    """Answers with each of `next` in turn, and then always with `answer`."""

    request_queue_size = 128

    def __init__(self, answer=None, first=(), tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.answer, self.next = answer or status(204), deque(first)
        self.arrivals, self.closing = [], threading.Event()
        self.url = f"http{'s' * bool(tls)}://127.0.0.1:{self.server_port}/hook"

    @property
    def types(self):
        return [each.type for each in self.arrivals]

    def of(self, kind):
        return [each for each in self.arrivals if each.type == kind]

    def wait_for(self, kind, count=1):
        """The `count`th arrival of that type. A trigger's type is None."""
        return until(lambda: self.of(kind)[count - 1 :], every=0.005)[0]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()
