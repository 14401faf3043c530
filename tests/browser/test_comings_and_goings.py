"""Coming late, finishing early, the clocks and the chime, as players meet them."""

from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible
from tests.browser.support.chromium import NARROW
from tests.browser.support.film import offer
from tests.browser.support.phone import eventually
from tests.support.clients import seated


def test_the_host_finishes_in_three_taps_and_the_leader_is_suggested(room, server):
    first, second = seated(server, 2, cards="real")
    first.answer("move-3")
    second.answer("move-10")
    ana, tv = room.phone().become(first), room.tv(first.code)
    ana.menu("Close the table").sees("nobody's standings", "dialog")
    ana.tap("Not now")
    ana.taps = 0
    ana.menu("Finish now").sees("Finish: Player 2 wins", "dialog")
    assert_accessible(ana)
    ana.tap("Finish: Player 2 wins")
    tv.sees("Player 2", ".winner")
    tv.sees("Time on their turns", ".recap")
    assert ana.taps == 3


def test_a_team_finishes_as_one_or_gives_the_game_to_its_foe(room, server):
    first, _ = seated(server, 2, "sharknado", solo=True)
    ana = room.phone().become(first)
    ana.menu("Finish now").tap("The team").sees("Finish: The team wins", "dialog")
    assert_accessible(ana)
    ana.tap(ana("dialog .chip").last).tap(ana("dialog .primary"))(".winner.lost").wait_for()
    assert first.view()["winners"] == ["game"]


def test_a_latecomer_with_no_points_is_not_suggested_as_the_winner(room, server):
    first, _ = seated(server, 2, "sharknado")
    for figure in ("s1-1", "s2-1", "s2-2"):
        offer([first], "sn.ask.record", {"figure": figure, "what": "ko", "by": "storm"})
    points = first.view()["state"]["points"]
    assert 0 > points["s1"] > points["s2"]
    first.sit("Late")
    room.phone().become(first).menu("Finish now").sees("Finish: Player 1 wins", "dialog")


def test_the_turn_clock_warns_goes_red_and_then_lets_anybody_skip(room, server):
    first, second, third = seated(server, 3, cards="real")
    ben, tv = room.phone(**NARROW).become(second), room.tv(first.code)
    third.command("sit-out", seat="s3")
    ben.sees("sitting out", ".player.out")
    used = first.view()["clock"]["elapsed_ms"] // 1000
    first.command("configure", options={"turn_seconds": used + 4})
    tv(".turn-clock.warning").wait_for()
    ben.sees("Player 1 has run out of time")
    expect(tv(".turn-clock.urgent")).to_be_visible()
    assert_accessible(ben)
    ben.tap("Skip Player 1").prompt("tr.which-card")

    third.command("sit-in", seat="s3")
    second.command("sit-out", seat="s2", concede=True)
    ben.sees("Player 2 has conceded.", ".dock .request")
    tv.sees("conceded", ".player.out")


def test_a_phone_chimes_once_for_each_of_its_turns(room, server):
    first, second = seated(server, 2, cards="real")
    ben = room.phone().become(second)
    ben.tap("Menu").tap("Close")
    played = first.answer("move-3")
    eventually(ben, lambda: ben.heard["tones"])
    tones = ben.heard["tones"]
    ben.waits_for(seq=first.command("undo", seq=played["seq"])["seq"])
    ben.waits_for(seq=first.answer("move-4")["seq"])
    ben.tap("Menu").tap(ben("dialog .switch:has-text('Chime on my turn')")).tap("Close")
    second.answer("move-1")
    ben.waits_for(seq=first.answer("copter")["seq"])
    assert ben.heard["tones"] == tones


def test_the_last_round_is_announced_and_the_score_is_looked_at_first(room, server):
    first, second = seated(server, 2, "sharknado", rounds=1, storm=False)
    ana, tv = room.phone(**NARROW).become(first), room.tv(first.code)
    for screen in (ana, tv):
        screen.sees("Last round", ".bar")
    first.answer("end")
    second.answer("end")
    ana.sees("Player 1 has 0 and Player 2 has 0.", ".dock")
    expect(tv(".winner")).to_have_count(0)
    ana.tap("Yes, name the winner")
    tv(".winner").wait_for()


def test_a_sheet_that_is_left_by_accident_keeps_what_was_typed(room, server):
    (host,) = seated(server, 1, start=False)
    ana = room.phone().become(host)
    add = ana(".lobby .row button").first
    ana.tap(add).field("Name").fill("Grandma")
    for leave in (ana.page.go_back, lambda: ana.page.mouse.click(5, 5)):
        leave()
        expect(ana("dialog")).to_have_count(0)
        expect(ana.tap(add).field("Name")).to_have_value("Grandma")
    expect(ana.tap("Close").tap(add).field("Name")).to_have_value("")


def test_a_latecomer_keeps_their_place_while_a_mend_goes_back_to_before_they_came(room, server):
    ana, ben = seated(server, 2, cards="real")
    slip = ana.answer("move-10")["seq"]
    cy = room.phone().open(f"/t/{ana.code}")
    cy.tap("Ask to play").field("Your name").fill("Cy")
    cy.tap("Join this game").sees("The host decides", ".dock")
    ana.request("POST", f"{{table}}/requests/{ana.view()['requests'][0]['id']}/grant")
    ben.answer("move-10")
    cy.answer("move-10")

    # Ana has yet to say how she split it, so all that came after is held.
    ana.command("amend", seq=slip, value="split-8")
    cy.answer("rewind")
    view = ben.answer("rewind")
    assert [(each["name"], each["yours"]) for each in view["arriving"]] == [("Cy", False)]
    cy.waits_for(seq=view["seq"]).sees("3 later moves are kept", ".dock")
    assert not cy(".notice").count()
    assert not cy.button("Ask to play").count()
    cy.menu("Players and seats").sees("waiting to rejoin", ".seat:has-text('Cy')")
    cy.tap("Options for Cy").sees("Move to another phone", "dialog")
    cy.tap("Close")

    ben.command("finish", winners=["s2"])
    cy.sees("Cy", ".votes")
    cy.answer("stand").waits_for("playing")
    ana.answer()
    cy.sees("Cy", ".player.mine")
    assert "arriving" not in ana.view()
    assert not cy(".notice").count()
