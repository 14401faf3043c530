"""The turn clock, and each player's time."""

from referee.core.values import HOST
from referee.engine.authors import authors
from referee.engine.due import next_due
from referee.engine.open_prompts import open_prompts, waited_on
from referee.engine.table_events import Disputed, Paused, Resumed, SeatMoved, Undid
from referee.engine.turn_clock import time_taken, turn_left_ms
from referee.registry import GAMES
from referee.rules.flow import Skipped
from referee.simulation.offline import OfflineTable

ONE_DEMAND = """[[cues]]
at = "0:20"
line = "Well?"
who = "everyone"
reply = "Yes"
do = ["miss-turn"]
"""


def race():
    return OfflineTable(GAMES["tornado-rex"], {"cards": "real", "turn_seconds": 30}).start(2)


def left(offline):
    return turn_left_ms(offline.table, offline.time)


def play(offline, after_ms, card="move-1"):
    offline.time += after_ms
    return offline.answer(waited_on(offline.table)[0], card)


def test_it_stops_for_a_pause_and_a_vote_and_an_undo_buys_no_time():
    offline = race()
    first = play(offline, 4000)
    offline.time += 10_000
    offline.send(Paused())
    offline.time += 60_000
    offline.send(Resumed())
    offline.send(Disputed("s2", first.seq, ""), "s2")
    offline.time += 20_000
    assert left(offline) == 20_000
    offline.answer(open_prompts(offline.table)[0], "stand")
    drawn = play(offline, 5000, "split-8")
    offline.time += 1000
    offline.send(Undid("s2", drawn.seq), "s2")
    assert left(offline) == 14_000
    assert time_taken(offline.table) == {"s1": 4000, "s2": 16_000}


def test_running_out_plays_for_nobody_and_only_lets_the_others_skip():
    offline = race()
    skip, to_a_bot = Skipped("s1", by_a_player=True), SeatMoved("s1", bot=True)
    offline.time += 29_999
    assert authors(skip, offline.table, offline.time) == set()
    offline.time += 2001
    assert (left(offline), next_due(offline.table)) == (-2000, None)
    assert "s2" in authors(skip, offline.table, offline.time)
    assert authors(to_a_bot, offline.table, offline.time) == {HOST, "s1"}
    offline.send(skip, "s2")
    assert left(offline) == 30_000


def test_it_stands_still_while_dr_mastiff_waits_for_an_answer():
    options = {"turn_seconds": 30, "pack": ONE_DEMAND, "pit": "real"}
    offline = OfflineTable(GAMES["soul-rangers"], options).start(2)
    assert offline.pass_time(60_000)
    assert left(offline) == 10_000
    offline.pass_time(3000)
    assert left(offline) == 10_000
    for asked in waited_on(offline.table):
        offline.answer(asked, asked.prompt.question.sample(offline.rng))
    offline.pass_time(1000)
    assert left(offline) == 9000


def test_going_back_into_an_earlier_turn_buys_no_time():
    offline = race()
    first = play(offline, 25_000)
    offline.send(Undid("s1", first.seq), "s1")
    assert left(offline) == 5000
    again = play(offline, 1000)
    play(offline, 2000)
    offline.time += 29_000
    offline.amend(again, "move-3")
    assert left(offline) == 1000
    assert time_taken(offline.table) == {"s1": 55_000, "s2": 2000}
