"""Gadgets against a real server."""

import json
import subprocess
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from standardwebhooks import Webhook

from referee.tables.access.limits import DEVICES_PER_TOKEN
from tests.support.clients import new_id
from tests.support.gadgets import endings, give_go_ahead, table_with_gadget
from tests.support.receivers import Receiver, status
from tests.support.servers import REFEREE, ROOT, Server, environment, run_here, run_referee
from tests.support.waiting import until


def refusal(response):
    return response.status_code, response.json()["detail"]


def path_of(url):
    return url.partition("/api/v1")[2]


def test_a_gadget_comes_online_and_plays_its_part_in_a_log_that_verifies(server, tmp_path):
    host, gadget, paired = table_with_gadget(server)
    off = {"name": "Servo", "online": False, "armed": None, "triggered": False, "problem": None}
    assert host.get("{table}/gadgets")["gadgets"] == [off]
    gadget.post("/device/events", {"type": "armed"})
    assert host.get("{table}/gadgets")["gadgets"] == [off | {"online": True, "armed": True}]
    host.post(f"/devices/{paired['device']}/test")
    gadget.post(
        "/device/events", {"type": "jammed", "command": gadget.get("/device/command")["id"]}
    )
    assert host.get("/devices")["devices"][0]["test"] == "jammed"

    host.answer("rex")
    asked = gadget.request("GET", "/device/command")
    assert (asked.status_code, asked.content) == (204, b"")
    gadget.post(
        "/device/events", {"type": "pressed", "go_ahead": asked.headers["Referee-Go-Ahead"]}
    )
    command = gadget.get("/device/command")
    assert (command["type"], 0 < command["expires_in_ms"] <= 5000) == ("release", True)
    gadget.post("/device/events", {"type": "released", "command": command["id"]})
    assert endings(host) == ["released"]

    host.command("close")
    (tmp_path / "log.jsonl").write_bytes(host.log())
    assert run_here("verify", tmp_path / "log.jsonl").returncode == 0


def test_of_many_polls_at_once_one_gets_the_command_and_head_takes_nothing(server):
    host, gadget, _ = table_with_gadget(server)
    give_go_ahead(host)
    assert gadget.request("HEAD", "/device/command").status_code == 204
    callers = [server.caller(gadget.token) for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        polls = pool.map(lambda each: each.request("GET", "/device/command").status_code, callers)
    assert sorted(polls) == [200] + [204] * 7


def test_a_device_token_can_do_nothing_else(server):
    host, gadget, paired = table_with_gadget(server)
    gadget.code = host.code
    tries = [
        gadget.request("GET", "{table}/history"),
        gadget.request("GET", "/devices"),
        gadget.request("POST", "/tables", {"game": "tornado-rex"}),
        gadget.request("POST", "/devices", {"name": "Another"}),
        gadget.request("POST", f"/devices/{paired['device']}/test"),
        gadget.try_command("pause"),
        host.request("GET", "/device/command"),
    ]
    assert [each.status_code for each in tries] == [401] * len(tries)


def test_only_its_owner_can_touch_a_gadget(server):
    host, _, paired = table_with_gadget(server)
    stranger, _, _ = table_with_gadget(server)
    reader = server.caller(host.post("{table}/shares")["token"])
    assert stranger.request("POST", f"/devices/{paired['device']}/test").status_code == 404
    assert stranger.request("DELETE", f"/devices/{paired['device']}").status_code == 404
    assert reader.request("POST", "/devices", {"name": "Mine"}).status_code == 403
    assert server.caller().request("POST", "/devices", {"name": "Mine"}).status_code == 401


def signed(server, paired, body, message=None, age=timedelta(), secret=None):
    message, when, body = message or new_id(), datetime.now(UTC) - age, json.dumps(body)
    headers = {
        "webhook-id": message,
        "webhook-timestamp": str(int(when.timestamp())),
        "webhook-signature": Webhook(secret or paired["secret"]).sign(message, when, body),
    }
    return server.caller().request(
        "POST", path_of(paired["signed_url"]), data=body, headers=headers
    )


def test_revoking_shuts_every_way_in(server):
    host, gadget, paired = table_with_gadget(server, report_url=True)
    assert host.request("DELETE", f"/devices/{paired['device']}").status_code == 204
    for response in (
        gadget.request("GET", "/device/command"),
        gadget.request("POST", "/device/events", {"type": "armed"}),
        signed(server, paired, {"type": "armed"}),
        server.caller().request("GET", path_of(paired["report_urls"]["armed"])),
    ):
        assert (response.status_code, "revoked" in response.json()["detail"]) == (401, True)


def test_the_official_packages_signature_is_accepted_and_its_replay_is_not_a_second_press(server):
    host, gadget, paired = table_with_gadget(server)
    host.answer("rex")
    assert signed(server, paired, {"type": "pressed"}, "msg_1").ok
    jam = {"type": "device.jammed", "data": {"command": gadget.get("/device/command")["id"]}}
    assert signed(server, paired, jam).ok
    assert signed(server, paired, {"type": "pressed"}, "msg_1").ok
    assert (endings(host), host.prompt()["key"]) == (["jammed"], "release.go-ahead")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"secret": "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw"}, "signature does not match"),
        ({"age": timedelta(minutes=6)}, "s old"),
        ({"age": timedelta(minutes=-6)}, "in the future"),
    ],
)
def test_a_badly_signed_report_is_refused_with_its_cause(server, fault, cause):
    host, _, paired = table_with_gadget(server)
    code, detail = refusal(signed(server, paired, {"type": "armed"}, **fault))
    assert (code, cause in detail, host.events("device.armed")) == (401, True, [])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"type": "exploded"}, "armed, released, jammed, pressed"),
        ({"type": "released", "command": 7}, "command"),
        ({"type": "released", "command": "XXXX-1"}, "Unknown command"),
    ],
)
def test_a_bad_report_is_refused_with_its_cause(server, body, cause):
    _, gadget, _ = table_with_gadget(server)
    code, detail = refusal(gadget.request("POST", "/device/events", body))
    assert (code, cause in detail) == (422, True)


def test_a_stock_gadget_is_triggered_and_reports_by_a_url_that_can_do_no_more(server):
    with Receiver(status(200, body=b"private")) as shelly:
        url = shelly.url.replace("//", "//admin:s%40fe@") + "?cmnd=Power On"
        host, _, paired = table_with_gadget(server, trigger={"url": url}, report_url=True)
        anyone, released = server.caller(), path_of(paired["report_urls"]["released"])
        host.answer("rex")
        assert anyone.request("GET", released).ok
        assert anyone.request("GET", released.replace("released", "pressed")).status_code == 404
        as_token = server.caller(released.partition("key=")[2])
        assert as_token.request("GET", "/device/command").status_code == 401
        host.answer("release")
        pulled = shelly.wait_for(None)
    assert (pulled.path, pulled.body) == ("/hook?cmnd=Power%20On", b"")
    assert pulled.headers["Authorization"] == "Basic YWRtaW46c0BmZQ=="
    assert anyone.request("HEAD", released).ok
    assert endings(host) == []
    assert anyone.request("GET", released).headers["Cache-Control"] == "no-store"
    assert endings(host) == ["released"]
    listed = host.request("GET", "/devices").text
    assert not any(secret in listed for secret in ("admin", "private", paired["token"]))


def test_a_report_url_is_opt_in(server):
    assert table_with_gadget(server)[2]["report_urls"] is None


def test_a_test_fire_pulls_the_trigger_and_says_how_that_went(server):
    with Receiver(status(401)) as esphome:
        host, _, paired = table_with_gadget(server)
        path = f"/devices/{paired['device']}"
        assert host.request("PATCH", path, {"trigger": {"url": esphome.url, "method": "POST"}}).ok
        assert host.post(f"{path}/test")["problem"] == (
            "It wants another password (401). Enter its user and password again."
        )
    assert [(a.method, a.headers["Content-Length"]) for a in esphome.arrivals] == [("POST", "0")]


def test_a_token_can_pair_only_so_many_gadgets(server):
    host, _, _ = table_with_gadget(server)
    tries = [host.request("POST", "/devices", {"name": "Spare"}) for _ in range(DEVICES_PER_TOKEN)]
    assert [each.status_code for each in tries] == [201] * (DEVICES_PER_TOKEN - 1) + [429]


def test_the_stand_in_gadget_presses_releases_and_reports(server):
    host, gadget, _ = table_with_gadget(server)
    host.answer("rex")
    command = [*REFEREE, "device", "--server", server.url, "--token", gadget.token, "--count", "1"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=ROOT, env=environment(), **pipes) as stand_in:
        try:
            assert "asks for a go-ahead" in stand_in.stdout.readline()
            said, _ = stand_in.communicate("\n", timeout=60)
        finally:
            stand_in.kill()
    assert (stand_in.returncode, "Released" in said, endings(host)) == (0, True, ["released"])


def test_the_stand_in_gadget_stops_at_a_revoked_token(server):
    ended = run_referee("device", "--server", server.url, "--token", "dev_00_00", input="")
    assert (ended.returncode, "revoked" in ended.stderr) == (1, True)


def test_a_kill_keeps_the_pairing_the_claim_and_the_outbox_and_logs_no_credential(tmp_path):
    settings = {"REFEREE_WEBHOOK_ALLOW_LOOPBACK": "1", "REFEREE_LOG_LEVEL": "debug"}
    with Server(tmp_path, env=settings) as server, Receiver(status(500)) as receiver:
        host, gadget, paired = table_with_gadget(server, report_url=True)
        hook = host.post("/webhooks", {"url": receiver.url, "events": ["tr.drew", "rex.release"]})
        assert gadget.request("GET", "/device/command").status_code == 204
        give_go_ahead(host)
        assert gadget.get("/device/command")
        until(lambda: len(host.get(f"/webhooks/{hook['id']}/deliveries")["deliveries"]) >= 2)
        server.kill_everything()
        receiver.answer, failed = status(204), len(receiver.of("tr.drew"))
        server.start()
        assert gadget.request("GET", "/device/command").status_code == 204
        assert server.caller().request("GET", path_of(paired["report_urls"]["armed"])).ok
        receiver.wait_for("tr.drew", failed + 1)
        assert len(receiver.of("rex.release")) == 1
        assert "/device/report/" in server.output
        assert not any(each in server.output for each in ("rep_", gadget.token, receiver.url))
