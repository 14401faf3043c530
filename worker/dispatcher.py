"""Hands due jobs to Celery.

Timers are rows in the store and not Celery ETAs, which wait in a worker's memory: after a
kill they fire only when the visibility timeout ends, and with a short one they fire twice.
"""

import threading
from collections.abc import Callable
from contextlib import suppress

from referee.core.refusals import Unavailable
from referee.integrations.delivery_jobs import DELIVERIES
from referee.runtime import metrics
from referee.runtime.clock import wall_clock
from referee.runtime.dispatcher import Dispatcher
from referee.runtime.periodic import run_periodically
from referee.services import Referee
from referee.storage.store import Job
from referee.tables.access import limits


def start(referee: Referee, hand_over: Callable[[Job], object], stop: threading.Event) -> None:
    if referee.broker:
        referee.broker.start()
    with suppress(Unavailable):
        referee.tables.uptime.listen()
    hand_overs = dict.fromkeys(referee.jobs.handlers, hand_over)
    # These only start a thread, which costs less than a message to Celery does.
    hand_overs[DELIVERIES] = referee.jobs.pool()
    run_periodically(Dispatcher(referee.store, referee.tables.now, hand_overs).dispatch, 0, stop)
    run_periodically(lambda: referee.tables.cache.forget_idle(limits.IDLE_SECONDS), 10, stop)
    run_periodically(referee.tables.uptime.listen, 5, stop)
    reports = metrics.SharedMetrics(referee.store, "worker")
    run_periodically(lambda: reports.publish(wall_clock()), metrics.REPORT_SECONDS, stop)
