"""A browser that loses its storage, a new phone, and a page translator."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible
from tests.browser.support.phone import eventually
from tests.support.clients import seated
from tests.support.gadgets import REAL_CARDS
from tests.support.receivers import Receiver, status

TRANSLATE = (Path(__file__).parent / "files/translated-page.js").read_text()


def test_a_seat_outlives_the_pages_storage_and_no_other_site_can_ask_for_it(room, server):
    phone = room.phone()
    code, token = phone.make(), phone.token
    eventually(phone, phone.context.cookies)
    assert phone.page.evaluate("localStorage.clear(), document.cookie") == ""
    phone.open().sees(code, ".known-tables")
    assert phone.token == token

    # Another port is the same site to a cookie, so the browser sends it.
    with Receiver(status(200, {"Content-Type": "text/html"}, b"<p>Next door")) as neighbour:
        other = phone.context.new_page()
        other.goto(neighbour.url.replace("127.0.0.1", "referee.test"))
        with other.expect_response("**/me/session") as asked:
            other.evaluate(
                """([url, token]) => void fetch(url, { method: "POST", mode: "no-cors",
                  credentials: "include", body: JSON.stringify({ token }) })""",
                [f"{phone.origin}/api/v1/me/session", seated(server, 1)[0].token],
            )
        assert "set-cookie" not in asked.value.all_headers()
    assert [cookie["value"] for cookie in phone.context.cookies()] == [token]


def test_a_token_that_referee_does_not_know_is_forgotten(room):
    phone = room.phone()
    phone.remember("token", "from-another-server")
    phone.make()
    assert phone.token != "from-another-server"


def test_a_code_takes_everything_to_a_new_phone_and_that_phones_own_is_not_lost(room, server):
    (ana,), (ben,) = seated(server, 1), seated(server, 1)
    old, new = room.phone().become(ana), room.phone().become(ben)
    old.remember("name", "Ana")
    old.go("/me").tap("Show a code for a new phone")
    code = old(".copyable code").inner_text()
    assert_accessible(old)
    new.open(f"/me#code={code}")
    assert new.token == ben.token
    new.tap("Bring my tables").sees(ana.code, ".known-tables")
    assert new.page.evaluate("localStorage['referee.name']") == '"Ana"'
    (cy,) = seated(server, 1)
    third = {"name": "cy.json", "mimeType": "application/json"}
    new.go("/me")("input[type=file]").set_input_files(
        third | {"buffer": json.dumps({"token": cy.token}).encode()}
    )
    new.sees(cy.code, ".known-tables")
    for each in (ben, ana, cy):
        new.go("/me").tap("Go back to the tables that were here before")
        new.sees(each.code, ".known-tables")


def test_a_file_takes_it_to_a_new_address(room, server, tmp_path):
    (ana,) = seated(server, 1)
    old = room.phone().become(ana).go("/me")
    with old.page.expect_download() as saving:
        old.tap("Save them to a file")
    moved = room.phone(host="localhost", service_workers="block").open("/me")
    (tmp_path / "wrong.json").write_text("[1, 2]")
    moved("input[type=file]").set_input_files(tmp_path / "wrong.json")
    moved.sees("is not one that Referee saved")
    moved("input[type=file]").set_input_files(saving.value.path())
    moved.sees(ana.code, ".known-tables")


def test_a_translated_page_keeps_one_copy_of_each_text_and_stays_up_to_date(room, server):
    (ana,) = seated(server, 1, **REAL_CARDS)
    translated, plain = room.phone().become(ana), room.phone().become(ana)

    def texts(phone):
        return phone("#app").text_content().replace("«", "").replace("»", "")

    for _ in range(3):
        translated.page.evaluate(TRANSLATE)
        translated.tap("Menu").tap("Close")
    expect(translated("#feed-title")).to_have_text("«What happened»")
    translated.answer("move-1").page.evaluate(TRANSLATE)
    translated.answer("won").sees("Player 1 wins!")
    eventually(plain, lambda: texts(translated) == texts(plain))
