"""The screens that are the same whatever the game, walked for real.

Like a tour's, each walk yields a screen's name while that screen is on the device.
"""

from functools import partial

from tests.api.test_results import finish, play
from tests.browser.support.translation import say
from tests.support.clients import take_defaults

NOTE = "That was a 3"
_REAL_CARDS = {"cards": "real", "trail": 12, "caves": [], "vote_seconds": 600}


def _table(server, names, game):
    """The host of a game in play, who holds every seat."""
    host = server.caller()
    host.make(game)
    for name in names[:2]:
        host.sit(name)
    host.command("start")
    return host


def _three_at_a_table(server, names):
    """The host, who holds two seats, and a guest, for whom a vote has to wait."""
    host, guest = server.caller(), server.caller()
    host.make(**_REAL_CARDS)
    for caller, name in zip((host, host, guest), names, strict=False):
        caller.sit(name, host.code)
    host.command("start")
    return host, guest


def _dispute(host):
    seq = host.answer("move-7")["seq"]
    host.answer("move-4")
    host.command("dispute", seq=seq, note=NOTE)
    host.answer("rewind")


def _evening(server, names):
    """The host of a rematch that has just been won, who has played another game too."""
    host = server.caller()
    host.make("sharknado", storm=False, rounds=1)
    for name in names[2:]:
        host.sit(name)
    host.command("start")
    take_defaults([host])
    play(host, names, names[1])
    host.code = host.command("rematch")["rematch"]
    finish(host, 1)
    return host


def on_a_phone(server, phone, names):
    """In whatever language the phone has, so it finds things by their messages' keys."""
    said = partial(say, phone)
    phone.open("/t/A0A0")
    yield "wrong-code"
    phone.go("/rules/tornado-rex#TR.cave")
    yield "rulebook"
    host, guest = _three_at_a_table(server, names)
    yield from _menus(phone.become(host), said, names)
    yield from _gadgets(phone, said)
    yield from _looking_back(phone, said, host, guest)
    phone.become(_table(server, names, "soul-rangers"))(".hand-over").wait_for()
    yield "hand-over"
    yield from _standings(phone, said, _evening(server, names), names)
    phone.tap(phone(".language")).sees(said("translations-unreviewed"))
    yield "languages"
    phone.go("/me").sees(said("move-away"))
    yield "moving"
    phone.page.goto(f"{phone.origin}/verify.html?language={phone.language}")
    phone("#log").set_input_files({"name": "log", "mimeType": "text/plain", "buffer": host.log()})
    phone("#result[data-verdict=open]").wait_for()
    yield "verifier"


def _standings(phone, said, host, names):
    phone.remember("token", host.token)
    phone.open(f"/t/{host.code}")(".standings").wait_for()
    yield "won-again"
    phone.menu(said("home")).sees(said("my-tables"))
    yield "home"
    assert host.request("POST", "/me/merges", {"name": names[3], "into": names[2]}).ok
    phone.tap(said("standings")).tap(phone("dialog summary")).sees(said("all-games"))
    yield "standings"
    phone.tap(said("close"))


def _menus(phone, said, names):
    phone.tap(phone(".dock .rule-link")).sees(said("whole-rulebook"))
    yield "rule"
    phone.tap(said("close")).tap(said("menu")).sees(said("rulebook"), "dialog")
    yield "menu"
    phone.tap(said("players-and-seats")).sees(said("host-elsewhere"))
    yield "seats"
    phone.tap(said("seat-options", name=names[1])).sees(said("rename"))
    yield "seat"
    phone.tap(said("move-seat"))("dialog .pass").wait_for()
    yield "pass"
    phone.tap(said("close")).menu(said("show-on-tv")).sees(said("tv-address"))
    yield "tv-address"
    phone.tap(said("close")).menu(said("pause")).waits_for("paused")
    phone("dialog").wait_for(state="detached")
    yield "paused"
    phone.tap(said("play-on")).waits_for("playing")


def _gadgets(phone, said):
    phone.menu(said("gadgets-and-webhooks")).tap(said("add-webhook")).sees(said("send-when"))
    yield "new-webhook"
    phone.tap(said("back")).tap(said("pair-gadget")).sees(said("what-is-it"))
    yield "pairing"
    phone.tap(said("kind-polls")).tap(said("pair")).sees(said("offline"), ".gadget")
    yield "paired"
    phone.tap(said("close"))


def _looking_back(phone, said, host, guest):
    _dispute(host)
    phone.waits_for("disputed").sees(NOTE, ".hearing")
    phone(".hearing .steps").wait_for()
    yield "hearing"
    guest.answer("rewind")
    take_defaults([host], moves=2)
    phone.waits_for("playing").tap(phone(".feed-line button").first).sees(said("i-meant"), "dialog")
    yield "amendment"
    phone.tap(said("something-else")).sees(said("dispute-it"), "dialog")
    yield "turn"
    phone.tap(said("just-correct")).sees(said("pick-a-fact"))
    yield "facts"
    phone.tap(phone("dialog .menu-item").first).sees(said("everybody-is-told"), "dialog")
    yield "correction"
    phone.tap(said("close")).menu(said("replay"))(".replay .board").wait_for()
    yield "replay"
    phone.tap(said("share-or-download")).sees(said("download-log"))
    yield "sharing"


def on_a_tv(server, tv, names):
    host, _ = _three_at_a_table(server, names)
    _dispute(host)
    tv.open(f"/tv/{host.code}")(".hearing .steps").wait_for()
    yield "hearing"
    tv.open(f"/tv/{_evening(server, names).code}")(".standings").wait_for()
    yield "standings"
