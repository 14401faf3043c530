"""The jobs that reach other systems. They share one queue, since even an idle queue is polled."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias, TypeVar

import msgspec

from referee.core.values import Value
from referee.storage.store import Job

DELIVERIES = "errands"
T = TypeVar("T")


class JobFields(Value, array_like=True):
    """What a job is about. Its encoding is the job's name, so a queue holds it at most once."""

    def job(self, due: int, queue: str = DELIVERIES) -> Job:
        # Jobs that are due together run in the order of their names, so numbers are padded.
        fields = (msgspec.json.encode(each).decode().rjust(9) for each in msgspec.to_builtins(self))
        return Job(queue, f"[{','.join(fields)}]", due)


class SendRelease(JobFields, tag="release"):
    code: str
    seq: int


class SettleRelease(JobFields, tag="held-report"):
    """Play is waiting on a release again, after a pause or a rewind."""

    code: str


class DrainOutbox(JobFields, tag="outbox"):
    owner: str
    webhook: str


class DrainMqtt(JobFields, tag="mqtt"):
    pass


class QueuedEntry(JobFields):
    """In the broker's outbox."""

    code: str
    seq: int


class QueuedEvent(QueuedEntry):
    """In a webhook's outbox."""

    number: int | None
    """None tells a chat that the result which stood after this entry is taken back."""


_Delivery: TypeAlias = SendRelease | SettleRelease | DrainOutbox | DrainMqtt


def fields_of(job: Job, kind: type[T]) -> T:
    if job.name.startswith("["):
        return msgspec.json.decode(job.name, type=kind)
    # Release 1.0 stored them as words, with numbers padded by zeros.
    words = [each.lstrip("0") or "0" if _is_number(each) else each for each in job.name.split()]
    return msgspec.convert(words, kind, strict=False)


def _is_number(word: str) -> bool:
    """No id is this short."""
    return word.isdecimal() and len(word) <= 9


def by_kind(handlers: Mapping[type, Callable[[Job, Any], object]]) -> Callable[[Job], None]:
    """None of the handlers may wait for a receiver: they share their threads with the timers."""

    def handle(job: Job) -> None:
        fields: _Delivery = fields_of(job, _Delivery)  # type: ignore[arg-type]
        handlers[type(fields)](job, fields)

    return handle
