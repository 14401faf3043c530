"""A table that knows nothing: it reads the screen, and taps only words that it finds there."""

import re

import pytest
from playwright.sync_api import expect

from referee.registry import GAMES
from tests.api.test_results import play
from tests.browser.support.checks import assert_accessible
from tests.browser.support.chromium import NARROW
from tests.browser.support.phone import OPEN_PROMPT, eventually
from tests.support.clients import seated

OWN_WORDS = {
    "Tornado Rex": ["Base Camp", "Lookout Point", "Rex", "cave"],
    "Soul Rangers": ["Keystone", "Slab", "Numbskull", "Headstone", "Pit of Scum"],
    "Sharknado": ["force", "funnel", "dial"],
    "Sharknado Mountain": ["Lookout Point", "funnel", "Keystone", "Dr Mastiff"],
    "HeroClix": ["force", "action token", "dial"],
}


def read_the_cards(phone):
    """Next is always in sight, and in one place."""
    cards, place = [], phone.button("Next").bounding_box()
    while True:
        phone.sees(f"{len(cards) + 1} of", "dialog .pager")
        cards.append(phone("dialog .lesson").inner_text())
        if not phone.button("Next").count():
            return cards
        expect(phone.button("Next")).to_be_in_viewport(ratio=1)
        assert phone.button("Next").bounding_box() == place
        phone.tap("Next")


def do_as_asked(phone):
    """Taps the most prominent answer, and waits until the question has gone."""
    card = phone(f"[data-prompt='{phone(OPEN_PROMPT).first.get_attribute('data-prompt')}']")
    expect(card.locator("input, [data-answer]").first).to_be_in_viewport(ratio=1)
    if card.get_by_role("textbox").count():
        card.get_by_role("textbox").fill("Cold porridge")
    buttons = card.locator(".prompt-body").get_by_role("button")
    prominent = buttons.and_(phone(".primary"))
    phone.tap((prominent if prominent.count() else buttons).first)
    card.wait_for(state="detached")


@pytest.mark.parametrize("title", OWN_WORDS)
def test_a_newcomer_gets_from_the_first_page_to_the_end_of_a_first_turn(room, title):
    phone = room.phone(**NARROW).open().tap(f"How to play {title}")
    cards = read_the_cards(phone)
    assert (cards[0].splitlines()[0], len(cards) <= 6) == ("The goal", True)
    assert [word for word in OWN_WORDS[title] if word not in " ".join(cards)] == []

    phone.tap("Close").tap(f"Try it with bots: {title}").sees("Step 1 of 4", ".coach")
    expect(phone(".goal")).to_contain_text(re.compile(r"The goal: \w"))
    expect(phone(".you-mark")).to_have_text(["You"])
    phone(".dock > .hint").wait_for()
    taps = phone.taps
    while eventually(phone, lambda: "Step 2" in phone(".coach").inner_text() or phone.asked) != 1:
        do_as_asked(phone)
    phone.sees("That was a turn", ".coach")
    assert title != "Tornado Rex" or phone.taps - taps <= 2


def test_a_lobby_teaches_and_lets_a_guest_pick_a_colour(room, server):
    (host,) = seated(server, 1, start=False)
    phone, tv = room.phone().join(host.code, "Ben"), room.tv(host.code)
    for screen in (phone, tv):
        screen.sees("You have two hikers", ".lesson")
    tv.tap("Turn sound on").tap("Read it out")
    eventually(tv, lambda: any("You have two hikers" in said for said in tv.heard["speech"]))

    step = phone.page.get_by_role("checkbox", name="Snap the top")
    phone.tap(step).tap("Blue")
    expect(step).to_be_checked()
    eventually(phone, lambda: host.view()["seats"][1]["colour"] == "blue")
    assert_accessible(phone)
    host.command("configure", options={"rex": "simulated"})
    phone.sees("Leave the top in the box", ".checklist")


def test_a_hint_comes_once_and_a_hiker_that_cannot_move_says_why(room, server):
    ana, ben = seated(server, 2, cards="real", caves=[])
    ana.answer("move-10"), ben.answer("move-3")
    phone = room.phone().become(ana)
    phone.sees("Take the top card of the real deck", ".hint")
    phone.answer("split-8").sees("Split 8 shares eight steps", ".hint")
    rival = phone("[data-hiker=yellow-1]").bounding_box()
    phone.page.mouse.click(rival["x"] + rival["width"] + 6, rival["y"] + rival["height"] / 2)
    phone.sees("Share eight steps between your", ".notice")
    phone.prompt("tr.use")
    phone.answer().sees("from space 10 to space 14", ".feed")
    rival = phone("[data-hiker=yellow-1]").bounding_box()
    phone.page.mouse.click(rival["x"] + rival["width"] / 2, rival["y"] + rival["height"] / 2)
    phone.sees("Turns go in seat order.", ".notice")

    ben.answer("copter")
    ben.answer()
    phone.prompt("tr.which-card")
    expect(phone(".hint")).to_have_count(0)
    phone.answer("back-5").sees("Back 5 sends", ".hint")
    phone.tap("Menu").tap(phone.page.get_by_role("switch", name="Hints"))
    expect(phone(".hint")).to_have_count(0)


def test_a_latecomer_is_told_and_takes_over_from_a_bot(room, server):
    (host,) = seated(server, 1, start=False)
    host.seat_bot("Bolt")
    host.command("start")
    ana, late = room.phone().become(host), room.phone().open(f"/t/{host.code}")
    late.sees("The game has started", ".dock")
    late.tap("Ask to play").field("Your name").fill("Cy")
    late.tap("Take over from Bolt").sees("The host decides", ".dock")
    ana.sees("Cy asks to take over from Bolt.", ".request")
    ana.tap("Let them in")
    late.sees("Cy", ".player:has(.you-mark)")


def test_standings_are_on_the_first_page_and_on_the_tv_after_a_game(room, server):
    host = server.caller()
    play(host, ["Bob", "Ana"], "Bob")
    play(host, ["Rob", "Ana"], "Rob")
    room.tv(host.code).sees("Won 0 of 1", ".standings")

    phone = room.phone().become(host)
    phone.sees("Won 0 of 2", ".standings")
    phone.tap("Rematch").waits_for("lobby")
    phone.sees("Rob 1", ".evening")
    phone.menu("Home").sees("Won by Rob")
    phone.tap("Standings")
    expect(phone(".head-to-head li")).to_have_text(
        [f"{name}1 \N{EN DASH} 0Ana" for name in ("Bob", "Rob")]
    )
    phone.tap(phone("summary:has-text('two names')"))
    for label, name in (("This name", "Bob"), ("Is the same person as", "Rob")):
        phone.tap(phone.page.get_by_role("group", name=label).get_by_role("button", name=name))
    phone.tap("Merge them").sees("Won 2 of 2", ".wins-chart")
    assert_accessible(phone)
    with phone.page.expect_download() as download:
        phone.tap("Download the results")
    assert len(download.value.path().read_text("utf-8-sig").splitlines()) == 5


def test_set_up_asks_for_a_pace_and_never_for_seconds(room, server):
    phone = room.phone()
    for game in [*GAMES, "sharknado-mountain"]:
        phone.go(f"/new/{game}").sees("Pace", "main")
        expect(phone("main")).not_to_contain_text(re.compile("seconds", re.IGNORECASE))
    phone.field("Your name").fill("Ana")
    phone.tap(phone("summary:has-text('Options')")).tap("Slow").tap("30 min")
    host = server.caller(phone.tap("Make the table").waits_for("lobby").token)
    host.code = phone.code

    def waits():
        return [host.view()["options"][name] for name in ("bot_ms", "pace_ms", "duel_seconds")]

    assert waits() == [3000, 2500, 60]
    phone.sees("Length of the tape30 min", ".set-up")
    expect(phone(".set-up")).not_to_contain_text(re.compile("seconds", re.IGNORECASE))
    phone.tap("Change").tap("Quick").tap("Save").sees("PaceQuick", ".set-up")
    assert waits() == [360, 300, 30]
    host.command("configure", options={"vote_seconds": 5})
    phone.sees("Seconds that a vote lasts5", ".set-up")


def test_plain_heroclix_goes_by_its_own_name(room):
    phone = room.phone().open().tap("Play HeroClix")
    phone.field("Your name").fill("Ana")
    phone.tap("Make the table").waits_for("lobby")
    phone.menu("Rulebook").sees("HeroClix rules", "h1")
    expect(phone("main")).not_to_contain_text(re.compile("funnel|shark|SN[.]"))
    phone.go("/").sees("HeroClix", ".known-table")
