"""What only a cluster does: partitions, replicas, slots that move, and a game on all of it."""

import signal
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from queue import SimpleQueue

import pytest
from redis.crc import key_slot

from referee.core.refusals import Unavailable
from referee.log.audit import audit
from referee.registry import GAMES
from referee.storage import keys, primary
from referee.storage.redis_store import RedisStore
from referee.storage.store import Job, News, StoredEntry
from referee.storage.whole_redis import WholeRedis
from tests.support.clients import seated
from tests.support.servers import RedisServer, Server, free_port
from tests.support.waiting import until

FIRST, SECOND = StoredEntry(1, b"first", b""), StoredEntry(2, b"second", b"")


@pytest.fixture
def store(cluster):
    with closing(WholeRedis(cluster.url)) as opened:
        yield opened


def test_each_partition_is_in_its_own_sixty_fourth_of_the_slots():
    slots = [key_slot(keys.queue("timers", each).encode()) for each in keys.PARTITIONS]
    assert [slot // 256 for slot in slots] == list(range(64))


def test_the_names_of_keys_are_those_of_format_2():
    assert key_slot(b"AAAA") // 256 == key_slot(b"28") // 256
    assert keys.log("AAAA") == "referee:{28}:log:AAAA"


def test_tables_timers_and_tokens_are_spread_over_the_nodes(cluster, store):
    for number in range(60):
        store.append(f"T{number}", [FIRST], [Job("timers", f"T{number}", 1)])
        store.swap("tokens", f"hash {number}", None, b"{}")
    for node in cluster.primaries:
        kinds = Counter(key.split(b":")[2] for key in node.client.scan_iter())
        assert kinds.keys() == {b"log", b"jobs", b"side"}


def test_it_is_found_through_another_node_when_the_first_is_down(cluster):
    url = f"redis://127.0.0.1:{free_port()}?node=127.0.0.1:{cluster.nodes[4].port}"
    with closing(RedisStore(url)) as store:
        assert (store.append("AAAA", [FIRST]), store.warnings()) == (True, [])


def test_a_move_is_neither_acknowledged_nor_shown_until_a_replica_has_it(
    cluster, store, monkeypatch
):
    monkeypatch.setattr(primary, "_PATIENCE_SECONDS", 0)
    _, replica = cluster.holders(keys.log("AAAA"))
    store.length("AAAA")
    replica.process.send_signal(signal.SIGSTOP)
    try:
        with pytest.raises(Unavailable):
            store.append("AAAA", [FIRST])
        with pytest.raises(Unavailable):
            store.read("AAAA")
    finally:
        replica.process.send_signal(signal.SIGCONT)
    monkeypatch.undo()
    assert store.read("AAAA") == [FIRST]


def test_a_write_waits_for_its_slot_to_move_and_listeners_follow_it(cluster, store):
    key, heard, moving = keys.log("AAAA"), SimpleQueue(), threading.Event()
    store.append("AAAA", [FIRST], [Job("timers", "AAAA", 1)])
    source = cluster.holders(key)[0]
    target = next(node for node in cluster.primaries if node is not source)

    def append():
        moving.wait()
        return store.append("AAAA", [SECOND], [Job("timers", "AAAA", 2)])

    def refuse_a_backup():
        with pytest.raises(Unavailable, match="slots are moving"):
            store.snapshot()
        moving.set()

    with closing(RedisStore(cluster.url)) as other, ThreadPoolExecutor() as threads:
        other.watch("AAAA", heard.put)
        assert heard.get(timeout=60) == News("AAAA", None)
        landed = threads.submit(append)
        cluster.move_slot(key, target, refuse_a_backup)
        assert landed.result()
        until(lambda: heard.get(timeout=60) == News("AAAA", None))
        store.append("AAAA", [StoredEntry(3, b"third", b"")])
        until(lambda: heard.get(timeout=60).seq == 3)
    assert target.client.xlen(key) == 3
    assert store.due("timers", 9) == [Job("timers", "AAAA", 2)]


def test_a_game_is_played_to_its_end_on_two_servers_with_a_broker_apart(cluster, tmp_path):
    with (
        RedisServer(tmp_path / "broker") as broker,
        Server(tmp_path / "one", cluster.url, env={"REFEREE_BROKER": broker.url}) as one,
        Server(tmp_path / "other", cluster.url) as other,
    ):
        assert "with a Celery worker" in one.output
        assert "set REFEREE_BROKER" in other.output
        (host,) = seated(one, 1, start=False, rex="simulated", trail=20, caves=[], bot_ms=0)
        host.seat_bot()
        watcher = other.caller()
        watcher.code = host.code
        with watcher.live() as far, host.live() as near:
            host.command("start")
            while (view := near.view(lambda v: v["prompts"] or v["winners"]))["prompts"]:
                prompt = view["prompts"][0]
                host.try_command("answer", prompt=prompt["id"], value=prompt["default"])
            closed = host.command("close")
            assert far.view(lambda view: view["status"] == "closed")["head"] == closed["head"]
        assert audit(host.log(), GAMES).older == []
        until(lambda: "cmdstat_lpush" in broker.client.info("commandstats"))
