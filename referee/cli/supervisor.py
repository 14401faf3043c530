"""Keeps Redis, gunicorn and Celery running, as one program. It imports little, to stay small."""

import os
import pickle
import signal
import sys
import time
from collections.abc import Callable

from referee.cli import system
from referee.cli.processes import IMPORTS_FROM, Child

_TEND_SECONDS = 0.5


class Supervisor:
    def __init__(self) -> None:
        self.chores: list[Callable[[], object]] = []
        """Done twice a second, for as long as it runs. They must bear being pickled."""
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
                    _warn(f"{child.name} stopped with status {status}; restarting it.")
            time.sleep(_TEND_SECONDS)

    def run_afresh(self) -> None:
        """Go on in this process, but in a new interpreter: starting up has loaded 25 MB."""
        signal.pthread_sigmask(signal.SIG_BLOCK, system.stop_signals())
        reading, writing = os.pipe()
        with os.fdopen(writing, "wb") as pipe:
            pickle.dump((self.children, self.chores, self.stopping), pipe)
        for descriptor in (reading, *(each for c in self.children for each in c.descriptors)):
            os.set_inheritable(descriptor, True)
        os.chdir(IMPORTS_FROM)
        # The last words are only for `ps` to show.
        command = [sys.executable, "-m", __name__, str(reading), "referee", *sys.argv[1:]]
        os.execv(sys.executable, command)


def _warn(message: str) -> None:
    """Logging, unlike printing, gets over a full disk."""
    import logging

    from referee.runtime.logging import start_logging

    if not logging.getLogger().handlers:
        start_logging("warning")
    logging.getLogger("referee.cli.supervisor").warning(message)


def _go_on(reading: int) -> None:
    with Supervisor() as running:
        with os.fdopen(reading, "rb") as pipe:
            running.children, running.chores, running.stopping = pickle.load(pipe)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, system.stop_signals())
        running.run()


if __name__ == "__main__":
    _go_on(int(sys.argv[1]))
