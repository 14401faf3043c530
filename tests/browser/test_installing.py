"""Where the origin is secure, as localhost is."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import PHONE, launch_options
from tests.browser.support.phone import Phone, eventually
from tests.support.clients import seated
from tests.support.servers import ALONE, Server, copy_source

ALL_THAT_IS_KEPT = """async () => {
  const replies = await (await caches.open("public")).matchAll();
  return Promise.all(replies.map((reply) => reply.json()));
}"""
ALL_ADDRESSES = """async () => {
  const shell = (await caches.keys()).find((name) => name.startsWith("shell-"));
  return (await (await caches.open(shell)).keys()).map(({ url }) => url).join();
}"""
NO_LONG_TIMERS = """{
  const later = setTimeout;
  window.setTimeout = (act, ms) => (ms > 1000 ? 0 : later(act, ms));
}"""


@pytest.fixture
def clone(tmp_path):
    """A server on a copy of the project, which a test may stop and upgrade."""
    copy_source(tmp_path)
    with Server(tmp_path, "sqlite", ALONE, cwd=tmp_path) as running:
        yield running


def has_offline_copy(phone):
    eventually(phone, lambda: phone.page.evaluate("Boolean(navigator.serviceWorker.controller)"))


def test_chromium_finds_it_installable_but_not_with_a_broken_manifest(playwright, server, tmp_path):
    settings = {**launch_options(whole=True), **PHONE, "service_workers": "block"}
    with playwright.chromium.launch_persistent_context(tmp_path, **settings) as profile:
        phone = Phone(profile, f"http://localhost:{server.port}")

        def objections():
            phone.open()
            found = phone.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
            return [each["errorId"] for each in found]

        assert objections() == []
        phone.page.route("**/*.webmanifest", lambda route: route.fulfill(json={"name": "Referee"}))
        assert "manifest-missing-suitable-icon" in objections()


def test_with_no_server_it_opens_the_rules_and_the_last_view_and_keeps_no_secret(room, clone):
    ana, _ = seated(clone, 2, "soul-rangers", start=False)
    phone = room.phone(clone.port, "localhost").become(ana)
    has_offline_copy(phone)
    ana.command("start")
    ana.answer("my secret slip")
    seq = ana.command("pause")["seq"]

    def kept_views():
        return [each for each in phone.page.evaluate(ALL_THAT_IS_KEPT) if each.get("seq") == seq]

    (kept,) = eventually(phone, kept_views)
    assert (kept["you"], kept["prompts"]) == ([], [])
    assert "my secret slip" not in str(kept) + phone.page.evaluate("JSON.stringify(localStorage)")

    clone.kill_everything()
    phone.open(f"/t/{ana.code}").sees("Reconnecting…")
    assert phone.seq == seq
    phone.open("/rules/tornado-rex").sees("Send any one hiker five spaces down")
    phone.open().sees("What are we playing?")


def test_the_offline_copy_is_in_the_phones_own_language_and_follows_the_switch(room, clone):
    phone = room.phone(clone.port, "localhost", locale="es").open()
    has_offline_copy(phone)
    assert set(re.findall(r"/locales/(\w+)/", phone.page.evaluate(ALL_ADDRESSES))) == {"es"}

    phone.tap(phone(".language")).tap("Deutsch")

    def kept_rules():
        return str([each.get("sections") for each in phone.page.evaluate(ALL_THAT_IS_KEPT)])

    eventually(phone, lambda: "Basislager" in kept_rules() and "Campamento" not in kept_rules())
    clone.kill_everything()
    phone.open("/rules/tornado-rex").sees("Regel suchen")
    phone.sees("Basislager")


def test_an_upgrade_waits_for_a_lone_tabs_reload_and_the_game_goes_on_with_the_same_seats(
    room, clone, tmp_path
):
    (ana,) = seated(clone, 1, tracking="light", cards="real")
    phone = room.phone(clone.port, "localhost").become(ana)
    has_offline_copy(phone)

    clone.stop()
    feed = tmp_path / "pwa/locales/en/table.ftl"
    feed.write_text(feed.read_text().replace("What happened", "The story so far"))
    clone.start()
    phone.page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update()).then()")
    waiting = "navigator.serviceWorker.ready.then((worker) => Boolean(worker.waiting))"
    eventually(phone, lambda: phone.page.evaluate(waiting))
    phone.waits_for().answer("move-1").sees("What happened")

    other_tab = phone.context.new_page()
    # It cannot time out, so it opens only if the new version declines to take over.
    other_tab.add_init_script(NO_LONG_TIMERS)
    other_tab.goto(phone.page.url)
    expect(other_tab.locator("#feed-title")).to_have_text("What happened")
    other_tab.close()

    phone.page.reload()
    expect(phone("#feed-title")).to_have_text("The story so far")
    phone.answer("won").sees("Player 1 wins!")
