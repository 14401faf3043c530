"""Setting up a gadget and a webhook from a phone."""

from tests.browser.support.checks import assert_accessible
from tests.browser.support.phone import eventually
from tests.support.clients import seated
from tests.support.gadgets import REAL_CARDS, endings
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
    phone.tap("Pair a gadget").field("Name").fill("<b>Servo</b>")
    assert_accessible(phone)
    phone.tap("Pair").sees("Offline", ".gadget")
    gadget = server.caller(shown(phone, "Token"))
    gadget.post("/device/events", {"type": "armed"})
    phone.sees("<b>Servo</b>OnlineArmed", ".gadget")
    assert_accessible(phone)
    obey(phone.tap("Hands clear: test-fire"), gadget)
    phone.sees("Test: it let Rex go.", ".gadget")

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
        phone.tap("Pair a gadget").tap("Referee calls its URL")
        phone.field("Its URL").fill(wrong.url.removeprefix("http://"))
        phone.tap("Pair").tap("Done").tap("Hands clear: test-fire")
        phone.sees("It answered 404.", ".gadget")
        phone.tap("Change its URL").field("Its URL").fill(right.url)
        phone.tap("POST").tap("Save").tap("Hands clear: test-fire")
        assert eventually(phone, lambda: right.arrivals)[0].method == "POST"

    elsewhere = server.caller(host.token).make()
    phone.sees(f"serving table {elsewhere}", "dialog")
    phone.tap("Use them at this table")(".gear-elsewhere").wait_for(state="detached")
    assert host.get("/devices")["table"] == host.code


def test_a_webhook_is_added_tested_and_removed(room, server):
    host, phone = at_the_settings(room, server)
    with Receiver(first=[status(500)]) as receiver:
        phone.tap("Add a webhook").field("Its URL").fill(receiver.url)
        assert_accessible(phone.tap("A turn starts"))
        secret = shown(phone.tap("Add"), "Secret")
        phone.tap("Done").tap("Test and deliveries").tap("Send a test")
        phone.sees("It answered 500.", ".deliveries")
        phone.tap("Send a test").sees("Delivered", ".deliveries")
        assert_accessible(phone)
    assert receiver.arrivals[1].verified(secret)["type"] == "webhook.test"
    assert host.get("/webhooks")["webhooks"][0]["events"] == ["tape.cue", "game.over"]
    phone.tap("Back").tap(f"Remove {receiver.url}").tap("Remove the webhook")
    phone.sees("Tell another system", "dialog")
    assert host.get("/webhooks")["webhooks"] == []
