"""Matching the real copy: its segments, its cards, its booklet and its tape."""

import pytest

from referee.core.refusals import Illegal
from referee.games.soul_rangers import GAME
from referee.games.soul_rangers.sewers import COLOURS, Sewers
from referee.games.soul_rangers.shared.fate.cards import Fate
from referee.games.soul_rangers.shared.weapons.cards import Armoury
from referee.testing import Scene
from tests.games.soul_rangers.sewer import Sewer


def coloured(*colours):
    return {each: "coloured" if each in colours else "sewer" for each in COLOURS}


def test_the_table_is_told_how_to_lay_out_the_board():
    assert Scene(GAME, 3, pit="real").feed()[-2][1] == "SR.segments"
    clauses = GAME.rulebook.clauses()
    printed = ("SR.segments", "SR.unclaimed", "SR.black-holes")
    assert {clauses[each].origin for each in printed} == {"printed"}


def test_only_a_coloured_segment_promotes_and_there_is_one_for_each_player():
    game = Sewer(2, promoted=False).cued("promote", who="everyone")
    with pytest.raises(Illegal, match="Choose 2 coloured segments"):
        game.say(coloured("red"), key="sr.segments")
    game.say(coloured("red", "green"), key="sr.segments").say()
    assert game.options() == ["nothing", "headstone:Woks", "headstone:Zass"]
    game.wait(1000)
    assert {each.ranger for each in game[Sewers].players.values()} == {"Woks", "Zass"}


@pytest.mark.parametrize(
    ("throw", "text", "options"),
    [
        (54, "You land on an empty Keystone space!", ["shed:purple", "nothing"]),
        (6 * 55, "You land on a Skull!", ["skull", "nothing"]),
        (6 * 55 + 50, "You land on an empty space.", ["nothing"]),
    ],
)
def test_the_demo_says_what_was_landed_on(throw, text, options):
    game = Sewer(**GAME.offline).rig("landing", throw).say()
    assert (game.prompt()["text"], game.options()) == (text, options)


def test_a_landing_is_a_fact_about_the_real_board():
    assert Sewer().say().asked().prompt.physical


@pytest.mark.parametrize("kind", ["immediate", "lasting"])
def test_a_fate_card_may_be_only_words_and_may_name_its_holder(kind):
    pack = f'fate = [{{ title = "Hop", kind = "{kind}", text = "Hop, {{player}}! {{x}}" }}]'
    game = Sewer(pack=pack).ordered("fate")
    assert game.told()[-1].endswith("Hop: Hop, Player 1! {x}")
    assert game.view()["state"]["fate"]["last"]["text"] == "Hop, Player 1! {x}"
    assert len(game[Fate].kept) == (kind == "lasting")


@pytest.mark.parametrize(("cards", "fate"), [("real", "app"), ("app", "real")])
def test_real_cards_and_the_apps_can_be_mixed(cards, fate):
    game = Sewer(cards=cards, fate_cards=fate)
    assert (game[Armoury].real, game[Fate].real) == (cards == "real", fate == "real")


def test_a_real_fate_card_that_was_mistapped_can_be_undone():
    game = Sewer(fate_cards="real").ordered("fate")
    game.say(f"card-{game.fate_card('Gold Tooth') + 1}")
    assert game.view("s1")["undo"] == game.table.seq


def test_with_its_own_booklet_a_table_records_its_promotions():
    game = Sewer(promoted=False, house_promotion=False).ordered("promote", who="everyone")
    assert game.say().options() == ["nothing"]
    game.say("promoted:Rott", "s2", "sr.booklet")
    assert [game.player(seat)["ranger"] for seat in ("s1", "s2")] == [None, "Rott"]
    assert game.feed()[0][1] == "SR.booklet"


def test_with_its_own_booklet_a_table_records_a_kidnap_and_its_terms():
    game = Sewer(house_kidnap=False, house_ransom=False)
    game.empowered("s1", "kidnap").empowered("s2", "grunt")
    assert "kidnap:s2" not in game.say().options()
    game.say("kidnap:s2", "s1", "sr.booklet")
    assert game.options("s2", "sr.booklet") == ["pay-keystone:s1", "freed"]
    game.say("freed", "s2", "sr.booklet")
    assert (game.player("s2")["captor"], len(game.slab("s2"))) == (None, 5)


def test_a_slip_of_the_clock_is_put_back_to_where_it_would_be_by_now():
    game = Sewer(tape="real").wait(600_000).say({}, "s2", "tape.set").wait(7000)
    assert game.say(None, "s1", "tape.undo").table.clock == 607_000


def test_the_table_is_asked_when_the_owners_file_ends_and_not_before():
    game = Sewer(tape="real", seconds=100).say(
        {"file": "loaded", "seconds": 200}, key="tape.screen"
    )
    assert game.wait(199_000).prompt()["key"] == "sr.turn"
    game.say({"file": "ended"}, key="tape.screen").pass_time(0)
    assert game.prompt()["key"] == "tape.has-it-ended"


def test_a_cue_that_is_marked_beside_own_fate_cards_leaves_dr_mastiff_his_lines():
    pack = """fate = [{ title = "Hop", text = "Hop!" }]
    cues = [{ at = "0:05", line = "Marked.", source = "tape" }]"""
    built_in, own = (Scene(GAME, **options).table.content for options in ({}, {"pack": pack}))
    assert (len(own["fate"]), own["cues"][:-1]) == (1, built_in["cues"])
