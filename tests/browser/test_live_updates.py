"""News from other phones keeps out of this one's way."""

from playwright.sync_api import expect

from tests.browser.support.phone import eventually
from tests.support.clients import seated, take_defaults


def test_an_update_takes_neither_the_focus_nor_what_is_being_typed(room, server):
    ana, ben = seated(server, 2, "soul-rangers", start=False)
    phone = room.phone().become(ana).start()
    slip = phone.prompt("pit.write").locator("input, textarea")
    slip.press_sequentially("wet ocks")
    for _ in "ocks":
        slip.press("ArrowLeft")

    phone.waits_for(seq=ben.answer("slugs")["seq"])
    phone.page.keyboard.type("s")
    expect(slip).to_have_value("wet socks")

    ana.command("pause")
    phone.waits_for("paused")
    ana.command("resume")
    expect(slip).to_have_value("wet socks")


def test_a_focused_control_keeps_the_focus_when_its_list_is_reordered(room, server):
    host, *_ = seated(server, 3, start=False)
    phone = room.phone().become(host)
    phone.button("Options for Player 3").focus()
    phone.waits_for(seq=host.command("order-seats", seats=["s3", "s2", "s1"])["seq"])
    expect(phone(".seat-name")).to_have_text(["Player 3", "Player 2", "Player 1"])
    expect(phone.button("Options for Player 3")).to_be_focused()


def test_a_button_does_not_move_under_a_finger(room, server):
    (host,) = seated(server, 1, start=False)
    phone, frames = room.phone(), []
    phone.page.on(
        "websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f))
    )
    button = phone.become(host).button("Show on a TV")
    button.hover()
    place = button.bounding_box()
    phone.page.mouse.down()

    server.caller().sit("Latecomer", host.code)
    eventually(phone, lambda: any("Latecomer" in frame for frame in frames))
    assert button.bounding_box()["x"] == place["x"]
    assert phone(".seat").count() == 1

    phone.page.mouse.up()
    phone.sees("Open this address on a TV", "dialog")
    phone.sees("Latecomer", ".seats")


def test_a_correction_that_is_being_typed_makes_way_for_a_dispute_and_comes_back(room, server):
    ana, ben = seated(server, cards="real", caves=[], votes="host", vote_seconds=600)
    seq = ana.answer("move-7")["seq"]
    phone = room.phone().become(ana).menu("The board is right: correct the app")
    phone.tap("Player 1's hiker at space 7").field("Why").fill("The cat sat on")
    ben.command("dispute", seq=seq)
    phone.answer("stand")
    expect(phone.field("Why")).to_have_value("The cat sat on")


def test_an_open_prompt_takes_taps_while_offers_come_and_go(room, server):
    callers = seated(server, game="soul-rangers", tape="real")
    while callers[0].view()["turn"] is None:
        take_defaults(callers, moves=1)
    asked = next(each for each in callers if each.prompt())
    phone = room.phone().become(asked)
    note_states = """(card) => {
      window.states = [];
      const note = () => states.push(card.dataset.state);
      new MutationObserver(note).observe(card, { attributeFilter: ["data-state"] });
    }"""
    phone.prompt().evaluate(note_states)
    nudge = next(each for each in asked.view()["prompts"] if each["key"] == "tape.nudge")
    after = asked.command("answer", prompt=nudge["id"], value=nudge["default"])
    assert nudge["id"] not in [each["id"] for each in after["prompts"]]
    assert phone.waits_for(seq=after["seq"]).page.evaluate("states") == []
