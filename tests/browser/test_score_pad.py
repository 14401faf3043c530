from playwright.sync_api import expect

from tests.browser.support.checks import every_check


def test_a_finished_game_is_noted_in_one_form_and_its_title_is_remembered(room):
    phone = room.phone().open("/new/score-pad")
    phone.field("Which game?").fill("<b>Azul</b>")
    for number, name in enumerate(["Ana", "Ben", "Cleo"], 1):
        phone.field(f"Player {number}").fill(name)
    tv = room.tv(phone.tap("Play").waits_for("playing").code)
    for box, points in zip(phone(".sp-boxes input").all(), ["41", "67", "-3"], strict=True):
        box.fill(points)
    assert every_check(phone) == []
    phone.tap("Add and finish").sees("Ben 67Ana 41Cleo -3", ".result ol")
    tv.sees("<b>Azul</b>", ".sp-pad")
    tv.sees("Ben wins!")
    assert phone.taps == 2
    assert phone.open("/new/score-pad").field("Which game?").input_value() == "<b>Azul</b>"


def test_points_outlast_a_careless_tap_and_the_next_game_has_its_own_title(room):
    phone = room.phone().open("/new/score-pad")
    phone.field("Which game?").fill("Golf")
    for number, name in enumerate(["Ana", "Ben"], 1):
        phone.field(f"Player {number}").fill(name)
    phone.tap("Play").waits_for("playing")
    # With no points, everybody would share the win.
    expect(phone.button("Add and finish")).to_be_disabled()
    phone(".sp-boxes input").first.press_sequentially("7")
    phone.page.keyboard.type("\n9")
    phone.answer("pass").prompt("sp.turn")
    phone.tap("Add the round").sees("Ana77Ben99", ".sp-pad")
    phone.answer("pass").prompt("sp.turn")
    phone.tap("Finish").sees("Ben 9Ana 7", ".result ol")
    phone.sees("Ana77Ben99", ".sp-pad")

    phone.tap("Play something else").tap("Score pad").field("Which game?").fill("Darts")
    phone.tap("Play this").waits_for("lobby").start()(".sp-boxes input").first.fill("3")
    phone.prompt("sp.turn")
    phone.tap("Add and finish").sees("Standings at Darts")
