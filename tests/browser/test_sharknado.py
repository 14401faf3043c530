"""Sharknado as two veterans play it: their own teams, their own dice."""

import re
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible
from tests.browser.support.phone import eventually
from tests.browser.support.translation import clipped
from tests.support.clients import seated

SQUARE_PX = 1.5 * 96
QUIET_STORM_TAPS, BUSY_STORM_TAPS, BITE_TAPS = 6, 14, 3


def veterans(room, server, **options):
    """Two phones in a started game with real dice, and five figures each that have no dial."""
    options = {"dice": "real", "pace_ms": 0, "mover_seconds": 0} | options
    callers = seated(server, 2, "sharknado", False, **options)
    for caller, seat, name in zip(callers, ("s1", "s2"), ("Eel", "Crab"), strict=True):
        figures = [{"name": f"{name} {letter}", "points": 100} for letter in "ABCDE"]
        caller.command("bring", seat=seat, kit={"figures": figures})
    callers[0].command("start")
    return [*(room.phone().become(caller) for caller in callers), callers[0]]


def enter_dice(phone, key, faces, then=None):
    """Taps real dice into their rows. The form goes with its last die, or else with `then`."""
    card = phone(f"[data-prompt='{phone.prompt(key).get_attribute('data-prompt')}']")
    if card.locator("summary").count():
        phone.tap(card.locator("summary"))
    for row, shown in faces.items():
        for face in shown:
            within = card.locator(f"[data-roll='{row}'], [data-figure='{row}']")
            phone.tap(within.get_by_role("button", name=str(face), exact=True))
    if then:
        phone.tap(then)
    card.wait_for(state="detached")


def tap_square(phone, x, y, exactly=None):
    """On a phone, a tap that could mean several squares is followed by one on a close-up."""
    paper = phone(".sn-paper rect")
    point = """(paper, [x, y, height]) => {
      const at = () => new DOMPoint(x + 0.5, y + 0.5).matrixTransform(paper.getScreenCTM());
      paper.closest("main").scrollBy(0, at().y - height);
      return [at().x, at().y];
    }"""
    # Two taps on one spot of the screen, this quickly, would count as a double tap.
    height = 240 if phone.taps % 2 else 300
    phone.page.touchscreen.tap(*paper.evaluate(point, [x, y, height]))
    phone.taps += 1
    if exactly:
        square = phone(f"dialog [data-square={exactly}]")
        assert square.bounding_box()["width"] >= 44
        phone.tap(square)("dialog").wait_for(state="detached")


def to_the_storm(ana, ben):
    """Both end their turns, and Ben gets to move the funnel 2. Taps count from the storm on."""
    ana.answer("end")
    ben.answer("end")
    ana.taps = ben.taps = 0
    ben.answer("s2", "roll-off.roll").answer([4], "storm.roll-distance")


def figure(caller, name):
    return next(each for each in caller.view()["state"]["figures"] if each["id"] == name)


def fits(phone):
    """The question needs no scrolling, and leaves some of the board in sight."""
    unscrolled = "pane => pane.scrollHeight <= pane.clientHeight + 1"
    board = phone(".table-main").bounding_box()["height"]
    return phone(".dock-body").evaluate(unscrolled) and board >= 100


def test_with_light_tracking_a_round_takes_six_taps_and_no_form_scrolls(room, server):
    ana, ben, table = veterans(room, server, tracking="light", dice="app")
    phones = {"s1": ana, "s2": ben}

    def asked(key):
        def who():
            prompts = (p for phone in phones.values() for p in [phone] if p.asked == key)
            return next(prompts, None)

        phone = eventually(ana, who)
        assert fits(phone)
        return phone

    # The app's dice bring any number of sharks, so rounds are played until one has three or more.
    for round_ in count(1):
        ana.taps = ben.taps = 0
        asked("sn.ask.round").answer("storm")
        mover = asked("sn.ask.zones")
        mover.tap(mover(f".dock [data-figure=s1-{round_ % 5 + 1}] [data-zone=inside]")).answer()
        eventually(ana, lambda: {ana.asked, ben.asked} & {"sn.ask.count", "sn.ask.round"})
        sharks = len(table.view()["state"]["incoming"])
        if mover.asked == "sn.ask.count":
            asked("sn.ask.count").answer()
        if sharks:
            last = asked("sn.ask.bites") if sharks <= 5 else ana if ana.asked else ben
            for phone in (ana, ben):
                expect(phone("[data-bite] [data-result=ko]")).to_have_count(sharks)
                expect(phone("[data-bite] button").filter(has_text="PC")).to_have_count(sharks)
            assert_accessible(last)
            (ana if "s1" in table.view()["waiting_for"] else ben).answer("done")
        ana.tap(ana("[data-gusts]"))("[data-gusts]").wait_for(state="detached")
        assert ben("[data-gusts]").count() == 0
        assert ana.taps + ben.taps <= 6
        if sharks >= 3:
            break


def test_ten_real_dice_for_sharks_fit_even_with_the_optional_fours(room, server):
    _, ben, _ = veterans(room, server, tracking="light", reroll_fours=True)
    ben.answer("storm").answer("s2", "roll-off.roll").answer([4], "storm.roll-distance")
    ben.answer(key="sn.ask.zones").prompt("storm.roll-sharks")
    assert fits(ben)


def test_the_page_offers_light_tracking_first_and_asks_before_it_invents_a_force(room):
    ana = room.phone().open("/new/sharknado")
    ana.field("Your name").fill("Ana")
    expect(ana.field("Time limit in minutes")).to_be_visible()
    ana.tap("Make the table").waits_for("lobby").share_with("Ben").tap("Start the game")
    ana.sees("There is no roster for Ana, Ben.", "dialog")
    assert ana.status == "lobby"
    ana.tap("Start with sample forces").prompt("sn.ask.round")


def test_a_latecomer_pastes_a_whole_roster(room, server):
    phone, _, table = veterans(room, server, tracking="light")
    table.post("{table}/seats", {"name": "Cat"})
    phone.tap("Bring a roster for Cat")("textarea").fill("Kraken 430\n2x Thug 35 each")
    phone.tap("Preview").tap("Bring this force")("[data-figure=s3-3]").wait_for()
    assert [figure(table, f"s3-{n}")["points"] for n in (1, 2, 3)] == [430, 35, 35]


def test_the_taps_of_a_quiet_storm_a_busy_one_and_a_bite(room, server):
    ana, ben, table = veterans(room, server)

    # A tie, which stays on the table. Then two zones change, two sharks land and one bites.
    to_the_storm(ana, ben)
    zones = ben.prompt("sn.ask.zones")
    ben.tap(zones.locator("[data-figure=s1-4] [data-zone=inside]"))
    ben.tap(zones.locator("[data-figure=s1-5] [data-zone=adjacent]")).answer()
    enter_dice(ben, "storm.roll-sharks", {"s1-1": [5], "s2-5": [6]}, "2 sharks")
    counts = ben.prompt("sn.ask.count")
    expect(counts.locator("[data-stirred=yes]")).to_have_count(2)
    expect(counts.locator("[data-stirred=yes]").last).to_be_in_viewport()
    expect(counts.locator("[data-answer]")).to_have_count(0)
    ben.tap(counts.locator("[data-figure=s1-1] [data-stirred=yes]"))
    ben.tap(counts.locator("[data-figure=s2-5] [data-stirred=no]")).answer()
    sheet = ana.prompt("sn.ask.bites")
    ana.tap(sheet.locator("[data-bite] .sn-plate")).tap("Takes 3").sees("takes 3", ".dock")
    ana.answer("done")
    assert (ana.taps, figure(table, "s1-1")["damage"]) == (BITE_TAPS, 3)
    assert ana.taps + ben.taps <= BUSY_STORM_TAPS

    enter_dice(ana, "storm.roll-damage", {}, "No damage")
    for name in ("s1-1", "s2-5"):
        table.command("correct", fact=f"figure.{name}", value={"sharks": 0})
    to_the_storm(ana, ben)
    ben.answer(key="sn.ask.zones")
    enter_dice(ben, "storm.roll-sharks", {}, "No sharks")
    ben.answer(key="sn.ask.count")
    ana.prompt("storm.roll-damage")
    assert ana.taps + ben.taps <= QUIET_STORM_TAPS


def test_three_rounds_in_zones_with_real_dice(room, server):
    ana, ben, table = veterans(room, server, rounds=3)

    # Round 1: three sharks land, and nothing bites because nobody has moved.
    to_the_storm(ana, ben)
    ben.answer(key="sn.ask.zones").prompt("storm.roll-sharks")
    assert ben(".dock-body").evaluate("pane => pane.scrollHeight <= pane.clientHeight + 1")
    assert ben(".dock [data-figure]").count() == 10
    assert_accessible(ben)
    enter_dice(ben, "storm.roll-sharks", {"s1-1": [5], "s1-2": [6], "s2-1": [5]}, "3 sharks")
    for no in ben.prompt("sn.ask.count").locator("[data-stirred=no]").all():
        ben.tap(no)
    ben.answer()
    ana.prompt("sn.ask.turn")

    # Round 2: a KO is two taps. One shark is left behind, and Probability Control meets the other.
    ana.tap(ana("[data-figure=s2-1] .sn-plate"))
    assert_accessible(ana)
    ana.tap("Why can't it act?").sees("only to their own figures", ".notice")
    ana.tap("KO: Player 1 scores 100")
    ben.sees("100 points", ".players")
    ben.tap(ben("[data-figure=s2-1] .sn-plate")).tap("Take back this KO")
    ben("[data-figure=s2-1]:not(.ko) .sn-beside").wait_for()
    ben.tap(ben("[data-figure=s2-1] .sn-plate")).tap("KO: Player 1 scores 100")
    ben("[data-figure=s2-1].ko").wait_for()
    to_the_storm(ana, ben)
    ben.answer(key="sn.ask.zones")
    enter_dice(ben, "storm.roll-sharks", {}, "No sharks")
    ben.prompt("sn.ask.count")
    ben.tap("Eel B: one shark fewer").answer()
    ana.tap(ana.prompt("sn.ask.bites").locator(".sn-plate")).tap("Enter the dice")
    enter_dice(ana, "sn.ask.bite-dice", {"attack": [1, 2]})
    ben.tap(
        ben(
            "[data-bite] button",
        ).filter(has_text="PC")
    ).tap(ben("dialog .button").first)
    for face in (5, 6):
        ben.tap(ben.prompt().get_by_role("button", name=str(face), exact=True).first)
    ana.sees("Attack total 20", ".dock .prompt")
    ana.tap(ana("[data-result=ko]"))("[data-result=ko][aria-pressed=true]").wait_for()
    ana.answer("done").sees("Eel A is KO'd by a shark: Player 1 loses 100 points.", ".feed")

    # Round 3: a move gets no funnel roll, but a zone that is put right as a turn starts does.
    ana.tap(ana("[data-figure=s1-2] [data-zone=adjacent]")).answer("moved", "storm.roll-damage")
    ana.answer("end")
    ben.prompt("sn.ask.turn")
    ben.tap(ben("[data-figure=s2-2] [data-zone=inside]"))
    enter_dice(ben, "storm.roll-damage", {"s2-2": [2, 6]})
    ben.prompt("sn.ask.fates")
    ben.tap("KO'd").answer().answer("end")
    enter_dice(ben, "roll-off.roll", {"s1": [6, 5], "s2": [1, 2]})
    ana.answer([1]).answer(key="sn.ask.zones")
    enter_dice(ana, "storm.roll-sharks", {}, "No sharks")
    ana.answer(key="sn.ask.count")
    ana.answer(key="sn.ask.last-look")
    ben.sees("Player 1 wins", ".winner")
    assert table.view()["state"]["points"] == {"s1": 0, "s2": -100}
    assert all(roll["data"]["declared"] for roll in table.events("dice.rolled"))


def test_three_rounds_on_a_map_with_real_dice(room, server):
    ana, ben, table = veterans(room, server, tracking="map", rounds=3)
    tv = room.tv(table.code)

    # Round 1: a move goes right though both taps on the map miss. No shark flies.
    ana.prompt("sn.ask.turn")
    expect(ana("[data-piece=s1-1]")).to_be_in_viewport()
    start = figure(table, "s1-1")
    tap_square(ana, start["x"], start["y"] - 1)
    tap_square(ana, 3, 17, "C19")
    tv.sees("Eel A moves to C19.", ".caption")
    ana.tap("Blocking")
    tap_square(ana, 1, 18, "B19")
    tv(".sn-blocking").wait_for()
    assert_accessible(ana.tap("Move"))
    to_the_storm(ana, ben)
    ben.answer("e", "sn.ask.direction")
    enter_dice(ben, "storm.roll-sharks", {}, "No sharks")
    ana.prompt("sn.ask.turn")
    assert ana.taps + ben.taps <= QUIET_STORM_TAPS
    assert table.view()["state"]["funnel"] == {"x": 8, "y": 10}

    # Round 2: Ben lands a shark with a tap on the map, and it knocks Eel A into the wall.
    to_the_storm(ana, ben)
    ben.answer("n", "sn.ask.direction")
    enter_dice(ben, "storm.roll-sharks", {"s1-1": [6]}, "1 shark")
    assert "B19" not in ben.prompt("sn.ask.land").inner_text()
    tap_square(ben, 5, 18, "F19")
    ben.sees("A shark needs an adjacent square", ".notice")
    tap_square(ben, 3, 18, "D19")
    for result, told in (("doubles", "knocks it back"), ("2", "takes 2")):
        ana.tap(ana.prompt("sn.ask.bites").locator(".sn-plate"))
        ana.tap(ana(f"dialog [data-result='{result}']"))
        for screen in (ana, ben, tv):
            screen.sees(told, ".sn-bites")
    assert_accessible(tv)
    ana.answer("done")
    assert figure(table, "s1-1")["damage"] == 3

    # Round 3: she picks it up, and walks off with it by keyboard alone.
    ana.prompt("sn.ask.turn")
    tap_square(ana, 3, 18)
    ana.tap(ana("dialog [data-square=D19]")).tap(
        ana("dialog button").filter(has_text="picks it up")
    )
    ana.sees("holds a shark", ".sn-forces")
    ana(".sn-map").focus()
    for key in ("n", "Enter", "ArrowUp", "ArrowRight", "Enter"):
        ana.page.keyboard.press(key)
    tv.sees("Eel A moves to D18.", ".caption")

    # It was really one square further, which is put right on the picture.
    ana.tap(ana("[data-figure=s1-1] .sn-plate")).tap("Adjust anything, with a note")
    ana.tap(ana("dialog [data-square=D17]")).tap("Correct it").sees("D18 to D17", ".feed")
    to_the_storm(ana, ben)
    ben.answer("w", "sn.ask.direction")
    enter_dice(ben, "storm.roll-sharks", {}, "No sharks")
    ana.answer(key="sn.ask.last-look")
    enter_dice(ana, "roll-off.roll", {"s1": [1, 2], "s2": [3, 4]})
    tv.sees("Player 2 wins", ".winner")
    assert all(roll["data"]["declared"] for roll in table.events("dice.rolled"))


def test_one_player_can_start_alone_and_rescue_a_bystander(room):
    ana = room.phone()
    ana.make("sharknado", "Ana", solo=True)
    ana.start().tap(ana("[data-figure=s1-1] .sn-plate")).tap("Rescue a bystander")
    ana.sees("1 of 5 actions used · 5 to rescue", ".sn-weather")
    ana.tap(ana("[data-figure=s1-1] .sn-plate")).sees("Only if a power allows it", "dialog")
    ana.tap("Why can't it act?").sees("one costed action a turn", ".notice")


def test_on_a_map_a_tap_on_a_bystander_rescues_it(room, server):
    (table,) = seated(server, 1, "sharknado", solo=True, tracking="map")
    first, *_ = table.view()["state"]["bystanders"]
    ana = room.phone().become(table)
    ana.sees("Put the bystanders on", ".sn-weather")
    square = f"{chr(ord('A') + first['x'])}{first['y'] + 1}"
    start = figure(table, "s1-1")
    tap_square(ana, start["x"], start["y"])
    tap_square(ana, **first)
    ana.tap(ana(f"dialog [data-square={square}]"))
    ana.tap(ana("dialog button").filter(has_text="rescues the bystander")).sees("too far", ".feed")
    assert (figure(table, "s1-1")["y"], table.view()["state"]["stranded"]) == (start["y"], 5)


def test_plain_heroclix_has_its_own_tile_and_no_word_of_sharks(room):
    ana = room.phone().open().tap("Play HeroClix")
    ana.field("Your name").fill("Ana")
    ana.tap("2023 rules").tap(ana("summary"))
    seen = ana("body").inner_text()
    ana.tap("Make the table").waits_for("lobby").share_with("Ben")
    seen += ana("body").inner_text()
    ana.tap("Change").field("Build total").fill("300")
    ana.tap("Save")("dialog").wait_for(state="detached")
    ana.start().answer("end").answer("end").sees("Round 2", ".sn-weather")
    ana.sees("2023 rules", ".sn-weather")
    ana.sees("3 actions a turn", ".sn-weather")
    seen += ana.tap(ana("[data-figure=s1-1] .sn-plate"))("body").inner_text()
    assert not re.findall("(?i).*(?:shark|storm|funnel).*", seen)


def test_set_up_asks_for_no_seconds_and_the_movers_limit_can_be_switched_off(room, server):
    (table,) = seated(server, 1, "sharknado", False)
    ana = room.phone().become(table).tap("Change").tap("A map of every square")
    assert "second" not in ana("dialog").inner_text().lower()
    limit = ana.page.get_by_role("switch", name="mover is slow")
    expect(limit).to_be_checked()
    ana.tap(limit).tap("Slow").tap("Save")("dialog").wait_for(state="detached")
    options = table.view()["options"]
    assert (options["tracking"], options["mover_seconds"]) == ("map", 0)


def test_a_tv_shows_28_whole_names_with_no_two_badges_alike(room, server):
    callers = seated(server, 4, "sharknado", False)
    for n, caller in enumerate(callers, 1):
        names = ["Baron Barnacle", "Buoy Tender", "Buoy Tender", "The Harbourmaster's Daughter"]
        figures = [{"name": name, "points": 50} for name in [*names, *["Dock Thug"] * 3]]
        caller.command("bring", seat=f"s{n}", kit={"figures": figures})
    callers[0].command("start")
    tv = room.tv(callers[0].code)
    assert len(set(tv(".sn-lane .sn-piece text").all_text_contents())) == 28
    for name in tv(".sn-lane .sn-name").all():
        expect(name).to_be_in_viewport(ratio=1)
        assert name.evaluate("name => name.scrollWidth <= name.clientWidth")
    assert (
        tv(".sn-lane").last.bounding_box()["height"]
        > 0.7 * tv(".sn-lanes").bounding_box()["height"]
    )


@pytest.mark.parametrize(
    ("seats", "options"),
    [(4, {"tracking": "map"}), (2, {"tracking": "map"}), (2, {"storm": False})],
)
def test_a_tv_lists_all_of_28_figures_by_player(room, server, seats, options):
    callers = seated(server, seats, "sharknado", False, **options)
    for n, caller in enumerate(callers, 1):
        figures = [{"name": "Baron Barnacle", "points": 50}] * (28 // seats)
        caller.command("bring", seat=f"s{n}", kit={"figures": figures})
    callers[0].command("start")
    tv = room.tv(callers[0].code)
    assert (tv(".sn-force .sn-name").count(), clipped(tv)) == (28, [])


def test_a_roster_is_previewed_before_it_counts_and_is_remembered(room):
    ana = room.phone()
    ana.make("sharknado", "Ana")
    ana.tap("Bring a roster")("textarea").fill("Kraken 450\n<em>Thug</em>\nHook 30")
    ana.tap("Preview").sees('"<em>Thug</em>" needs a name and whole points', "dialog")
    expect(ana.button("Bring this force")).to_have_count(0)
    ana.tap(ana("[data-line='2']").get_by_role("button", name="Type it in"))
    ana.field("Points on line 2").fill("10")
    ana.tap("Kraken: 450").tap(ana("[data-line='3']").get_by_role("button", name="Add-on"))
    ana.sees("2 figures, 490 points.", "dialog")
    ana.tap("Back")("textarea").fill("Kraken 130\nEel 300\n2x Thug 70")
    ana.tap("Preview").sees("1 line to settle", "dialog")
    ana.tap(ana(".asks .button").first).sees("4 figures, 500 points.", "dialog")
    ana.tap("Back")
    sheet = "Name;Qty;Points\nZoë;1;450\nThug;2;35\n".encode("utf-16")
    ana("input[type=file]").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": sheet}
    )
    ana.sees("3 figures, 520 points. That is 20 over the build total.", "dialog")
    ana.sees("No roster yet", ".seats")
    assert_accessible(ana)
    ana.tap("Bring this force").sees("Zoë, Thug, Thug", ".seats")

    ana.make("sharknado", "Ana")
    ana.tap("Bring a roster").tap(ana("dialog .menu-item"))
    ana.tap(ana.button("Skipped").last).tap("Bring this force")
    ana.sees("2 figures, 485 points", ".seats")


@pytest.mark.parametrize("paper", ["Letter", "A4"])
def test_the_tokens_print_on_one_page_at_the_maps_scale(room, paper):
    phone = room.phone(is_mobile=False)
    phone.page.goto(f"{phone.origin}/games/sharknado/tokens.html")
    funnel, shark = (phone(each).first.bounding_box() for each in (".funnel", ".shark"))
    assert (funnel["width"], funnel["height"]) == (4 * SQUARE_PX, 4 * SQUARE_PX)
    assert (shark["width"], shark["height"]) == (SQUARE_PX, SQUARE_PX)
    assert len(re.findall(rb"/Type /Page\b", phone.page.pdf(format=paper))) == 1
