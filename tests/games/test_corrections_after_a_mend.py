"""A correction still means what its player meant, once an earlier answer has been mended."""

import pytest

from referee.games.score_pad import GAME as SCORE_PAD
from referee.games.score_pad.pad import Pad
from referee.games.tornado_rex.mountain import Mountain
from referee.testing import Scene
from referee.testing.meddling import rewind
from tests.games.sharknado_mountain.scenes import Crossing
from tests.games.soul_rangers.sewer import Sewer
from tests.games.tornado_rex.scenes import Climb
from tests.support.mends import amended, answered


@pytest.mark.parametrize(("taken_out", "left"), [(0, [25, 300]), (1, [1, 300]), (2, [1, 25])])
def test_a_round_of_the_pad_keeps_its_correction_and_no_other_gets_it(taken_out, left):
    scene = Scene(SCORE_PAD)
    rounds = [answered(scene, {"s1": points}, "s1", "sp.round") for points in (1, 20, 300)]
    rewind(scene.correct("round.2", {"s1": 25}), rounds[taken_out].seq, "one-move")
    assert [each["s1"] for each in scene[Pad].rounds] == left


def test_a_round_that_is_amended_keeps_the_correction_of_another_players_points():
    scene = Scene(SCORE_PAD)
    entry = answered(scene, {"s1": 20, "s2": 20}, "s1", "sp.round")
    amended(scene.correct("round.1", {"s2": 25}), entry, {"s1": 21, "s2": 20})
    assert scene[Pad].rounds == ({"s1": 21, "s2": 25},)


@pytest.mark.parametrize(
    ("fact", "value"), [("catch-up", {"red-1": 16}), ("hiker.red-1", {"space": 16})]
)
def test_a_hiker_that_was_put_on_a_space_takes_no_pose_from_where_it_was(fact, value):
    scene = Climb((10, 49), (20, 0))
    card = answered(scene, "move-3")
    red = amended(scene.correct(fact, value), card, "move-4").say("red-1:14c")[Mountain].hikers[0]
    assert (red.space, red.cave) == (16, False)


def test_a_shark_that_was_taken_off_the_mountain_does_not_come_back():
    scene = Crossing((10, 0), (40, 0), storm=True, dice="real").draws("move-1").say()
    scene.draws("move-1").say().say({"s1": [6, 6], "s2": [1, 1]}).say([1]).say()
    dice = answered(scene, {"red-1": [5], "yellow-1": [1]})
    assert scene.say("12").sharks == [12]
    assert amended(scene.correct("shark", 12), dice, {"red-1": [1], "yellow-1": [1]}).sharks == []


def test_a_keystone_that_was_put_back_is_not_put_back_twice():
    scene = Sewer()
    scene.rid_of("s2", "red")
    landing = answered(scene.say(), "shed:red")
    scene.correct("keystone", {"colour": "red", "from": "board", "to": "slab:s1"})
    assert amended(scene, landing, "nothing").slab("s1").count("red") == 1


def test_a_weapon_that_was_added_is_not_added_twice():
    scene = Sewer(cards="real").say()
    landing = answered(scene, "nothing")
    amended(scene.correct("weapons.s1", "add-7"), landing, "shed:red")
    assert scene.say("7").ranks("s1") == [7]
