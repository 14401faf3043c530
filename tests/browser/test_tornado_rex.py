from collections import Counter

from playwright.sync_api import expect

from tests.browser.support.checks import every_check
from tests.browser.support.chromium import NARROW
from tests.browser.support.phone import play_out
from tests.support.clients import seated, take_defaults

NAMES = ["Ana", "Ben", "Cleo", "Dev"]


def stands(phone, hiker, space):
    expect(phone(f"[data-hiker={hiker}]")).to_have_attribute("data-space", str(space))


def test_four_phones_play_to_a_win_over_plain_http_and_go_on_to_a_rematch(room, server):
    phones = host, *guests = [room.phone() for _ in NAMES]
    fetched = []
    host.context.on("request", lambda request: fetched.append(request.url))
    code = host.make(name="Ana", trail=3)
    for guest, name in zip(guests, NAMES[1:], strict=True):
        guest.join(code, name)
    host.start()
    table, taps = server.caller(host.token), Counter()
    table.code = code

    def answer(phone):
        turn, before = table.view()["turn"]["number"], phone.taps
        phone.answer()
        taps[turn] += phone.taps - before

    play_out(phones, answer)

    end = table.view()
    (winner,) = [seat for seat in end["seats"] if seat["id"] in end["winners"]]
    assert [h["space"] for h in end["state"]["hikers"] if h["seat"] == winner["id"]] == [4, 4]
    for phone in phones:
        phone.sees(f"{winner['name']} wins!", ".winner")
    assert max(taps.values()) <= 2
    assert not host.page.evaluate("isSecureContext")
    assert all(url.startswith(host.origin) for url in fetched)

    host.tap("Rematch")
    for phone, name in zip(phones, NAMES, strict=True):
        phone.waits_for("lobby").sees(name, ".seat:has-text('You')")
        assert phone.code == table.view()["rematch"]


def test_one_phone_holds_two_seats_and_takes_the_real_cards(room):
    phone = room.phone()
    phone.make(name="Ana", cards="real", trail=12, caves=[7])
    phone.share_with("Kid").start()

    phone.answer("move-10")
    phone.sees("Kid", ".whose")
    phone.answer("move-7").prompt("tr.use")
    phone.tap(phone(".tr-pin.cave"))
    phone.sees("Kid climbs from Base Camp to the cave at 7.", ".feed")

    phone.answer("rex").prompt("tr.who-was-hit")
    ana, kid = phone(".tr-hit").all()
    phone.tap(ana.get_by_role("button", name="Down")).field("Lying on space").fill("9")
    phone.tap(kid.get_by_role("button", name="Off")).tap("Rex hit 2 hikers")
    stands(phone, "red-1", 9)
    stands(phone, "yellow-1", 0)
    expect(phone("[data-hiker=red-1] .down")).to_be_visible()

    phone.tap("Undo").prompt("tr.who-was-hit")
    stands(phone, "yellow-1", 7)
    phone.sees("back to Base Camp. (undone)", ".feed")


def test_split_8_is_counted_by_tapping_a_hiker_on_the_picture(room, server):
    ana, ben = seated(server, 2, cards="real", caves=[])
    ana.answer("move-4"), ben.answer("move-1")
    phone = room.phone().become(ana)
    phone.answer("split-8").prompt("tr.use")
    phone.tap(phone("[data-hiker=red-1]"))
    expect(phone(".prompt-body [data-answer]")).to_contain_text("Front hiker 5, rear hiker 3")
    expect(phone(".tr-pin")).to_have_text(["9", "3"])


def test_split_8_is_counted_out_on_a_few_large_buttons(room, server):
    ana, ben = seated(server, 2, cards="real", caves=[3, 9])
    phone = room.phone(**NARROW).become(ana)
    buttons, move = phone(".prompt-body button"), phone(".prompt [data-answer]")

    def count(hiker, taps):
        for _ in range(taps):
            phone.tap(phone(".tr-share").filter(has_text=hiker))

    phone.answer("split-8").prompt("tr.use")
    expect(buttons).to_have_count(3)
    for button in buttons.all():
        expect(button).to_be_in_viewport(ratio=1)
        assert button.bounding_box()["width"] > 120
    before = move.bounding_box()
    count("The other", 1)
    expect(move).to_contain_text("One hiker 5, the other 3 into the cave")
    assert (move.bounding_box(), every_check(phone)) == (before, [])
    phone.tap("One hiker: into the cave").answer()
    assert [(h["space"], h["cave"]) for h in ana.view()["state"]["hikers"][:2]] == [
        (5, False),
        (3, False),
    ]

    ben.answer("move-1")
    phone.answer("split-8").prompt("tr.use")
    count("Rear hiker", 4)
    expect(move).to_contain_text("Rear hiker 8")
    count("Front hiker", 5)
    expect(move).to_contain_text("Front hiker 5, rear hiker 3")
    expect(phone(".tr-pin")).to_have_text(["10", "6"])
    phone.answer()

    ben.answer("move-4"), ben.answer("yellow-2:4")
    phone.answer("switch-11").prompt("tr.use")
    expect(phone(".tr-pieces button")).to_contain_text(["front-6", "rear-9", "front-2", "rear-5"])
    assert every_check(phone) == []
    phone.tap(phone(".tr-pieces button").nth(1))
    stands(phone, "red-1", 1)
    stands(phone, "yellow-1", 10)


def test_back_5_and_the_copter_offer_a_crowd_of_hikers_as_their_pieces(room, server):
    players = ana, *_ = seated(server, 4, cards="real", caves=[])
    for player, card in zip(players, ["move-1", "move-3", "move-4", "move-7"], strict=True):
        player.answer(card)
    for player, use in zip(players, ["red-1:11", "yellow-2:10", "green-1:14"], strict=False):
        player.answer("move-10"), player.answer(use)
    players[3].answer("move-1"), players[3].answer("blue-1:8")
    phone = room.phone(**NARROW).become(ana)
    pieces = phone(".tr-pieces button")

    phone.answer("back-5").prompt("tr.use")
    expect(pieces).to_contain_text(["6", "front5", "rear", "9", "3"])
    expect(pieces.last).to_be_in_viewport(ratio=1)
    assert every_check(phone) == []
    phone.tap("Undo").answer("copter").prompt("tr.use")
    expect(pieces).to_contain_text(["+11", "front+10", "rear+3", "+14", "+8"])
    phone.tap(pieces.nth(3))
    stands(phone, "red-2", 14)


def test_with_light_tracking_a_player_declares_the_win(room, server):
    (ana,) = seated(server, 1, tracking="light", cards="real")
    phone = room.phone().become(ana).answer("copter")
    expect(phone.page.get_by_role("img", name="Copter", exact=True)).to_be_visible()
    phone.answer("won").sees("Player 1 wins!", ".winner")


def test_a_player_who_is_reading_the_feed_is_shown_the_win(room, server):
    (ana,) = seated(server, 1, tracking="light", cards="real")
    take_defaults([ana], moves=10)
    ana.answer("move-7")
    phone = room.phone().become(ana)
    phone(".feed-line").last.scroll_into_view_if_needed()
    ana.answer("won")
    expect(phone(".winner h2")).to_be_in_viewport()


def test_the_owners_mountain_is_counted_once_and_remembered(room, server):
    phone = room.phone().open("/new/tornado-rex")
    phone.field("Your name").fill("Ana")
    phone.tap(phone("summary:has-text('Your mountain')"))
    phone.field("Spaces between Base Camp and Lookout Point").fill("30")
    phone.tap("9").tap("4").tap("Make the table").waits_for("lobby")

    phone.open("/new/tornado-rex").sees("30 spaces, caves at 4, 9.")
    code = phone.tap("Make the table").waits_for("lobby").code
    options = server.caller().get(f"/tables/{code}")["options"]
    assert (options["trail"], options["caves"]) == (30, [4, 9])


def test_a_trail_of_any_length_fits_the_picture_with_no_space_on_another(room):
    survey = """async (wide) => {
      const { layOut } = await import("/games/tornado-rex/trail.js");
      return Array.from({ length: 200 }, (_, i) => i + 1).filter((trail) => {
        const { spaces, scale, width, height } = layOut(trail, wide);
        const [stones, r] = [spaces.slice(1, -1), 10.5 * scale];
        const inside = ({ x, y }) => x >= r && y >= r && x <= width - r && y <= height - r;
        const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) - 2 * r;
        const apart = (a) => stones.every((b) => a === b || gap(a, b) > 0);
        return !(stones.length === trail && stones.every(inside) && stones.every(apart));
      });
    }"""
    page = room.phone().open().page
    assert (page.evaluate(survey, False), page.evaluate(survey, True)) == ([], [])
