"""Every screen of every game that the server lists. A new game joins by being registered."""

import pytest
from playwright.sync_api import expect

from referee.games import GAMES
from tests.browser.support.checks import axe, every_check, overflow, small_targets
from tests.browser.support.tour import Tour, common_screens
from tests.support.clients import seated

NAMES = ["Ana", "Wolfeschlegelsteinhausen-Bergerdorff", "مريم 🦖", "<b>Dev</b>"]
NARROW = {"viewport": {"width": 320, "height": 568}}


def in_the_dark(phone):
    return axe(phone, "color-contrast") + small_targets(phone) + overflow(phone)


def sweep(walk, device, check):
    found = []
    for screen in walk(device):
        found += [f"{screen}: {complaint}" for complaint in check(device)]
        assert device(".overlay").count() == 0, f"{screen} was covered, and so not checked"
    device.page.close()
    return found


def sweep_phones(room, walk):
    found = sweep(walk, room.phone(**NARROW), every_check)
    large = room.phone(color_scheme="dark").with_text_size(200)
    assert large.page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
    return found + [f"dark, 200%: {each}" for each in sweep(walk, large, in_the_dark)]


def test_the_screens_that_all_games_share(room, server):
    found = sweep_phones(room, lambda phone: common_screens(server, phone, NAMES))
    assert not found, "\n".join(found)


@pytest.mark.timeout(600)
@pytest.mark.parametrize("game", GAMES)
def test_every_screen_of_a_game(room, server, game):
    (info,) = [each for each in server.caller().get("/games")["games"] if each["id"] == game]
    tour = Tour(server, info, NAMES)
    found = sweep_phones(room, tour.on_a_phone)
    found += sweep(tour.on_a_tv, room.screen(), lambda tv: axe(tv) + overflow(tv))
    assert not found, "\n".join(found)


def test_each_check_can_fail(room):
    phone = room.phone(**NARROW)
    phone.page.set_content(
        "<div class=dock><div class=prompt><button data-answer></button><i data-answer></i></div>"
        f"</div><pre>{'wide ' * 300}</pre>"
    )
    found = "\n".join(every_check(phone))
    for complaint in ("button-name", " by ", "sideways", "greyscale", "no keyboard"):
        assert complaint in found


def press(phone, target):
    """Tab until it has the focus, then Enter."""
    target.wait_for()
    for _ in range(80):
        if target.evaluate("each => each === document.activeElement"):
            return phone.page.keyboard.press("Enter")
        phone.page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard never reaches {target}")


def test_a_game_is_made_and_won_by_keyboard_alone(room):
    phone = room.phone()
    phone.remember("options.tornado-rex", {"cards": "real", "tracking": "light"})
    press(phone, phone.open().button("Play Tornado Rex"))
    press(phone, phone.field("Your name"))
    phone.page.keyboard.type("Ana\n")
    press(phone, phone.button("Menu"))
    phone.sees("Rulebook", "dialog")
    phone.page.keyboard.press("Escape")
    expect(phone.button("Menu")).to_be_focused()

    press(phone, phone.button("Start the game"))
    press(phone, phone.prompt().get_by_role("button", name="Move 7"))
    won = phone.prompt("tr.light.move").locator("[data-answer=won]")
    expect(phone(".dock")).to_be_focused()
    expect(phone("[aria-live=assertive]")).to_have_text("Move 7: make your move on the mountain.")
    press(phone, won)
    phone.sees("Ana wins!")


def test_players_and_hikers_differ_in_shape_as_well_as_colour(room, server):
    phone = room.phone().become(seated(server, 4)[0])
    outlines = "all => new Set(all.map((each) => each.getAttribute('d'))).size"
    assert phone(".player .face path:first-child").evaluate_all(outlines) == 4
    assert phone(".tr-hiker .tr-figure g path:first-child").evaluate_all(outlines) == 4


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_things_move_only_for_those_who_do_not_mind(room, server, motion, moves):
    (ana,) = seated(server, 1, cards="real")
    phone = room.phone(reduced_motion=motion).become(ana)
    styles = (
        "each => [getComputedStyle(each).transitionDuration, getComputedStyle(each).animationName]"
    )
    assert (phone(".tr-hiker").first.evaluate(styles)[0] != "0s") == moves
    assert (phone(".tr-held").evaluate(styles)[1] != "none") == moves


@pytest.mark.parametrize("game", GAMES)
def test_any_game_is_tried_with_bots_in_one_tap(room, game):
    phone = room.phone().open()
    phone.tap(f"Try it with bots: {GAMES[game].title}").waits_for("playing")
    expect(phone.prompt().get_by_role("link", name="Read the rule")).to_be_visible()
    phone.answer()
