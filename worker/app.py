"""The Celery app. A task is only a wake-up, so it is never retried, delayed or stored."""

import sys
import threading
from contextlib import suppress
from functools import cache
from typing import Any

from celery import Celery, signals
from msgspec.structs import astuple

from referee.core.refusals import Unavailable
from referee.runtime.logging import start_logging
from referee.services import Referee, open_referee
from referee.settings import Settings
from referee.storage.opening import broker_url
from referee.storage.store import Job
from worker import dispatcher
from worker.broker import broker_settings

settings = Settings.from_environment()
app = Celery("referee")
app.conf.update(
    broker_settings(settings.broker or settings.redis),
    task_default_queue="referee:wake-ups",
    task_ignore_result=True,
    task_publish_retry=False,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    worker_pool="threads",
    worker_concurrency=16,
    # The threads pool acknowledges on a slow timer, so any prefetch limit would stall it.
    worker_prefetch_multiplier=0,
    worker_enable_remote_control=False,
    worker_hijack_root_logger=False,
)
_stopping = threading.Event()


@cache
def referee() -> Referee:
    return open_referee(settings)


@app.task(name="referee.run-job")  # type: ignore[untyped-decorator]
def run_job(queue: str, name: str, due: int, partition: int | None = None) -> None:
    referee().jobs.run(Job(queue, name, due, partition))


@signals.setup_logging.connect  # type: ignore[untyped-decorator]
def set_up_logging(**_: Any) -> None:
    start_logging(settings.log_level)


@signals.worker_init.connect  # type: ignore[untyped-decorator]
def require_a_broker(**_: Any) -> None:
    with suppress(Unavailable):
        if settings.redis and not broker_url(settings):
            sys.exit("Celery cannot use a Redis Cluster. Set REFEREE_BROKER to a single Redis.")


@signals.worker_ready.connect  # type: ignore[untyped-decorator]
def start_dispatching(**_: Any) -> None:
    dispatcher.start(referee(), lambda job: run_job.delay(*astuple(job)), _stopping)


@signals.worker_shutting_down.connect  # type: ignore[untyped-decorator]
def stop_dispatching(**_: Any) -> None:
    _stopping.set()
