"""The storm's exact odds, by enumerating the dice, at a table with no board at all."""

from fractions import Fraction
from itertools import product

import pytest

from referee.core.values import replace
from referee.core.wording import verbatim
from referee.games.sharknado import GAME
from referee.games.sharknado.shared import storm
from referee.games.sharknado.shared.roll_off import roll_off
from referee.rules.chance import Rolled
from referee.rules.questions import Pick, option
from referee.testing import Scene

FACES = range(1, 7)
PAIRS = list(product(FACES, repeat=2))


class Bare(Scene):
    """A game that runs one procedure with real dice, and keeps what it returned."""

    def __init__(self, procedure, players=2, **options):
        def step(table):
            self.result = procedure(table)
            table.ask("s1", verbatim("Done"), Pick([option("ok", verbatim("OK"))]))

        game = replace(GAME, initial=lambda _: [], next_step=lambda _: step, offers=lambda _: [])
        super().__init__(game, players, **{"dice": "real"} | options)


def sharks_at(*pieces, **options):
    labels = {piece: verbatim(piece) for piece in pieces}
    return Bare(lambda table: storm.flying_sharks(table, "s1", lambda: labels), **options)


def gust(zone, faces):
    scene = Bare(lambda t: storm.funnel_damage(t, "s1", lambda: {"a": (verbatim("A"), zone)}))
    return scene.say({"a": list(faces)}).result.get("a")


def test_the_faces_move_the_funnel_1_1_1_2_3_4():
    moves = [Bare(lambda t: storm.funnel_distance(t, "s1")).say([face]).result for face in FACES]
    assert moves == [1, 1, 1, 2, 3, 4]


def test_a_shark_arrives_one_time_in_three():
    assert [face for face in FACES if sharks_at("a").say({"a": [face]}).result] == [5, 6]


def test_rerolling_fours_makes_that_two_in_five():
    def chance(fours):
        """Of a shark, and of rolling again, after that many fours."""
        scenes = [sharks_at("a", reroll_fours=True) for _ in FACES]
        for scene, face in zip(scenes, FACES, strict=True):
            for each in [4] * fours + [face]:
                scene.say({"a": [each]})
        results = [getattr(scene, "result", "again") for scene in scenes]
        return Fraction(results.count(["a"]), 6), Fraction(results.count("again"), 6)

    shark, again = chance(0)
    assert chance(1) == chance(2) == (shark, again)
    assert shark / (1 - again) == Fraction(2, 5)


@pytest.mark.parametrize(
    ("zone", "dice", "damage", "tokens"), [("adjacent", 1, 2, 1), ("inside", 2, 20, 11)]
)
def test_the_odds_of_funnel_damage_and_its_token(zone, dice, damage, tokens):
    hurt = [found for faces in product(FACES, repeat=dice) if (found := gust(zone, faces))]
    assert (len(hurt), sum(each.stuns for each in hurt)) == (damage, tokens)


@pytest.mark.parametrize(
    ("defense", "in_36"), [(15, 26), (16, 21), (17, 15), (18, 10), (30, 1), (2, 35)]
)
def test_the_odds_that_attack_9_hits(defense, in_36):
    assert sum(storm.AttackRoll(faces).hits(9, defense) for faces in PAIRS) == in_36


def test_every_tie_is_rolled_again_even_for_second_place():
    scene = Bare(lambda table: roll_off(table, "s1", table.seats), players=3)
    scene.say({"s1": [4, 5], "s2": [3, 4], "s3": [1, 6]})
    assert list(scene.asked().prompt.question.fields) == ["s2", "s3"]
    scene.say({"s2": [6, 3], "s3": [1, 1]})
    assert list(scene.asked().prompt.question.fields) == ["s1", "s2"]
    assert scene.say({"s1": [2, 2], "s2": [2, 3]}).result == "s2"


def test_the_app_rolls_real_dice_that_are_left_blank():
    scene = sharks_at("a", "b").rig_dice("shark", 6).say({"a": [2]})
    assert scene.result == ["b"]
    assert [(e.faces, e.declared) for e in scene.events(Rolled)] == [((2,), True), ((6,), False)]


def test_a_player_may_enter_only_the_dice_that_matter():
    scene = sharks_at("a", "b", "c").say({"b": [5], "rest": "nothing"})
    assert (scene.result, [each.faces for each in scene.events(Rolled)]) == (["b"], [(5,)])


def test_with_the_apps_dice_nobody_is_asked():
    scene = sharks_at(*"abcdef", dice="app")
    (rolled,) = scene.events(Rolled)
    assert scene.result == [p for p, face in zip("abcdef", rolled.faces, strict=True) if face > 4]
