import pytest

from referee.core.refusals import Illegal
from referee.games.soul_rangers.shared.fate.cards import Fate
from referee.views.outbound import Outbound
from tests.games.soul_rangers.sewer import Sewer


def facts(game, seat):
    return [fact["id"] for fact in Outbound(game.table, frozenset([seat])).facts()]


def test_a_keystone_put_right_brings_its_power_but_no_card():
    game = Sewer().correct("keystone", {"colour": "blue", "from": "slab:s1", "to": "board"})
    assert (game.player("s1")["powers"], game.ranks("s1")) == (["reroll"], [])
    assert "shed:blue" not in game.say().options()


def test_a_keystone_cannot_be_moved_from_where_there_is_none():
    with pytest.raises(Illegal, match="no blue Keystone there"):
        Sewer().correct("keystone", {"colour": "blue", "from": "board", "to": "slab:s1"})


def test_a_player_can_be_given_another_ranger_or_none():
    game = Sewer().home("s2").correct("ranger.s2", "ranger:Zass")
    assert game.player("s2")["colour"] == "green"
    assert not game.correct("ranger.s2", "numbskull").player("s2")["home"]


def test_home_kidnaps_owed_turns_and_the_most_filthy_one_can_be_put_right():
    game = Sewer().rid_of("s1").empowered("s2", "grunt").correct("grunt.s2", "s1")
    game.correct("turns.s3", {"missed": 2}).correct("filthiest", "s3").correct("home.s1", "home")
    assert (game.player("s2")["captor"], game.player("s3")["missed"]) == ("s1", 2)
    assert (game.view()["state"]["filthiest"], game.player("s1")["home"]) == ("s3", True)


def test_only_its_holder_can_put_a_hand_right_and_the_others_learn_only_its_size():
    game = Sewer(cards="real").correct("weapons.s2", "add-9", "s2")
    assert (game.ranks("s2"), "9" in "".join(game.told())) == ([9], False)
    assert {"weapons.s2", "fate.s2", "slip.s2"}.isdisjoint(facts(game, "s1"))
    assert game.correct("weapon.s2.9", "7", "s2").ranks("s2") == [7]
    assert "7" not in "".join(game.told())
    assert game.correct("weapons.s2", "drop-7", "s2").ranks("s2") == []


def test_a_fate_card_can_be_put_back():
    game = Sewer().keeping("s1", "Gold Tooth")
    game.correct("fate.s1", f"return-{game.fate_card('Gold Tooth') + 1}")
    assert (game.player("s1")["powers"], len(game[Fate].pile)) == ([], 20)


def test_the_turn_can_be_put_right_but_not_while_a_card_is_face_down():
    game = Sewer().duellists(s2=[5], s3=[8]).correct("turn", "s2")
    assert "turn" not in facts(game.say("duel:s3").say("5", "s2"), "s1")


def test_a_promotion_that_went_unreported_costs_neither_the_turn_nor_the_roll():
    game = Sewer(promoted=False).rig_dice("move", 4).say("roll").correct("ranger.s1", "ranger:Sep")
    assert game.prompt("s1")["text"].startswith("Move your Ranger 4 spaces")
    assert "shed:red" in game.options()


@pytest.mark.parametrize("dice", ["app", "real"])
def test_putting_home_right_swaps_a_move_for_a_draw_and_back(dice):
    game = Sewer(dice=dice).rid_of("s1").correct("home.s1", "home")
    assert game.prompt("s2")["key"] == "pit.draw"
    assert game.correct("home.s1", "away").prompt("s1")["key"] == "sr.turn"


def test_a_keystones_correction_names_its_colour_and_both_places():
    game = Sewer().correct("keystone", {"colour": "red", "from": "slab:s1", "to": "slab:s2"})
    assert "Red Keystone: from Player 1's Slab to Player 2's Slab." in game.told()
