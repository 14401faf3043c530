"""Undo, "I meant…", corrections, and the story that is told of them."""

import pytest

from referee.core.refusals import Forbidden, Illegal, Stale
from referee.engine.table_events import Undid
from referee.games.tornado_rex import corrections
from referee.games.tornado_rex.mountain import Mountain
from referee.integrations.webhooks.messages import messages
from referee.registry import GAMES
from referee.rules import Roll, Table, replace, say
from referee.testing import Scene
from referee.views.recap import recap
from tests.support.evening import Evening

PACK = 'title = "Ours"\n[[fate]]\ntitle = "Sing"\ntext = "Sing a song."'
REAL = {"cards": "real", "caves": []}


def spaces(view):
    return [hiker["space"] for hiker in view["state"]["hikers"]]


def two_moves_in():
    """Ana has a hiker on 3 and Ben one on 4. Then Ana draws Move 1 and moves hers to 4."""
    evening = Evening(**REAL)
    for who, value in [("Ana", "move-3"), ("Ben", "move-4"), ("Ana", "move-1"), ("Ana", "red-1:4")]:
        evening.say(who, value)
    return evening


def test_undo_walks_back_through_ones_own_moves_and_stops_at_anothers():
    evening = two_moves_in()
    last = evening.view()["seq"]
    view = evening.send("Ana", "undo", seq=last)
    assert (view["undo"], view["prompts"][0]["key"]) == (last - 1, "tr.use")
    assert evening.lines() == [
        "Ana takes back their last move.",
        "Ana's hiker at space 4. Place: from space 4 to space 3.",
        "Whose turn it is: from Ben to Ana.",
    ]
    view = evening.send("Ana", "undo", seq=last - 1)
    assert (view["undo"], view["prompts"][0]["key"]) == (None, "tr.which-card")
    with pytest.raises(Forbidden):
        evening.send("Ana", "undo", seq=last - 2)
    assert evening.verifies()


def test_a_pause_and_the_referees_own_timers_leave_undo_alone(monkeypatch):
    rex = GAMES["tornado-rex"]

    def turn_then_wait(table):
        rex.next_step(table.state)(table)
        table.wait(1000)

    monkeypatch.setitem(GAMES, rex.id, replace(rex, next_step=lambda state: turn_then_wait))
    evening = Evening(**REAL)
    drew = evening.say("Ana", "move-3")["seq"]
    evening.wait(1000)
    evening.send("Ana", "pause")
    assert evening.send("Ana", "resume")["undo"] == drew
    assert spaces(evening.send("Ana", "undo", seq=drew)) == [0, 0, 0, 0]


def test_a_wrong_card_is_put_right_with_no_vote_while_only_its_author_has_acted():
    evening = two_moves_in()
    view = evening.send("Ana", "amend", seq=evening.view()["seq"] - 1, value="move-7")
    assert (view["status"], view["prompts"][0]["card"]) == ("playing", "move-7")
    assert evening.lines()[0] == "Ana meant: Move 7."
    assert spaces(evening.say("Ana", "red-1:10")) == [10, 0, 4, 0]
    assert evening.verifies()


def test_an_amendment_in_a_pause_is_given_at_once_and_outlives_a_correction():
    evening = Evening(**REAL)
    wrong = evening.say("Ana", "move-3")["seq"]
    evening.send("Ana", "pause")
    view = evening.send("Ana", "amend", seq=wrong, value="move-7")
    assert (view["status"], spaces(view)) == ("paused", [7, 0, 0, 0])
    evening.send("Ben", "correct", fact="hiker.yellow-1", value={"space": 2})
    assert (spaces(evening.send("Ana", "resume")), evening.verifies()) == ([7, 0, 2, 0], True)


def test_only_ones_own_declared_answer_can_be_amended_and_only_to_a_legal_one():
    evening = two_moves_in()
    last = evening.view()["seq"]
    with pytest.raises(Forbidden):
        evening.send("Ben", "amend", seq=last - 1, value="move-7")
    for seq, value in [(last, "red-2:1"), (last - 1, "move-99"), (last + 1, "move-7")]:
        with pytest.raises(Illegal):
            evening.send("Ana", "amend", seq=seq, value=value)
    assert evening.view()["seq"] == last


def test_real_dice_cannot_take_the_place_of_the_apps_roll_without_a_vote():
    def roll(table: Table):
        with table.citing("TR.order"):
            table.ask("s1", say("tr.draw"), Roll("s1", "die", real=True))

    scene = Scene(replace(GAMES["tornado-rex"], next_step=lambda state: roll)).say("roll")
    scene.amend(scene.entries[-1], [6])
    assert scene.table.status == "disputed"


def test_secret_dice_are_put_right_in_secret():
    def roll(table: Table):
        with table.citing("TR.order"):
            for _ in range(2):
                table.ask("s1", say("tr.draw"), Roll("s1", "cup", real=True, secret=True))

    scene = Scene(replace(GAMES["tornado-rex"], next_step=lambda state: roll)).say([2])
    scene.amend(scene.entries[-1], [6])
    news = [each["text"] for each in scene.view("s2")["since_last_tap"]]
    assert news[0] == "Player 1 meant: something else, which stays secret."
    assert ["6" in str(scene.feed(seat)) for seat in ("s1", "s2")] == [True, False]


def test_what_a_bot_did_stays_listed_until_a_person_taps():
    evening = Evening(bot_ms=0, **REAL)
    evening.send("Ana", "remove-seat", seat="s2")
    for card in ("move-3", "move-4", "move-1"):
        evening.say("Ana", card)
    evening.say("Ana", "red-1:4")
    evening.say("Ana", "move-7")
    evening.wait(60_000)
    drew, climbed = evening.lines()
    assert (drew, climbed.startswith("Ben climbs from")) == ("Ben draws Move 7.", True)
    evening.say("Ana", "move-10")
    assert evening.lines() == ["Ana draws Move 10."]


@pytest.mark.parametrize(("rolls", "listed"), [(3, 3), (4, 1)])
def test_a_long_list_of_moves_keeps_only_the_last_of_the_apps_rolls(monkeypatch, rolls, listed):
    rex = GAMES["tornado-rex"]

    def turn_then_roll(table):
        rex.next_step(table.state)(table)
        with table.citing("TR.order"):
            for _ in range(rolls):
                table.dice("s1", "die")

    monkeypatch.setitem(GAMES, rex.id, replace(rex, next_step=lambda state: turn_then_roll))
    evening = Evening(**REAL)
    evening.say("Ana", "move-3")
    *_, (last,) = (
        e["data"]["faces"] for e in evening.history()[-1]["events"] if "faces" in e["data"]
    )
    lines = evening.lines()
    assert lines[:2] == ["Ana draws Move 3.", "Ana climbs from Base Camp to space 3."]
    assert (len(lines), lines[-1]) == (2 + listed, f"Ana rolls {last}.")


def test_a_correction_says_what_changed_in_the_boards_words():
    evening = two_moves_in()
    evening.send("Ben", "correct", fact="hiker.red-1", value={"space": 0})
    assert evening.lines()[-2:] == [
        "Ana's hiker at space 4. Place: from space 4 to Base Camp.",
        "Ana's hiker is really at Base Camp.",
    ]


def test_giving_oneself_the_turn_says_which_roll_it_discards():
    rex = GAMES["tornado-rex"]

    def roll_and_move(table):
        with table.citing("TR.order"):
            table.open_turn("s1")
            for _ in range(2):
                table.ask("s1", say("tr.draw"), Roll("s1", "die", real=True))

    scene = (
        Scene(replace(rex, next_step=lambda state: roll_and_move)).say([1]).correct("turn", "s1")
    )
    assert ("Player 1's roll of 1 is set aside.", "TABLE.correct") in scene.feed()
    assert recap(scene.table, scene.entries)["dice"] == []


def test_a_wrong_field_is_named_by_its_label():
    with pytest.raises(Illegal, match=r"^Place: Give a whole number from 0 to 49"):
        two_moves_in().send("Ana", "correct", fact="hiker.red-1", value={"space": 50})


def test_length_and_caves_are_recounted_together_and_a_rematch_keeps_them():
    evening = two_moves_in()
    with pytest.raises(Illegal, match="cave at space 30, but the trail ends at 20"):
        evening.send("Ben", "correct", fact="mountain", value={"trail": 20, "caves": [30]})
    evening.send("Ben", "correct", fact="mountain", value={"trail": 20, "caves": [9, 5]})
    evening.code = evening.send("Ana", "rematch")["rematch"]
    options = evening.view()["options"]
    assert (options["trail"], options["caves"]) == (20, [5, 9])


def test_the_race_leaves_out_what_was_corrected_away():
    evening = two_moves_in()
    evening.say("Ben", "move-10")
    evening.say("Ben", "yellow-1:14")
    evening.say("Ana", "move-1")
    evening.send("Ana", "correct", fact="hiker.yellow-1", value={"space": 5})
    race = recap(evening.loaded.table, evening.loaded.entries())["race"]
    assert [point["progress"]["s2"] for point in race] == [0, 0, 4, 4, 5, 5]


def test_a_long_run_of_corrections_is_not_run_again_for_each(monkeypatch):
    scene, calls, facts = Scene(GAMES["tornado-rex"], **REAL), [], corrections.mountain_facts
    for space in range(1, 41):
        scene.correct("hiker.red-1", {"space": space})
    monkeypatch.setattr(corrections, "mountain_facts", lambda *a: calls.append(a) or facts(*a))
    scene.correct("hiker.red-2", {"space": 7})
    assert len(calls) < 6
    for _ in range(3):
        scene.send(Undid("s1", scene.view("s1")["undo"]), "s1")
    scene.correct("hiker.red-2", {"space": 9}).correct("hiker.yellow-1", {"space": 2})
    assert [hiker.space for hiker in scene.say("rex")[Mountain].hikers] == [38, 9, 2, 0]


def test_after_a_rewind_the_story_stays_straight():
    evening = Evening(**REAL)
    evening.say("Ana", "move-3")
    wrong = evening.say("Ben", "move-4")["seq"]
    evening.send("Ana", "rename", seat="s1", name="Anna")
    evening.send("Ana", "dispute", seq=wrong)
    evening.say("Ana", "rewind")
    view = evening.say("Ben", "rewind")
    assert (view["played_turn"], view["turn"]) == (2, {"number": 4, "seat": "s2"})
    assert view["recent"][-1]["events"][-1]["text"] == "It is Ben's turn."
    assert evening.lines()[1] == "Ben's hiker at space 4. Place: from space 4 to Base Camp."
    told = messages(evening.loaded.table)[-1]
    assert (told.type, told.data["seat"]) == ("turn.started", "s2")
    assert evening.say("Ben", "move-7")["recent"][-1]["played_turn"] == 2
    assert [entry["seq"] for entry in evening.history() if entry["undone"]] == [wrong]


def test_the_host_changes_the_set_up_in_the_lobby_and_the_rest_stays():
    evening = Evening(start=False, trail=30, caves=[4])
    options = evening.send("Ana", "configure", options={"cards": "real"})["options"]
    assert (options["cards"], options["trail"], options["caves"]) == ("real", 30, [4])
    assert evening.send("Ana", "configure", options={"trail": None})["options"]["trail"] == 48
    with pytest.raises(Illegal, match=r"^Space 4 is not on a trail of 1 to 3"):
        evening.send("Ana", "configure", options={"trail": 3})
    assert evening.send("Ana", "start")["prompts"][0]["key"] == "tr.which-card"
    with pytest.raises(Stale):
        evening.send("Ana", "configure", options={"cards": "app"})
    assert evening.verifies()


def test_a_pack_is_named_in_the_lobby_and_outlives_other_changes():
    evening = Evening("soul-rangers", start=False, pack=PACK)
    built_in = Evening("soul-rangers", start=False).view()["pack"]
    assert evening.send("Ana", "configure", options={"seconds": 600})["pack"] == "Ours"
    assert evening.send("Ana", "configure", options={"pack": None})["pack"] == built_in
