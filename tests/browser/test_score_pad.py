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
