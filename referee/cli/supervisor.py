"""Keeps Redis, gunicorn and Celery running, as one program."""

import logging
import signal
import time
from collections.abc import Callable

from referee.cli import system
from referee.cli.processes import Child

log = logging.getLogger(__name__)

_TEND_SECONDS = 0.5


class Supervisor:
    def __init__(self) -> None:
        self.chores: list[Callable[[], object]] = []
        """Done twice a second, for as long as it runs."""
        self.children: list[Child] = []
        self.stopping = False

    def __enter__(self) -> "Supervisor":
        for number in system.stop_signals():
            signal.signal(number, lambda *_: setattr(self, "stopping", True))
        return self

    def __exit__(self, *_: object) -> None:
        """The first to start is the last to stop, since the others need it."""
        for child in self.children[1:]:
            child.ask_to_stop()
        for child in reversed(self.children):
            child.stop()

    def start(self, child: Child) -> Child:
        self.children.append(child)
        child.start()
        return child

    def run(self) -> None:
        """Until a signal says to stop."""
        while not self.stopping:
            for chore in self.chores:
                chore()
            for child in self.children:
                if (status := child.tend()) is not None:
                    log.warning("%s stopped with status %s; restarting it.", child.name, status)
            time.sleep(_TEND_SECONDS)
