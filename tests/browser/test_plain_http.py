"""What browsers keep for secure origins, and what the page does without it."""

from collections import defaultdict

from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible
from tests.browser.support.phone import eventually
from tests.browser.support.room import Room
from tests.support.clients import seated

# As in Safari, there is no lock before a tap.
LOCKS_AFTER_A_TAP = """
window.locks = [];
addEventListener("pointerdown", () => (window.tapped = true));
navigator.wakeLock.request = async () => {
  if (!window.tapped) throw new DOMException("No tap yet", "NotAllowedError");
  locks.push({ released: false, release() { this.released = true; } });
  return locks.at(-1);
};
"""
FILM_IS_SEEN_PLAYING = """() => [...document.querySelectorAll("video")].some((film) => {
  const { top, width } = film.getBoundingClientRect();
  return !film.paused && film.muted && film.videoWidth > 0 && width > 0 && top < innerHeight;
})"""


def test_a_secure_page_holds_one_wake_lock_for_as_long_as_it_is_at_the_table(room, server):
    (ana,) = seated(server, 1)
    phone = room.phone(host="localhost", service_workers="block")
    phone.page.add_init_script(LOCKS_AFTER_A_TAP)

    def locks_are(*released):
        states = "locks.map((each) => each.released)"
        eventually(phone, lambda: phone.page.evaluate(states) == list(released))

    phone.become(ana).tap("Menu").tap("Close")
    locks_are(False)
    phone.page.evaluate("locks[0].release(), document.dispatchEvent(new Event('visibilitychange'))")
    locks_are(True, False)
    phone.menu("Home")
    locks_are(True, True)


def test_over_plain_http_a_silent_film_keeps_the_screen_on_until_the_table_closes(room, server):
    (ana,) = seated(server, 1)
    phone = room.phone(awake=True).become(ana)
    eventually(phone, lambda: phone.page.evaluate(FILM_IS_SEEN_PLAYING))
    assert_accessible(phone)
    ana.command("close")
    expect(phone("video")).to_have_count(0)


def test_over_plain_http_an_address_is_copied_in_one_tap(room, server):
    (ana,) = seated(server, 1, start=False)
    phone = room.phone().become(ana).tap("Show on a TV").tap("Copy")
    phone.sees("Copied.", ".notice")
    phone.tap("Close").tap("Share this phone").field("Name").press("ControlOrMeta+V")
    expect(phone.field("Name")).to_have_value(f"{phone.origin}/tv/{ana.code}")


def test_a_reload_fetches_no_script_style_or_text_again(room, server):
    phone = room.phone().become(seated(server)[0])
    phone.page.reload()
    fetched = phone.waits_for().page.evaluate(
        "performance.getEntriesByType('resource').map((e) => [e.name, e.transferSize])"
    )
    own = {name: size for name, size in fetched if name.endswith((".js", ".css", ".json"))}
    assert len(own) > 100
    assert [name for name, size in own.items() if size] == []


def test_a_phone_that_is_used_again_has_nothing_of_its_last_test(browser, server):
    spares, (ana,) = defaultdict(list), seated(server, 1)
    with Room(browser, server.port, spares) as room:
        first = room.phone().become(ana)
        first.page.evaluate("sessionStorage.left = 'behind'")
    with Room(browser, server.port, spares) as room:
        assert room.phone() is first
        assert first.open().token is None
        assert first.page.evaluate("sessionStorage.left") is None
        first.page.route("**/nothing", lambda route: route.abort())
    assert not any(spares.values())
