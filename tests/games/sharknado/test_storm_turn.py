"""The storm's turn, up to its bites, and the funnel at the start of a player's."""

from referee.engine.open_prompts import waited_on
from referee.engine.table_events import TimedOut
from referee.games.sharknado.grid import Grid
from referee.games.sharknado.rounds import Round
from referee.rules.chance import Rolled
from referee.rules.events import Record
from referee.rules.flow import Skipped
from referee.testing import Scene
from tests.games.sharknado.scenes import Storm, at, dial, figure

ANN, BEN = figure("ann", square=(0, 0)), figure("ben", "s2", square=(15, 23))
RIVAL = figure("rival", "s2")


def test_the_storm_follows_the_last_player_as_nobodys_turn_and_waits_for_its_job():
    scene = Storm(ANN, BEN, pace_ms=700).begin(roll_off=[1, 2, 6, 5]).say("end", "s1")
    Scene.say(scene, "end", "s2")
    assert (scene.view()["turn"], scene.view()["waiting_for"]) == (None, [])
    assert not scene.pass_time(699)
    assert scene.pass_time(1)
    assert ("Player 2 wins the roll-off with 11.", "SN.roll-off") in scene.feed()


def test_only_players_with_figures_roll_off_or_take_turns():
    out = figure("out", "s2", ko="bite")
    scene = Storm(figure("a"), out, figure("c", "s3"), dice="real").begin().say("end", "s1")
    assert list(scene.say("end", "s3").asked().prompt.question.fields) == ["s1", "s3"]


def test_a_player_who_has_just_been_eliminated_is_not_asked_for_the_roll_off():
    scene = Storm(figure("a"), RIVAL, figure("c", "s3"), dice="real").begin().say().say()
    assert scene.do("record", figure="c", what="ko").asked().answerer == "s2"


def test_the_mover_picks_a_direction_after_the_die():
    scene = Storm(ANN, BEN, now=at("funnel")).begin(funnel=[6]).say("ne", "s1")
    assert scene[Grid].funnel == (10, 6)


def test_a_way_that_the_edge_shuts_is_barred_by_its_clause():
    scene = Storm(ANN, BEN, now=at("funnel"), grid={"funnel": (0, 0)}).begin(funnel=[1])
    shut = ["n", "ne", "sw", "w", "nw"]
    assert scene.prompt()["barred"] == dict.fromkeys(shut, "SN.straight")


def test_the_job_chooses_for_a_mover_who_runs_out_of_time():
    scene = Storm(ANN, BEN, now=at("funnel"), mover_seconds=5, grid={"funnel": (0, 0)})
    assert scene.begin(funnel=[1]).options() == ["e", "se", "s"]
    assert not scene.pass_time(4999)
    assert scene.pass_time(1)
    assert scene.events(TimedOut)
    # The scenario sets no deadline, so the log must not cite its clause for this one.
    assert Record(TimedOut("s1"), "TABLE.stalling") in scene.entries[-1].records
    assert scene[Grid].funnel in [(1, 0), (1, 1), (0, 1)]


def test_in_zones_the_mover_is_told_how_far_and_only_those_left_clear_roll_for_sharks():
    scene = Storm(figure("a", zone="inside"), figure("b"), RIVAL, now=at("funnel"), dice="real")
    prompt = scene.begin().say([5]).prompt("s1")
    assert ("3 squares" in prompt["text"], prompt["deadline"]) == (True, None)
    assert list(scene.say({"b": "adjacent"}).asked().prompt.question.fields) == ["rival", "rest"]


def test_sharks_fly_at_figures_two_or_more_squares_from_the_funnel():
    near = [figure(name, square=(x, 10)) for name, x in [("in", 6), ("by", 5), ("two", 4)]]
    scene = Storm(*near, BEN, now=at("sharks"), dice="real").begin()
    assert list(scene.asked().prompt.question.fields) == ["two", "ben", "rest"]


def test_the_mover_lands_every_shark_before_any_bites():
    scene = Storm(ANN, BEN, now=at("sharks")).begin(shark=[5, 6])
    assert scene.options("s1") == ["all", "B2", "A2", "B1"]
    assert scene.say("A2").key == "sn.ask.land"
    assert (scene.say("P23").key, scene.sharks) == ("sn.ask.bites", [(0, 1), (15, 22)])


def test_one_tap_lands_them_all_on_different_squares():
    beside = figure("ben", "s2", square=(1, 0))
    scene = Storm(ANN, beside, now=at("sharks")).begin(shark=[5, 6]).say("all")
    assert len(set(scene.sharks)) == 2


def test_with_no_free_square_there_is_no_shark():
    walled = {"blocking": frozenset([(0, 1), (1, 0), (1, 1)])}
    scene = Storm(ANN, BEN, now=at("sharks"), grid=walled).begin(shark=[6, 1])
    assert (scene.sharks, scene.key, scene[Round].number) == ([], "sn.ask.turn", 3)


def test_in_zones_players_say_how_many_sharks_are_beside_each_figure():
    scene = Storm(figure("a", sharks=1), RIVAL, now=at("sharks")).begin(shark=[5, 1])
    assert scene.prompt()["default"] == {"a": 2, "rival": 0}
    assert scene.prompt()["text"].startswith("Place 1 new shark. How many")
    assert scene.say({"a": 0, "rival": 1}).asked().answerer == "s2"


def test_in_round_one_sharks_land_but_bite_only_those_who_have_stirred():
    still = figure("a", stirred=False), figure("b", "s2", stirred=False)
    scene = Storm(*still, now=at("sharks", 1)).begin(shark=[5, 5], bite=[3, 4])
    assert scene.say({"b.stirred": "yes"}).bites[0]["figure"] == "b"
    assert (scene.say().key, scene.of("a").sharks) == ("sn.ask.turn", 1)


def test_the_storms_own_rolls_offer_no_probability_control():
    scene = Storm(figure("a", zone="inside"), RIVAL, now=at("roll-off"), dice="real").begin()
    for answer in [{"s1": [6, 5], "s2": [1, 2]}, [3], {}, {"rival": [1]}, {"a": [1, 1]}]:
        assert not [p for p in scene.view("s1", "s2")["prompts"] if "ask.reroll" in p["key"]]
        scene.say(answer)


def test_the_apps_dice_need_no_tap_at_the_funnel_and_only_its_players_figures_roll():
    mine = figure("in", zone="inside", dial=dial("invulnerability"))
    rival = figure("rival", "s2", zone="inside")
    scene = Storm(mine, rival, now=Round(1, "resuming", player="s2"), storm_round=2)
    scene.begin(funnel_damage=[1, 5]).say("end")
    assert (scene.key, scene.of("in").damage) == ("sn.ask.turn", 1)
    assert scene.of("in").tokens == 0
    assert [each.faces for each in scene.events(Rolled)] == [(1, 5)]


def test_the_funnels_token_does_not_push_and_stays_through_that_turn():
    tired = figure("a", zone="adjacent", dial=dial(), tokens=1)
    scene = Storm(tired, RIVAL).begin(funnel_damage=[6]).say("end")
    assert (scene.of("a").damage, scene.of("a").tokens) == (1, 2)


def test_the_funnels_token_respects_the_cap():
    spent = figure("a", zone="adjacent", dial=dial(), tokens=2)
    assert Storm(spent, RIVAL).begin(funnel_damage=[6]).of("a").tokens == 2


def test_first_round_immunity_covers_the_funnel():
    still = figure("a", zone="inside", stirred=False)
    assert Storm(still, RIVAL, now=Round(1, "between")).begin().key == "sn.ask.turn"


def test_a_ko_by_the_funnel_costs_its_owner_and_scores_for_nobody():
    scene = Storm(figure("a", zone="adjacent", points=60), figure("b"), RIVAL)
    scene.begin(funnel_damage=[5]).say({"a": "ko"})
    assert (scene.points, scene.of("a").ko) == ({"s1": -60, "s2": 0}, "funnel")


def test_a_skipped_turn_is_lost_and_its_tokens_clear():
    scene = Storm(figure("a", zone="inside", tokens=1), RIVAL, dice="real").begin()
    scene.send(Skipped("s1"))
    assert [each.answerer for each in waited_on(scene.table)] == ["s2"]
    assert (scene.of("a").tokens, scene.events(Rolled)) == (0, [])
