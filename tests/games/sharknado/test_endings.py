"""How games end. To store the transcripts afresh after a change of rules, delete them and rerun."""

from pathlib import Path

import pytest

from referee.engine.table_events import SatOut
from referee.games.sharknado import GAME
from referee.games.sharknado.ending import Ended
from referee.rules.flow import Finished, Flow
from referee.simulation.offline import OfflineTable
from referee.views.outbound import Outbound
from referee.views.results import placings
from tests.games.sharknado.scenes import Storm, at, figure

SMALL_MAP = {"tracking": "map", "map_width": 14, "map_height": 14}
# Players, options, seed, the reason for the end, and whether the storm wins.
GAMES = {
    "survivor-in-zones": (2, {"points": 200}, 0, "survivor", False),
    "survivor-on-a-map": (3, {"points": 150, **SMALL_MAP}, 0, "survivor", False),
    "wiped-out": (2, {"points": 50, "sharks_always_hit": True}, 3, "wiped-out", False),
    "round-limit": (2, {"points": 300, "rounds": 3, "dice": "real"}, 0, "rounds", False),
    "time-limit": (4, {"points": 150, "minutes": 1}, 0, "time", False),
    "solo-rescue": (1, {"solo": True, **SMALL_MAP}, 48, "rescued", False),
    "solo-defeat": (1, {"solo": True, "points": 100}, 0, "wiped-out", True),
}


def transcript(offline):
    entries = Outbound(offline.table).history(offline.entries)
    told = (event for entry in entries for event in entry["events"] if event["text"])
    return "".join(f"{event['text']} [{event['clause']}]\n" for event in told)


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_for_each_ending_goes_as_stored(name):
    players, options, seed, reason, storm_wins = GAMES[name]
    offline = OfflineTable(GAME, options, seed).start(players, bot=True).play_out()
    assert Ended(reason) in [record.event for record in offline.entries[-1].records]
    assert (offline.table.play.state[Flow].winners == ("game",)) == storm_wins
    stored = Path(__file__).with_name("transcripts") / f"{name}.txt"
    if not stored.exists():
        stored.write_text(transcript(offline), "utf-8")
        pytest.fail(f"Stored {stored.name}: read it, and commit it if it is right.")
    assert transcript(offline) == stored.read_text("utf-8")


def test_a_sole_survivor_wins_whatever_the_points():
    scene = Storm(figure("a"), figure("b", "s2"), points={"s1": -500, "s2": 900}).begin()
    assert scene.do("record", figure="b", what="ko").winners == ("s1",)


def last_two(**more):
    both = figure("a", sharks=1, points=60), figure("b", "s2", sharks=1, points=50)
    return Storm(*both, now=at("bites"), **more).begin(bite=[3, 4, 3, 4]).bite("ko").bite("ko", 1)


def test_when_the_last_figures_fall_together_the_bites_finish_and_points_decide():
    scene = last_two()
    assert not scene.winners
    assert (scene.say().winners, scene.points) == (("s2",), {"s1": -60, "s2": -50})


def test_two_dice_settle_a_tie_on_points():
    scene = last_two(points={"s1": 10, "s2": 0}).rig_dice("roll-off", 6, 5, 1, 2)
    assert scene.say().winners == ("s1",)


def test_a_time_limit_lets_the_round_finish_the_storms_turn_included():
    scene = Storm(figure("a"), figure("b", "s2"), minutes=1, points={"s1": 0, "s2": 5})
    scene.begin(shark=[1, 1]).pass_time(61_000)
    assert scene.say("end", "s1").say("end", "s2").key == "sn.ask.zones"
    assert (scene.say().key, scene.winners) == ("sn.ask.last-look", ())
    assert scene.say().winners == ("s2",)


def three(**options):
    forces = figure("a"), figure("b", "s2"), figure("c", "s3")
    return Storm(*forces, storm=False, **options).begin()


def to_the_end(scene):
    scene.pass_time(0)
    while not scene.winners:
        scene.say()
    return scene.winners


def test_whoever_concedes_does_not_win_on_points():
    scene = three(rounds=2, points={"s1": 0, "s2": 50, "s3": 100})
    scene.send(SatOut("s3", concedes=True), "s3")
    assert to_the_end(scene) == ("s2",)


def test_the_figures_of_whoever_concedes_keep_nobody_from_being_the_last_one_left():
    scene = three()
    scene.send(SatOut("s3", concedes=True), "s3")
    scene.pass_time(0)
    assert scene.do("record", figure="b", what="ko").winners == ("s1",)


def test_a_latecomers_nought_does_not_beat_those_who_lost_points_to_the_storm():
    losses = {"s1": -50, "s2": -100}
    scene = Storm(figure("a"), figure("b", "s2"), points=losses, storm=False, rounds=2).begin()
    scene.sit("Late")
    assert to_the_end(scene) == ("s1",)


def test_sitting_out_does_not_escape_a_ko_that_is_marked_on_the_sheet():
    forces = figure("a"), figure("b", "s2", sharks=1, points=50), figure("c", "s2")
    scene = Storm(*forces, now=at("bites")).begin(bite=[3, 4]).bite("ko")
    scene.send(SatOut("s2"), "s2")
    scene.pass_time(0)
    assert scene.say().points == {"s1": 0, "s2": -50}


@pytest.mark.parametrize("winners", [(), ("s1",)], ids=str)
def test_a_finished_game_shows_no_storm_under_way(winners):
    scene = Storm(figure("a", sharks=1), figure("b", "s2"), now=at("bites")).begin(bite=[3, 4])
    assert len(scene.bites) == 1
    scene.send(Finished("host", winners))
    shown = scene.view()["state"]
    assert (shown["bites"], shown["storm"]) == ([], False)


def test_whoever_conceded_is_placed_behind_those_who_played_on():
    figures = figure("a"), figure("z", "s2"), figure("y", "s3")
    scene = Storm(*figures, points={"s1": 100, "s2": 50, "s3": 300}).begin()
    scene.send(SatOut("s3", True), "s3")
    scene.send(Finished("host", ("s1",)))
    assert [each.place for each in placings(scene.table).values()] == [1, 2, 3]
