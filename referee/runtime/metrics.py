"""Prometheus metrics. Each process counts in memory and leaves a report in the store.

So any web process can answer for all, across containers and machines. prometheus_client's own
multiprocess mode needs a shared folder, and its mapped files kill a process when the disk is full.
"""

import os
import socket
from collections.abc import Iterable
from contextlib import suppress

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, Metric, ProcessCollector

from referee.core.refusals import Unavailable
from referee.core.values import Value
from referee.storage.records import Records
from referee.storage.store import Store

SPACE = "metrics"
REPORT_SECONDS = 5
_SILENT_MS = 4 * REPORT_SECONDS * 1000
_CLEAR_EVERY_MS = 60_000
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

_OWN = CollectorRegistry()
ProcessCollector(registry=_OWN)

command_seconds = Histogram(
    "referee_command_seconds",
    "From receiving a command until it is durable or refused",
    buckets=_BUCKETS,
    registry=_OWN,
)
job_lateness_seconds = Histogram(
    "referee_job_lateness_seconds",
    "From when a job fell due until it began",
    ["queue"],
    buckets=_BUCKETS,
    registry=_OWN,
)
sockets = Gauge("referee_sockets", "Open live sockets", registry=_OWN)
failed_deliveries = Counter(
    "referee_failed_deliveries", "Attempts to deliver a webhook that failed", registry=_OWN
)
problems = Counter("referee_problems", "Refusals and faults", ["status"], registry=_OWN)


class Family(Value, array_like=True):
    name: str
    documentation: str
    kind: str
    samples: list[tuple[str, dict[str, str], float]]


class ProcessMetrics(Value):
    time: int
    families: list[Family]


class SharedMetrics:
    """What every process on one store last said, as a Prometheus collector."""

    def __init__(self, store: Store, role: str) -> None:
        self._records = Records(store, SPACE, ProcessMetrics)
        self._here = f"{role}@{socket.gethostname()}:"
        self._process = f"{self._here}{os.getpid()}"
        self._cleared = 0

    def publish(self, now: int) -> None:
        """Leave this process's report, and clear away those of processes that have gone."""
        self._records.update(self._process, lambda old: _own_report(now))
        if abs(now - self._cleared) < _CLEAR_EVERY_MS:
            return
        self._cleared = now
        for process, report in self._records.items().items():
            if abs(now - report.time) > _SILENT_MS:
                self._records.remove(process)

    def heard_from_here(self, now: int) -> bool:
        """Whether a process with this role on this machine has reported lately."""
        return any(
            process.startswith(self._here) and abs(now - report.time) <= _SILENT_MS
            for process, report in self._records.items().items()
        )

    def collect(self) -> Iterable[Metric]:
        reports: dict[str, ProcessMetrics] = {}
        with suppress(Unavailable):
            reports = self._records.items()
        merged: dict[str, Metric] = {}
        for process, report in (reports | {self._process: _own_report(0)}).items():
            for family in report.families:
                blank = Metric(family.name, family.documentation, family.kind)
                metric = merged.setdefault(family.name, blank)
                # Not a sum, which would fall when one process ended and read as a reset.
                for name, labels, value in family.samples:
                    metric.add_sample(name, labels | {"process": process}, value)
        return merged.values()


def _own_report(now: int) -> ProcessMetrics:
    return ProcessMetrics(now, [_family(metric) for metric in _OWN.collect()])


def _family(metric: Metric) -> Family:
    samples = [each[:3] for each in metric.samples if not each.name.endswith("_created")]
    return Family(metric.name, metric.documentation, metric.type, samples)
