"""The screens that not every evening needs, walked as the common ones are."""

from functools import partial

from tests.browser.support.film import FILM
from tests.browser.support.translation import say
from tests.support.receivers import Receiver, status

ROSTER = ["Captain Kelp 150", "Reef Runner x2 40", "+ Hook 5", "Hermit Crab", "Total 300"]


def _lobby(server, names, game="tornado-rex", **options):
    host, guest = server.caller(), server.caller()
    host.make(game, **options)
    host.sit(names[0])
    guest.sit(names[1], host.code)
    return host, guest


def on_a_phone(server, phone, names):
    said = partial(say, phone)
    host, guest = _lobby(server, names)
    yield from _in_the_lobby(phone.become(host), said, names)
    yield from _integrations(phone, said)
    host.seat_bot(names[2])
    host.command("start")
    yield from _in_play(phone, said, guest)
    yield from _coming_late(phone, said, server, host.code)
    yield from _roster(phone.become(_lobby(server, names, "sharknado")[0]))


def _sheet(phone, said, name):
    phone("dialog").wait_for()
    yield name
    phone.tap(said("close"))("dialog").wait_for(state="detached")


def _in_the_lobby(phone, said, names):
    yield from _sheet(phone.tap(said("share-phone")), said, "share-phone")
    yield from _sheet(phone.tap(said("change")), said, "change-set-up")
    own_seat = said("seat-options", name=names[0])
    phone.tap(own_seat).tap(said("rename")).sees(said("save"), "dialog")
    yield from _sheet(phone, said, "rename")
    phone.tap(own_seat).tap(said("leave-table")).sees(said("host-duties"))
    yield from _sheet(phone, said, "who-hosts")


def _integrations(phone, said):
    phone.menu(said("gadgets-and-webhooks")).tap(said("pair-gadget")).tap(said("kind-tasmota"))
    phone.sees(said("setting-tasmota"))
    yield "stock-gadget"
    with Receiver(status(500)) as broken:
        phone.tap(said("back")).tap(said("add-webhook")).field(said("its-url")).fill(broken.url)
        phone.tap(said("add")).sees(said("secret-about"))
        yield "webhook-secret"
        phone.tap(said("done")).tap(said("test-and-deliveries")).tap(said("send-test"))
        phone.sees(said("failed"), ".deliveries")
        yield "deliveries"
        phone.tap(said("back"))(".webhook").wait_for()
        yield "webhooks"
        phone.tap(phone(".webhook .icon-button")).tap(said("remove-webhook"))
        phone(".webhook").wait_for(state="detached")
    phone.tap(said("close"))


def _in_play(phone, said, guest):
    phone.waits_for("playing").menu(said("how-to-play"))("dialog img").first.wait_for()
    yield from _sheet(phone, said, "how-to-play")
    phone.menu(said("close-table")).sees(said("close-unfinished-warning"))
    yield from _sheet(phone, said, "close-table")
    guest.command("claim-host")
    phone.sees(said("object"))
    yield "host-claimed"


def _coming_late(phone, said, server, code):
    phone.remember("token", _lobby(server, ["Ana", "Ben"])[0].token)
    phone.open(f"/t/{code}").sees(said("watching-started"))
    yield "latecomer"
    yield from _sheet(phone.tap(said("ask-to-play")), said, "ask-to-play")
    yield from _sheet(phone.tap(said("have-a-seat")), said, "take-seat-back")


def _roster(phone):
    phone.tap(phone(".sn-kit button").first)("dialog textarea").fill("\n".join(ROSTER))
    phone.tap(phone("dialog .primary"))(".sn-preview .asks").first.wait_for()
    yield "roster-preview"


def on_a_tv(server, tv, names):
    host, guest = _lobby(server, names, "soul-rangers", tape="real", pit="real")
    host.command("start")
    guest.command("claim-host")
    tv.open(f"/tv/{host.code}").sees(names[1], ".request")
    yield "host-claimed"
    tv("input[type=file]").set_input_files(FILM)
    tv(".film.marking").wait_for()
    yield "marking-a-film"
    tv.tap(tv(".film-bar .primary"))(".film-players").wait_for()
    yield "film"
