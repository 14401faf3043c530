"""Setting up a gadget and a webhook from a phone."""

import ssl
from base64 import b64encode

from tests.browser.support.checks import assert_accessible
from tests.browser.support.phone import eventually
from tests.support.certificates import self_signed
from tests.support.clients import seated
from tests.support.gadgets import REAL_CARDS, endings, table_with_gadget
from tests.support.receivers import Receiver, status
from tests.support.servers import free_port
from tests.support.waiting import until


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
        phone.tap("Pair").tap("Test it later").tap("Hands clear: test-fire")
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
    assert (hook["events"], hook["language"]) == (["tape.cue", "cue.heard", "game.over"], "de")
    phone.tap("Back").tap(f"Remove {receiver.url}").tap("Remove the webhook")
    phone.sees("Tell another system", "dialog")
    assert host.get("/webhooks")["webhooks"] == []


def test_a_stock_relay_is_paired_by_its_address_and_has_a_way_back(room, server):
    (host,) = seated(server, 1, cards="real")
    host.answer("move-3")
    phone = room.phone().become(host).menu("Gadgets and webhooks")
    with Receiver() as shelly:
        phone.tap("Pair a gadget").tap("Tasmota").sees("SetOption128 1", "dialog")
        phone.tap("Shelly").field("Its address").fill("my relay")
        phone.tap("Pair").sees("Check its host and port", ".notice")
        phone.field("Its address").fill(shelly.url.removeprefix("http://"))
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
        guest.post("/webhooks", {"url": receiver.url, "table": host.code, "releases": True})
        phone = room.phone().become(host).answer("rex")
        phone.sees("127.0.0.1", ".gadget-status")
        other = room.phone().become(guest).menu("More").tap("Gadgets and webhooks")
        other.sees("It answered 502. Referee will try again in", ".webhook")
        phone.menu("Gadgets and webhooks")(".serving .switch").click()
        phone.sees("switched it off", ".serving")
        assert_accessible(phone)
    assert [each["on"] for each in host.get("{table}/integrations")["integrations"]] == [False]


def test_a_dead_gadget_is_shown_before_the_draw_and_the_go_ahead_names_another(room, server):
    (host,) = seated(server, 1, **REAL_CARDS)
    with Receiver() as live:
        urls = {"Spare": live.url, "Old": f"http://127.0.0.1:{free_port()}/"}
        for name, url in urls.items():
            made = host.post("/devices", {"name": name, "trigger": {"url": url}, "reports": False})
        host.request("PUT", f"{{table}}/integrations/{made['device']}", {"chosen": True})
        until(lambda: host.get("/devices")["devices"][1]["problem"])
        phone = room.phone().become(host)
        phone.sees("It refused the connection.", ".gadget-status")
        phone.answer("rex").answer("release").sees("The call to the gadget failed.")
        assert_accessible(phone)
        phone.tap("Use Spare instead").sees("SpareOnline", ".gadget-status")
        phone.answer("release").prompt("tr.is-loose")
    assert (endings(host), len(live.arrivals)) == (["failed", "sent"], 1)


def test_a_gadgets_own_certificate_is_trusted_at_pairing(room, server, tmp_path):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(*self_signed(tmp_path, "shelly"))
    _, phone = at_the_settings(room, server)
    with Receiver(tls=tls) as shelly:
        phone.tap("Pair a gadget").field("Its address").fill(shelly.url)
        phone.tap("Pair").sees("Its certificate is not trusted", ".gadget")
        phone.tap("Trust this certificate").sees("Online", ".gadget")
        phone.tap("Hands clear: test-fire").sees("Test done", ".gadget")
        phone.tap("Done")
    assert len(shelly.arrivals) == 1


def test_a_view_that_is_handled_late_does_not_spoil_the_go_ahead(room, server):
    host, gadget, _ = table_with_gadget(server)
    phone = room.phone().become(host)
    phone.prompt("tr.which-card")
    # The page is busy for five seconds, and the view waits for it.
    stall = "() => { const end = Date.now() + 5000; while (Date.now() < end); }"
    phone.page.evaluate(f"void setTimeout({stall})")
    host.answer("rex")
    phone.sees("Servo", ".gadget-status:has(~ [data-answer])")
    obey(phone.answer("release"), gadget)
    assert (endings(host), phone.taps) == (["released"], 1)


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
