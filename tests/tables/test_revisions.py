"""Changing the past: what is run again, what is told, and when the table has a say."""

import pytest

from referee.core.refusals import Illegal, Stale
from referee.engine.decide import revision
from referee.integrations.webhooks.messages import messages
from referee.log.audit import audit
from referee.registry import GAMES
from referee.tables.reading.review import review
from referee.views.recap import recap
from tests.audit.logs import caught, parsed, rechained
from tests.support.evening import Evening

THREE = (["Ana"], ["Ben"], ["Cy"])
REAL = {"cards": "real", "caves": []}


def spaces(view):
    return [hiker["space"] for hiker in view["state"]["hikers"]]


def stakes(evening):
    return review(evening.loaded, frozenset(), evening.view()["dispute"]["seq"])["stakes"]


def a_round():
    """Ana has a hiker on 3, Ben one on 4 and Cy one on 10. Gives Ana's entry too."""
    evening = Evening(phones=THREE, **REAL)
    first = evening.say("Ana", "move-3")["seq"]
    evening.say("Ben", "move-4")
    evening.say("Cy", "move-10")
    return evening, first


def test_a_wrong_card_two_turns_ago_is_mended_at_once_and_only_what_differs_is_told():
    evening, first = a_round()
    view = evening.send("Ana", "amend", seq=first, value="move-7")
    assert (view["status"], view["waiting_for"]) == ("playing", ["s1"])
    assert spaces(view) == [7, 0, 4, 0, 10, 0]
    assert evening.lines() == [
        "Ana meant: Move 7.",
        "Ana's hiker at space 3. Place: from space 3 to space 7.",
    ]
    standing = [each for each in evening.history() if each["play"] and not each["undone"]]
    assert [(each["by"], each["replaces"], each["again"]) for each in standing] == [
        ("s1", first, True),
        ("s2", first + 1, True),
        ("s3", first + 2, True),
    ]
    evening.restart()
    assert (evening.view() == view, evening.verifies()) == (True, True)


def test_a_move_that_was_run_again_can_be_mended_in_its_turn():
    evening, first = a_round()
    last = evening.send("Ana", "amend", seq=first, value="move-7")["seq"]
    view = evening.send("Ben", "amend", seq=last - 1, value="move-1")
    assert (spaces(view), evening.verifies()) == ([7, 0, 1, 0, 10, 0], True)


def test_later_moves_wait_for_a_question_that_is_new_and_then_follow_by_themselves():
    evening, first = a_round()
    assert evening.send("Ana", "amend", seq=first, value="split-8")["status"] == "disputed"
    assert (stakes(evening)["moves"], stakes(evening)["held"]) == (2, 2)
    evening.say("Ben", "rewind")
    assert evening.say("Cy", "rewind")["waiting_for"] == ["s1"]
    assert evening.lines()[-1].startswith("Leave the board as it is: 2 later moves are kept")
    evening.restart()
    view = evening.say("Ana", "red-1:6 red-2:2")
    assert (spaces(view), view["waiting_for"]) == ([6, 2, 4, 0, 10, 0], ["s1"])
    assert evening.verifies()


def test_an_answer_that_is_no_longer_asked_for_is_passed_over():
    evening = Evening(**REAL)
    first = evening.say("Ana", "split-8")["seq"]
    evening.say("Ana", "red-1:6 red-2:2")
    evening.say("Ben", "move-4")
    view = evening.send("Ana", "amend", seq=first, value="move-7")
    assert (view["status"], spaces(view)) == ("playing", [7, 0, 4, 0])


def test_a_recount_outlives_the_amendment_of_an_earlier_card():
    evening = Evening(**REAL)
    first = evening.say("Ana", "move-3")["seq"]
    evening.send("Ben", "correct", fact="mountain", value={"trail": 30})
    view = evening.send("Ana", "amend", seq=first, value="move-7")
    assert (view["status"], view["state"]["trail"], spaces(view)[0]) == ("playing", 30, 7)


def test_a_field_that_a_correction_left_alone_follows_the_amendment():
    evening = Evening(**REAL)
    first = evening.say("Ana", "move-3")["seq"]
    evening.send("Ben", "correct", fact="hiker.red-1", value={"pose": "down"})
    hiker = evening.send("Ana", "amend", seq=first, value="move-7")["state"]["hikers"][0]
    assert (hiker["space"], hiker["down"]) == (7, True)


def test_a_dispute_can_take_back_one_move_and_keep_what_followed():
    evening, first = a_round()
    assert evening.send("Cy", "dispute", seq=first, alone=True)["dispute"]["about"] == "one-move"
    for who in evening.holders:
        evening.say(who, "rewind")
    assert (spaces(evening.say("Ana", "move-1")), evening.verifies()) == ([1, 0, 4, 0, 10, 0], True)


def test_a_refused_amendment_is_not_given_by_a_later_rewind():
    evening, first = a_round()
    evening.send("Ana", "amend", seq=first, value="split-8")
    evening.say("Ben", "stand")
    evening.send("Ben", "dispute", seq=first)
    *_, view = (evening.say(who, "rewind") for who in evening.holders)
    assert (sum(spaces(view)), evening.prompts("Ana")[0]["key"]) == (0, "tr.which-card")


def test_a_move_too_long_ago_is_refused_and_nothing_is_written(monkeypatch):
    evening, first = a_round()
    monkeypatch.setattr(revision, "MOST_RUN_AGAIN", 2)
    with pytest.raises(Illegal, match="more than 2 moves ago"):
        evening.send("Ana", "amend", seq=first, value="move-7")
    with pytest.raises(Illegal, match="more than 2 moves ago"):
        evening.send("Ana", "dispute", seq=first, alone=True)
    assert evening.view()["seq"] == first + 2


def climb_to_the_top(evening, who, colour):
    for number in (1, 2):
        view = evening.send(who, "correct", fact=f"hiker.{colour}-{number}", value={"space": 49})
    return view


def test_a_correction_that_wins_needs_a_vote():
    evening = Evening()
    assert climb_to_the_top(evening, "Ana", "red")["status"] == "disputed"
    assert stakes(evening)["results"] == ["It would decide the game."]
    assert spaces(evening.say("Ben", "stand"))[:2] == [49, 0]
    climb_to_the_top(evening, "Ana", "red")
    assert (evening.say("Ben", "rewind")["winners"], evening.verifies()) == (["s1"], True)


def test_a_won_game_can_be_corrected_and_goes_on_if_the_winner_was_not_home():
    evening = Evening()
    climb_to_the_top(evening, "Ana", "red")
    evening.say("Ben", "rewind")
    view = evening.send("Ben", "correct", fact="hiker.yellow-1", value={"space": 9})
    assert (view["status"], view["winners"], spaces(view)[2]) == ("over", ["s1"], 9)
    assert "game.over" not in [each.type for each in messages(evening.loaded.table)]
    evening.send("Ben", "correct", fact="hiker.red-2", value={"space": 47})
    assert stakes(evening)["results"] == ["The win would be taken from Ana."]
    view = evening.say("Ana", "rewind")
    assert (view["status"], view["winners"], len(view["waiting_for"])) == ("playing", [], 1)
    assert evening.verifies()


def test_giving_oneself_the_turn_after_the_apps_card_needs_a_vote():
    evening = Evening(caves=[])
    evening.send("Ana", "correct", fact="hiker.red-1", value={"space": 20})
    evening.send("Ana", "correct", fact="hiker.red-2", value={"space": 10})
    evening.send("Ana", "correct", fact="hiker.yellow-1", value={"space": 30})
    evening.send("Ana", "correct", fact="hiker.yellow-2", value={"space": 40})
    assert evening.say("Ana")["prompts"][0]["key"] != "tr.draw"
    assert evening.send("Ana", "correct", fact="turn", value="s1")["status"] == "disputed"
    assert stakes(evening)["results"] == ["What the app showed for Ana would be set aside."]


def test_a_listener_hears_no_move_twice_but_is_told_whose_turn_it_is():
    evening, first = a_round()
    before = evening.view()["seq"]
    after = evening.send("Ana", "amend", seq=first, value="move-7")["seq"]
    told = [m for seq in range(before + 2, after + 1) for m in messages(evening.loaded.at(seq))]
    assert [(each.type, each.data["seat"]) for each in told] == [
        ("turn.started", seat) for seat in ("s2", "s3", "s1")
    ]


@pytest.mark.parametrize("forgery", ["dropped", "another author"])
def test_a_log_that_does_not_run_a_later_move_again_as_it_was_is_caught(forgery):
    evening, first = a_round()
    last = evening.send("Ana", "amend", seq=first, value="move-7")["seq"]
    evening.send("Ana", "close")
    lines = parsed(evening.export())
    if forgery == "dropped":
        del lines[last - 1]
        lines[-1]["seq"] = last
    else:
        lines[last - 1]["by"] = "s1"
    assert caught(rechained(lines)).seq == last


def test_the_recap_points_to_the_disputed_move_and_not_to_the_dispute():
    evening, first = a_round()
    raised = evening.send("Cy", "dispute", seq=first)["seq"]
    evening.say("Ana", "stand")
    (incident,) = recap(evening.loaded.table, evening.loaded.entries())["incidents"]
    assert (incident["seq"], incident["about"], incident["played_turn"]) == (raised, first, 1)


def test_an_undo_that_the_view_does_not_offer_is_refused():
    evening, first = a_round()
    with pytest.raises(Stale, match="dispute it"):
        evening.send("Ana", "undo", seq=first)
    assert audit(evening.export(), GAMES).table.seq == first + 2
