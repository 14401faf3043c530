"""Webhooks against real servers."""

import json
from contextlib import ExitStack

import pytest
from standardwebhooks import WebhookVerificationError

from referee.integrations.problems import worded
from referee.tables.access.limits import WEBHOOKS_PER_TOKEN
from tests.support.clients import seated
from tests.support.gadgets import REAL_CARDS, Den, give_go_ahead
from tests.support.receivers import Receiver, drip, flood, hang, status
from tests.support.routes import Routes
from tests.support.servers import Server
from tests.support.waiting import until


@pytest.fixture
def host(server):
    return seated(server, 1, **REAL_CARDS)[0]


def test_the_official_package_verifies_our_deliveries(host):
    with Receiver() as receiver:
        secret = host.post("/webhooks", {"url": receiver.url, "releases": True})["secret"]
        host.command("rename", seat="s1", name="Zoë 🦖")
        give_go_ahead(host)
        release = receiver.wait_for("rex.release").verified(secret)
        drew = receiver.wait_for("tr.drew")
    assert release["data"]["command"] == f"{host.code}-{release['data']['seq']}"
    assert drew.verified(secret)["data"]["names"] == {"s1": "Zoë 🦖"}
    with pytest.raises(WebhookVerificationError):
        drew.verified("whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw")


def test_the_test_button_and_the_log_say_how_it_went_and_no_more(host):
    with Receiver(first=[status(500, body=b"private")]) as receiver:
        hook = host.post("/webhooks", {"url": receiver.url.replace("//", "//me:private@")})
        tests = [host.post(f"/webhooks/{hook['id']}/test") for _ in range(2)]
    assert [(each["ok"], each["status"]) for each in tests] == [(False, 500), (True, 204)]
    assert host.get(f"/webhooks/{hook['id']}/deliveries")["deliveries"] == tests[::-1]
    listed = {
        "id": hook["id"],
        "url": receiver.url,
        "events": ["*"],
        "gone": False,
        "language": "en",
        "releases": False,
    }
    listed |= {"format": "standard", "every_table": False, "problem": None, "retry_in_ms": None}
    assert host.get("/webhooks") == {"table": host.code, "webhooks": [listed]}
    assert "private" not in str(tests)


def test_a_chat_hears_the_result_by_default_and_its_url_is_not_shown(host):
    with Receiver() as receiver:
        host.post("/webhooks", {"url": receiver.url, "format": "text", "table": "*"})
        host.answer("move-1")
        host.answer("won")
        assert b"Player 1" in until(lambda: receiver.arrivals)[0].body
    (listed,) = host.get("/webhooks")["webhooks"]
    assert (listed["events"], listed["url"]) == (["game.over"], receiver.url.replace("hook", "…"))


def test_after_a_rotation_both_secrets_verify(host):
    with Receiver() as receiver:
        hook = host.post("/webhooks", {"url": receiver.url})
        new = host.post(f"/webhooks/{hook['id']}/secret")["secret"]
        host.post(f"/webhooks/{hook['id']}/test")
    assert new != hook["secret"]
    assert receiver.arrivals[0].verified(new) == receiver.arrivals[0].verified(hook["secret"])


def test_every_event_is_described_and_the_storm_is_offered(host):
    told = host.get("/webhook-events")
    described = {each["type"]: each for each in told["catalogue"]}
    assert list(described) == told["events"]
    assert all(each["description"] and each["schema"]["required"] for each in described.values())
    assert described["tr.drew"]["description"].endswith("“{seat} draws {card}.”")
    storm = next(each for each in told["highlights"] if each["id"] == "storm")
    assert storm["events"] == ["sm.storm", "sn.storm"]


def test_only_its_owner_can_touch_a_webhook(server, host):
    (stranger,) = seated(server, 1)
    with Receiver() as receiver:
        path = "/webhooks/" + host.post("/webhooks", {"url": receiver.url})["id"]
        tries = [("POST", f"{path}/test"), ("GET", f"{path}/deliveries"), ("DELETE", path)]
        assert [stranger.request(*each).status_code for each in tries] == [404] * 3
    assert host.request("DELETE", path).status_code == 204
    assert host.get("/webhooks")["webhooks"] == []


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"url": "rex.local"}, "http://"),
        ({"events": ["game.ovr"]}, "Did you mean 'game.over'?"),
        ({"events": ["tr.stacked"]}, "No public event"),
        ({"events": "game.over"}, "events"),
    ],
)
def test_a_bad_webhook_is_refused_with_its_cause(host, wrong, cause):
    with Receiver() as receiver:
        refused = host.request("POST", "/webhooks", {"url": receiver.url} | wrong)
    assert (refused.status_code, cause in refused.json()["detail"]) == (422, True)


def test_a_token_can_have_only_so_many_webhooks(host):
    with Receiver() as receiver:
        hook = {"url": receiver.url, "events": ["game.over"]}
        tries = [host.request("POST", "/webhooks", hook) for _ in range(WEBHOOKS_PER_TOKEN + 1)]
    assert [each.status_code for each in tries] == [201] * WEBHOOKS_PER_TOKEN + [429]


def test_loopback_is_refused_unless_the_operator_allows_it():
    with Receiver() as receiver:
        (host,) = seated(Routes(), 1)
        refusals = [
            host.request("POST", "/webhooks", {"url": receiver.url}),
            host.request("POST", "/devices", {"name": "Plug", "trigger": {"url": receiver.url}}),
        ]
    assert all("REFEREE_WEBHOOK_ALLOW_LOOPBACK=1" in each.json()["detail"] for each in refusals)


@pytest.mark.parametrize("store", ["redis", "sqlite"])
def test_timers_and_deliveries_go_on_while_more_receivers_hang_than_there_are_job_threads(
    server, tmp_path, store
):
    with ExitStack() as stack:
        if store == "sqlite":
            allowed = {"REFEREE_WEBHOOK_ALLOW_LOOPBACK": "1"}
            server = stack.enter_context(Server(tmp_path, store, env=allowed))
        bad = [stack.enter_context(Receiver(each)) for each in (hang, drip, flood, status(500))]
        good = stack.enter_context(Receiver())
        hosts = [seated(server, 1, start=False)[0] for _ in range(6)]
        for host in hosts:
            for receiver in bad + bad[:2] * 3:
                host.post("/webhooks", {"url": receiver.url})
        watcher = server.caller()
        watcher.make(bot_ms=1, rex="simulated")
        watcher.post("/webhooks", {"url": good.url, "events": ["turn.started"]})
        watcher.seat_bot()
        for host in hosts:
            host.command("rename", seat="s1", name="Ana")
        until(lambda: len(bad[0].arrivals) + len(bad[1].arrivals) >= 48)

        watcher.command("start")
        good.wait_for("turn.started", 3)

        # No attempt on a receiver that hangs had ended by then, so nothing waited for one.
        first = hosts[0].get("/webhooks")["webhooks"][0]["id"]
        assert hosts[0].get(f"/webhooks/{first}/deliveries")["deliveries"] == []
        watcher.command("close")
        for host in hosts:
            for hook in host.get("/webhooks")["webhooks"]:
                host.request("DELETE", f"/webhooks/{hook['id']}")


def test_a_problem_is_stored_as_a_code_and_an_earlier_releases_english_is_shown_as_it_is():
    den = Den()
    with Receiver(status(500)) as receiver:
        hook = den.hook(receiver, "game.over")
        den.referee.webhooks.test(den.host, hook.id)
    stored = den.store.get("deliveries", hook.id)
    assert b"It answered" not in stored
    assert worded(den.referee.webhooks.health(hook.id).problem, "es") == "Respondió 500."
    old = json.loads(stored)
    old["attempts"][0]["problem"] = "It answered 500."
    assert den.store.swap("deliveries", hook.id, stored, json.dumps(old).encode())
    assert worded(den.referee.webhooks.health(hook.id).problem, "es") == "It answered 500."
