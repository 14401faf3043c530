"""The port and the processes of `referee serve`, and the wait for them to be ready."""

import errno
import http.client
import json
import socket
import sys
import time
from contextlib import closing

import click

from referee.cli.data_folder import LINGER_SECONDS
from referee.cli.processes import Child
from referee.cli.supervisor import Supervisor
from referee.cli.terminal import plain
from referee.core.refusals import Illegal, Unavailable
from worker import COMMAND as CELERY

_SILENT_SECONDS = 15
# docker-compose.yml runs the same command.
WEB = ["gunicorn", "--config", "python:referee.api.gunicorn_conf"]
# Celery's warning about root concerns pickled tasks, and ours are JSON.
_QUIET = {"PYTHONWARNINGS": "ignore:You're running the worker with superuser"}
# Or glibc keeps the memory of the largest file that was ever sent, once for each thread.
_LEAN = {"MALLOC_MMAP_THRESHOLD_": "262144"}


def listen(host: str, port: int) -> socket.socket:
    """The supervisor holds the port, so phones queue instead of failing during a restart."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    deadline = time.monotonic() + LINGER_SECONDS
    while True:
        try:
            listener = socket.create_server((host, port), family=family, backlog=2048)
        except (OSError, UnicodeError, TypeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                cause = str(getattr(error, "strerror", None) or error).partition(" (")[0]
                raise Illegal(f"Cannot listen on {host}, port {port}: {cause}.") from None
            if time.monotonic() >= deadline:
                raise Illegal(f"Port {port} is in use. Choose another with --port.") from None
            time.sleep(0.05)
        else:
            # A connection inherits this as it queues, which may be before gunicorn has started.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener


def web(listener: socket.socket, workers: int, environment: dict[str, str]) -> Child:
    command = [*WEB, "--bind", f"fd://{listener.fileno()}", "--workers", str(workers)]
    return Child(
        "The web server", [sys.executable, "-m", *command], _LEAN | environment, [listener.fileno()]
    )


def worker(environment: dict[str, str]) -> Child:
    return Child("The Celery worker", [sys.executable, "-m", *CELERY], _QUIET | environment)


def speech(environment: dict[str, str]) -> Child:
    return Child("The voice", [sys.executable, "-m", "worker.speech"], _QUIET | environment)


def await_ready(running: Supervisor, listener: socket.socket) -> bool:
    """False if a signal says to stop first."""
    host, port = listener.getsockname()[:2]
    speak_at = time.monotonic() + _SILENT_SECONDS
    while why := why_not_ready(from_here(host), port):
        if time.monotonic() > speak_at:
            click.echo(f"Not ready yet: {plain(why)}", err=True)
            speak_at = time.monotonic() + _SILENT_SECONDS
        time.sleep(0.02)
        if running.stopping:
            return False
        for child in running.children:
            if not child.running:
                raise Unavailable(f"{child.name} would not start.")
    return True


def from_here(host: str) -> str:
    """Where this machine finds a server that listens on that host."""
    return {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)


def is_ready(host: str, port: int, patience: float = 1) -> bool:
    return not why_not_ready(host, port, patience)


def why_not_ready(host: str, port: int, patience: float = 1) -> str | None:
    with closing(http.client.HTTPConnection(host, port, timeout=patience)) as connection:
        try:
            connection.request("GET", "/readyz")
            reply = connection.getresponse()
            return None if reply.status == http.HTTPStatus.OK else str(json.load(reply)["detail"])
        except (OSError, http.client.HTTPException, ValueError, LookupError, TypeError):
            return "The web server does not answer."
