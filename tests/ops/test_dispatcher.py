"""Jobs are handed over when they fall due, and the store is left alone until then."""

from pathlib import Path

import pytest

from referee.runtime import dispatcher
from referee.runtime.dispatcher import Dispatcher
from referee.storage.sqlite_store import SqliteStore
from referee.storage.store import Job


class Watched(SqliteStore):
    unannounced_seconds = 600

    def __init__(self, overdue_ms=0):
        super().__init__(Path(":memory:"))
        self.now, self.looks, self.handed = 10_000, 0, []
        hand_overs = {"timers": self.handed.append}
        self._dispatcher = Dispatcher(self, lambda: self.now, hand_overs, overdue_ms)

    def due(self, *args):
        self.looks += 1
        return super().due(*args)

    def handed_at(self, now):
        self.now = now
        self.handed.clear()
        self._dispatcher.dispatch()
        return [job.name for job in self.handed]


@pytest.fixture(autouse=True)
def no_sleep(monkeypatch):
    monkeypatch.setattr(dispatcher, "_LONGEST_SLEEP_SECONDS", 0)


def test_the_store_is_not_asked_again_until_a_job_is_due():
    store = Watched()
    store.schedule(Job("timers", "late", 90_000))
    assert [store.handed_at(now) for now in (10_000, 50_000, 89_999)] == [[], [], []]
    assert store.looks == 1
    assert store.handed_at(90_000) == ["late"]


def test_a_job_that_is_set_for_sooner_goes_first():
    store = Watched()
    store.schedule(Job("timers", "late", 90_000))
    store.handed_at(10_000)
    store.schedule(Job("timers", "soon", 20_000))
    assert [store.handed_at(now) for now in (19_999, 20_000)] == [[], ["soon"]]


def test_a_sweeper_leaves_a_worker_its_time_and_tries_again_after_a_second():
    store = Watched(overdue_ms=100)
    store.schedule(Job("timers", "cue", 20_000))
    times = (20_099, 20_100, 20_900, 21_100)
    assert [store.handed_at(now) for now in times] == [[], ["cue"], [], ["cue"]]
