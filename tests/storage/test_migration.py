"""An earlier release's store opens whole, wherever its migration is cut short."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count

import pytest

from referee.core.refusals import Unavailable
from referee.storage import migration
from referee.storage.redis_servers import RedisServers
from referee.storage.store import Job, StoredEntry
from referee.storage.whole_redis import WholeRedis
from referee.storage.whole_sqlite import WholeSqlite
from tests.support.servers import RedisServer

JOBS = {Job("timers", "AAAA", 5), Job("timers", "BBBB", 6), Job("outbox:x", "AAAA 000001 0", 7)}
SIDE = {("codes", "AAAA"): b"true", ("codes", "BBBB"): b"true", ("tokens", "hash"): b"{}"}
SIDE |= {("gear", "owner"): b"\xff", ("tables-of:hash", "AAAA"): b"[]"}
MOVES = 2 + len(JOBS) + len(SIDE)


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as running:
        yield running


@pytest.fixture
def released(redis):
    """With its keys as the first release named them."""
    redis.client.flushall()
    for code in ("AAAA", "BBBB"):
        redis.client.xadd(f"referee:log:{code}", {"line": code, "annex": "{}"}, "1-0")
    for job in JOBS:
        redis.client.zadd(f"referee:jobs:{job.queue}", {job.name: job.due})
    for (space, key), value in SIDE.items():
        redis.client.hset(f"referee:side:{space}", key, value)
    return redis


def opens_whole(redis):
    with closing(WholeRedis(redis.url)) as store:
        found = store.snapshot()
        assert (found.lengths, set(found.jobs), found.side) == ({"AAAA": 1, "BBBB": 1}, JOBS, SIDE)
        assert store.read("BBBB") == [StoredEntry(1, b"BBBB", b"{}")]
        assert {place: store.get(*place) for place in SIDE} == SIDE
        assert all(store.postpone(job, job.due) for job in JOBS)
    assert all(b"{" in key for key in redis.client.scan_iter())


@pytest.mark.parametrize("moved", range(MOVES))
def test_it_can_be_killed_before_any_step_and_run_again(released, monkeypatch, moved):
    servers, steps = RedisServers(released.url), count()
    pipelined = servers.pipelined

    def until_killed(batch):
        if next(steps) == moved:
            raise SystemExit
        pipelined(batch)

    monkeypatch.setattr(migration, "_AT_ONCE", 1)
    monkeypatch.setattr(servers, "pipelined", until_killed)
    with pytest.raises(SystemExit):
        migration.migrate(servers)
    opens_whole(released)


def test_several_processes_can_migrate_at_once(released):
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(opens_whole, [released] * 4))


def test_it_waits_for_a_released_server_to_be_stopped(released):
    before = sorted(released.client.keys())
    with released.client.pubsub() as old_server:
        old_server.subscribe("referee:nudges:0")
        old_server.get_message(timeout=60)
        with pytest.raises(Unavailable, match="older release"):
            WholeRedis(released.url).codes()
    assert sorted(released.client.keys()) == before


MADE = b'{"code":"AAAA","body":""}'
BY_KIND = {
    ("askers", "AAAA"): b"1",
    ("passes", "AAAA"): b"2",
    ("gear-visitors", "AAAA"): b"3",
    ("switched-off", "AAAA"): b"4",
    ("made", "rematch of AAAA"): b"5",
    ("made", "promise of BBBB"): b"6",
    ("made", "0123abcd"): MADE,
    ("release-claims", "AAAA-41"): b"7",
}
BY_TABLE = {
    ("table:AAAA", "askers"): b"1",
    ("table:AAAA", "passes"): b"2",
    ("table:AAAA", "gear-visitors"): b"3",
    ("table:AAAA", "switched-off"): b"4",
    ("table:AAAA", "rematch"): b"5",
    ("table:BBBB", "promise"): b"6",
    ("table:AAAA", "request"): b'"0123abcd"',
    ("requests", "0123abcd"): MADE,
}


@pytest.mark.parametrize("kind", ["redis", "sqlite"])
def test_records_that_were_kept_by_kind_join_their_table_and_go_with_it(kind, redis, tmp_path):
    def opened():
        return closing(WholeRedis(redis.url) if kind == "redis" else WholeSqlite(tmp_path / "db"))

    redis.client.flushall()
    with opened() as store:
        for place, value in BY_KIND.items():
            store.swap(*place, None, value)
    with opened() as store:
        assert store.snapshot().side == BY_TABLE
        store.delete("AAAA")
        assert store.spaces() == ["requests", "table:BBBB"]
