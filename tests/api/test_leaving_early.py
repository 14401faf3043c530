"""Finishing a game where it stands, and sitting out."""

import pytest

from referee.log.audit import audit
from referee.registry import GAMES
from tests.support.clients import refused, seated


@pytest.mark.parametrize(
    ("winners", "won"), [(["s2"], [0, 1]), (["s1", "s2"], [1, 1]), ([], [])], ids=str
)
def test_the_host_finishes_with_any_result_and_the_standings_follow(server, winners, won):
    host, _ = seated(server, 2)
    host.command("pause")
    view = host.command("finish", winners=winners)
    assert (view["status"], view["winners"], view["prompts"]) == ("over", winners, [])
    players = sorted(host.get("/me/standings")["players"], key=lambda each: each["name"])
    assert [each["won"] for each in players] == won
    host.command("close")
    assert audit(host.log(), GAMES).table.result == tuple(winners)


def test_a_guest_finishes_by_a_vote_and_the_table_can_take_it_back(server):
    ana, ben, cy = seated(server, 3)
    assert ben.command("finish", winners=["s2"])["dispute"]["proposal"] == "Player 2 wins!"
    assert ana.answer("stand")["status"] == "playing"
    ben.command("finish", winners=["s2"])
    ana.answer("rewind")
    over = cy.answer("rewind")
    assert (over["status"], over["winners"]) == ("over", ["s2"])
    cy.command("dispute", seq=over["seq"])
    views = [each.answer("rewind") for each in (ana, ben, cy)]
    assert (views[-1]["status"], views[-1]["winners"]) == ("playing", [])


def test_conceding_needs_no_vote_and_a_correction_does_not_undo_it(server):
    ana, ben = seated(server, 2)
    assert ben.command("finish", winners=["s1"])["winners"] == ["s1"]
    view = ben.command("correct", fact="hiker.yellow-1", value={"space": 30})
    assert (view["status"], view["winners"]) == ("over", ["s1"])
    assert ana.get("{table}/history")["entries"][-2]["events"][0]["text"] == "Player 2 concedes."


def test_what_cannot_be_done_is_refused_and_writes_nothing(server):
    ana, ben = seated(server, 2)
    refused(ben.try_command("sit-out", seat="s1"), 403, "another player")
    seq = ben.command("sit-out", seat="s2")["seq"]
    refused(ana.try_command("finish", winners=["s9"]), 422, "s9")
    refused(ana.try_command("finish", winners=["s1", "s1"]), 422, "twice")
    refused(ana.try_command("sit-out", seat="s1"), 409, "last player")
    refused(ana.try_command("sit-in", seat="s1"), 409, "not sitting out")
    refused(ana.try_command("configure", options={"cards": "real"}), 409, "cards")
    assert ana.view()["seq"] == seq


def test_a_seat_that_sits_out_has_no_turn_and_stays_out_through_a_rewind(server):
    ana, ben, cy = seated(server, 3, cards="real")
    first = ana.answer("move-3")["seq"]
    view = ana.command("sit-out", seat="s2")
    assert (view["turn"]["seat"], view["seats"][1]["out"]) == ("s3", True)
    assert ana.command("dispute", seq=first)["dispute"]["voters"] == ["s1", "s3"]
    ana.answer("rewind")
    assert cy.command("sit-out", seat="s3")["status"] == "playing"
    assert ana.answer("move-1")["turn"]["seat"] == "s1"
    assert (ana.view()["winners"], ben.view()["prompts"]) == ([], [])
    ben.command("sit-in", seat="s2")
    assert ana.answer("copter")["winners"] == []
    ana.command("close")
    assert audit(ana.log(), GAMES).table.out == ("s3",)
