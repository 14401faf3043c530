"""Timed jobs. The store's rows are the truth; a message to a worker is only a wake-up."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from referee.core.refusals import Unavailable
from referee.runtime import metrics
from referee.storage.store import Job, Store

log = logging.getLogger(__name__)

# How long a worker has before the sweeper does the job in its place.
SWEEP_AFTER_MS = 100
# For jobs that nobody is waiting for, which a busy worker should not find done twice.
SWEEP_AT_LEISURE_MS = 5000
_JOBS_AT_ONCE = 32
_RETRY_FAULTY_MS = 30_000


class JobRunner:
    def __init__(self, store: Store, now: Callable[[], int]) -> None:
        self.handlers: dict[str, Callable[[Job], None]] = {}
        """By queue. A handler moves or removes its job, and must bear being run twice."""
        self._store, self._now = store, now

    def run(self, job: Job) -> None:
        late_ms = self._now() - (job.due or 0)
        metrics.job_lateness_seconds.labels(job.queue).observe(late_ms / 1000)
        try:
            try:
                self.handlers[job.queue](job)
            except Unavailable:
                raise
            except Exception:
                # One table's fault must not keep the queue from the others.
                log.exception(
                    "job failed", extra={"queue": job.queue, "table": job.name.split()[0]}
                )
                self._store.postpone(job, self._now() + _RETRY_FAULTY_MS)
        except Unavailable:
            log.debug("job left due while the store is down", extra={"job": job.name})

    def pool(self) -> Callable[[Job], object]:
        """A way to run jobs in the background, in this process."""
        threads = ThreadPoolExecutor(_JOBS_AT_ONCE)
        return lambda job: threads.submit(self.run, job)
