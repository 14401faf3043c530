"""Finishing, sitting out and joining, where they meet votes, pauses and revisions."""

from itertools import takewhile

import pytest

from referee.core.refusals import Forbidden, Illegal, Stale
from referee.engine.open_prompts import waited_on
from referee.engine.table_events import SatOut
from referee.games.sharknado.figures import Forces
from referee.games.tornado_rex.mountain import Mountain
from referee.registry import GAMES
from referee.rules import Pick, Setup, option, replace, say
from referee.simulation.offline import OfflineTable
from referee.tables.access.tokens import hashed
from referee.testing import Scene
from referee.views.results import placings
from tests.games.sharknado_mountain.test_storm import bitten
from tests.support.evening import Evening

BITES = "sn.ask.bites"
THREE = (["Ana"], ["Ben"], ["Cy"])


def test_one_player_giving_up_does_not_end_the_game_of_two_others():
    evening = Evening(phones=THREE)
    view = evening.send("Cy", "finish", winners=["s1", "s2"], concede=True)
    assert (view["status"], view["winners"]) == ("disputed", [])
    assert evening.say("Ana", "stand")["status"] == "playing"
    assert evening.verifies()


def test_only_a_player_concedes_for_themselves_and_the_second_to_do_so_ends_the_game():
    evening = Evening(phones=THREE)
    with pytest.raises(Forbidden):
        evening.send("Ana", "sit-out", seat="s3", concede=True)
    assert evening.send("Cy", "sit-out", seat="s3", concede=True)["seats"][2]["conceded"]
    assert evening.send("Ben", "finish", winners=["s1"], concede=True)["winners"] == ["s1"]
    assert evening.verifies()


def test_whoever_comes_back_during_a_vote_has_a_say_in_it():
    evening = Evening(phones=THREE)
    evening.send("Ana", "sit-out", seat="s1")
    evening.send("Cy", "finish", winners=["s3"])
    evening.send("Ana", "sit-in", seat="s1")
    assert evening.say("Ben", "rewind")["status"] == "disputed"
    assert evening.say("Ana", "stand")["status"] == "playing"
    assert evening.verifies()


def test_a_vote_is_not_carried_by_its_last_voter_leaving():
    evening = Evening(cards="real")
    evening.send("Ben", "sit-out", seat="s2")
    evening.send("Ben", "finish", winners=["s2"])
    evening.send("Ben", "sit-in", seat="s2")
    assert evening.send("Ana", "sit-out", seat="s1")["winners"] == []
    assert evening.verifies()


@pytest.mark.parametrize("command", ["sit-out", "remove-seat"])
def test_a_long_pause_lets_a_guest_resume_but_not_put_the_other_voters_out(command):
    evening = Evening(stall_seconds=60)
    evening.send("Ana", "pause")
    evening.wait(60_000)
    with pytest.raises(Forbidden):
        evening.send("Ben", command, seat="s1")
    assert evening.send("Ben", "resume")["status"] == "playing"


def test_whoever_holds_the_table_up_cannot_sit_the_others_out():
    evening = Evening(cards="real")
    evening.say("Ana", "move-1")
    evening.wait(5 * 60_000)
    with pytest.raises(Forbidden):
        evening.send("Ben", "sit-out", seat="s1")


def test_held_moves_are_run_again_when_the_player_whom_they_wait_for_sits_out():
    evening = Evening(phones=THREE, cards="real")
    first = evening.say("Ana", "move-1")["seq"]
    evening.say("Ben", "move-3")
    evening.send("Cy", "dispute", seq=first, alone=True)
    for who in ("Ana", "Ben", "Cy"):
        evening.say(who, "rewind")
    assert evening.send("Ana", "sit-out", seat="s1")["turn"]["seat"] == "s3"
    assert evening.verifies()


def test_held_moves_do_not_leave_an_absent_player_reporting_for_a_bot():
    evening = Evening(phones=THREE, tracking="light")
    evening.send("Cy", "remove-seat", seat="s3")
    evening.say("Ana")
    disputed = evening.say("Ben")["seq"]
    evening.send("Ana", "correct", fact="turn", value="s1")
    evening.send("Ana", "dispute", seq=disputed, alone=True)
    for who in ("Ana", "Ben"):
        evening.say(who, "rewind")
    assert evening.loaded.table.held
    assert evening.send("Ana", "sit-out", seat="s1")["prompts"] == []


def holding_bens_move():
    evening = Evening(cards="real")
    slip = evening.say("Ana", "move-3")["seq"]
    evening.say("Ben", "move-10")
    evening.send("Ana", "amend", seq=slip, value="split-8")
    evening.say("Ben", "rewind")
    return evening


def test_held_moves_outlast_a_finish_that_is_taken_back():
    evening = holding_bens_move()
    evening.send("Ana", "dispute", seq=evening.send("Ana", "finish", winners=[])["seq"])
    for who in ("Ana", "Ben"):
        evening.say(who, "rewind")
    hikers = evening.say("Ana")["state"]["hikers"]
    assert sorted(each["space"] for each in hikers if each["seat"] == "s2") == [0, 10]
    assert evening.verifies()


def test_a_ballot_lists_the_held_moves_that_would_go_with_the_move_before_them():
    evening = holding_bens_move()
    view = evening.send("Ben", "dispute", seq=evening.loaded.seq)
    assert [each["by"] for each in view["dispute"]["undoes"]] == ["s1", "s2"]


def test_a_ballot_on_a_rewind_does_not_list_the_held_moves_that_it_brings_back():
    evening = holding_bens_move()
    view = evening.send("Ben", "dispute", seq=evening.loaded.table.revision.seq)
    assert (view["dispute"]["about"], [each["by"] for each in view["dispute"]["undoes"]]) == (
        "rewind",
        ["s1"],
    )


@pytest.mark.parametrize("winners", [[], ["s2"]], ids=str)
def test_a_finish_that_the_table_agreed_to_is_not_its_proposers_to_take_back(winners):
    evening = Evening(cards="real")
    evening.say("Ana", "move-1")
    last = evening.say("Ben", "move-1")["seq"]
    evening.send("Ben", "finish", winners=winners)
    finish = evening.say("Ana", "rewind")["seq"]
    assert evening.loaded.table.undoable is None
    with pytest.raises(Stale):
        evening.send("Ben", "undo", seq=finish)
    # This card asks a new question, which would open the game again.
    assert evening.send("Ben", "amend", seq=last, value="split-8")["status"] == "disputed"


@pytest.mark.parametrize("seat", ["s1", "s2", "s3"])
def test_sitting_out_does_not_escape_bites_that_have_been_rolled(seat):
    offline = OfflineTable(GAMES["sharknado"], chained=False).start(3)
    next(_ for _ in offline.moves() if waited_on(offline.table)[0].prompt.text.key == BITES)
    stays, leaves = offline.branch(), offline.branch()
    leaves.send(SatOut(seat), seat)
    rulings = []
    for each in (stays, leaves):
        entry = each.answer(waited_on(each.table)[0], "done")
        events = takewhile(lambda event: event.wire != "step", (r.event for r in entry.records))
        rulings.append([event for event in events if event.wire != "sn.sheltered"])
    assert rulings[0] == rulings[1] != []
    assert leaves.table.play.state[Forces].sheltered == (seat,)


def test_sitting_out_does_not_escape_a_shark_on_the_mountain():
    table = bitten((6, 5), duels=True).armed(red=[2]).to_the_storm().say()
    table.send(SatOut("s1"), "s1")
    table.pass_time(60_000)
    assert (table.places()[0], table[Mountain].resting) == (9, ("s1",))


@pytest.mark.parametrize(("named", "winners"), [(("s3",), []), (("s2", "s3"), ["s2"])])
def test_a_game_that_knows_nothing_of_concessions_cannot_crown_whoever_conceded(named, winners):
    def one_tap(table):
        table.ask("s1", say("table.wait"), Pick([option("on", say("table.wait"))]))
        table.win(*named)

    scene = Scene(replace(GAMES["tornado-rex"], next_step=lambda state: one_tap), 3)
    scene.send(SatOut("s3", concedes=True), "s3")
    scene.pass_time(0)
    view = scene.say().view()
    assert (view["status"], view["winners"]) == ("over", winners)


@pytest.mark.parametrize(
    ("game", "options"),
    [("tornado-rex", {}), ("sharknado-mountain", {"tape": False, "duels": False})],
)
def test_the_others_race_on_when_the_hikers_of_whoever_conceded_are_home(game, options):
    scene = Scene(GAMES[game], 3, **options)
    scene.send(SatOut("s3", concedes=True), "s3")
    scene.pass_time(0)
    mountain = scene[Mountain]
    home = (replace(h, space=mountain.trail + 1) if h.seat == "s3" else h for h in mountain.hikers)
    scene.given(scene[Setup], replace(mountain, hikers=tuple(home)))
    while scene.turn != "s2" and not scene.table.is_over:
        scene.say()
    assert not scene.table.is_over


def test_a_team_is_finished_as_winners_whole_or_not_at_all():
    evening = Evening("sharknado", solo=True)
    with pytest.raises(Illegal) as refused:
        evening.send("Ana", "finish", winners=["s1"])
    assert refused.value.code == "part-of-a-team"
    assert evening.send("Ana", "finish", winners=["s1", "s2"])["winners"] == ["s1", "s2"]


@pytest.mark.parametrize(("who", "other"), [("Ana", "s2"), ("Ben", "s1")])
def test_nobody_concedes_to_a_teammate_but_the_last_of_a_team_can_give_up(who, other):
    evening = Evening("sharknado", solo=True)
    with pytest.raises(Illegal) as refused:
        evening.send(who, "finish", winners=[other], concede=True)
    assert refused.value.code == "concede-to-teammate"
    evening.send("Ben", "sit-out", seat="s2", concede=True)
    assert evening.send("Ana", "finish", winners=["game"], concede=True)["winners"] == ["game"]
    assert evening.verifies()


def holding_cys_arrival():
    evening = Evening(cards="real")
    slip = evening.say("Ana", "move-10")["seq"]
    request, token = evening.referee.latecomers.ask(None, evening.code, {"name": "Cy"})
    evening.referee.latecomers.grant(evening.holders["Ana"], evening.code, request)
    evening.holders["Cy"] = hashed(token)
    evening.say("Ben", "move-10")
    evening.send("Ana", "amend", seq=slip, value="split-8")
    for who in ("Ben", "Cy"):
        view = evening.say(who, "rewind")
    assert [each["id"] for each in view["arriving"]] == ["s3"]
    return evening


def test_a_latecomer_can_be_named_the_winner_while_their_arrival_is_held():
    evening = holding_cys_arrival()
    view = evening.send("Ana", "finish", winners=["s3"])
    assert (view["winners"], len(view["seats"])) == (["s3"], 3)
    assert [each.name for each in placings(evening.loaded.table).values() if each.won] == ["Cy"]
    evening.send("Ana", "dispute", seq=view["seq"])
    for who in ("Ana", "Ben", "Cy"):
        evening.say(who, "rewind")
    hikers = evening.say("Ana")["state"]["hikers"]
    assert sorted(each["space"] for each in hikers if each["seat"] == "s2") == [0, 10]
    assert evening.verifies()


@pytest.mark.parametrize("winner", ["s1", "s3"])
def test_a_latecomer_whose_arrival_is_held_is_still_a_rival_with_a_vote(winner):
    evening = holding_cys_arrival()
    assert evening.send("Ben", "finish", winners=[winner])["status"] == "disputed"
    evening.say("Cy", "rewind")
    assert evening.say("Ana", "rewind")["winners"] == [winner]
    assert evening.verifies()


def holding_bens_card(cy_concedes_first):
    evening = Evening(phones=THREE, cards="real")
    if cy_concedes_first:
        evening.send("Cy", "sit-out", seat="s3", concede=True)
    slip = evening.say("Ana", "move-10")["seq"]
    if not cy_concedes_first:
        evening.send("Cy", "sit-out", seat="s3", concede=True)
    evening.say("Ben", "move-10")
    evening.send("Ana", "amend", seq=slip, value="split-8")
    evening.say("Ben", "rewind")
    assert evening.loaded.table.held
    return evening


def test_whoever_comes_back_while_moves_are_held_is_a_rival_again():
    evening = holding_bens_card(cy_concedes_first=True)
    evening.send("Cy", "sit-in", seat="s3")
    assert evening.send("Ben", "finish", winners=["s1"])["status"] == "disputed"


def test_a_concession_that_is_held_still_leaves_one_rival_to_concede_to():
    evening = holding_bens_card(cy_concedes_first=False)
    assert evening.send("Ben", "finish", winners=["s1"])["winners"] == ["s1"]
    assert evening.verifies()


def test_a_concession_reads_the_same_once_it_is_taken_back():
    evening = Evening(phones=THREE)
    evening.send("Cy", "sit-out", seat="s3", concede=True)
    seq = evening.send("Ben", "finish", winners=["s1"])["seq"]
    evening.send("Cy", "sit-in", seat="s3")
    evening.send("Cy", "dispute", seq=seq)
    for who in ("Ana", "Ben", "Cy"):
        if evening.prompts(who):
            evening.say(who, "rewind")
    entry = evening.history()[seq - 1]
    assert (entry["undone"], entry["events"][0]["text"]) == (True, "Ben concedes.")


def test_no_finish_crowns_whoever_has_conceded_even_if_that_was_during_the_vote():
    evening = Evening(phones=THREE)
    evening.send("Ben", "finish", winners=["s3"])
    evening.send("Cy", "sit-out", seat="s3", concede=True)
    assert evening.say("Ana", "rewind")["status"] == "playing"
    with pytest.raises(Illegal) as refused:
        evening.send("Ana", "finish", winners=["s3"])
    assert refused.value.code == "winner-conceded"
    assert evening.verifies()


def test_a_person_answers_for_the_room_though_a_bot_has_the_first_seat():
    cue = '{ at = "0:10", who = "everyone", do = "miss-turn", reply = "Yes!", line = "Well?" }'
    evening = Evening("soul-rangers", phones=THREE, tracking="light", pack=f"cues = [{cue}]")
    evening.send("Ana", "hand-over", seat="s2")
    evening.send("Ben", "remove-seat", seat="s1")
    while not evening.view("Ben")["waiting_for"]:
        evening.wait(1000)
    assert evening.view("Ben")["waiting_for"] == ["s2"]


def test_a_concession_is_news_though_the_game_hears_of_it_in_the_next_entry():
    view = Evening(phones=THREE).send("Cy", "sit-out", seat="s3", concede=True)
    assert "Cy concedes." in [line["text"] for line in view["since_last_tap"]]
