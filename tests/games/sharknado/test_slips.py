"""What people record late, or get wrong and put right."""

import pytest

from referee.engine.decide.feeding import fact_named
from referee.engine.names import formatter_of
from referee.games.sharknado import GAME
from referee.games.sharknado.rounds import Round
from referee.rules.chance import Rolled
from tests.games.sharknado.scenes import Storm, at, dial, figure
from tests.support.mends import answered

THREE = figure("a"), figure("b", "s2"), figure("c", "s3", points=75), figure("d", "s3")
RIVAL = figure("rival", "s2")


@pytest.mark.parametrize(("recorder", "scorer"), [("s1", "s1"), ("s3", "s1"), ("s2", "s2")])
def test_a_ko_just_after_end_turn_is_the_last_players_unless_the_next_one_taps_it(recorder, scorer):
    scene = Storm(*THREE).begin().say("end")
    assert scene.prompt(recorder, "sn.ask.record")["causes"]["s3"] == scorer
    points = scene.do("record", recorder, figure="c", what="ko").points
    assert points == {"s1": 0, "s2": 0, "s3": 0, scorer: 75}


def test_once_the_next_player_has_acted_a_ko_is_theirs():
    scene = Storm(*THREE).begin().say("end").do("action", "s2", figure="b")
    assert scene.do("record", "s3", figure="c", what="ko").points["s2"] == 75


def test_a_ko_just_after_the_last_turn_is_not_the_storms():
    scene = Storm(figure("a", points=60), figure("z"), RIVAL, dice="real").begin().say().say()
    assert scene.do("record", figure="a", what="ko").points == {"s1": 0, "s2": 60}


def test_a_ko_just_after_end_turn_is_not_the_funnels_whose_dice_are_yet_to_roll():
    scene = Storm(figure("a"), figure("b", "s2", zone="inside"), RIVAL, dice="real")
    scene.begin().say("end")
    assert scene.do("record", figure="b", what="ko").points == {"s1": 100, "s2": 0}


def test_taking_back_a_ko_brings_the_figure_back_as_it_was():
    was = figure("b", "s2", tokens=2, sharks=3, holding=True, damage=1)
    scene = Storm(figure("a"), was, RIVAL).begin().do("record", figure="b", what="ko")
    scene.correct("figure.b", {"fate": "storm"})
    assert scene.correct("figure.b", {"fate": "stands"}).of("b") == was


def test_on_a_map_it_takes_back_the_shark_that_it_dropped():
    others = figure("a", square=(0, 0)), figure("c", "s2", square=(1, 1))
    scene = Storm(*others, figure("b", "s2", square=(3, 3), holding=True)).begin()
    scene.do("record", figure="b", what="ko").correct("figure.b", {"fate": "stands"})
    assert (scene.of("b").holding, scene.sharks) == (True, [])


def test_a_zone_put_right_at_the_start_of_a_turn_gets_its_funnel_roll_once():
    scene = Storm(figure("a", dial=dial()), RIVAL).begin(funnel_damage=[2, 6])
    assert scene.do("zone", figure="a", zone="inside").key == "storm.roll-damage"
    assert (scene.say().of("a").damage, scene.of("a").tokens) == (1, 1)
    scene.do("zone", figure="a", zone="clear").do("zone", figure="a", zone="inside")
    assert scene.key == "sn.ask.turn"


def test_a_figure_that_rolled_as_adjacent_but_was_inside_rolls_its_second_die():
    scene = Storm(figure("a", zone="adjacent", dial=dial()), RIVAL).begin(funnel_damage=[2, 5])
    assert scene.correct("figure.a", {"zone": "inside"}).say().of("a").damage == 1
    assert [each.faces for each in scene.events(Rolled)] == [(5,)]


def test_a_move_into_the_funnel_gets_no_roll():
    scene = Storm(figure("a"), figure("z"), RIVAL).begin().do("zone", figure="a", zone="inside")
    scene.say(seat="s1", key="sn.ask.just-moved").do("zone", figure="z", zone="inside")
    assert (scene.key, scene.events(Rolled)) == ("sn.ask.turn", [])


def test_a_figure_corrected_to_inside_loses_only_the_shark_that_it_should_not_have_had():
    scene = Storm(figure("a", sharks=1), RIVAL, now=at("sharks")).begin(shark=[5, 5])
    scene.do("zone", figure="a", zone="inside")
    assert scene.prompt()["default"] == {"a": 1, "rival": 1}
    assert scene.prompt()["text"].startswith("Place 1 new shark.")


def test_it_does_so_even_once_the_next_round_has_begun():
    still = figure("a", stirred=False), figure("b", "s2", stirred=False)
    scene = Storm(*still, now=at("sharks", 1)).begin(shark=[1, 5]).say()
    assert scene[Round].number == 2
    assert scene.correct("figure.b", {"zone": "inside"}).of("b").sharks == 0


@pytest.mark.parametrize("dice", ["app", "real"])
def test_a_figure_that_has_only_just_moved_to_the_funnel_keeps_its_shark(dice):
    now = Round(2, "between", new_sharks={"a": None, "rival": None})
    scene = Storm(figure("a", sharks=1), figure("rival", "s2", sharks=1), now=now, dice=dice)
    scene.begin().do("zone", figure="a", zone="adjacent").say(seat="s1", key="sn.ask.just-moved")
    scene.do("zone", figure="rival", zone="inside")
    assert (scene.of("a").sharks, scene.of("rival").sharks) == (1, 1)


def test_a_figure_that_a_bite_knocks_to_the_funnel_keeps_its_other_bites():
    scene = Storm(figure("a", sharks=1), RIVAL, now=at("sharks")).begin(shark=[5, 1]).say()
    assert len(scene.do("zone", figure="a", zone="adjacent").bites) == 2


def test_on_a_map_that_shark_leaves_its_square():
    ann, ben = figure("ann", square=(0, 0)), figure("ben", "s2", square=(15, 23))
    scene = Storm(ann, ben, now=at("sharks")).begin(shark=[5, 1]).say("A2")
    assert scene.correct("figure.ann", {"x": 7, "y": 11}).sharks == []


def test_round_one_asks_first_and_only_about_figures_with_sharks():
    still = figure("a", stirred=False), figure("b", "s2", stirred=False)
    scene = Storm(*still, now=at("sharks", 1)).begin(shark=[1, 5], bite=[3, 4])
    assert [each["name"] for each in scene.prompt()["fields"]] == ["b.stirred", "a", "b"]
    assert scene.say({"a": 1, "a.stirred": "yes"}).bites[0]["figure"] == "a"


@pytest.mark.parametrize(
    ("fact", "value", "told"),
    [
        ("figure.ann", {"x": 2, "y": 9}, ["A1", "C10"]),
        ("funnel", {"x": 0, "y": 4}, ["G11", "A5"]),
        ("shark", {"x": 15, "y": 0}, ["P1"]),
    ],
)
def test_a_correction_names_squares_as_the_map_does(fact, value, told):
    ann, ben = figure("ann", square=(0, 0)), figure("ben", "s2", square=(15, 23))
    scene = Storm(ann, ben).begin()
    found = next(each for each in GAME.facts(scene.table.play.state) if each.id == fact)
    question = found.question
    change = question.changed(found.label, question.default(), question.accept(value))
    text = formatter_of(scene.table)(change)
    assert [square for square in told if square in text] == told
    assert "Column" not in text


def counted(sharks, **options):
    """The mover has said how many sharks are beside each figure. Gives that entry too."""
    beside = figure("a", sharks=1)
    scene = Storm(beside, RIVAL, now=at("counting"), **options).begin(bite=[5, 6])
    return scene, answered(scene, sharks)


def rolled(scene):
    standing = (scene.entries[seq - 1] for seq in scene.table.standing_play(0))
    return [r.event.faces for e in standing for r in e.records if isinstance(r.event, Rolled)]


def test_amending_a_report_to_the_same_value_gives_no_fresh_bite():
    scene, count = counted({"a": 1}, dice="real")
    before = rolled(scene.bite("roll").say())
    scene.amend(count, {"a": 1})
    assert (scene.table.status, scene.key, rolled(scene)) == ("playing", "sn.ask.bites", before)


@pytest.mark.parametrize("meant", [{"a": 0}, {"a": 0, "rival": 1}])
def test_bites_that_the_app_has_rolled_do_not_vanish_or_move_without_a_vote(meant):
    scene, count = counted({"a": 1})
    assert rolled(scene)
    scene.amend(count, meant)
    assert scene.table.status == "disputed"
    assert scene.view()["dispute"]["proposal"].startswith("a: 0")


def test_giving_the_turn_away_from_a_bite_that_was_rolled_needs_a_vote():
    scene, _ = counted({"a": 1})
    turn = fact_named("turn", scene.table, frozenset())
    scene.send(lambda writer: writer.correction(scene.table, turn, "s2", "s1"), "s1")
    assert scene.table.dispute.about == "correction"


def test_a_ko_that_ended_the_game_can_be_taken_back():
    scene = Storm(figure("a"), RIVAL).begin().do("record", figure="rival", what="ko")
    assert scene.correct("points.s2", 40).winners == ("s1",)
    scene.correct("figure.rival", {"fate": "stands"})
    assert (scene.table.status, scene.points["s1"]) == ("playing", 0)
