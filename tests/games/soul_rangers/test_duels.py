from itertools import product

import pytest

from referee.core.refusals import Stale
from referee.core.values import replace
from referee.games.soul_rangers.sewers import Sewers
from referee.games.soul_rangers.shared.weapons.cards import Armoury
from referee.rules.flow import Skipped
from tests.games.soul_rangers.sewer import Sewer


def counts(game):
    return [len(game.slab(seat)) for seat in game.table.seats]


def test_a_weapon_duel_needs_the_power_and_a_card_on_both_sides():
    game = Sewer(4).duellists(s1=[3], s2=[4], s3=[]).armed("s4", 5)
    assert game.options() == ["ranger", "duel:s2"]


def test_the_higher_card_wins_and_its_owner_gives_the_loser_a_keystone():
    game = Sewer().duellists(s1=[3, 9], s2=[10]).say("duel:s2").say("9", "s1").say("10", "s2")
    game.say("green", "s2")
    assert game.slab("s1").count("green") == 2
    assert game.player("s2")["powers"] == ["weapons", "super-grunt"]
    assert (game.ranks("s1"), len(game.ranks("s2"))) == ([3], 1)
    assert game.turn == "s2"


def test_on_a_tie_both_cards_are_discarded_and_nothing_else_happens():
    game = Sewer().duellists(s1=[7], s2=[7]).say("duel:s2").say("7", "s1").say("7", "s2")
    assert (game.ranks("s1"), game.ranks("s2"), counts(game)) == ([], [], [5, 5, 6])
    assert len(game[Armoury].discards) == 36


def test_tiebreaker_wins_a_tie():
    game = Sewer().duellists(s1=[7], s2=[7]).empowered("s1", "tiebreaker").say("duel:s2")
    assert game.say("7", "s1").say("7", "s2").view()["state"]["duel"]["last"]["winner"] == "s1"


def test_a_winner_with_no_keystones_gives_one_from_the_board_and_earns_nothing():
    game = Sewer().duellists(s1=[12], s2=[1]).rid_of("s1").say("duel:s2")
    game.say("12", "s1").say("1", "s2").say("red")
    assert (game.slab("s2").count("red"), game.ranks("s1")) == (2, [])


def test_a_keystone_on_a_grunt_cannot_be_given():
    game = Sewer(2).rid_of("s1").loaded("s1", "purple", "yellow", "orange", "blue", "red", "green")
    assert counts(game.rig_dice("duel", 6, 1).lands("skull")) == [0, 6]


def test_a_stalling_duellist_plays_their_lowest_card_after_thirty_seconds():
    game = Sewer().duellists(s1=[5], s2=[2, 11]).say("duel:s2").say("5", "s1").wait(29_999)
    with pytest.raises(Stale, match="nobody can force it sooner"):
        game.send(Skipped("s2"))
    assert game.wait(1).ranks("s2") == [11]


def test_a_card_stays_face_down_through_a_cue_that_starts_another_duel():
    game = Sewer().duellists(s1=[2, 9], s2=[2, 8]).cued("weapon-duel").say("duel:s2")
    first = game.say("9", "s1").prompt("s2")["id"]
    game.wait(1000).say("2", "s1").say("2", "s2")
    assert (game.prompt("s2")["id"], game.options("s2")) == (first, ["8"])
    assert game.say("8", "s2").view()["state"]["duel"]["last"]["scores"] == (9, 8)


def test_a_duellist_loses_no_time_to_a_cue_that_asks_something():
    game = Sewer().duellists(s1=[5], s2=[2, 11]).cued("shed").say("duel:s2").say("5", "s1")
    game.wait(41_000).say("red", "s1")
    assert game.prompt("s2")["deadline"] == 70_000


def test_a_duel_is_off_if_a_cue_takes_a_duellists_last_card():
    game = Sewer().duellists(s1=[5], s2=[8]).cued("lose-weapon").say("duel:s2").say("8", "s2")
    game.wait(1000).say("5", "s1")
    assert (game.ranks("s2"), counts(game), game.turn) == ([8], [5, 5, 6], "s2")


def test_of_the_36_throws_in_a_dice_duel_six_are_void_and_each_side_wins_fifteen():
    outcomes = []
    for mine, theirs in product(range(1, 7), repeat=2):
        game = Sewer(2).rig_dice("duel", mine, theirs).lands("skull")
        outcomes.append(game.view()["state"]["duel"]["last"]["winner"])
        assert outcomes[-1] == ("s1" if mine > theirs else "s2" if theirs > mine else None)
    assert [outcomes.count(each) for each in (None, "s1", "s2")] == [6, 15, 15]


def test_a_numbskull_who_wins_a_dice_duel_gives_a_keystone():
    game = Sewer(dice="real")
    game.given(game[Sewers].with_player("s3", ranger=None)).say("skull").say("s3")
    assert counts(game.say([2], "s1").say([3], "s3").say("blue", "s3")) == [7, 6, 5]


def test_an_empty_deck_is_made_again_from_the_discards_and_with_none_there_is_no_card():
    game = Sewer()
    game.given(replace(game[Armoury], discards=game[Armoury].discards[-1:]))
    assert game.lands("shed:red").ranks("s1") == [12]
    assert "There is no Weapon card left for Player 2." in game.lands("shed:red").told()


def test_with_the_real_cards_a_player_tells_only_the_referee_what_they_drew():
    game = Sewer(cards="real").lands("shed:red")
    assert game.prompt("s1")["kind"] == "draw"
    assert game.say("11").ranks("s1") == [11]
    assert game.view("s2")["state"]["weapons"]["s1"] == {"count": 1}
