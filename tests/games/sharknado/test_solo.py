"""The single-player rules."""

import pytest

from referee.games.sharknado import GAME
from referee.games.sharknado.events import Noted
from referee.games.sharknado.grid import Grid
from referee.games.sharknado.rounds import Round
from referee.games.sharknado.solo import Bystanders
from referee.testing import Scene
from referee.views.recap import recap
from tests.games.sharknado.scenes import Storm, dial, figure

HERO = figure("hero", square=(0, 0), dial=dial())


def test_there_is_one_action_for_each_100_points():
    assert Scene(GAME, 1, solo=True, points=350).view()["options"]["actions"] == 3


def test_six_bystanders_stand_two_to_four_squares_from_the_funnel():
    scene = Scene(GAME, 1, solo=True, tracking="map")
    assert len(set(scene[Bystanders].squares)) == 6
    assert {scene[Grid].from_funnel(each) for each in scene[Bystanders].squares} <= {2, 3, 4}


def test_the_wind_is_three_dice_within_5_two_to_10_and_one_beyond_and_each_1_hurts():
    spread = [figure(f"at-{n}", square=(6, 13 + n), dial=dial()) for n in (5, 6, 10, 11)]
    scene = Storm(*spread, solo=True, dice="real", grid={"height": 30}).begin()
    assert [each.get("dice") for each in scene.prompt()["fields"]] == [3, 2, 2, 1, None]
    scene.say({"at-5": [1, 6, 1], "at-11": [1], "rest": "nothing"})
    assert [scene.of(each.id).damage for each in spread] == [2, 0, 0, 1]


def test_the_funnel_stays_put_and_sharks_fly_at_any_distance_but_cannot_land_in_it():
    close = figure("close", square=(5, 11))
    scene = Storm(close, solo=True, now=Round(2, "between", player="s1")).begin(shark=[5])
    assert sorted(scene.options()) == ["E11", "E12", "E13", "F11", "F13"]
    assert scene[Grid].funnel == (6, 10)


def test_a_shark_cannot_land_on_a_bystander():
    scene = Storm(HERO, solo=True, now=Round(2, "between", player="s1"))
    scene.parts.append(Bystanders(1, ((1, 1),)))
    assert sorted(scene.begin(shark=[5]).options()) == ["A2", "B1"]


@pytest.mark.parametrize(("faces", "left"), [([1, 2], []), ([1, 1], [(1, 1)])])
def test_a_shark_has_one_life_and_defense_13(faces, left):
    scene = Storm(HERO, solo=True, sharks=[(1, 1)]).begin(wind=[2, 2], attack=faces)
    assert scene.do("fight", x=1, y=1, result="roll").sharks == left


def test_only_an_adjacent_figure_can_rescue_and_it_costs_an_action():
    scene = Storm(HERO, solo=True).begin(wind=[2, 2])
    scene.given(Bystanders(2, ((1, 1), (2, 2))))
    assert scene.options(key="sn.ask.rescue") == ["hero B2"]
    scene.say(key="sn.ask.rescue")
    assert (scene[Bystanders].stranded, scene.of("hero").tokens) == (1, 1)


def notes(scene):
    return [each.news for each in scene.events(Noted)]


def test_several_people_play_it_together_and_all_win():
    scene = Storm(figure("a", zone="near"), figure("b", "s2", zone="near"), solo=True)
    scene.parts.append(Bystanders(2))
    scene.begin(wind=[2] * 6)
    assert scene.options(key="sn.ask.rescue") == ["a"]
    scene.say(key="sn.ask.rescue").say("end").say(key="sn.ask.rescue")
    assert (scene.winners, notes(scene)) == (("s1", "s2"), [])


def test_damage_is_never_put_down_to_a_team_mate():
    scene = Storm(figure("a", zone="far"), figure("b", "s2", zone="far"), solo=True)
    scene.begin(wind=[2, 2]).say("end")
    for recorder in ("s1", "s2"):
        assert scene.do("record", recorder, figure="a").of("a").hurt_by is None
    assert scene.do("record", "s2", figure="a", what="ko").of("a").ko == "other"


@pytest.mark.parametrize(
    ("shark", "to", "noted"),
    [
        ((9, 0), (8, 0), []),
        ((15, 23), (6, 10), ["in-the-funnel"]),
        ((1, 1), (0, 5), ["had-to-break-away"]),
        ((2, 0), (1, 0), []),
        ((5, 5), (8, 8), ["passed-a-shark"]),
    ],
)
def test_a_move_that_the_rules_would_stop_is_noted(shark, to, noted):
    scene = Storm(HERO, solo=True, sharks=[shark]).begin(wind=[2, 2])
    assert notes(scene.do("move", x=to[0], y=to[1])) == noted


@pytest.mark.parametrize(("face", "tokens"), [(3, 1), (4, 0)])
def test_failing_to_break_away_uses_the_action(face, tokens):
    scene = Storm(HERO, solo=True, sharks=[(1, 1)]).begin(wind=[2, 2], break_away=[face])
    assert scene.do("break-away").of("hero").tokens == tokens


def test_a_rescue_from_too_far_away_counts_and_is_noted():
    scene = Storm(HERO, solo=True).begin(wind=[2, 2]).given(Bystanders(2, ((4, 9), (4, 8))))
    assert notes(scene.say(key="sn.ask.far-rescue")) == ["rescued-from-afar"]
    scene = Storm(figure("a", zone="far"), solo=True).begin(wind=[2])
    assert notes(scene.say(key="sn.ask.rescue")) == ["rescued-from-afar"]


def test_the_recap_counts_bystanders_and_not_victory_points():
    scene = Scene(GAME, 1, solo=True).say(key="sn.ask.rescue")
    told = recap(scene.table, scene.entries)
    assert (told["unit"], told["race"][-1]["progress"]) == ("Bystanders rescued", {"s1": 1})
    rivals = Scene(GAME)
    assert recap(rivals.table, rivals.entries)["unit"] == "Victory points"
