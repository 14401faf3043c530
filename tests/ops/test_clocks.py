"""A machine whose clock is wrong, as a Pi's is. The steady clock starts afresh at each boot."""

from pathlib import Path

import pytest

from referee.services import Referee
from referee.settings import Settings
from referee.storage.sqlite_store import SqliteStore
from referee.tables.access.tokens import hashed
from tests.support.clients import new_id

HOUR = 3_600_000


class Pi:
    """It has a timed game under way, in which bots take a second to move."""

    def __init__(self):
        self.wall, self.store = 1_800_000_000_000, SqliteStore(Path(":memory:"))
        self.boot()
        game = {"game": "soul-rangers", "options": {"bot_ms": 1000}}
        self.code, token = self.referee.lobby.make(None, game)
        for name in ("Ann", "Bob"):
            self.referee.lobby.sit(token, self.code, {"name": name, "bot": True})
        self.referee.commands.send(hashed(token), self.code, {"id": new_id(), "type": "start"})
        self.run(10)

    def process(self):
        return Referee(self.store, Settings(), lambda: self.wall, lambda: self.steady)

    def boot(self):
        self.steady, self.referee = 0, None
        self.referee = self.process()
        self.referee.tables.uptime.beat(self.referee.tables.now())

    def run(self, seconds):
        """The table afterwards. Only the jobs that fall due move it."""
        tables = self.referee.tables
        for _ in range(seconds):
            self.wall, self.steady = self.wall + 1000, self.steady + 1000
            tables.uptime.beat(tables.now())
            for job in self.store.due("timers", tables.now()):
                self.referee.jobs.run(job)
        return self.referee.queries.view(tables.current(self.code), None)


@pytest.mark.parametrize("reboot", [False, True])
def test_a_game_goes_on_when_the_clock_is_set_back(reboot):
    pi = Pi()
    before = pi.run(0)
    pi.wall -= HOUR
    if reboot:
        pi.boot()
    after = pi.run(10)
    assert after["status"] == "playing"
    assert after["clock"]["elapsed_ms"] == before["clock"]["elapsed_ms"] + 10_000
    assert after["seq"] > before["seq"]
    times = [entry.time for entry in pi.referee.tables.current(pi.code).entries()]
    assert times == sorted(times)


def test_a_process_that_starts_on_the_wrong_clock_agrees_with_the_others():
    pi = Pi()
    pi.wall -= HOUR
    pi.run(1)
    pi.wall, pi.steady = pi.wall + 400, pi.steady + 400
    worker = pi.process()
    worker.tables.uptime.listen()
    assert worker.tables.now() == pi.referee.tables.now() == pi.wall + HOUR


@pytest.mark.parametrize("put_right", [False, True])
def test_a_power_cut_still_pauses_a_game_after_the_clock_was_set_back(put_right):
    pi = Pi()
    pi.wall -= HOUR
    before = pi.run(1)
    pi.wall += 60_000 + HOUR * put_right
    pi.boot()
    after = pi.run(1)
    assert (after["status"], after["paused_by"]) == ("paused", "outage")
    assert after["clock"]["elapsed_ms"] == before["clock"]["elapsed_ms"]
    assert pi.referee.tables.now() - pi.wall == HOUR * (not put_right)


def test_a_jump_forward_takes_no_time_from_a_game():
    pi = Pi()
    before = pi.run(0)
    pi.wall += 24 * HOUR
    after = pi.run(1)
    assert (after["status"], after["paused_by"]) == ("paused", "outage")
    assert after["clock"]["elapsed_ms"] == before["clock"]["elapsed_ms"]


def test_a_game_that_is_ahead_of_every_clock_goes_on():
    """As one from the backup of a machine whose clock was fast."""
    pi = Pi()
    pi.store.swap("server", "pulse", pi.store.get("server", "pulse"), None)
    pi.wall -= HOUR
    pi.boot()
    before = pi.run(0)
    assert pi.run(10)["seq"] > before["seq"]
