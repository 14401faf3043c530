"""Sleeps until the next job is due. The store says when one is set for any sooner."""

import queue
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TypeAlias

from referee.core.refusals import Unavailable
from referee.storage.store import Job, Store

HandOver: TypeAlias = Callable[[Job], object]
_Place: TypeAlias = tuple[str, int]
"""A queue and a partition."""

# The clock may jump forward meanwhile.
_LONGEST_SLEEP_SECONDS = 5
# While a job is due, those that are set behind it are not announced. Most are done at once.
_SOON_MS, _IN_A_BACKLOG_MS = 25, 200
_FEW, _MANY = 8, 500
_HAND_OVER_AGAIN_MS = 1000
_ANY_TIME = 2**53


class Dispatcher:
    def __init__(
        self,
        store: Store,
        now: Callable[[], int],
        hand_overs: Mapping[str, HandOver],
        overdue_ms: int = 0,
    ) -> None:
        """Each job goes to its queue's hand-over, once it is that overdue."""
        self._store, self._now = store, now
        self._hand_overs, self._overdue_ms = hand_overs, overdue_ms
        self._looks: dict[_Place, int] = {}
        """When to look at each place next."""
        self._handed: dict[_Place, dict[Job, int]] = {}
        self._announced: queue.SimpleQueue[tuple[_Place, int]] = queue.SimpleQueue()
        self._look_everywhere_at = 0.0
        for name in hand_overs:
            self._watch(name)

    def _watch(self, name: str) -> None:
        self._store.watch_queue(name, lambda at, due: self._announced.put(((name, at), due)))

    def dispatch(self) -> None:
        """Call it again and again. It waits for a few seconds at most."""
        self._sleep()
        now, failure = self._now(), None
        for place in [place for place, at in self._looks.items() if at <= now]:
            try:
                self._look(place)
            except Unavailable as error:
                # The other partitions may be on nodes that are up.
                failure = error
        if failure:
            raise failure

    def _sleep(self) -> None:
        if time.monotonic() >= self._look_everywhere_at:
            self._look_everywhere_at = time.monotonic() + self._store.unannounced_seconds
            partitions = self._store.partitions
            self._looks = {(name, each): 0 for name in self._hand_overs for each in partitions}
        soonest = min(self._looks.values(), default=_ANY_TIME)
        longest = min(_LONGEST_SLEEP_SECONDS, self._store.unannounced_seconds)
        seconds = max(0, min((soonest - self._now()) / 1000, longest))
        with suppress(queue.Empty):
            self._expect(*self._announced.get(timeout=seconds))
        while not self._announced.empty():
            self._expect(*self._announced.get())

    def _expect(self, place: _Place, due: int) -> None:
        self._looks[place] = min(due + self._overdue_ms, self._looks.get(place, _ANY_TIME))

    def _look(self, place: _Place) -> None:
        name, partition = place
        jobs = self._store.due(name, _ANY_TIME, _FEW, partition)
        by = self._now() - self._overdue_ms
        due = [job for job in jobs if (job.due or 0) <= by]
        if len(due) == _FEW:
            jobs = due = self._store.due(name, by, _MANY, partition)
        self._hand_over(place, due)
        del self._looks[place]
        if due:
            waited = by - (due[0].due or 0)
            self._expect(place, by + min(max(_SOON_MS, waited), _IN_A_BACKLOG_MS))
        if jobs[len(due) :]:
            self._expect(place, jobs[len(due)].due or 0)

    def _hand_over(self, place: _Place, due: list[Job]) -> None:
        now, before = self._now(), self._handed.get(place, {})
        handed = {job: before[job] for job in due if now - before.get(job, 0) < _HAND_OVER_AGAIN_MS}
        self._handed[place] = handed
        for job in due:
            if job not in handed:
                self._hand_overs[job.queue](job)
                handed[job] = now
