"""A store that is down or full, a damaged table, and a rule that throws."""

import resource
import sqlite3
from contextlib import closing, suppress

import psutil
import pytest

from referee.api.app import create_app
from referee.core.values import replace
from referee.registry import GAMES
from referee.runtime.clock import wall_clock
from referee.services import Referee
from referee.settings import Settings
from referee.storage.sqlite_store import SqliteStore
from referee.storage.store import TIMERS
from tests.support.clients import new_id, seated
from tests.support.servers import ALONE, RedisServer, Server, free_port, run_referee
from tests.support.waiting import until


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis"), "--appendfsync", "everysec") as running:
        yield running


@pytest.fixture(scope="module")
def served(tmp_path_factory, redis):
    with Server(tmp_path_factory.mktemp("served"), redis.url) as running:
        yield running


def refuses_and_recovers(server, trouble, relief):
    """The refused command is sent again with the same id, and lands once."""
    ann, bob = seated(server)
    before, command = ann.view(), {"id": new_id(), "type": "rename", "seat": "s1", "name": "Anna"}
    trouble()
    refused = ann.request("POST", "{table}/commands", command)
    assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
    assert ann.request("POST", "/tables", {"game": "tornado-rex"}).status_code == 503
    assert not server.is_ready()
    assert ann.http.get(f"{server.url}/healthz").ok
    relief()
    until(server.is_ready)
    assert ann.view()["head"] == before["head"]
    with bob.live() as socket:
        assert ann.post("{table}/commands", command)["seq"] == before["seq"] + 1
        socket.view(lambda view: view["seats"][0]["name"] == "Anna")
    return refused.json()["detail"]


def test_a_redis_that_could_lose_games_is_warned_of_on_the_terminal_and_in_the_log(served):
    assert "Warning: This Redis has `appendfsync everysec`" in served.output
    until(lambda: '"message": "This Redis has `appendfsync everysec`' in served.output)


def test_a_redis_that_is_down(served, redis):
    redis.client.config_set("appendfsync", "always")
    assert "cannot be reached" in refuses_and_recovers(served, redis.kill, redis.start)


def test_a_redis_that_is_out_of_memory(served, redis):
    def allow(size):
        return lambda: redis.client.config_set("maxmemory", size)

    assert "is full" in refuses_and_recovers(served, allow(1), allow(0))


def test_a_redis_that_stays_full_still_lists_and_deletes_tables(served, redis):
    ann, bob = seated(served)
    redis.client.config_set("maxmemory", 1)
    try:
        assert [each["code"] for each in bob.get("/me/tables")["tables"]] == [ann.code]
        assert ann.request("DELETE", "{table}").status_code == 204
        assert bob.get("/me/tables") == {"tables": []}
    finally:
        redis.client.config_set("maxmemory", 0)
    assert [key for key in redis.client.scan_iter() if ann.code.encode() in key] == []


@pytest.mark.parametrize("command", ["serve", "doctor"])
def test_a_redis_user_with_no_channels_is_told_what_to_allow(redis, tmp_path, command):
    redis.client.execute_command("ACL SETUSER deaf on >secret ~* resetchannels +@all")
    store = ["--redis", redis.url.replace("//", "//deaf:secret@"), "--data", tmp_path]
    done = run_referee(command, "--host", "127.0.0.1", "--port", free_port(), *store)
    assert (done.returncode, "allchannels" in done.stdout + done.stderr) == (1, True)


@pytest.mark.parametrize("store", ["sqlite", "redis"])
def test_a_full_disk(tmp_path, store):
    """A limit on the size of files stands in for it: no write of these processes succeeds."""
    with Server(tmp_path, store) as server:

        def allow(size):
            for process in [psutil.Process(server.process.pid), *server.descendants()]:
                with suppress(psutil.NoSuchProcess):
                    process.rlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        refuses_and_recovers(server, lambda: allow(0), lambda: allow(resource.RLIM_INFINITY))


def test_a_damaged_table_says_where_and_can_be_deleted_and_the_next_plays_on(tmp_path):
    with Server(tmp_path, "sqlite", ALONE) as server:
        (damaged, _), (sound, _) = seated(server), seated(server)
        server.stop()
        with closing(sqlite3.connect(server.data / "referee.sqlite")) as db, db:
            db.execute(
                "UPDATE entries SET line = ? WHERE code = ? AND seq = 3", (b"{", damaged.code)
            )
        server.start()
        problem = damaged.request("GET", "{table}").json()
        assert f"Table {damaged.code} cannot be opened at entry 3" in problem["detail"]
        with damaged.live() as socket:
            assert socket.receive("refused")["problem"] == problem
        assert sound.command("pause")["status"] == "paused"
        assert damaged.request("DELETE", "{table}").status_code == 204


def test_a_rule_that_throws_stops_its_own_table_alone(tmp_path, monkeypatch, caplog):
    rex = GAMES["tornado-rex"]

    def next_step(state):
        if faulty:
            raise ZeroDivisionError
        return rex.next_step(state)

    faulty, now = False, wall_clock()
    monkeypatch.setitem(GAMES, "faulty", replace(rex, id="faulty", next_step=next_step))
    referee = Referee(SqliteStore(tmp_path / "store"), Settings(), lambda: now)
    client = create_app(referee).test_client()

    def start(game):
        code, token = referee.lobby.make(None, {"game": game, "options": rex.offline})
        for _ in range(2):
            referee.lobby.sit(token, code, {"name": "Bot", "bot": True})
        path, host = f"/api/v1/tables/{code}/commands", {"Authorization": f"Bearer {token}"}
        return code, client.post(path, json={"id": "1", "type": "start"}, headers=host).json

    (playing, _), (sound, _) = start("faulty"), start("tornado-rex")
    faulty = True
    unstarted, problem = start("faulty")
    assert (problem["status"], "ZeroDivisionError" in problem["detail"]) == (500, True)
    now += 1000
    for job in referee.store.due(TIMERS, now):
        referee.jobs.run(job)
    lengths = [len(referee.store.read(code)) for code in (unstarted, playing, sound)]
    assert lengths == [3, 4, 5]
    assert [each.table for each in caplog.records if each.message == "job failed"] == [playing]
    assert referee.store.due(TIMERS, now) == []
