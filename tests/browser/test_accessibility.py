"""Every screen of every game that the server lists. A new game joins by being registered."""

import pytest
from playwright.sync_api import expect

from referee.core.languages import PSEUDO
from referee.core.pseudo import pseudo
from referee.registry import GAMES
from tests.browser.support import common_screens, rarer_screens
from tests.browser.support.checks import (
    axe,
    base_camp_covered,
    every_check,
    overflow,
    small_targets,
)
from tests.browser.support.chromium import NARROW, PHONE
from tests.browser.support.phone import eventually
from tests.browser.support.tour import Tour
from tests.browser.support.translation import clipped, untranslated
from tests.support.clients import seated

NAMES = ["Ana", "Wolfeschlegelsteinhausen-Bergerdorff", "مريم 🦖", "<b>Dev</b>"]


def at_200_percent_in_the_dark(phone):
    phone.set_up(PHONE, "dark", text_percent=200)
    return axe(phone, "color-contrast") + small_targets(phone) + overflow(phone)


def at_320_px(phone):
    phone.set_up(NARROW, "light", text_percent=100)
    return every_check(phone) + clipped(phone) + base_camp_covered(phone)


def on_a_tv(tv):
    """The pseudo-language runs from right to left, and the real ones do not."""
    tv.page.evaluate("document.dir = 'ltr'")
    found = axe(tv) + overflow(tv)
    tv.page.evaluate("document.dir = 'rtl'")
    return found


def translated_but_for(names):
    def wholly_translated(device):
        return untranslated(device, names) + clipped(device) + overflow(device)

    return wholly_translated


def sweep(walk, device, *checks):
    found = []
    for screen in walk(device):
        for check in checks:
            found += [f"{screen}, {check.__name__}: {each}" for each in check(device)]
        # The next screen is first checked as the device is now set up.
        checks = checks[::-1]
        covered = device(".overlay").count() and screen != "hearing"
        assert not covered, f"{screen} was covered, and so not checked"
    device.page.close()
    return found


def assert_all_accessible(room, walk_a_phone, walk_a_tv, names):
    """The phone's layout is checked in German, whose words are longest."""
    wholly_translated = translated_but_for(names)
    found = sweep(walk_a_phone, room.phone(locale="de-DE"), at_320_px, at_200_percent_in_the_dark)
    found += sweep(walk_a_phone, room.phone(locale=PSEUDO, **NARROW), wholly_translated)
    found += sweep(walk_a_tv, room.screen(locale=PSEUDO), wholly_translated, on_a_tv)
    assert not found, "\n".join(found)


@pytest.mark.timeout(600)
def test_the_screens_that_all_games_share(room, server):
    assert_all_accessible(
        room,
        lambda phone: common_screens.on_a_phone(server, phone, NAMES),
        lambda tv: common_screens.on_a_tv(server, tv, NAMES),
        [*NAMES, common_screens.NOTE],
    )


@pytest.mark.timeout(600)
def test_the_rarer_screens(room, server):
    assert_all_accessible(
        room,
        lambda phone: rarer_screens.on_a_phone(server, phone, NAMES),
        lambda tv: rarer_screens.on_a_tv(server, tv, NAMES),
        [*NAMES, *" ".join(rarer_screens.ROSTER).split()],
    )


@pytest.mark.timeout(600)
@pytest.mark.parametrize("game", GAMES)
def test_every_screen_of_a_game(room, server, game):
    (info,) = [each for each in server.caller().get("/games")["games"] if each["id"] == game]
    tour = Tour(server, info, NAMES)
    assert_all_accessible(room, tour.on_a_phone, tour.on_a_tv, tour.names)


def test_each_check_can_fail(room):
    # A setting gives a new phone, whose blank page can take any markup.
    phone = room.phone(offline=True, **NARROW)
    phone.page.set_content(
        "<div class=dock><div class=prompt><button data-answer></button><i data-answer></i></div>"
        f"</div><pre>{'wide ' * 300}</pre><p style='color: #ddd'>Faint</p>"
        f"<svg role=img>{'<circle r=9 />' * 30}</svg>"
    )
    found = "\n".join(every_check(phone))
    for complaint in ("button-name", "contrast", "svg-img-alt", " by ", "sideways", "greyscale"):
        assert complaint in found
    assert "no keyboard" in found
    assert phone("circle").count() == 30


def test_the_check_of_a_translation_can_fail(room):
    phone, words = room.phone(offline=True, **NARROW), pseudo("Far too many words")
    phone.page.set_content(
        f"<style>i::after {{ content: 'Styled' }}</style><p>{words} Ana B4</p><p>Plain</p><i></i>"
        f"<img alt=Labelled><svg><text y=20>Drawn</text></svg>"
        f"<pre style='width: 3em; overflow: hidden'>{words}"
    )
    found = translated_but_for(["Ana"])(phone)
    assert found[:4] == [
        f"untranslated: {each}" for each in ("Plain", "Styled", "Labelled", "Drawn")
    ]
    assert [each.partition(":")[0] for each in found[4:]] == ["clipped"]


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
    phone.sees("Climb 7 steps.", "[aria-live=polite]")
    expect(phone(".dock")).to_be_focused()
    press(phone, phone.button("I'm home!"))
    phone.sees("Ana wins!")


def test_a_screen_reader_is_told_of_the_first_prompt_and_of_a_ballot(room, server):
    ana, ben = seated(server, 2, start=False, cards="real")
    phone = room.phone().become(ana)
    region = phone("[aria-live=assertive]").element_handle()
    heard = "(region) => region.isConnected && !region.closest('[inert]') && region.textContent"

    (first,) = ana.command("start")["prompts"]
    eventually(phone, lambda: region.evaluate(heard) == first["text"])
    ben.command("dispute", seq=ana.answer("move-7")["seq"])
    ballot = ana.prompt()
    eventually(phone, lambda: region.evaluate(heard) == ballot["text"])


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
