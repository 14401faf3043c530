"""Public events, discovery and gadgets, on a real Mosquitto."""

import getpass
import json
import resource
import signal
import socket
import subprocess
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from referee.cli.doctor import network
from referee.core.refusals import Illegal
from referee.integrations.mqtt import broker as connection
from referee.integrations.mqtt.publisher import FRESH_MS
from referee.integrations.problems import failed
from referee.integrations.tls import system_trust
from referee.rules.gadget import EXPIRES_MS
from referee.settings import Settings
from tests.support.certificates import self_signed
from tests.support.gadgets import Den, endings, give_go_ahead, table_with_gadget
from tests.support.mqtt import Listener, Mosquitto
from tests.support.receivers import Receiver
from tests.support.servers import Server
from tests.support.waiting import until


@pytest.fixture
def broker(tmp_path):
    with Mosquitto(tmp_path) as running:
        yield running


@pytest.fixture
def den(broker):
    den = Den(mqtt=broker.url)
    den.referee.broker.start()
    until(lambda: den.referee.broker.is_connected)
    yield den.work()
    den.referee.broker.stop()


def topics_heard(den, listener):
    """Once all that the server has published has arrived."""
    assert den.referee.broker.deliver([connection.Publication("referee/end", b"{}")], 30)
    listener.wait_for("referee/end")
    return [each.topic for each in listener.heard]


def test_events_have_a_webhooks_body_and_the_state_and_discovery_are_retained(den, broker):
    with Listener(broker) as listener, Receiver() as receiver:
        den.hook(receiver, "turn.started")
        den.say("move-1").work()
        told = listener.wait_for(f"referee/{den.code}/event/turn.started")
    assert told == receiver.arrivals[0].json
    with Listener(broker) as late:
        assert late.wait_for("referee/state")["turn"] == "Player 2"
        storm = late.wait_for("homeassistant/event/referee/storm/config")
        assert not [each for each in topics_heard(den, late) if "/event/turn" in each]
    assert storm["event_types"] == ["sm.storm", "sn.storm"]


@pytest.fixture
def guarded(tmp_path):
    """A broker with a password and a certificate of its own."""
    (cert, key), users = self_signed(tmp_path), tmp_path / "users"
    subprocess.run(["mosquitto_passwd", "-c", "-b", users, "rex", "p@ss/w:rd"], check=True)
    # As root it would become another user, who cannot read these.
    settings = [f"user {getpass.getuser()}", f"password_file {users}"]
    with Mosquitto(tmp_path, *settings, f"certfile {cert}", f"keyfile {key}") as running:
        yield running.port, cert


@pytest.mark.parametrize(
    ("login", "trusted", "complaint"),
    [
        ("rex:p%40ss%2Fw%3Ard@localhost", True, None),
        ("rex:wrong@localhost", True, "not authorized"),
        ("rex:p%40ss%2Fw%3Ard@localhost", False, "certificate is not trusted"),
        ("rex:p%40ss%2Fw%3Ard@127.0.0.1", True, "certificate is not trusted"),
    ],
)
def test_a_connection_needs_the_password_and_a_certificate_for_that_name(
    guarded, monkeypatch, caplog, login, trusted, complaint
):
    port, cert = guarded
    if trusted:
        monkeypatch.setenv("SSL_CERT_FILE", str(cert))
    monkeypatch.setattr(connection, "system_trust", system_trust.__wrapped__)
    ours = connection.Broker(f"mqtts://{login}:{port}")
    ours.start()
    until(lambda: ours.is_connected or "No connection" in caplog.text)
    delivered = ours.deliver([connection.Publication("referee/end", b"{}")], 30)
    ours.stop()
    assert delivered == (complaint is None)
    assert complaint in caplog.text if complaint else "No connection" not in caplog.text


def test_a_dead_broker_loses_no_move_and_gets_all_but_the_release_afterwards(den, broker):
    gadget = den.pair(mqtt=True, reports=False)
    broker.kill()
    until(lambda: not den.referee.broker.is_connected)
    den.go_ahead().work()
    assert (den.asked, gadget.device.problem) == (
        "release.go-ahead",
        failed("broker-down"),
    )
    den.say("by-hand").work(FRESH_MS)
    # Held, so that the listener is there first.
    den.referee.broker.stop()
    with Listener(broker.start()) as listener:
        den.referee.broker.start()
        until(lambda: den.work() and listener.on(f"referee/{den.code}/event/turn.started"))
        heard = topics_heard(den, listener)
    events = [each.rpartition("/")[2] for each in heard if each.startswith(f"referee/{den.code}")]
    assert events == ["tr.drew", "rex.due", *["rex.release-ended"] * 2, "tr.rex", "turn.started"]
    assert not [each for each in heard if each.startswith(("referee/gadget", "referee/highlight"))]


def test_a_broker_that_has_stalled_is_given_no_release_to_deliver_late(den, broker, monkeypatch):
    monkeypatch.setattr(connection, "_PROBE_SECONDS", 0.1)
    gadget = den.pair(mqtt=True, reports=False)
    with Listener(broker) as listener:
        broker.process.send_signal(signal.SIGSTOP)
        assert gadget.test_fire().problem == failed("broker-down")
        broker.process.send_signal(signal.SIGCONT)
        assert f"referee/gadget/{gadget.id}/release" not in topics_heard(den, listener)


@pytest.fixture
def strict(tmp_path):
    """A broker that takes nothing but what the test lists."""

    def start(*topics):
        rules = tmp_path / "rules"
        rules.write_text("".join(f"topic readwrite {each}\n" for each in topics))
        user = f"user {getpass.getuser()}"
        return Mosquitto(tmp_path, "allow_anonymous true", user, f"acl_file {rules}")

    return start


def test_a_command_that_the_broker_refuses_is_not_taken_for_sent(strict, monkeypatch):
    monkeypatch.setattr(connection, "_ECHO_SECONDS", 0.1)
    with strict("referee/probe") as broker:
        den = Den(mqtt=broker.url)
        ours, gadget = den.referee.broker, den.pair(mqtt=True, reports=False)
        ours.start()
        until(lambda: ours.is_connected)
        den.go_ahead().work()
        taken = [
            ours.deliver([connection.Publication(topic, b"")], 30)
            for topic in ("referee/state", "referee/probe")
        ]
        ours.stop()
    topic = f"referee/gadget/{gadget.id}/release"
    assert (den.endings, gadget.device.problem) == (
        ["failed"],
        failed("broker-refused", topic=topic),
    )
    assert taken == [False, True]


def test_the_doctor_tries_a_publish(strict):
    with strict("elsewhere") as broker:
        (finding,) = network.mqtt(SimpleNamespace(settings=Settings(mqtt=broker.url)))
    assert (finding.wrong, "not authorized" in str(finding)) == (True, True)


def test_the_state_comes_back_after_the_broker_restarts_however_many_sockets_are_open(den, broker):
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    with ExitStack() as stack:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(limits[0], 2048), limits[1]))
        stack.callback(resource.setrlimit, resource.RLIMIT_NOFILE, limits)
        ours = den.referee.broker
        ours.stop()
        broker.kill()
        broker.start()
        listener = stack.enter_context(Listener(broker))
        while stack.enter_context(socket.socket()).fileno() < 1024:
            pass
        ours.start()
        assert listener.wait_for("referee/state")["table"] == den.code


def test_a_release_goes_once_at_qos_0_and_is_not_retained(den, broker):
    gadget = den.pair(mqtt=True, reports=False)
    topic = f"referee/gadget/{gadget.id}/release"
    with Listener(broker) as listener:
        command = f"{den.code}-{den.go_ahead().seq}"
        den.work().work()
        heard = topics_heard(den, listener)
    (release,) = listener.on(topic)
    assert json.loads(release.payload) == {
        "id": command,
        "type": "release",
        "expires_in_ms": EXPIRES_MS,
    }
    assert (release.qos, den.endings) == (0, ["sent"])
    assert heard.count(f"referee/{den.code}/event/rex.release") == 1
    with Listener(broker) as late:
        assert topic not in topics_heard(den, late)


@pytest.mark.parametrize("payload", [b"gone", b"{", b'{"type": 3}', b"\xff", b" " * 2000])
def test_a_bad_report_is_refused(payload):
    den = Den(mqtt="mqtt://127.0.0.1:1")
    with pytest.raises(Illegal, match="A report"):
        den.referee.reports.take_published(
            f"referee/gadget/{den.pair(mqtt=True).id}/report", payload
        )


def test_mqtt_needs_a_broker_and_a_bad_url_is_not_repeated():
    with pytest.raises(Illegal, match="REFEREE_MQTT"):
        Den().pair(mqtt=True)
    with pytest.raises(Illegal, match="REFEREE_MQTT must be like") as refusal:
        Settings.from_environment({"REFEREE_MQTT": "http://me:private@broker"})
    assert "private" not in refusal.value.detail


def test_a_gadget_lives_on_mqtt_beside_the_servers_several_processes(broker, tmp_path):
    with Server(tmp_path, env={"REFEREE_MQTT": broker.url}) as server, Listener(broker) as gadget:
        host, _, paired = table_with_gadget(server, mqtt=True)
        release, report = paired["topics"]["release"], paired["topics"]["report"]
        until(lambda: gadget.publish(report, "armed") or host.events("device.armed"), every=0.1)
        give_go_ahead(host)
        gadget.publish(
            report, json.dumps({"type": "jammed", "command": gadget.wait_for(release)["id"]})
        )
        until(lambda: endings(host))
        gadget.publish(report, json.dumps({"type": "pressed", "id": "1"}))
        gadget.wait_for(release, 2)
        gadget.publish(report, "released")
        until(lambda: endings(host) == ["jammed", "released"])
        assert len(gadget.on(release)) == 2
        server.kill_everything()
        until(lambda: gadget.on("referee/availability")[-1].payload == b"offline")
