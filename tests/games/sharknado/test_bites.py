"""Bites: against a dial, without one, and with Probability Control."""

import pytest

from referee.core.refusals import Stale
from referee.games.sharknado.attacks import Attack, Combat
from referee.rules.chance import Rolled
from tests.games.sharknado.scenes import Storm, at, dial, figure

FAR = figure("far", "s2", square=(15, 23))
SPARE = figure("spare", square=(0, 23))
HIT = [3, 4]  # 9 + 7 is defense 16.


def beside_a_shark(*powers, others=(), sharks=((2, 3),), clicks=9, **more):
    """Ann is on (3, 3), and the shark is to her west."""
    ann = figure("ann", square=(3, 3), dial=dial(*powers, clicks=clicks) if clicks else ())
    return Storm(ann, SPARE, FAR, *others, now=at("bites"), sharks=sharks, **more)


def damage_after(scene):
    return scene.say().of("ann").damage


@pytest.mark.parametrize(("faces", "damage"), [(HIT, 5), ([2, 4], 0)])
def test_a_bite_that_reaches_the_defense_deals_a_die(faces, damage):
    assert damage_after(beside_a_shark().begin(bite=faces, bite_damage=[5])) == damage


def test_the_house_attack_value_can_be_changed_or_done_without():
    assert damage_after(beside_a_shark(shark_attack=13).begin(bite=[1, 2], bite_damage=[2])) == 2
    scene = beside_a_shark(sharks_always_hit=True).begin(bite_damage=[2])
    assert scene.bites[0]["dice"] == {"damage": [2]}
    assert damage_after(scene) == 2


@pytest.mark.parametrize(
    ("powers", "die", "taken"),
    [
        (["toughness"], 1, 4),
        (["invulnerability"], 1, 3),
        (["impervious"], 4, 3),
        (["impervious"], 5, 0),
        (["invincible"], 1, 2),
        (["toughness", "invulnerability"], 1, 3),
        (["super_senses"], 4, 5),
        (["super_senses"], 5, 0),
        (["shape_change"], 4, 5),
        (["shape_change"], 6, 0),
        (["combat_reflexes"], 1, 0),
    ],
)
def test_what_powers_make_of_a_hit_for_five(powers, die, taken):
    scene = beside_a_shark(*powers).begin(bite=HIT, bite_damage=[5], **{powers[0]: [die]})
    assert damage_after(scene) == taken


def test_a_critical_hit_beats_any_defense_and_super_senses_for_one_more():
    scene = beside_a_shark("super_senses", "charge", shark_attack=0)
    assert damage_after(scene.begin(bite=[6, 6], bite_damage=[2], super_senses=[6])) == 3


def test_a_critical_miss_removes_the_shark_before_its_next_bite():
    scene = beside_a_shark(others=[figure("bob", square=(2, 4))]).begin(bite=[1, 1]).say()
    assert (scene.sharks, scene.key) == ([], "sn.ask.turn")


def test_each_shark_bites_each_neighbour_but_not_the_figure_on_top_of_it():
    scene = beside_a_shark(others=[figure("bob", square=(2, 4))], sharks=[(2, 3), (2, 4)])
    bites = [(each["from"]["y"], each["figure"]) for each in scene.begin(bite=[1, 2] * 3).bites]
    assert bites == [(3, "ann"), (3, "bob"), (4, "ann")]
    assert scene.say().key == "sn.ask.turn"


def test_a_second_bite_meets_the_click_that_the_first_will_leave():
    ann = figure("ann", square=(3, 3), dial=dial(clicks=2) + dial("toughness", defense=15))
    scene = Storm(ann, FAR, now=at("bites"), sharks=[(2, 3), (4, 3)])
    scene.begin(bite=[*HIT, 2, 4], bite_damage=[2, 3, 1])
    assert [(each["defense"], each["verdict"]) for each in scene.bites] == [(16, "2"), (15, "2")]
    assert scene.of("ann").damage == 0
    assert [each["verdict"] for each in scene.bite("1").bites] == ["1", "none"]
    assert damage_after(scene.bite("ruled")) == 4


@pytest.mark.parametrize(
    ("more", "square", "damage"),
    [
        ({}, (6, 3), 3),
        ({"sharks": [(4, 4)]}, (0, 0), 3),
        ({"grid": {"blocking": frozenset([(5, 3)])}}, (4, 3), 4),
        ({"others": [figure("bob", square=(5, 3))]}, (4, 3), 3),
    ],
)
def test_doubles_knock_back_until_terrain_or_a_figure_stops_it(more, square, damage):
    ann = beside_a_shark(**more).begin(bite=[4, 4], bite_damage=[3]).say().of("ann")
    assert (ann.square, ann.damage) == (square, damage)


def test_the_edge_stops_knock_back_for_one_more_and_that_ko_is_the_storms():
    scene = beside_a_shark(sharks=[(3, 4)], clicks=5).begin(bite=[4, 4], bite_damage=[4]).say()
    assert (scene.of("ann").ko, scene.points) == ("knock-back", {"s1": -100, "s2": 0})


@pytest.mark.parametrize(
    ("before", "after", "damage"),
    [
        ("", "toughness", 4),
        ("", "invulnerability", 4),
        ("", "impervious", 4),
        ("", "invincible", 4),
        ("toughness", "", 3 + 1),
        ("", "charge", 4 + 1),
    ],
)
def test_knock_back_damage_is_reduced_by_the_click_that_the_bite_left(before, after, damage):
    ann = figure("ann", square=(3, 1), dial=dial(before, clicks=1) + dial(after))
    scene = Storm(ann, FAR, now=at("bites"), sharks=[(3, 2)]).begin(bite=[4, 4], bite_damage=[4])
    assert (damage_after(scene), scene.of("ann").square) == (damage, (3, 0))


@pytest.mark.parametrize("power", ["charge", "combat_reflexes"])
def test_some_powers_ignore_knock_back(power):
    ann = beside_a_shark(power).begin(bite=[5, 5], bite_damage=[3]).say().of("ann")
    assert (ann.square, ann.damage) == ((3, 3), 3)


def test_adjacency_is_checked_again_before_each_bite():
    scene = beside_a_shark(sharks=[(2, 3), (2, 2), (7, 3)])
    scene.begin(bite=[4, 4, 1, 2], bite_damage=[3])
    assert [each["from"] for each in scene.bites] == [{"x": 2, "y": 3}, {"x": 7, "y": 3}]


def test_a_figure_that_really_stands_elsewhere_is_not_bitten():
    scene = beside_a_shark().begin(bite=HIT).do("move", figure="ann", x=0, y=0)
    assert (scene.key, scene.of("ann").damage) == ("sn.ask.turn", 0)


def test_a_figure_put_on_another_side_of_its_shark_is_bitten_once():
    scene = beside_a_shark().begin(bite=HIT * 2, bite_damage=[1, 1])
    assert scene.do("move", figure="ann", x=1, y=3).say().key == "sn.ask.turn"


@pytest.mark.parametrize(("said", "deed", "bites"), [(1, "add", 2), (2, "destroy", 1)])
def test_in_zones_a_count_put_right_during_a_bite_is_the_number_of_bites(said, deed, bites):
    scene = Storm(figure("a", sharks=said), figure("b", "s2"), now=at("bites"))
    scene.begin(bite=HIT * 3).do("shark", do=deed, figure="a")
    assert len(scene.bites) == bites


def test_without_a_dial_the_sheet_gives_the_totals_and_the_table_says_what_it_did():
    scene = beside_a_shark(clicks=0).begin(bite=HIT, bite_damage=[2])
    assert [(e["total"], e["damage"], e["verdict"]) for e in scene.bites] == [(16, 2, None)]
    assert "house attack of 9" in scene.prompt("s1")["text"]
    assert "SN.shark-attack" in scene.prompt("s1")["see"]
    assert scene.bite("ko").points == {"s1": 0, "s2": 0}
    assert scene.say().points == {"s1": -100, "s2": 0}


def test_the_owner_may_overrule_the_dial_either_way():
    scene = beside_a_shark(clicks=2).begin(bite=[1, 2], bite_damage=[4]).bite("hit")
    assert scene.bites[0]["verdict"] == "ko"
    assert scene.bite("3").say().of("ann").ko is None


def test_anybody_may_reroll_a_bite_until_it_is_confirmed_and_both_rolls_are_logged():
    scene = beside_a_shark(dice="real").begin().bite("roll").say([1, 2])
    done = scene.asked()
    scene.reroll("attack").say([5, 6]).bite("roll").say([6]).reroll("damage", seat="s1").say([2])
    assert scene.asked().id != done.id
    reroll = scene.asked("s2", "sn.ask.reroll-bite")
    assert damage_after(scene) == 2
    assert [each.faces for each in scene.events(Rolled)] == [(1, 2), (5, 6), (6,), (2,)]
    with pytest.raises(Stale):
        scene.answer(reroll, "1.0 attack")


def test_in_zones_every_shark_bites_even_when_one_fumbles():
    scene = Storm(figure("a", sharks=3), figure("b", "s2"), now=at("bites"))
    scene.begin(bite=[1, 1, *HIT, *HIT], bite_damage=[1, 1, 2]).bite("1", 1).bite("2", 2).say()
    assert (scene.of("a").damage, scene.of("a").sharks, scene.key) == (3, 2, "sn.ask.turn")


def test_in_zones_knock_back_can_take_a_figure_out_of_reach_and_a_bite_keeps_its_dice():
    scene = Storm(figure("a", sharks=2), figure("b", "s2"), now=at("bites"))
    first, second = scene.begin(bite=[4, 4, *HIT], bite_damage=[2, 5]).bites
    assert len(scene.bite("2").bites) == 1
    assert scene.bite("stays").bites[1] == second
    assert (first["doubles"], scene.events(Rolled)) == (True, [])


def test_real_dice_need_not_be_entered_for_a_figure_with_no_dial():
    scene = beside_a_shark(clicks=0, dice="real").begin().say()
    assert (scene.key, scene.events(Rolled)) == ("sn.ask.turn", [])
    assert scene.feed()[0] == ("A shark bites ann.", "SN.bite")


def test_on_a_dial_a_miss_is_one_answer():
    scene = beside_a_shark(dice="real").begin()
    assert scene.bites[0]["hits_on"] == 7
    assert (scene.bite("miss").say().key, scene.events(Rolled)) == ("sn.ask.turn", [])


def test_dice_that_a_dial_lacks_are_rolled_by_the_app_and_can_still_be_rerolled():
    scene = beside_a_shark(dice="real").begin(bite=HIT, bite_damage=[3]).say()
    assert (scene.key, scene.of("ann").damage) == ("sn.ask.bites", 0)
    assert damage_after(scene) == 3


@pytest.mark.parametrize(("result", "damage"), [("hit", 3), ("critical", 4)])
def test_a_hit_on_a_dial_is_that_and_the_damage_die(result, damage):
    scene = beside_a_shark("toughness", "charge", dice="real").begin()
    assert damage_after(scene.bite(result).say([4])) == damage


@pytest.mark.parametrize("die", ["attack", "damage"])
def test_a_called_hit_that_would_end_the_game_waits_for_probability_control(die):
    ann = figure("ann", square=(3, 3), dial=dial(clicks=3))
    scene = Storm(ann, FAR, now=at("bites"), sharks=[(2, 3)], dice="real").begin()
    assert (scene.bite("hit").say([6]).bites[0]["verdict"], scene.winners) == ("ko", ())
    scene.reroll(die)
    scene.bite("miss") if die == "attack" else scene.say([1])
    assert (damage_after(scene), scene.winners) == (int(die == "damage"), ())


def test_a_table_that_was_left_in_the_middle_of_a_bite_goes_on_from_it():
    now = at("bites", last_bite=(0, 2))
    scene = Storm(figure("a", sharks=3), figure("b", "s2"), now=now)
    scene.parts.append(Combat(Attack("a", None, None, 9, dice={"attack": (6, 5), "damage": (2,)})))
    assert [each["total"] for each in scene.begin(bite=HIT).bites] == [20, 16]
