"""Timers and outages, on a clock that the test winds by hand."""

import pytest

from referee.core.refusals import Stale
from referee.core.values import replace
from referee.registry import GAMES
from referee.services import Referee
from referee.settings import Settings
from referee.storage.sqlite_store import SqliteStore
from referee.tables.access.tokens import hashed
from tests.support.clients import new_id

MINUTE = 60_000


class Night:
    """A started game between a person and a bot."""

    def __init__(self, folder):
        self.now, self.store = 1_800_000_000_000, SqliteStore(folder / "store.sqlite")
        self.restart()
        options = {"rex": "simulated", "bot_ms": 1000}
        self.code, token = self.referee.lobby.make(
            None, {"game": "tornado-rex", "options": options}
        )
        self.host = hashed(token)
        self.referee.lobby.sit(token, self.code, {"name": "Bot", "bot": True})
        self.referee.lobby.sit(token, self.code, {"name": "Ana"})
        self.send("start")

    def restart(self, after_ms=0):
        self.now += after_ms
        self.referee = Referee(self.store, Settings(), lambda: self.now)
        self.referee.tables.uptime.beat(self.now)

    def send(self, kind, **fields):
        self.referee.commands.send(self.host, self.code, {"id": new_id(), "type": kind, **fields})

    def view(self):
        return self.referee.queries.view(self.referee.tables.current(self.code), self.host)

    def tick(self, after_ms=0):
        self.now += after_ms
        self.referee.tables.uptime.beat(self.now)
        self.referee.scheduler.tick(self.code)
        return self.view()


@pytest.fixture
def timed(monkeypatch):
    game = replace(GAMES["tornado-rex"], time_limit=lambda state: 60 * MINUTE)
    monkeypatch.setitem(GAMES, game.id, game)


def test_a_job_that_is_early_or_repeated_does_nothing(tmp_path):
    night = Night(tmp_path)
    assert [night.tick(999)["seq"], night.tick(1)["seq"], night.tick()["seq"]] == [4, 5, 5]


def test_the_timer_is_stored_with_the_entry_and_cleared_by_a_pause(tmp_path):
    night = Night(tmp_path)
    assert [job.due - night.now for job in night.store.due("timers", 2**50)] == [1000]
    night.send("pause")
    assert night.store.due("timers", 2**50) == []


@pytest.mark.usefixtures("timed")
def test_a_long_outage_pauses_a_timed_game_with_the_time_that_it_had(tmp_path):
    night = Night(tmp_path)
    night.tick(700)
    night.restart(after_ms=20 * MINUTE)
    view = night.tick()
    assert (view["status"], view["paused_by"], view["seq"]) == ("paused", "outage", 5)
    assert view["clock"]["elapsed_ms"] == 700
    night.send("resume")
    assert night.tick(1000)["seq"] == 7


@pytest.mark.usefixtures("timed")
def test_a_short_restart_is_no_pause(tmp_path):
    night = Night(tmp_path)
    night.restart(after_ms=15_000)
    view = night.tick()
    assert (view["status"], view["clock"]["elapsed_ms"], view["seq"]) == ("playing", 15_000, 5)


def test_an_untimed_game_just_goes_on_after_a_nights_break(tmp_path):
    night = Night(tmp_path)
    night.restart(after_ms=12 * 60 * MINUTE)
    view = night.tick()
    assert (view["status"], view["you"], view["seq"]) == ("playing", ["s2"], 5)


def test_a_finished_game_closes_after_ten_quiet_minutes_and_can_still_be_played_again(tmp_path):
    night = Night(tmp_path)
    for hiker in ("red-1", "red-2"):
        night.send("correct", fact=f"hiker.{hiker}", value={"space": 49})
    assert [night.tick(10 * MINUTE - 1)["status"], night.tick(1)["status"]] == ["over", "closed"]
    with pytest.raises(Stale, match="closed"):
        night.send("dispute", seq=6)
    night.send("rematch")
    assert night.referee.tables.current(night.view()["rematch"]).table.seats == ("s1", "s2")


def test_a_process_with_a_stale_cache_appends_after_the_others_entries(tmp_path):
    night = Night(tmp_path)
    stale = night.referee
    night.restart()
    night.send("pause")
    night.referee = stale
    night.send("resume")
    assert (night.view()["seq"], night.view()["status"]) == (6, "playing")


def test_the_clock_does_not_run_backwards_with_the_machines(tmp_path):
    night = Night(tmp_path)
    night.now -= MINUTE
    night.send("pause")
    assert night.view()["recent"][-1]["time"] == night.now + MINUTE


def test_an_answer_that_arrives_after_its_own_limit_does_not_count(tmp_path):
    night = Night(tmp_path)
    night.send("correct", fact="turn", value="s2")
    (prompt,) = night.tick(4001)["prompts"]
    with pytest.raises(Stale, match="too long to arrive"):
        night.send("answer", prompt=prompt["id"], value="draw", until=4000)
    night.send("answer", prompt=prompt["id"], value="draw", until=4001)
    assert night.view()["state"]["drawn_by"] == "s2"
