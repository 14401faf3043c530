"""Starting on the machines that people have: the banner, one process, and `referee doctor`."""

import os
import pty
import re
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support.clients import seated, take_defaults
from tests.support.mqtt import Mosquitto
from tests.support.servers import ALONE, REFEREE, Server, environment, free_port, run_referee
from tests.support.voices import install_voice
from tests.support.waiting import until


def doctor(data, port=None, **settings):
    options = ["--host", "127.0.0.1", "--port", port or free_port(), "--data", data]
    return run_referee("doctor", *options, env=environment(**settings))


def test_one_process_plays_speaks_refuses_a_huge_body_and_stops_cleanly(tmp_path):
    settings = {"REFEREE_VOICES": str(install_voice(tmp_path / "installed"))}
    with Server(tmp_path, "sqlite", ALONE, settings) as server:
        players = seated(server, rex="simulated", trail=5, bot_ms=0, start=False)
        players[0].seat_bot()
        with players[1].live() as phone:
            players[0].command("start")
            until(lambda: take_defaults(players)["winners"])
            assert phone.view(lambda view: view["winners"])
        assert players[0].request("POST", "/tables", data=b" " * 3_000_000).status_code == 413
        pack = 'cues = [{ at = "0:00", who = "everyone", line = "Good evening." }]'
        host, _ = seated(server, 2, "soul-rangers", pack=pack, pit="real")
        spoken = until(lambda: [e for e in host.history() if "tape.cue" in str(e["events"])])
        until(lambda: host.request("GET", f"{{table}}/speech/{spoken[0]['seq']}").ok)
        assert server.descendants() == []
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
        assert '"level"' not in server.output
        assert "Traceback" not in server.output


def test_the_banners_commands_work_as_typed_in_a_bare_shell(tmp_path):
    with Server(tmp_path / "Application Support", args=ALONE) as server:
        seated(server)
        said = {
            what: subprocess.run(
                command, shell=True, cwd=tmp_path, env={}, capture_output=True, text=True
            ).stdout
            for what, command in re.findall(r"^(.*):  (.*)$", server.output, re.MULTILINE)
        }
    assert "Backed up 1 table(s)" in said["To back up"]
    assert f"Referee is running on port {server.port}" in said["If something is wrong"]
    assert "Redis holds 1 table(s), of which 1 were read whole" in said["If something is wrong"]


def test_enter_opens_the_page(tmp_path):
    (tmp_path / "store").write_text("sqlite")
    browser, opened, port = tmp_path / "browser", tmp_path / "opened", free_port()
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    serve = [*REFEREE, "serve", "--one-process", "--host", "127.0.0.1", "--port", str(port)]
    keyboard, terminal = pty.openpty()
    with subprocess.Popen(
        ["setsid", "--ctty", *serve, "--data", tmp_path],
        stdin=terminal,
        stdout=subprocess.PIPE,
        env=environment(BROWSER=str(browser), DISPLAY=":none"),
    ) as server:
        try:
            assert any(b"Press Enter" in line for line in server.stdout)
            assert not opened.exists()
            os.write(keyboard, b"\n")
            until(lambda: opened.exists() and opened.read_text() == f"http://localhost:{port}\n")
        finally:
            server.terminate()


def test_neither_another_tmpdir_nor_its_cleaner_loses_redis_at_a_long_path(tmp_path):
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        server = Server(tmp_path / ("Game nights, Zoë's " * 6), args=ALONE, env={"TMPDIR": first})
        with server:
            host, _ = seated(server)
            for each in Path(first).glob("referee-*"):
                shutil.rmtree(each)
            server.processes("redis")[0].kill()
            until(server.is_ready)
            assert host.answer()["seq"] == 5
            cron = environment(TMPDIR=second)
            done = run_referee("backup", tmp_path / "saved", "--data", server.data, env=cron)
            assert "1 table(s)" in done.stdout


def test_the_doctor_names_each_thing_that_is_wrong(tmp_path):
    data = tmp_path / "OneDrive"
    (data / "voices").mkdir(parents=True)
    (data / "voices/en.onnx").write_text("half a download")
    (data / "referee.sqlite").write_text("not a database" * 100)
    os.utime(data / "referee.sqlite", (time.time() + 86_400,) * 2)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = doctor(data, taken.getsockname()[1], REFEREE_MQTT=f"mqtt://127.0.0.1:{free_port()}")
    wrong = re.findall(r"^WRONG (\w+) .*\n {14}\S", done.stdout, re.MULTILINE)
    assert wrong == ["address", "port", "clock", "disk", "store", "voice", "mqtt"]
    assert done.returncode == 1


def test_the_doctor_passes_a_sound_machine_and_makes_no_data_folder(tmp_path):
    settings = {"REFEREE_VOICES": str(install_voice(tmp_path)), "REFEREE_URL": "http://pi.test"}
    with Mosquitto(tmp_path) as broker:
        done = doctor(tmp_path / "new", REFEREE_MQTT=broker.url, **settings)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    assert "The voice for 'en' speaks." in done.stdout
    assert "takes a connection" in done.stdout
    assert not (tmp_path / "new").exists()
