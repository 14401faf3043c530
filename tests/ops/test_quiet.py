"""Nothing leaves the house unasked: an evening with every extra, under strace."""

import re
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from infra.check_installed import start_every_game, work_a_gadget
from tests.support.clients import seated
from tests.support.mqtt import Listener, Mosquitto
from tests.support.receivers import Receiver
from tests.support.servers import REFEREE, Server, environment
from tests.support.voices import install_voice
from tests.support.waiting import until

STRACE = shutil.which("strace") or "strace"
_DESTINATION = re.compile(r'sin6?_port=htons\((\d+)\)[^"]*"([^"]+)"|sun_path="([^"]*resolve[^"]*)"')


def traced(file, *command):
    """Compiled libraries too, which Python's own hooks would miss."""
    calls = "trace=connect,sendto,sendmsg,sendmmsg,getsockname"
    return [STRACE, "-f", "--seccomp-bpf", "-s0", "-e", calls, "-o", file, *command]


def destinations(file):
    """Other than its own sockets. A name look-up shows as port 53, or as the resolver's socket."""
    called, own = set(), set()
    for line in file.read_text().splitlines():
        for port, address, path in _DESTINATION.findall(line):
            (own if "getsockname" in line else called).add(path or f"{address}:{port}")
    return called - own


def test_the_trace_shows_a_connection_that_a_child_makes(tmp_path):
    with Receiver() as receiver:
        port = urlsplit(receiver.url).port
        call = f"import os, socket; os.fork() or socket.create_connection(('127.0.0.1', {port}))"
        subprocess.run(traced(tmp_path / "trace", sys.executable, "-c", call), check=True)
    assert destinations(tmp_path / "trace") == {f"127.0.0.1:{port}"}


@pytest.mark.cluster
def test_an_evening_calls_nobody_but_those_whom_the_owner_named(tmp_path):
    evening, checkup, home = tmp_path / "evening", tmp_path / "checkup", tmp_path / "home"
    home.mkdir()
    with Mosquitto(tmp_path) as broker, Listener(broker) as listener, Receiver() as chat:
        settings = {"REFEREE_WEBHOOK_ALLOW_LOOPBACK": "1", "REFEREE_MQTT": broker.url}
        settings |= {"REFEREE_VOICES": str(install_voice(tmp_path)), "HOME": str(home)}
        # The server must say these itself, whatever this process has imported.
        unsaid = ["env", "-u", "ORT_DISABLE_TELEMETRY", "-u", "HF_HUB_DISABLE_TELEMETRY", *REFEREE]
        with Server(tmp_path / "server", env=settings, command=traced(evening, *unsaid)) as server:
            start_every_game(server)
            relay = work_a_gadget(server, listener)
            pack = 'cues = [{ at = "0:00", who = "everyone", line = "Good evening." }]'
            host, _ = seated(server, 2, "soul-rangers", start=False, pack=pack, pit="real")
            host.post("/webhooks", {"url": chat.url, "events": ["*"]})
            host.command("start")
            spoken = until(lambda: [e for e in host.history() if "tape.cue" in str(e["events"])])
            until(lambda: host.request("GET", f"{{table}}/speech/{spoken[0]['seq']}").ok)
            until(lambda: chat.arrivals)
            doctor = ["doctor", "--host", "127.0.0.1", "--port", str(server.port)]
            command = traced(checkup, *unsaid, *doctor, "--data", server.data)
            said = subprocess.run(command, env=environment(**settings), capture_output=True).stdout
            assert b"speaks" in said
            # Stopped and not killed, since a library may report as it ends.
            server.descendants()[0].terminate()
            server.process.wait(60)
    named = {urlsplit(url).netloc for url in (server.url, broker.url, chat.url, relay)}
    assert destinations(evening) | destinations(checkup) == named
    # Nor has anything made itself a lasting id.
    assert [each for each in home.rglob("*") if each.is_file()] == []
