"""Light tracking: only the storm, by the printed rules, with either kind of dice."""

import pytest

from referee.engine.table_events import Configured
from referee.games.sharknado import GAME
from referee.games.sharknado.attacks import Combat
from referee.games.sharknado.rounds import Round
from referee.rules.chance import Rolled
from referee.simulation.offline import OfflineTable
from tests.games.sharknado.conformance import MAP, check
from tests.games.sharknado.scenes import Storm, at, dial, figure

RIVAL = figure("rival", "s2")
BOTH = pytest.mark.parametrize("dice", ["app", "real"])


def light(*figures, **more):
    return Storm(*figures, tracking="light", **more)


def offered(scene, key):
    return [each["seat"] for each in scene.view("s1", "s2")["prompts"] if each["key"] == key]


def clauses(scene):
    return {record.clause for entry in scene.entries for record in entry.records}


@BOTH
def test_a_whole_round_keeps_to_the_printed_rules(dice):
    scene = light(figure("a", zone="inside"), figure("b"), figure("c"), RIVAL, dice=dice)
    scene.parts[1] = Round(2, "between", begun=frozenset(["s1"]))
    scene.begin(roll_off=[3, 3, 2, 4, 6, 5, 1, 2], funnel=[5], shark=[4, 5, 6], bite=[3, 4] * 2)
    scene.say("storm")
    if dice == "real":
        scene.say({"s1": [3, 3], "s2": [2, 4]}).say({"s1": [6, 5], "s2": [1, 2]}).say([5])
    asked = scene.prompt("s1")
    assert "3 squares" in asked["text"]
    assert set(asked["default"].values()) == {"clear"}
    scene.say({"b": "adjacent"})
    if dice == "real":
        assert list(scene.prompt()["default"]) == ["a", "c", "rival", "rest"]
        scene.say({"a": [4], "c": [5], "rival": [6]})
    assert scene.prompt()["default"] == {"a": 0, "b": 0, "c": 1, "rival": 1}
    assert [each["figure"] for each in scene.say().bites] == ["c", "rival"]
    scene.bite("ko").say()
    assert (scene.points, scene[Round].number) == ({"s1": -100, "s2": 0}, 3)
    assert (scene.key, scene.of("rival").sharks) == ("sn.ask.round", 0)
    assert offered(scene, "sn.ask.gusts") == ["s1"]
    printed = {"SN.order", "SN.roll-off", "SN.move", "SN.sharks", "SN.bite", "SN.storm-ko"}
    assert printed <= clauses(scene)


@BOTH
@pytest.mark.parametrize(
    ("zone", "faces", "hurt", "token"),
    [
        ("adjacent", [4], False, False),
        ("adjacent", [5], True, False),
        ("adjacent", [6], True, True),
        ("inside", [4, 1], False, False),
        ("inside", [2, 6], True, True),
    ],
)
def test_the_funnel_is_rolled_once_and_its_result_is_told_but_not_kept(
    dice, zone, faces, hurt, token
):
    scene = light(figure("a", zone=zone), RIVAL, dice=dice).begin(funnel_damage=faces)
    scene.say(key="sn.ask.gusts")
    if dice == "real":
        scene.say({"a": faces})
    told = " ".join(text for text, _ in scene.feed())
    assert ("takes 1 damage" in told, "action token" in told) == (hurt, token)
    assert "SN.funnel-damage" in clauses(scene)
    assert (scene.of("a").damage, scene.of("a").tokens) == (0, 0)
    assert (scene.key, offered(scene, "sn.ask.gusts")) == ("sn.ask.round", [])


def test_a_funnel_roll_that_was_forgotten_is_made_before_the_funnel_moves():
    scene = light(figure("a", zone="inside"), RIVAL).begin(funnel_damage=[1, 2]).say("storm")
    assert [each.purpose for each in scene.events(Rolled)][:2] == ["funnel-damage", "roll-off"]


@BOTH
def test_an_old_shark_bites_and_probability_control_rerolls_it(dice):
    scene = light(figure("a", sharks=1), RIVAL, now=at("counting"), dice=dice)
    scene.begin(bite=[5, 6, 1, 2], bite_damage=[4]).say({"a": 0, "rival": 1})
    if dice == "real":
        scene.bite("roll").say({"attack": [5, 6], "damage": [4]})
    assert [(e["figure"], e["total"], e["damage"]) for e in scene.bites] == [("rival", 20, 4)]
    scene.reroll("attack")
    if dice == "real":
        scene.say([1, 2])
    assert scene.bites[0]["total"] == 12


def test_round_one_asks_nobody_who_has_moved_and_cites_the_immunity():
    scene = light(figure("a", stirred=False), RIVAL, now=at("sharks", 1)).begin(shark=[5, 1])
    assert list(scene.prompt()["default"]) == ["a", "rival"]
    assert "SN.first-round-storm" in scene.say().prompt()["see"]


def test_a_ko_scores_and_the_last_force_wins():
    scene = light(figure("a"), RIVAL).begin().do("record", figure="rival")
    assert (scene.points, scene.winners) == ({"s1": 100, "s2": 0}, ("s1",))


def test_the_storm_button_leaves_a_player_who_is_knocked_out():
    scene = light(figure("a"), RIVAL, figure("third", "s3")).begin()
    assert scene.view()["waiting_for"] == ["s3"]
    assert scene.do("record", figure="third").view()["waiting_for"] == ["s2"]


def test_the_sheet_keeps_its_dice_and_marks_when_the_map_is_given_up():
    ann, ben = figure("ann", square=(2, 2)), figure("ben", "s2", square=(4, 2))
    scene = Storm(ann, ben, sharks=[(3, 2), (1, 2)]).begin()
    while scene.key != "sn.ask.bites":
        scene.say()

    def rows():
        attacks = [row.attack for row in scene[Combat].sheet]
        return sorted(repr((each.target, each.dice, each.verdict)) for each in attacks)

    scene.bite("none")
    before = rows()
    scene.send(Configured(scene.table.options | {"tracking": "light"}, None))
    scene.pass_time(0)
    assert len(before) >= 3
    assert rows() == before


def test_a_map_can_be_given_up_in_the_middle_of_a_turn():
    ann = figure("ann", square=(5, 10), dial=dial(), damage=2, tokens=1)
    ben = figure("ben", "s2", square=(6, 10))
    scene = Storm(ann, ben, sharks=[(4, 10)]).begin(funnel_damage=[1])
    scene.send(Configured(scene.table.options | {"tracking": "light"}, None))
    scene.pass_time(0)
    assert (scene.key, "map" in scene.view()["state"]) == ("sn.ask.round", False)
    assert (scene.of("ann").zone, scene.of("ben").zone) == ("adjacent", "inside")
    assert offered(scene, "sn.ask.gusts") == ["s2"]


@pytest.mark.parametrize("options", [{"dice": "real"}, MAP, MAP | {"solo": True}])
def test_a_game_that_turns_light_at_any_stage_plays_to_its_end(options):
    whole = OfflineTable(GAME, options | {"points": 200, "rounds": 3}, 1).start(2).play_out()
    playing = (each.table for each in whole.log if each.table.status == "playing")
    for table in {each.play.state[Round].stage: each for each in playing}.values():
        lighter = whole.branch(table.seq)
        lighter.send(Configured(table.options | {"tracking": "light"}, None))
        check(lighter.play_out().table.play.state)
        assert lighter.table.winners


@pytest.mark.parametrize(
    ("was", "zone", "answer", "dice"),
    [
        ("clear", "adjacent", "moved", 0),
        ("clear", "adjacent", "there", 1),
        ("adjacent", "inside", "moved", 1),
        ("adjacent", "inside", "there", 2),
        ("far", "near", "moved", 1),
        ("far", "near", "there", 3),
    ],
)
def test_a_forgotten_roll_goes_by_where_the_figure_started_its_turn(was, zone, answer, dice):
    solo = was == "far"
    scene = light(
        figure("a", zone=was), figure("b", "s2", zone=was if solo else "clear"), solo=solo
    )
    scene.begin().do("zone", figure="a", zone=zone).say("storm")

    def rolled():
        own = (each for each in scene.events(Rolled) if each.seat == "s1")
        return sum(len(each.faces) for each in own if each.purpose in ("funnel-damage", "wind"))

    assert (rolled(), scene.key) == (0, "sn.ask.started-there")
    scene.say(answer)
    assert rolled() == dice
