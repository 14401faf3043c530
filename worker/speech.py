"""The speech process: `python -m worker.speech`.

With a broker it is a Celery worker with a queue of its own, and otherwise a plain loop. Either way
it is apart from the timers, and yields the processor to them.
"""

import os
import threading
from functools import cache
from typing import Any

from celery import signals

from referee.runtime.clock import wall_clock
from referee.runtime.dispatcher import Dispatcher, HandOver
from referee.runtime.logging import start_logging
from referee.runtime.periodic import run_periodically
from referee.speech.lines import QUEUE
from referee.speech.speaker import Speaker
from referee.storage.opening import broker_url, open_store
from referee.storage.store import Store
from worker import COMMAND
from worker import app as timers

CELERY_QUEUE = "referee:speech"
_NICENESS = 5
_TRIM_SECONDS = 600
# SQLite cannot tell this process of a line that the web process has ordered.
_SQLITE_LOOK_SECONDS = 0.1
_never = threading.Event()


@cache
def store() -> Store:
    return open_store(timers.settings)


@cache
def speaker() -> Speaker:
    return Speaker(store(), timers.settings)


@timers.app.task(name="referee.speak", queue=CELERY_QUEUE)  # type: ignore[untyped-decorator]
def speak() -> None:
    speaker().catch_up()


def _dispatch(hand_over: HandOver) -> None:
    run_periodically(Dispatcher(store(), wall_clock, {QUEUE: hand_over}).dispatch, 0, _never)


def _start_dispatching(**_: Any) -> None:
    _dispatch(lambda job: speak.delay())


def main() -> None:
    os.nice(_NICENESS)
    start_logging(timers.settings.log_level)
    speaker().warm_up()
    run_periodically(speaker().clips.trim, _TRIM_SECONDS, _never)
    if broker_url(timers.settings):
        signals.worker_ready.disconnect(timers.start_dispatching)
        signals.worker_ready.connect(_start_dispatching)
        own = ["--queues", CELERY_QUEUE, "--pool", "solo", "--hostname", "speech@%h"]
        timers.app.worker_main([*COMMAND[1:], *own])
    else:
        if not timers.settings.redis:
            store().unannounced_seconds = _SQLITE_LOOK_SECONDS
        _dispatch(lambda job: speaker().catch_up())
        _never.wait()


if __name__ == "__main__":
    main()
