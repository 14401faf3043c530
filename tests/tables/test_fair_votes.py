"""Votes that are fair to the absent, and a proof that the host cannot destroy."""

import itertools

import pytest

from referee.core.refusals import Illegal, Missing, Stale
from referee.engine.table_events import Disputed, Settled
from referee.log.audit import audit
from referee.ops.deletion import delete_as_host
from referee.registry import GAMES
from referee.tables.deleted_logs import DeletedLogs
from referee.tables.reading.review import review
from referee.testing import Scene
from tests.support.evening import Evening

REX = GAMES["tornado-rex"]
REAL = {"cards": "real", "caves": []}


def disputed(**options):
    """Ana has climbed 3 and Ben 4, and Ana disputes her own card."""
    evening = Evening(phones=(["Ana"], ["Ben"], ["Cy"]), **REAL, **options)
    first = evening.say("Ana", "move-3")["seq"]
    evening.say("Ben", "move-4")
    evening.send("Ana", "dispute", seq=first)
    return evening


def carry(evening, verdict):
    return [evening.say(who, verdict) for who in ("Ana", "Ben", "Cy")][-1]


def climbed(view):
    return sum(hiker["space"] for hiker in view["state"]["hikers"])


@pytest.mark.parametrize("rule", ["unanimous", "majority"])
def test_silence_never_carries_a_change(rule):
    begun = Scene(REX, 4, votes=rule, **REAL).say("move-3")
    begun.send(Disputed("s1", begun.table.seq, ""), "s1")
    for votes in itertools.combinations_with_replacement(["rewind", "stand", None], 4):
        scene = begun.branch()
        for seat, vote in zip(scene.table.seats, votes, strict=True):
            if vote and scene.table.dispute:
                scene.say(vote, seat)
        scene.pass_time(30_000)
        cast = {vote for vote in votes if vote}
        winner = next((each for each in cast if votes.count(each) >= 3), "stand")
        expected = "stand" if rule == "unanimous" and len(cast) > 1 else winner
        assert [each.verdict for each in scene.events(Settled)] == [expected], votes


def test_each_player_can_ask_for_more_time_three_times():
    evening = disputed()
    for _ in range(3):
        dispute = evening.send("Cy", "more-time")["dispute"]
    assert (dispute["closes_in_ms"], dispute["can_extend"]) == (120_000, False)
    with pytest.raises(Stale):
        evening.send("Cy", "more-time")
    assert evening.wait(119_999)["status"] == "disputed"
    assert evening.verifies()


def test_the_votes_clock_stops_in_an_outage():
    evening = disputed()
    evening.wait(10_000)
    evening.restart(after_ms=600_000)
    assert evening.wait(0)["dispute"]["closes_in_ms"] == 20_000
    assert (evening.wait(20_000)["status"], evening.verifies()) == ("playing", True)


def test_a_rewind_can_be_taken_back_until_somebody_plays_on():
    evening = disputed()
    view = carry(evening, "rewind")
    assert climbed(view) == 0
    assert evening.send("Ben", "dispute", seq=view["rewind"])["dispute"]["about"] == "rewind"
    view = carry(evening, "rewind")
    assert (climbed(view), view["waiting_for"], view["played_turn"]) == (7, ["s3"], 3)
    assert evening.lines()[0] == "The table has decided: Yes, bring them back."
    assert not [entry for entry in evening.history() if entry["undone"]]
    evening.say("Cy", "move-1")
    with pytest.raises(Illegal, match="Play has gone on"):
        evening.send("Ben", "dispute", seq=view["rewind"])
    assert evening.verifies()


def test_people_who_share_a_device_agree_with_one_tap_and_object_one_by_one():
    evening = Evening(phones=(["Ana", "Ben", "Cy"], ["Di"]), votes="majority", **REAL)
    first = evening.say("Ana", "move-3")["seq"]
    evening.send("Di", "dispute", seq=first)
    assert evening.say("Ana", "stand")["dispute"]["votes"] == {"s1": "stand"}
    votes = evening.say("Ana", "rewind")["dispute"]["votes"]
    assert votes == {"s1": "stand", "s2": "rewind", "s3": "rewind"}
    assert (climbed(evening.say("Di", "rewind")), evening.verifies()) == (0, True)


def test_disputing_an_early_move_does_not_put_the_whole_game_in_every_view():
    evening = Evening(**REAL)
    for number in range(60):
        evening.send("Ana", "correct", fact="hiker.red-1", value={"space": number % 40})
    first = evening.loaded.table.started + 1
    assert len(evening.send("Ben", "dispute", seq=first)["dispute"]["undoes"]) == 50
    assert review(evening.loaded, frozenset(), first)["stakes"]["moves"] == 60


def won():
    evening = Evening()
    for hiker in ("red-1", "red-2"):
        evening.send("Ana", "correct", fact=f"hiker.{hiker}", value={"space": 49})
    evening.say("Ben", "rewind")
    return evening


def test_a_loser_can_have_the_table_closed_unless_somebody_disputes():
    with pytest.raises(Stale, match="only the host"):
        Evening().send("Ben", "ask-to-close")
    evening = won()
    last = evening.view()["seq"]
    evening.send("Ben", "ask-to-close")
    evening.send("Ana", "dispute", seq=last)
    assert evening.wait(60_000)["status"] == "over"
    evening.send("Ben", "ask-to-close")
    assert (evening.wait(30_000)["status"], evening.verifies()) == ("closed", True)


def test_a_host_who_deletes_a_won_game_leaves_the_others_its_closed_log_for_an_hour():
    evening = won()
    host, guest, code = evening.holders["Ana"], evening.holders["Ben"], evening.code
    delete_as_host(evening.referee, host, code)
    with pytest.raises(Missing):
        evening.view("Ben")
    uptime = evening.referee.tables.uptime
    kept = DeletedLogs(evening.store, uptime)
    assert audit(kept.read(code, guest), GAMES).table.seed
    assert (kept.read(code, host), kept.read(code, None)) == (None, None)

    def timers():
        return [job for job in evening.store.due("timers", 2**50) if job.name == code]

    assert [job.due for job in timers()] == [evening.now + 3_600_000]
    # A jump of the clock is no hour.
    evening.now += 3_600_000
    evening.referee.jobs.run(*timers())
    assert kept.read(code, guest)
    for _ in range(360):
        uptime.beat(evening.now)
        evening.now += 10_000
    evening.referee.jobs.run(*timers())
    assert (evening.store.items("deleted-logs"), timers()) == ({}, [])
