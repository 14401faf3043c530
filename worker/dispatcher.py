"""Hands due jobs to Celery.

Timers are rows in the store and not Celery ETAs, which wait in a worker's memory: after a
kill they fire only when the visibility timeout ends, and with a short one they fire twice.
"""

import threading
from collections.abc import Callable

from referee.service import limits, metrics
from referee.service.jobs import POLL_SECONDS, keep_doing
from referee.service.referee import Referee
from referee.service.store import Job


def start(referee: Referee, hand_over: Callable[[Job], object], stop: threading.Event) -> None:
    for queue in referee.jobs.handlers:
        keep_doing(referee.jobs.dispatcher(queue, hand_over), POLL_SECONDS, stop)
    keep_doing(lambda: referee.tables.forget_idle(limits.IDLE_SECONDS), 10, stop)
    reports = metrics.Reports(referee.store, "worker")
    keep_doing(lambda: reports.publish(referee.tables.now()), metrics.REPORT_SECONDS, stop)
