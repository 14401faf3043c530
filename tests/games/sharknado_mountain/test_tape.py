"""Dr Mastiff's cues, the Fate cards and the Pit."""

import pytest

from referee.games.sharknado_mountain import GAME
from referee.games.sharknado_mountain.orders import VOCABULARY
from referee.games.sharknado_mountain.storm_turn import StormBegan
from referee.games.soul_rangers.shared.fate.cards import Fate
from referee.games.soul_rangers.shared.tape.cues import Spoken, Tape
from referee.rules.gadget import GADGET, ReleaseRequested
from referee.testing import Scene
from tests.games.sharknado_mountain.scenes import taped

CUE = "0:10"


def after_the_cue(table):
    assert table.pass_time(10_000)
    return table


@pytest.mark.parametrize(("players", "minutes"), [(2, 30), (3, 43), (4, 60)])
def test_the_tape_is_longer_for_more_players(players, minutes):
    assert Scene(GAME, players).view()["clock"]["limit_ms"] == minutes * 60_000


def test_dr_mastiff_wins_when_the_tape_ends():
    table = taped((49, 49), (0, 0), seconds=20)
    table.pass_time(20_000)
    assert table.winners == ("game",)


@pytest.mark.parametrize(("slip", "winners"), [("own", ("s1",)), ("other", ())])
def test_with_the_tape_only_your_own_slip_wins(slip, winners):
    table = taped((48, 49), (0, 0)).draws("move-1")
    assert not table.winners
    assert table.draws("copter").say(slip, "s2").winners == winners


def test_a_keystone_ends_a_claim_on_the_pit_and_the_turn_is_a_duel():
    table = taped((49, 49), (0, 0), (CUE, "current", "gain"), duels=True).holding(0, 3)
    assert table.prompt()["key"] == "pit.report"
    assert (after_the_cue(table).prompt("s1")["key"], table.winners) == ("sm.top-duel", ())


@pytest.mark.parametrize("keystones", [0, 1])
def test_a_player_who_was_not_really_at_the_top_still_gets_their_turn(keystones):
    table = taped((49, 49), (0, 0), duels=True).holding(keystones, 3)
    assert table.correct("hiker.red-1", {"space": 47}).prompt("s1")["key"] == "tr.which-card"


def test_losing_the_last_keystone_in_mid_turn_opens_the_pit():
    table = taped((49, 49), (0, 0), (CUE, "current", "shed"), duels=True).holding(1, 3)
    assert after_the_cue(table).prompt()["key"] == "pit.report"


def test_a_cue_that_releases_rex_waits_for_a_persons_go_ahead():
    table = taped((5, 0), (0, 0), (CUE, "last", "rex"))
    table.senses.add(GADGET)
    prompt = after_the_cue(table).prompt("s2")
    assert [each["value"] for each in prompt["options"]] == ["release", "by-hand"]
    assert prompt["deadline"] is None
    assert not table.pass_time(600_000)
    assert not table.events(ReleaseRequested)
    assert table.say("release").events(ReleaseRequested) == [ReleaseRequested("s2")]


def test_cues_wait_while_rex_is_loose():
    table = taped((5, 0), (0, 0), (CUE, "leader", "slip")).draws("rex")
    assert not table.pass_time(60_000)
    assert not table.events(Spoken)
    assert table.say().places()[0] == 2


def test_the_end_of_the_tape_does_not_wait_for_rex_and_still_has_its_closing_line():
    cues = (CUE, "leader", "slip"), ("100%", "anyone", [])
    table = taped((5, 0), (0, 0), *cues, seconds=20).draws("rex")
    table.pass_time(20_000)
    assert [each.line for each in table.events(Spoken)] == ["Cue 1."]
    assert table.winners == ("game",)


def test_a_cue_changes_the_moves_of_the_card_in_hand():
    table = taped((10, 2), (0, 0), (CUE, "current", "slip")).draws("move-1")
    assert after_the_cue(table).options() == ["red-1:8", "red-2:3"]


def test_a_free_move_sheds_like_any_other():
    table = taped((46, 49), (0, 0), (CUE, "leader", "move-3"), duels=True)
    assert (after_the_cue(table).places()[0], table.keystones()) == (49, (2, 3))


def test_a_forced_duel_needs_no_meeting():
    table = taped((9, 0), (0, 0), (CUE, "leader", "duel"), duels=True).armed()
    assert after_the_cue(table.rig_dice("duel", 1, 6)).keystones() == (4, 2)


def test_a_cue_can_drop_a_shark_and_make_it_bite():
    table = taped((48, 0), (0, 0), (CUE, "leader", ["shark", "frenzy"]), storm=True)
    table.rig_dice("bite", 6, 6).rig_dice("bite-damage", 4)
    assert (after_the_cue(table).sharks, table.places()[0]) == ([47], 46)


def test_the_storm_waits_for_an_extra_turn_and_follows_a_missed_one():
    extra = taped((0, 0), (0, 0), storm=True).correct("turns.s2", {"extra": 1})
    assert not extra.draws("copter").draws("copter").events(StormBegan)
    assert len(extra.draws("copter").events(StormBegan)) == 1
    missed = taped((0, 0), (0, 0), storm=True).correct("turns.s2", {"missed": 1})
    assert len(missed.draws("copter").events(StormBegan)) == 1


def blessed(red, law):
    card = {"kind": "lasting", "law": law}
    table = taped(red, (49, "42c"), (CUE, "current", "fate"), fate=[card], storm=True)
    return after_the_cue(table)


def test_the_sure_footed_do_not_roll_for_the_funnel():
    assert blessed((24, 0), "sure-footed").prompt()["key"] == "tr.which-card"


@pytest.mark.parametrize(("dice", "ends"), [((4, 5), 10), ((4, 6), 9)])
def test_the_shark_proof_are_bitten_only_on_ten(dice, ends):
    table = blessed((10, 49), "shark-proof").correct("shark", 11)
    table.rig_dice("bite", *dice).rig_dice("bite-damage", 1)
    assert table.to_the_storm().say().places()[0] == ends


def test_a_held_card_cannot_be_played_while_rex_is_loose():
    card = {"kind": "delayed", "do": "extra-turn"}
    table = after_the_cue(taped((5, 0), (0, 0), (CUE, "current", "fate"), fate=[card]))
    assert "fate.play" in [each["key"] for each in table.view("s1")["prompts"]]
    assert "fate.play" not in [each["key"] for each in table.draws("rex").view("s1")["prompts"]]


def test_the_built_in_pack_has_no_order_for_a_part_that_is_off():
    def words(**options):
        game = Scene(GAME, **options)
        return {word for each in (*game[Tape].cues, *game[Fate].deck) for word in each.do}

    assert words() - words(storm=False) == {"steer", "shark", "frenzy"}
    assert {"duel", "shed", "gain", "give", "draw-weapon"} <= words() - words(duels=False)
    assert words() <= VOCABULARY.effects.keys()
