"""Everything in the process of `referee serve` itself, with neither gunicorn nor Celery."""

import gc
import os
import socket
import threading
import warnings
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from referee.services import Referee

_TRIM_SECONDS = 600


def prepare() -> None:
    """Before any socket, lock or thread is made."""
    from gevent import monkey

    with warnings.catch_warnings():
        # Redis's client has imported ssl by now, but looks its classes up only when it connects.
        warnings.simplefilter("ignore", monkey.MonkeyPatchWarning)
        monkey.patch_all()


def start(listener: socket.socket, environment: dict[str, str], speaks: bool) -> None:
    """It runs whenever the caller waits."""
    os.environ.update(environment)
    gc.disable()  # As `GcPolicy` will, once the app is loaded.
    # These make their locks as they are imported, so not before `prepare`.
    from referee.api.server import gevent_server
    from referee.wsgi import app

    gevent_server.start(listener, app)
    if speaks:
        _start_speaking(app.extensions["referee"])


def _start_speaking(referee: "Referee") -> None:
    """On a real thread, with a connection of its own, so that no table waits for the model."""
    from gevent.threadpool import ThreadPool

    from referee.runtime.dispatcher import Dispatcher
    from referee.runtime.periodic import run_periodically
    from referee.speech.lines import QUEUE
    from referee.speech.speaker import Speaker
    from referee.storage.opening import open_store

    settings = referee.settings
    thread, never = ThreadPool(1), threading.Event()
    speaker = thread.apply(lambda: Speaker(open_store(settings), settings))
    thread.spawn(speaker.warm_up)
    hand_overs = {QUEUE: lambda job: thread.apply(speaker.catch_up)}
    run_periodically(Dispatcher(referee.store, referee.tables.now, hand_overs).dispatch, 0, never)
    run_periodically(lambda: thread.apply(speaker.clips.trim), _TRIM_SECONDS, never)
