"""`referee serve` and its processes."""

import signal
import socket

import pytest

from tests.support.clients import seated, take_defaults
from tests.support.servers import Server, environment, free_port, is_alive, run_referee
from tests.support.waiting import until


@pytest.mark.parametrize("store", ["redis", "sqlite"])
def test_play_goes_on_with_every_acknowledged_move_after_everything_is_killed(tmp_path, store):
    with Server(tmp_path, store) as server:
        assert {"redis": "a private Redis", "sqlite": "SQLite"}[store] in server.output
        players = seated(server, rex="simulated", trail=30, bot_ms=0, start=False)
        players[0].seat_bot()
        players[0].command("start")
        before = take_defaults(players, moves=2)
        server.kill_everything()
        server.start()
        assert players[0].view(at=before["seq"])["head"] == before["head"]
        assert until(lambda: take_defaults(players)["winners"])


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT, signal.SIGKILL])
def test_no_process_is_left_behind(tmp_path, how):
    with Server(tmp_path) as server:
        everything = server.descendants()
        assert all(server.processes(role) for role in ("redis", "gunicorn", "celery"))
        server.process.send_signal(how)
        assert server.process.wait(60) == (-9 if how == signal.SIGKILL else 0)
        until(lambda: not any(map(is_alive, everything)))


def test_each_process_is_restarted_when_it_dies(tmp_path):
    with Server(tmp_path) as server:
        host, _ = seated(server)
        for role in ("redis", "gunicorn", "celery"):
            killed = server.processes(role)
            killed[0].kill()
            until(lambda: {*server.processes(role)} - {*killed})  # noqa: B023
            until(lambda: not any(map(is_alive, killed)))  # noqa: B023
            until(server.is_ready)
        assert host.answer()["seq"] == 5


def test_the_celery_worker_plays_the_bots_without_any_web_process(tmp_path):
    with Server(tmp_path) as server:
        host = server.caller()
        host.make(rex="simulated", trail=8, bot_ms=100)
        host.seat_bot()
        host.seat_bot()
        host.command("start")
        for process in server.processes("gunicorn"):
            process.suspend()
        until(lambda: b"game.over" in b"".join(f.read_bytes() for f in server.data.rglob("*.aof")))


def one_clear_line(*args, **more):
    result = run_referee("serve", "--host", "127.0.0.1", *args, **more)
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    return line


def test_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in one_clear_line("--port", port, "--data", tmp_path)


def test_a_locked_data_folder(server):
    assert "is locked" in one_clear_line("--port", 0, "--data", server.data)


def test_an_unwritable_data_folder(tmp_path):
    (tmp_path / "file").touch()
    line = one_clear_line("--port", 0, "--data", tmp_path / "file" / "data")
    assert "Cannot write to the data folder" in line


def test_an_unreachable_redis_whose_password_stays_private():
    port = free_port()
    line = one_clear_line("--port", 0, "--redis", f"redis://:hunter2@127.0.0.1:{port}")
    assert f"Cannot reach Redis at redis://127.0.0.1:{port}" in line
    assert "hunter2" not in line


def test_a_data_folder_keeps_the_store_that_it_began_with(tmp_path):
    (tmp_path / "store").write_text("redis\n")
    line = one_clear_line("--port", 0, "--data", tmp_path, env=environment(PATH=str(tmp_path)))
    assert "kept in Redis, but no redis-server is on PATH" in line
