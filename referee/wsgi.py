"""The web process: the Flask app, and the chores that run beside it."""

import threading

from referee.api.app import create_app
from referee.api.live import PING_SECONDS
from referee.bootstrap import open_referee
from referee.service.jobs import POLL_SECONDS, SWEEP_AFTER_MS, keep_doing
from referee.service.referee import Referee
from referee.service.settings import Settings


def start_chores(referee: Referee) -> None:
    never, tables, jobs = threading.Event(), referee.tables, referee.jobs
    keep_doing(lambda: tables.uptime.beat(tables.now()), 1, never)
    keep_doing(referee.audience.listen, 0, never)
    keep_doing(referee.audience.make_rounds, PING_SECONDS, never)
    # On Redis this sweeps up what Celery is late with; on SQLite it does every job.
    overdue_ms = SWEEP_AFTER_MS if referee.settings.redis else 0
    for queue in jobs.handlers:
        # A pool for each queue, so that slow jobs of one kind cannot delay another.
        hand_over = jobs.pool()
        keep_doing(jobs.dispatcher(queue, hand_over, overdue_ms), POLL_SECONDS, never)


_referee = open_referee(Settings.from_environment())
app = create_app(_referee)
start_chores(_referee)
