"""Setting up a gadget and a webhook from a phone."""

from base64 import b64encode

from tests.browser.support.checks import assert_accessible
from tests.browser.support.phone import eventually
from tests.support.clients import seated
from tests.support.gadgets import REAL_CARDS, endings, table_with_gadget
from tests.support.receivers import Receiver, status


def at_the_settings(room, server):
    (host,) = seated(server, 1, **REAL_CARDS)
    return host, room.phone().become(host).menu("Gadgets and webhooks")


def shown(phone, label):
    return phone(f".credential:has(> .label:text-is('{label}')) code").text_content()


def obey(phone, gadget):
    eventually(phone, lambda: gadget.request("GET", "/device/command").status_code == 200)
    gadget.post("/device/events", {"type": "released"})


def test_a_gadget_is_paired_tested_used_and_revoked(room, server):
    host, phone = at_the_settings(room, server)
    phone.tap("Pair a gadget").tap("It asks Referee").field("Name").fill("<b>Servo</b>")
    assert_accessible(phone)
    phone.tap("Pair").sees("Offline", ".gadget")
    gadget = server.caller(shown(phone, "Token"))
    gadget.post("/device/events", {"type": "armed"})
    phone.sees("<b>Servo</b>OnlineArmed", ".gadget")
    assert_accessible(phone)
    obey(phone.tap("Hands clear: test-fire"), gadget)
    phone.sees("Test: it reports a release.", ".gadget")

    phone.tap("Close").answer("rex")
    phone.sees("Not rewound", ".gadget-status")
    obey(phone.answer("release"), gadget)
    phone.prompt("tr.which-card")
    assert endings(host) == ["released"]

    phone.menu("Gadgets and webhooks").tap("Revoke <b>Servo</b>").tap("Revoke the gadget")
    phone.sees("Pair it once", "dialog")
    assert gadget.request("GET", "/device/command").status_code == 401


def test_a_trigger_that_fails_says_why_and_can_be_put_right(room, server):
    host, phone = at_the_settings(room, server)
    with Receiver(status(404)) as wrong, Receiver() as right:
        phone.tap("Pair a gadget").tap("Another URL")
        phone.field("Its URL").fill(wrong.url.removeprefix("http://"))
        phone.tap("Pair").tap("Done").tap("Hands clear: test-fire")
        phone.sees("It has nothing at that address (404).", ".gadget")
        phone.tap("Change its settings").field("Its URL").fill(right.url)
        phone.tap("POST").tap("Save").tap("Hands clear: test-fire")
        assert eventually(phone, lambda: right.arrivals)[0].method == "POST"

    elsewhere = server.caller(host.token).make()
    phone.sees(f"serving table {elsewhere}", "dialog")
    phone.tap("Use them at this table")(".serving-elsewhere").wait_for(state="detached")
    assert host.get("/devices")["table"] == host.code


def test_a_webhook_is_added_tested_and_removed(room, server):
    host, phone = at_the_settings(room, server)
    with Receiver(first=[status(500)]) as receiver:
        phone.tap("Add a webhook").field("Its URL").fill(receiver.url)
        assert_accessible(phone.tap("A turn starts"))
        secret = shown(phone.tap("Deutsch").tap("Add"), "Secret")
        phone.tap("Done").tap("Test and deliveries").tap("Send a test")
        phone.sees("It answered 500.", ".deliveries")
        phone.tap("Send a test").sees("Delivered", ".deliveries")
        assert_accessible(phone)
    assert receiver.arrivals[1].verified(secret)["type"] == "webhook.test"
    (hook,) = host.get("/webhooks")["webhooks"]
    assert (hook["events"], hook["language"]) == (["tape.cue", "game.over"], "de")
    phone.tap("Back").tap(f"Remove {receiver.url}").tap("Remove the webhook")
    phone.sees("Tell another system", "dialog")
    assert host.get("/webhooks")["webhooks"] == []


def test_a_stock_relay_is_paired_by_its_address_and_has_a_way_back(room, server):
    (host,) = seated(server, 1, cards="real")
    host.answer("move-3")
    phone = room.phone().become(host).menu("Gadgets and webhooks")
    with Receiver() as shelly:
        phone.tap("Pair a gadget").tap("Tasmota").sees("SetOption128 1", "dialog")
        phone.tap("Shelly").field("Its address").fill(shelly.url.removeprefix("http://"))
        phone("summary:has-text('It has a password')").click()
        phone.field("Password").fill("p@ss/#")
        phone.tap("Pair").tap("Hands clear: test-fire").sees("Test done", ".gadget")
        phone.tap("Close").answer("rex").answer("release").prompt("tr.who-was-hit")
        assert_accessible(phone)
        phone.tap("He did not go").prompt("release.go-ahead")
    assert [each.path for each in shelly.arrivals] == ["/relay/0?turn=on&timer=1"] * 2
    assert (
        shelly.arrivals[0].headers["Authorization"]
        == f"Basic {b64encode(b'admin:p@ss/#').decode()}"
    )
    assert endings(host) == ["sent"]


def test_the_host_sees_why_a_go_ahead_is_asked_and_switches_it_off(room, server):
    host, guest = seated(server, 2, **REAL_CARDS)
    with Receiver(status(502)) as receiver:
        guest.post("/webhooks", {"url": receiver.url, "table": host.code})
        phone = room.phone().become(host).answer("rex")
        phone.sees("Player 2\u2019s webhook", ".gadget-status")
        other = room.phone().become(guest).menu("More").tap("Gadgets and webhooks")
        other.sees("It answered 502. Referee will try again in", ".webhook")
        phone.menu("Gadgets and webhooks")(".serving .switch").click()
        phone.sees("switched it off", ".serving")
        assert_accessible(phone)
    assert [each["on"] for each in host.get("{table}/integrations")["integrations"]] == [False]


def test_a_secret_comes_back_after_a_dispute(room, server):
    host, guest = seated(server, 2, **REAL_CARDS)
    drew = host.answer("move-1")["seq"]
    phone = room.phone().become(host).menu("Gadgets and webhooks")
    with Receiver() as receiver:
        phone.tap("Add a webhook").field("Its URL").fill(receiver.url)
        secret = shown(phone.tap("Deutsch").tap("Add"), "Secret")
        guest.command("dispute", seq=drew)
        phone("dialog").wait_for(state="detached")
        for voter in (host, guest):
            if host.view()["dispute"] and voter.prompt():
                voter.answer("stand")
        assert shown(phone, "Secret") == secret


def test_a_trial_with_bots_asks_before_it_takes_a_gadget(room, server):
    host, _, _ = table_with_gadget(server)
    phone = room.phone().become(host).menu("Home")
    phone("button:has-text('Try it with bots')").first.click()
    phone.tap(f"Leave them at {host.code}")
    eventually(phone, lambda: len(host.get("/me/tables")["tables"]) == 2)
    assert host.get("/me/served-table") == {"table": host.code, "status": "playing"}
