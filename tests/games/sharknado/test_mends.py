"""After a die is mended, each later record is still about its own figure, square or shark."""

import pytest

from referee.engine.table_events import SatOut
from referee.games.sharknado.grid import Grid
from referee.rules import Illegal
from referee.testing.meddling import rewind
from tests.games.sharknado.scenes import Storm, at, dial, figure
from tests.support.mends import amended, answered

NO_SHARKS = {"a": [1], "b": [1], "z": [1]}


def mended(scene, entry, dice):
    return amended(scene, entry, dice).follow()


@pytest.fixture
def by_the_funnel():
    """A 2 spares the first figure, and a 5 takes its last click."""
    first = figure("a", dial=dial(clicks=1), square=(5, 10))
    second = figure("b", points=150, dial=dial(), square=(1, 20))
    scene = Storm(first, second, figure("z", "s2", dial=dial(), square=(3, 3)), dice="real").begin()
    return scene, answered(scene, {"a": [2]})


def test_a_move_of_a_figure_that_has_since_fallen_moves_no_other(by_the_funnel):
    scene, die = by_the_funnel
    mended(scene.do("move", figure="a", x=3, y=12), die, {"a": [5]})
    assert (bool(scene.of("a").ko), scene.of("b").square) == (True, (1, 20))


def test_its_ko_fells_no_other(by_the_funnel):
    scene, die = by_the_funnel
    mended(scene.do("record", figure="a", what="ko", by="storm"), die, {"a": [5]})
    assert (bool(scene.of("b").ko), scene.points) == (False, {"s1": -100, "s2": 0})


@pytest.mark.parametrize("deed", ["add", "destroy"])
def test_a_shark_on_a_square_owes_nothing_to_the_first_figure(by_the_funnel, deed):
    scene, die = by_the_funnel
    scene.do("shark", do="add", x=12, y=2)
    if deed == "destroy":
        scene.do("shark", do="destroy", x=12, y=2)
    scene.do("shark", do="add", x=14, y=2)
    assert mended(scene, die, {"a": [5]}).sharks == [(12, 2)] * (deed == "add") + [(14, 2)]


def test_an_attack_waits_for_a_question_that_the_mend_has_raised():
    own = figure("a", square=(5, 10)), figure("b", square=(1, 20))
    rivals = figure("z", "s2", square=(3, 3)), figure("y", "s2", square=(13, 3))
    scene = Storm(*own, *rivals, dice="real").begin()
    die = answered(scene, {"a": [2]})
    mended(scene.do("attack", figure="b", target="z", result="ko"), die, {"a": [5]})
    assert scene.key == "sn.ask.fates"
    assert scene.say().points == {"s1": 100, "s2": 0}


def test_a_bite_whose_storm_has_passed_is_not_held_for_the_next():
    figures = figure("a", square=(1, 20)), figure("b", square=(5, 20))
    scene = Storm(*figures, figure("z", "s2", square=(3, 3)), now=at("sharks"), dice="real").begin()
    dice = answered(scene, NO_SHARKS | {"a": [5]})
    assert mended(scene.say().bite("ko"), dice, NO_SHARKS).table.held == ()


def test_a_bite_on_a_map_stays_with_its_shark_when_an_earlier_one_never_came():
    own = figure("a", square=(1, 20)), figure("b", square=(5, 20))
    scene = Storm(*own, figure("z", "s2", square=(3, 3)), now=at("sharks"), dice="real").begin()
    dice = answered(scene, {"a": [5], "b": [5], "z": [5]})
    mended(scene.say().bite("ko", row=2), dice, {"a": [5], "b": [1], "z": [5]})
    assert [(row["figure"], row["verdict"]) for row in scene.bites] == [("a", None), ("z", "ko")]


def test_records_follow_a_figure_that_joined_after_one_that_is_taken_back():
    scene = Storm(figure("a"), figure("z", "s2")).begin()
    oops = len(scene.entries) + 1
    for name, points in (("Oops", 10), ("Ox", 200), ("Yak", 150)):
        scene.correct("join", {"seat": "s1", "name": name, "points": points})
    scene.correct("figure.s1-3", {"points": 210}).do("record", figure="s1-3", what="ko", by="s2")
    rewind(scene, oops, "one-move")
    assert [(each.points, bool(each.ko)) for each in map(scene.of, ["s1-2", "s1-3"])] == [
        (210, True),
        (150, False),
    ]
    assert scene.points["s2"] == 210


def test_a_rivals_attack_on_it_is_dropped_only_by_a_vote(by_the_funnel):
    scene, die = by_the_funnel
    scene.say("end").do("attack", "s2", figure="z", target="a", result="ko").amend(die, {"a": [5]})
    assert scene.table.dispute
    scene.agree()
    assert (bool(scene.of("b").ko), scene.points["s2"]) == (False, 0)


@pytest.mark.parametrize(("before", "after"), [({"b": [5]}, "ab"), ({"a": [5], "b": [5]}, "b")])
def test_a_bite_that_was_marked_stays_with_its_figure(before, after):
    figures = figure("a"), figure("b"), figure("z", "s2")
    scene = Storm(*figures, now=at("sharks"), dice="real", tracking="light").begin()
    dice = answered(scene, NO_SHARKS | before)
    marked = scene.say().bites[0]["figure"]
    mended(scene.bite("ko"), dice, NO_SHARKS | {each: [5] for each in after})
    if scene.key == "sn.ask.count":
        scene.say()
    assert [row["figure"] for row in scene.bites] == [*after]
    fallen = [row["figure"] for row in scene.bites if row["verdict"] == "ko"]
    assert fallen == [each for each in after if each == marked]


def test_a_shark_that_was_corrected_away_does_not_come_back_once_it_never_landed():
    figures = figure("a", square=(1, 20)), figure("b", square=(5, 20))
    scene = Storm(*figures, figure("z", "s2", square=(3, 3)), now=at("sharks"), dice="real").begin()
    dice = answered(scene, NO_SHARKS | {"a": [5]})
    ((x, y),) = scene.say().sharks
    assert not mended(scene.correct("shark", {"x": x, "y": y}).follow(), dice, NO_SHARKS).sharks


def test_a_corrected_square_stays_whole_though_it_shared_a_row_with_the_old_one():
    figures = figure("a", square=(1, 1)), figure("z", "s2", square=(3, 3))
    scene = Storm(*figures, now=at("funnel"), dice="real").begin()
    die = answered(scene, [2])
    x, y = scene.say("n")[Grid].funnel
    mended(scene.correct("funnel", {"x": x + 1, "y": y}), die, [5]).say("n")
    assert scene[Grid].funnel == (x + 1, y)


def test_a_ko_is_not_taken_back_onto_the_square_of_a_player_who_sits_out():
    own = figure("a", square=(1, 1)), figure("b", square=(1, 20))
    others = figure("z", "s2", square=(3, 3)), figure("y", "s3", square=(12, 3))
    scene = Storm(*own, *others).begin().do("record", figure="b", what="ko", by="s2")
    scene.do("move", figure="y", x=1, y=20).send(SatOut("s3"), "s3")
    with pytest.raises(Illegal) as refused:
        scene.correct("figure.b", {"fate": "stands"})
    assert refused.value.code == "square-not-empty"


def test_a_latecomer_is_not_set_up_on_a_shark_that_fights():
    figures = figure("a", square=(1, 1)), figure("z", "s2", square=(3, 3))
    first_free = (0, 12)
    scene = Storm(*figures, grid={"blocking": frozenset()}, sharks=[first_free], solo=True).begin()
    scene.sit("Cy")
    assert scene.of("s3-1").square not in (None, first_free)
