"""The web process: the Flask app, and the chores that run beside it."""

import logging
import sys
import threading

from referee.api.app import create_app
from referee.api.live import PING_SECONDS
from referee.api.server.gc_policy import LOOK_SECONDS, GcPolicy
from referee.api.server.readiness import Readiness
from referee.ops import deletion
from referee.runtime import metrics
from referee.runtime.clock import wall_clock
from referee.runtime.dispatcher import Dispatcher
from referee.runtime.logging import start_logging
from referee.runtime.periodic import run_periodically
from referee.runtime.runner import SWEEP_AFTER_MS, SWEEP_AT_LEISURE_MS
from referee.services import Referee, open_referee
from referee.settings import Settings
from referee.storage.opening import redis_warnings
from referee.tables.heartbeat import BEAT_SECONDS
from referee.tables.reading import my_tables

log = logging.getLogger(__name__)

# Each waits for the store, to read what another process has appended.
_FOLLOWERS = 16
_never, _warned = threading.Event(), threading.Event()


def start_background_tasks(referee: Referee, ready: Readiness) -> None:
    tables, jobs = referee.tables, referee.jobs
    on_redis = bool(referee.settings.redis)
    if referee.broker:
        referee.broker.start()
    run_periodically(lambda: tables.uptime.beat(tables.now()), BEAT_SECONDS, _never)
    for _ in range(_FOLLOWERS):
        run_periodically(referee.subscribers.follow_next, 0, _never)
    run_periodically(referee.subscribers.ping_all, PING_SECONDS, _never)
    run_periodically(referee.subscribers.share_presence, PING_SECONDS, _never)
    # On Redis this sweeps up what Celery is late with; on SQLite it does every job.
    queues = {SWEEP_AFTER_MS: jobs.handlers.keys() - {my_tables.QUEUE}}
    queues[SWEEP_AT_LEISURE_MS] = {my_tables.QUEUE}
    for overdue_ms, names in queues.items():
        # A pool for each queue, so that slow jobs of one kind cannot delay another.
        pools = {name: jobs.pool() for name in names}
        dispatcher = Dispatcher(referee.store, tables.now, pools, overdue_ms * on_redis)
        run_periodically(ready.needs("run jobs", dispatcher.dispatch), 0, _never)


def start_housekeeping(referee: Referee) -> None:
    store, settings = referee.store, referee.settings
    if settings.redis:
        reports = metrics.SharedMetrics(store, "web")
        run_periodically(lambda: reports.publish(wall_clock()), metrics.REPORT_SECONDS, _never)
        run_periodically(_warn_of_forgetful_redis, 0, _warned)
    if settings.retention_days:
        run_periodically(deletion.Retention(referee, settings.retention_days).sweep, 1, _never)


def _warn_of_forgetful_redis() -> None:
    """In a container there is no `referee serve` to say it."""
    for warning in redis_warnings(_settings.redis):
        log.warning(warning)
    _warned.set()


# How long work in another thread keeps the interpreter, after each of a tap's system calls.
sys.setswitchinterval(0.0005)
_settings = Settings.from_environment()
start_logging(_settings.log_level)
_referee = open_referee(_settings)
_ready = Readiness()
app = create_app(_referee, _ready)
start_background_tasks(_referee, _ready)
start_housekeeping(_referee)
run_periodically(GcPolicy().collect_if_grown, LOOK_SECONDS, _never)
