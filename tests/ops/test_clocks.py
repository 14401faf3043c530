"""A machine whose clock is wrong, as a Pi's is. The steady clock starts afresh at each boot."""

from pathlib import Path

import pytest

from referee.integrations.delivery_jobs import DELIVERIES
from referee.ops.deletion import Retention
from referee.rules.gadget import EXPIRES_MS
from referee.services import Referee
from referee.settings import Settings
from referee.storage.sqlite_store import SqliteStore
from referee.tables.access.tokens import hashed
from tests.support.clients import new_id
from tests.support.gadgets import Den
from tests.support.receivers import Receiver

HOUR = 3_600_000
TEN_YEARS = 3650 * 24 * HOUR


class Pi:
    """It has a timed game under way, in which bots take a second to move."""

    def __init__(self, jumped=0):
        self.wall, self.store = 1_800_000_000_000, SqliteStore(Path(":memory:"))
        self.boot()
        self.referee.tables.uptime.beat(self.wall + jumped)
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


def after_a_wrong_jump():
    """The machine's clock was ten years ahead for a moment. The table was made after that."""
    den = Den()
    steady_from = den.now
    den.referee = Referee(den.store, den.settings, lambda: den.now, lambda: den.now - steady_from)
    den.referee.sender.in_background = lambda task: task()
    den.referee.tables.uptime.beat(den.now + TEN_YEARS)
    return den.new_table()


def test_a_table_that_is_made_after_a_wrong_jump_has_the_machines_time():
    den = after_a_wrong_jump()
    den.code = den.send("rematch").view()["rematch"]
    den.now += 1000
    entries = den.send("start").referee.tables.current(den.code).entries()
    assert (entries[0].time, entries[-1].time) == (den.now - 1000, den.now)
    rows, _ = den.referee.my_tables.page(den.host, None)
    assert {row.code: row.time for row in rows}[den.code] == den.now
    Retention(den.referee, days=1 / 24).sweep()
    assert den.code in den.store.codes()


def test_its_timers_keep_time_and_a_power_cut_pauses_it():
    pi = Pi(jumped=TEN_YEARS)
    before = pi.run(0)
    assert before["clock"]["elapsed_ms"] == 10_000
    assert before["seq"] > 5
    (timer,) = pi.store.due("timers", 2**53)
    assert timer.due > pi.referee.tables.now()
    pi.wall += 60_000
    pi.boot()
    after = pi.run(1)
    assert (after["paused_by"], after["clock"]["elapsed_ms"]) == ("outage", 10_000)


@pytest.mark.parametrize(("waited", "is_given"), [(EXPIRES_MS - 1, True), (EXPIRES_MS, False)])
def test_its_releases_expire_when_they_should_and_its_webhooks_are_sent(waited, is_given):
    den = after_a_wrong_jump()
    gadget = den.pair()
    with Receiver() as receiver:
        den.hook(receiver, "tr.drew")
        den.go_ahead().now += waited
        assert bool(gadget.poll()) is is_given
        for job in den.store.due(DELIVERIES, den.referee.tables.now()):
            den.referee.jobs.run(job)
        receiver.wait_for("tr.drew", 1)
