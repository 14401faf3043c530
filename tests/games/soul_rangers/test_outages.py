"""The service over a real Redis, on a clock that the test winds by hand."""

import pytest

from referee.services import Referee
from referee.settings import Settings
from referee.storage.redis_store import RedisStore
from referee.tables.access.tokens import hashed
from tests.support.clients import new_id
from tests.support.servers import RedisServer

MINUTE = 60_000
A_CUE_A_MINUTE = "\n".join(f"[[cues]]\nat = '{n}:00'\nline = 'Minute {n}'" for n in range(1, 60))


class Night:
    def __init__(self, redis):
        self.now, self.redis = 1_800_000_000_000, redis
        self.boot()
        body = {"game": "soul-rangers", "options": {"pack": A_CUE_A_MINUTE, "pit": "real"}}
        self.code, token = self.referee.lobby.make(None, body)
        self.host = hashed(token)
        for name in ("Ana", "Ben"):
            self.referee.lobby.sit(token, self.code, {"name": name})
        self.send("start")

    def boot(self):
        self.referee = Referee(RedisStore(self.redis.url), Settings(), lambda: self.now)

    def send(self, kind):
        self.referee.commands.send(self.host, self.code, {"id": new_id(), "type": kind})

    def run_for(self, ms):
        for _ in range(ms // 5000):
            self.now += 5000
            self.referee.tables.uptime.beat(self.now)
            self.referee.scheduler.tick(self.code)
        view = self.referee.queries.view(self.referee.tables.current(self.code), self.host)
        return view["status"], view["clock"]["elapsed_ms"], view["state"]["tape"]["cue"]["text"]

    def down_for(self, ms):
        self.redis.kill()
        self.now += ms
        self.redis.start()
        self.boot()


@pytest.fixture
def night(tmp_path):
    with RedisServer(tmp_path) as redis:
        yield Night(redis)


@pytest.mark.parametrize("minutes", [10, 90])
def test_after_minutes_down_the_table_is_paused_with_the_time_that_it_had(night, minutes):
    assert night.run_for(90_000) == ("playing", 90_000, "Minute 1")
    night.down_for(minutes * MINUTE)
    assert night.run_for(MINUTE) == ("paused", 90_000, "Minute 1")
    night.send("resume")
    assert night.run_for(25_000) == ("playing", 115_000, "Minute 1")
    assert night.run_for(5000) == ("playing", 120_000, "Minute 2")
