from playwright.sync_api import expect

from tests.browser.support.phone import eventually
from tests.support.clients import seated

SILENCE = {"speech": [], "languages": [], "tones": 0, "buzzes": 0}


def said(device, words):
    eventually(device, lambda: words in device.heard["speech"])


def test_only_the_chosen_device_speaks_and_every_screen_has_the_caption(room, server):
    ana, ben = seated(server, 2, cards="real")
    phone, tv = room.phone().become(ben), room.tv(ana.code)
    phone.tap("Menu").tap("Close")
    tv.tap("Turn sound on")
    ana.answer("move-3")

    said(tv, "It is Player 2's turn.")
    for line in tv.heard["speech"]:
        tv.sees(line, ".caption")
    assert tv.heard["speech"][0] == "Player 1 draws Move 3."
    assert tv.heard["tones"] > 0
    phone.sees("Player 1 draws Move 3.", ".caption")
    # Its own turn has come: one buzz, and the chime's two notes.
    assert phone.heard == SILENCE | {"buzzes": 1, "tones": 2}


def test_of_two_tabs_in_one_browser_only_the_last_chosen_speaks(room, server):
    (ana,) = seated(server, 1, start=False)
    laptop = room.tv(ana.code).tap("Turn sound on")
    other_tab = laptop.context.new_page()
    other_tab.goto(laptop.page.url)
    laptop.sees("Sound is on")
    other_tab.get_by_role("button", name="Turn sound on").click()
    laptop.sees("Turn sound on")
    expect(other_tab.get_by_role("button", name="Sound is on")).to_be_visible()


def test_a_reload_a_replay_and_an_undo_repeat_no_speech(room, server):
    (ana,) = seated(server, 1, cards="real")
    phone = room.phone().become(ana).tap("Menu")
    phone.tap(phone.page.get_by_role("switch", name="Speak")).tap("Close").answer("move-3")
    said(phone, "Player 1 draws Move 3.")

    phone.page.reload()
    phone.waits_for().sees("Player 1 draws Move 3.", ".caption")
    phone.menu("Replay")("[data-live]").wait_for(state="detached")
    phone.page.go_back()
    phone.waits_for().tap("Undo").sees("(undone)", ".feed")
    assert phone.heard == SILENCE

    phone.answer("move-7")
    said(phone, "Player 1 draws Move 7.")


def test_a_rewind_repeats_no_speech(room, server):
    (ana,) = seated(server, 1, cards="real", tracking="light")
    tv = room.tv(ana.code).tap("Turn sound on")
    ana.answer("move-3")
    said(tv, "Player 1! Climb 3 steps.")

    ana.command("dispute", seq=ana.answer("copter")["seq"])
    tv.waits_for(seq=ana.answer("rewind")["seq"])
    assert ana.view()["state"]["card"] == "move-3"
    assert tv.heard["speech"].count("Player 1! Climb 3 steps.") == 1


def test_rexs_countdown_shows_on_the_tv_once_and_only_with_somebody_on_the_trail(room, server):
    (ana,) = seated(server, 1, cards="real")
    tv = room.tv(ana.code)
    tv.page.clock.install()
    tv.page.clock.pause_at(tv.page.evaluate("Date.now() / 1000 + 1"))
    tv.waits_for(seq=ana.answer("rex")["seq"])
    expect(tv(".caption")).to_have_text(
        "Player 1 draws Tornado Rex. Nobody is on the trail, so Rex can stay in his den."
    )
    expect(tv(".scene")).to_have_count(0)
    ana.answer("move-3"), ana.answer("rex")
    tv.sees("Hands clear!", ".tr-storm")
    tv.page.clock.run_for(3300)
    for count in ("3", "2", "1"):
        expect(tv(".tr-count")).to_have_text(count)
        tv.page.clock.run_for(1000)
    tv.sees("Push the button!", ".tr-storm")
    tv.page.clock.run_for(2000)
    expect(tv(".scene")).to_have_count(0)

    tv.page.reload()
    tv.waits_for().sees("draws Tornado Rex. Hands clear! Push the button", ".caption")
    assert tv(".caption").inner_text().count("draws Tornado Rex") == 1
    expect(tv(".scene")).to_have_count(0)
