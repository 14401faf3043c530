"""Disputes, votes, rewinds, quick undo and corrections."""

import itertools

import pytest

from referee.core.refusals import Forbidden, Illegal, Stale
from referee.engine.decide.votes import tally
from referee.engine.open_prompts import open_prompts
from referee.engine.table_events import Disputed, SeatMoved, Settled, Undid, Voted
from referee.games.tornado_rex.deck import Deck
from referee.games.tornado_rex.mountain import Mountain
from referee.registry import GAMES
from referee.rules.chance import Chanced
from referee.testing import Scene
from referee.testing.meddling import rewind
from referee.views.outbound import Outbound
from tests.support.clients import seated, take_defaults

REX = GAMES["tornado-rex"]


def real_cards(players=3, **options):
    """s1 has climbed 7, and s2 has climbed 4."""
    return Scene(REX, players, cards="real", caves=[], **options).say("move-7").say("move-4")


def disputed(players=3, **options):
    scene = real_cards(players, **options)
    scene.send(Disputed("s1", scene.table.seq, ""), "s1")
    return scene


def vote(scene, **verdicts):
    for seat, verdict in verdicts.items():
        scene.say(verdict, seat)
    return [each.verdict for each in scene.events(Settled)]


def climbed(scene):
    return sorted(hiker.space for hiker in scene[Mountain].hikers if hiker.space)


def test_play_and_the_clock_stop_for_a_dispute():
    scene = disputed()
    scene.pass_time(20_000)
    view = scene.view("s3")
    assert (view["status"], view["clock"]["elapsed_ms"]) == ("disputed", 0)
    assert [prompt["clause"] for prompt in view["prompts"]] == ["TABLE.vote"]


def test_a_rewind_goes_back_to_before_the_entry_and_removes_nothing():
    scene = disputed()
    seq = scene.table.dispute.seq
    assert vote(scene, s1="rewind", s2="rewind", s3="rewind") == ["rewind"]
    assert (climbed(scene), scene.turn, scene.table.status) == ([7], "s2", "playing")
    history = Outbound(scene.table).history(scene.entries)
    assert [entry["seq"] for entry in history if entry["undone"]] == [seq]


def test_turn_numbers_and_prompt_ids_are_not_used_again():
    scene = real_cards()
    used = {asked.id for each in scene.log for asked in open_prompts(each.table)}
    rewind(scene, scene.table.seq)
    assert scene.asked().id not in used
    assert scene.view()["turn"] == {"number": 4, "seat": "s2"}


def test_one_objection_is_enough_when_everybody_must_agree():
    scene = disputed()
    assert vote(scene, s2="stand") == ["stand"]
    assert climbed(scene) == [4, 7]


def test_a_majority_need_not_wait_for_the_rest():
    assert vote(disputed(votes="majority"), s1="rewind", s3="rewind") == ["rewind"]


def test_a_tie_lets_it_stand():
    assert vote(disputed(2, votes="majority"), s1="rewind", s2="stand") == ["stand"]


def test_the_host_decides_alone_if_the_table_chose_that():
    scene = disputed(votes="host")
    assert scene.view()["waiting_for"] == ["host"]
    assert vote(scene, host="rewind") == ["rewind"]


@pytest.mark.parametrize("rule", ["unanimous", "majority"])
def test_an_early_verdict_is_the_one_that_all_the_votes_would_give(rule):
    for votes in itertools.product(["stand", "rewind"], repeat=4):
        needed = 4 if rule == "unanimous" else 3
        final = "rewind" if votes.count("rewind") >= needed else "stand"
        assert tally(rule, list(votes), 4) == final
        assert {tally(rule, list(votes[:cast]), 4) for cast in range(4)} <= {None, final}


def test_an_absent_player_holds_up_a_vote_for_half_a_minute():
    scene = disputed()
    vote(scene, s1="rewind", s2="rewind")
    assert not scene.pass_time(29_999)
    assert scene.pass_time(1)
    assert climbed(scene) == [7]


def test_it_stands_if_nobody_votes():
    scene = disputed()
    scene.pass_time(30_000)
    assert vote(scene) == ["stand"]


def test_an_absent_hosts_say_passes_to_the_majority():
    scene = disputed(votes="host")
    scene.pass_time(30_000)
    assert vote(scene, s2="rewind", s3="rewind") == ["rewind"]


def test_bots_do_not_vote():
    scene = real_cards()
    scene.send(SeatMoved("s3", bot=True))
    scene.send(Disputed("s1", scene.table.seq - 1, ""), "s1")
    with pytest.raises(Stale):
        scene.send(Voted("s3", "stand"), "s3")
    assert vote(scene, s1="rewind", s2="rewind") == ["rewind"]


def test_nobody_votes_twice():
    scene = disputed()
    vote(scene, s1="rewind")
    with pytest.raises(Stale):
        scene.send(Voted("s1", "rewind"), "s1")


def test_the_setup_the_future_the_undone_a_vote_and_an_old_rewind_cannot_be_disputed():
    scene = real_cards()
    undone = scene.table.seq
    rewind(scene, undone)
    vote_cast, old_rewind = scene.table.seq - 1, scene.table.seq
    scene.say("move-3")
    for seq in (scene.table.started, scene.table.seq + 1, undone, vote_cast, old_rewind):
        with pytest.raises(Illegal):
            scene.send(Disputed("s1", seq, ""), "s1")


def test_a_won_game_can_be_disputed_until_it_is_closed():
    scene = Scene(REX, rex="simulated", trail=5).play_out()
    rewind(scene, scene.table.seq)
    assert scene.table.status == "playing"
    scene.close()
    with pytest.raises(Stale):
        rewind(scene, scene.table.started + 1)


def test_a_rewind_gives_the_same_cards_and_the_same_rex_again():
    def luck_of_a_game(scene):
        before = len(scene.events(Chanced))
        while scene.table.status == "playing":
            scene.say()
        return scene[Deck], scene.events(Chanced)[before:]

    scene = Scene(REX, rex="simulated", trail=30)
    deck, rolls = luck_of_a_game(scene)
    rewind(scene, scene.table.started + 1)
    assert {each.purpose for each in rolls} == {"deck", "rex"}
    assert luck_of_a_game(scene) == (deck, rolls)


def test_a_rewind_never_moves_the_clock():
    scene = real_cards()
    scene.pass_time(5000)
    rewind(scene, scene.table.started + 1)
    assert scene.view()["clock"]["elapsed_ms"] == 5000


def test_after_a_rewind_rex_waits_for_a_new_go_ahead():
    scene = Scene(REX, cards="real", caves=[])
    scene.senses.add("gadget")
    scene.say("move-7").say("rex").say("release")
    rewind(scene, scene.table.seq)
    assert scene.options() == ["release", "by-hand"]
    assert [r.event.wire for e in scene.entries for r in e.records].count("rex.release") == 1


def test_you_can_undo_your_own_last_entry_without_a_vote():
    scene = real_cards()
    assert (scene.view("s2")["undo"], scene.view("s1")["undo"]) == (scene.table.seq, None)
    scene.send(Undid("s2", scene.table.seq), "s2")
    assert climbed(scene) == [7]


def test_you_cannot_undo_anothers_entry_or_once_somebody_has_acted():
    scene = real_cards()
    with pytest.raises(Forbidden):
        scene.send(Undid("s1", scene.table.seq), "s1")
    with pytest.raises(Stale):
        scene.send(Undid("s1", scene.table.seq - 1), "s1")


def test_you_cannot_undo_a_card_that_the_app_has_shown_you():
    scene = Scene(REX).say()
    with pytest.raises(Stale):
        scene.send(Undid("s1", scene.table.seq), "s1")


def test_a_correction_and_its_reason_are_shown_to_all():
    scene = real_cards().correct("hiker.red-1", {"space": 9}, "s3", "It slid")
    assert climbed(scene) == [4, 9]
    assert scene.feed()[0] == ("Player 3 corrects the record: It slid", "TABLE.correct")


def test_a_correction_off_the_board_is_refused():
    with pytest.raises(Illegal):
        real_cards().correct("hiker.red-1", {"space": 50})


def test_voters_and_the_tv_see_all_that_would_be_undone_and_what_it_revealed(server):
    anna, ben = seated(server, rex="simulated")
    first = anna.view()["seq"] + 1
    last = take_defaults([anna, ben], moves=4)["seq"]
    ben.command("dispute", seq=first, note="Not my card")
    tv = server.caller()
    tv.code = anna.code
    for view in (anna.view(), tv.view()):
        undoes = view["dispute"]["undoes"]
        assert [entry["seq"] for entry in undoes] == list(range(first, last + 1))
        assert "tr.drew" in [e["type"] for e in undoes[0]["events"] if e.get("reveals")]
        assert view["dispute"]["note"] == "Not my card"


def test_another_seats_side_of_the_past_opens_only_at_the_close(server):
    anna, _ = seated(server)
    side = {"at": 4, "side": "s2"}
    assert anna.request("GET", "{table}", params=side).status_code == 403
    anna.command("close")
    assert anna.view(**side)["you"] == ["s2"]
