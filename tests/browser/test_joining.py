from playwright.sync_api import expect

from tests.browser.support.phone import eventually
from tests.support.clients import seated
from tests.support.servers import ALONE, Server


def test_from_the_qr_code_a_seat_is_one_field_and_one_tap_and_a_reload_keeps_it(room, server):
    (host,) = seated(server, 1, start=False)
    phone = room.phone().open(host.get("{table}/invite")["url"].removeprefix(server.url))
    expect(phone("input")).to_have_count(1)
    phone.page.keyboard.type("Ben")
    phone.tap("Join the game").waits_for("lobby")

    phone.page.reload()
    phone.waits_for("lobby").sees("Ben", ".seat:has-text('You')")
    assert [seat["name"] for seat in host.view()["seats"]] == ["Player 1", "Ben"]


def test_a_wrong_code_says_so_and_stays_as_typed(room, server):
    (host,) = seated(server, 1, start=False)
    phone = room.phone().open()
    phone.field("Table code").fill("a0a0")
    phone.tap("Join").sees("no table", ".complaint")
    expect(phone.field("Table code")).to_have_value("a0a0")

    phone.open("/t/A0A0").sees("no table", ".complaint")
    expect(phone.field("Table code")).to_have_value("A0A0")
    phone.field("Table code").fill(f" {' '.join(host.code.lower())} ")
    phone.tap("Join").sees("Already here: Player 1")


def test_a_full_table_says_so_before_it_asks_for_a_name(room, server):
    host, *_ = seated(server, 4, start=False)
    phone = room.phone().open(f"/t/{host.code}")
    phone.sees("This table is full", ".dock")
    expect(phone("input")).to_have_count(0)


def test_a_table_that_fills_meanwhile_says_so_and_keeps_the_name(room, server):
    host, *_ = seated(server, 3, start=False)
    phone = room.phone().open(f"/t/{host.code}")
    phone.field("Your name").fill("Eve")
    host.seat_bot()
    phone.tap("Join the game").sees("This table is full", ".notice")
    expect(phone.field("Your name")).to_have_value("Eve")


def test_any_name_shows_as_typed_and_two_alike_are_told_apart(room, server):
    markup, emoji = '<img src=x onerror="alert(1)">', "مريم 👩‍👩‍👧 李"
    phone = room.phone()
    code = phone.make(name=markup)
    phone.share_with(emoji).share_with(emoji)
    expect(phone(".seat-name")).to_have_text([markup, emoji, f"{emoji} (2)"])

    phone.start().answer()
    phone.sees(f"{markup} draws", ".feed")
    room.tv(code).sees(markup, ".players")
    expect(phone("img[src=x]")).to_have_count(0)


def test_the_policy_stops_a_script_that_does_get_into_the_page(room):
    phone = room.phone().open()
    inject = """() => {
      const script = Object.assign(document.createElement("script"), { text: "window.ran = true" });
      document.body.append(script);
      return Boolean(window.ran);
    }"""
    assert not phone.page.evaluate(inject)
    assert "Content Security Policy" in eventually(phone, lambda: phone.faults).pop()


def test_joining_again_after_a_lost_reply_leaves_no_ghost(room, server):
    (host,) = seated(server, 1, start=False)
    phone = room.phone().open(f"/t/{host.code}")

    def lose_the_reply(route):
        host.http.post(
            f"{server.url}/api/v1/tables/{host.code}/seats", json=route.request.post_data_json
        )
        route.abort()

    phone.page.route("**/seats", lose_the_reply, times=1)
    phone.field("Your name").fill("Ben")
    phone.tap("Join the game").sees("cannot be reached", ".notice")
    phone.tap("Join the game").waits_for("lobby")
    assert [seat["name"] for seat in host.view()["seats"]] == ["Player 1", "Ben"]


def test_a_servers_key_is_asked_for_once(room, tmp_path):
    with Server(tmp_path, "sqlite", ALONE, env={"REFEREE_TABLE_KEY": "open sesame"}) as locked:
        phone = room.phone(locked.port).open()
        phone.tap("Try it with bots: Tornado Rex").field("Key").fill("open barley")
        phone.tap("Go on").sees("not this server's key", ".notice")
        phone.field("Key").fill("open sesame")
        phone.tap("Go on").waits_for("playing")
        phone.menu("Home").tap("Try it with bots: Tornado Rex").waits_for("playing")
