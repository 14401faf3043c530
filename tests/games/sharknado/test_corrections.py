"""Putting the record right, at any moment, with nothing played twice."""

import pytest

from referee.games.sharknado.grid import Grid
from referee.games.sharknado.rounds import Round
from tests.games.sharknado.scenes import Storm, at, dial, figure

RIVALS = figure("b", "s2", points=75), figure("c", "s2")
ANN, BEN = figure("ann", square=(3, 3)), figure("ben", "s2", square=(4, 4))


def test_a_ko_can_be_taken_back_or_blamed_on_the_storm_with_a_note():
    scene = Storm(figure("a"), *RIVALS).begin().do("record", figure="b", what="ko")
    scene.correct("figure.b", {"fate": "storm"}, note="It was the shark")
    assert scene.points == {"s1": 0, "s2": -75}
    assert scene.feed()[0][0] == "Player 1 corrects the record: It was the shark"
    scene.correct("figure.b", {"fate": "stands", "tokens": 2})
    assert (scene.points, scene.of("b").ko, scene.of("b").tokens) == ({"s1": 0, "s2": 0}, None, 2)


def test_a_forgotten_figure_can_join():
    scene = Storm(ANN, BEN).begin().correct("join", {"seat": "s2", "name": "{Pog}", "points": 5})
    joined = scene.view()["state"]["figures"][-1]
    assert (joined["name"], joined["seat"], joined["points"]) == ("{Pog}", "s2", 5)


def test_the_turn_can_be_put_right_in_the_middle_of_a_bite():
    scene = Storm(figure("a", sharks=1), *RIVALS, now=at("bites")).begin().correct("turn", "s2")
    assert (scene.key, scene.turn, scene.view()["state"]["blow"]) == ("sn.ask.turn", "s2", None)


def test_a_turn_given_back_keeps_its_tokens_and_actions_and_rolls_no_more_funnel_damage():
    near = figure("a", zone="adjacent", dial=dial()), figure("b", "s2", zone="adjacent")
    scene = Storm(*near).begin(funnel_damage=[5, 5]).do("action", figure="a").say("end")
    scene.correct("turn", "s1")
    assert (scene.key, scene.turn, scene[Round].actions) == ("sn.ask.turn", "s1", 1)
    assert (scene.say("end").key, scene.turn) == ("sn.ask.turn", "s2")
    assert (scene.of("a").damage, scene.of("a").tokens, scene.of("b").damage) == (1, 1, 1)


@pytest.mark.parametrize("whose", ["s2", "storm", "next-round"])
def test_a_turn_that_is_passed_over_clears(whose):
    scene = Storm(figure("a", tokens=2), *RIVALS).begin()
    assert scene.correct("turn", whose).of("a").tokens == 0


def test_saying_that_it_is_the_storms_turn_when_it_is_changes_nothing():
    scene = Storm(ANN, BEN, now=at("funnel")).begin()
    asked = scene.asked().id
    assert scene.correct("turn", "storm").asked().id == asked


def test_the_storm_goes_on_from_where_it_was_after_a_turn_is_given_back():
    scene = Storm(ANN, BEN, now=at("funnel")).begin(funnel=[6], shark=[5, 1]).say("e")
    assert scene.correct("turn", "s2").say("end").key == "sn.ask.land"
    assert scene[Grid].funnel == (10, 10)


def test_a_bite_cut_short_by_a_turn_given_back_is_still_made():
    scene = Storm(figure("a", sharks=1), *RIVALS, now=at("bites")).begin(bite=[3, 4] * 2)
    assert scene.correct("turn", "s2").say("end").bite("1").say().of("a").damage == 1


def test_a_storm_played_by_hand_can_be_passed_over():
    scene = Storm(figure("a", sharks=2), *RIVALS, now=at("bites")).begin()
    assert (scene.correct("turn", "next-round").turn, scene[Round].number) == ("s1", 3)


def test_a_new_mover_moves_the_distance_already_rolled():
    scene = Storm(ANN, BEN, now=at("funnel")).begin(funnel=[6, 1])
    assert scene.correct("mover", "s2").say("e", "s2")[Grid].funnel == (10, 10)
