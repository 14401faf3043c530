"""Tornado Rex for a family with one tablet."""

from playwright.sync_api import expect

from tests.browser.support.checks import every_check
from tests.browser.support.chromium import NARROW
from tests.browser.support.phone import eventually
from tests.support.clients import seated

TABLET = {"viewport": {"width": 1024, "height": 768}}
CHILDREN = ["Mia", "Leo", "Ida"]
TURNS = 12


def test_three_children_play_on_one_device_by_pictures_and_speech(room):
    tablet = room.phone(**TABLET).open()
    tablet.tap("Play Tornado Rex")
    for number, name in enumerate(CHILDREN, 1):
        tablet.field(f"Player {number}").fill(name)
    tablet.tap("Play").waits_for("playing")
    for turn in range(TURNS):
        name, spoken = CHILDREN[turn % 3], len(tablet.heard["speech"])
        tablet.answer("draw")
        expect(tablet(".tr-whose")).to_have_text(name)
        expect(tablet(".tr-how svg")).to_be_in_viewport(ratio=1)
        eventually(
            tablet, lambda s=spoken, n=name: f"{n}! " in " ".join(tablet.heard["speech"][s:])
        )
    assert every_check(tablet) == []
    tablet.tap(tablet(".tr-home")).sees("Ida", ".winner")
    assert tablet.taps == TURNS + 3
    assert not [line for line in tablet.heard["speech"] if "space" in line]

    tablet.tap("Undo").waits_for("playing").open("/new/tornado-rex")
    expect(tablet.field("Player 3")).to_have_value("Ida")


def test_a_card_is_counted_aloud_and_rex_builds_up_to_the_button(room, server):
    (family,) = seated(server, 1, start=False, tracking="light", cards="real")
    family.sit("Leo")
    family.command("start")
    family.answer("move-1"), family.answer("switch-11")
    phone = room.phone(**NARROW).become(family)
    # The longest caption and a hint leave room for both the moving picture and the cards.
    for part in (phone(".hint"), phone(".tr-how"), phone(".tr-spread button").last):
        expect(part).to_be_in_viewport(ratio=0.99)
    phone.tap("Menu").tap(phone("dialog .switch:has-text('Speak from')"))
    phone.tap("Close").page.clock.install()

    def says_after(card, ms):
        spoken = len(phone.heard["speech"])
        phone.waits_for(seq=family.answer(card)["seq"]).page.clock.run_for(ms)
        return phone.heard["speech"][spoken:]

    assert says_after("move-3", 7000) == [
        "Player 1! Climb 3 steps.",
        "1",
        "2",
        "3",
        "Leo, your turn!",
    ]
    assert every_check(phone) == []
    said = says_after("rex", 6500)
    assert said == ["Leo! It's Rex!", "Hands clear!", "3", "2", "1", "Push the button!"]
    phone.tap("Make it Leo's turn").sees("Leo", ".whose")
    expect(phone(".tr-whose")).to_have_text("Leo")


def test_catching_up_is_one_screen_one_entry_and_one_line(room, server):
    ana, _ = seated(server, 2, cards="real")
    phone, seq = room.phone().become(ana), ana.view()["seq"]
    phone.tap("Catch up")
    for hiker, space in (("red-1", 12), ("yellow-2", 30)):
        number = phone("dialog .tr-number").get_by_text(str(space), exact=True)
        phone(f"dialog [data-hiker={hiker}]").drag_to(number, force=True, steps=4)
    phone.tap(phone("dialog .chip:has-text('Player 2')")).tap("Correct it").waits_for(seq=seq + 1)
    view = ana.view()
    assert [each["space"] for each in view["state"]["hikers"]] == [12, 0, 0, 30]
    assert (view["seq"], view["turn"]["seat"]) == (seq + 1, "s2")
    expect(phone(f".feed-line[data-seq='{seq + 1}']")).to_have_count(1)


def test_a_move_is_chosen_by_tapping_the_hiker(room, server):
    (ana,) = seated(server, 1, cards="real", caves=[])
    ana.answer("move-10")
    phone = room.phone().become(ana).answer("move-3")
    phone.prompt("tr.use")
    phone.tap(phone(".stage [data-hiker=red-1]"))
    expect(phone(".stage [data-hiker=red-1]")).to_have_attribute("data-space", "13")


def test_a_trail_that_is_shortened_in_the_lobby_takes_its_caves_along_and_is_remembered(room):
    phone = room.phone().open("/new/tornado-rex")
    phone.field("Your name").fill("Ana")
    phone.tap("Make the table").waits_for("lobby").tap("Change")
    phone.tap(phone("dialog summary:has-text('Your mountain')"))
    phone.field("Spaces between Base Camp and Lookout Point").fill("20")
    expect(phone.tap("Save")("dialog")).to_have_count(0)
    phone.open("/new/tornado-rex").sees("20 spaces, caves spread evenly.")


def test_whoever_is_home_can_say_so_after_the_next_draw_and_no_bot_hurries_them(room, server):
    (family,) = seated(server, 1, start=False, tracking="light")
    family.sit("Leo")
    family.seat_bot("Bolt")
    family.command("start")
    phone = room.phone().become(family).answer("draw").answer("draw")
    assert (family.view()["waiting_for"], family.view()["turn"]["seat"]) == (["s1"], "s3")
    phone.answer("draw").sees("Bolt", ".tr-whose")
    phone.tap("Make it Player 1's turn").sees("Player 1", ".tr-whose")
    phone.tap(phone(".tr-home")).sees("Player 1", ".winner")
    phone.tap("Undo").waits_for("playing").sees("Player 1", ".tr-whose")


def test_catching_up_a_whole_lap_puts_the_open_card_aside(room, server):
    ana, _ = seated(server, 2, cards="real")
    ana.answer("split-8")
    phone = room.phone().become(ana).tap("Catch up")
    phone.tap(phone("dialog .switch:has-text('played their card')"))
    phone.tap("Correct it").prompt("tr.which-card")
    assert ana.view()["turn"]["seat"] == "s1"


def test_a_draw_always_goes_on_show_and_a_bot_can_be_home(room, server):
    (mia,) = seated(server, 1, start=False, tracking="light", cards="real")
    mia.seat_bot("Bolt")
    mia.command("start")
    phone = room.phone().become(mia).answer("move-3")
    phone.tap("Make it Bolt's turn").sees("Bolt", ".tr-whose")
    phone.tap("Undo").answer("move-4").sees("Player 1", ".tr-whose")
    phone.answer("move-10").sees("Bolt", ".tr-whose")
    phone.tap(phone(".tr-home")).sees("Bolt", ".winner")
