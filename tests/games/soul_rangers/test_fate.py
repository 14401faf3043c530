import pytest

from referee.core.values import replace
from referee.engine.open_prompts import waited_on
from referee.games.soul_rangers.options import PACKS
from referee.games.soul_rangers.sewers import Sewers
from referee.games.soul_rangers.shared.duels.record import Duels
from referee.games.soul_rangers.shared.fate.cards import Fate
from referee.games.soul_rangers.shared.owed_turns import Owed
from referee.games.soul_rangers.shared.weapons.cards import Armoury
from tests.games.soul_rangers.sewer import Sewer

CARDS = PACKS.built_in["fate"]


def test_an_immediate_card_is_read_out_obeyed_and_put_at_the_bottom():
    game = Sewer().on_top("Laughing Gas").ordered("fate")
    assert any("The tap is stuck open" in text for text in game.told())
    assert game[Owed].missed == {"s1": 0, "s2": 1, "s3": 1}
    assert game[Fate].pile[-1] == game.fate_card("Laughing Gas")


def test_a_card_with_no_effect_goes_to_the_bottom_and_another_is_drawn():
    game = Sewer().on_top("Backwash", "Numb Tongue").ordered("fate")
    assert game[Fate].pile[-2:] == (game.fate_card("Backwash"), game.fate_card("Numb Tongue"))
    assert game[Owed].missed["s1"] == 1


def test_each_card_is_tried_at_most_once():
    game = Sewer()
    game.given(replace(game[Fate], pile=(game.fate_card("Backwash"),))).ordered("fate")
    assert game.told()[-1] == "No Fate card has any effect, so Player 1 is spared."


def test_a_delayed_card_is_played_at_any_time_without_holding_up_the_table():
    game = Sewer().keeping("s3", "Sugar Rush")
    turn = game.prompt("s1")["id"]
    assert game.view()["waiting_for"] == ["s1"]
    game.say(None, "s3", "fate.play")
    assert (game[Owed].extra["s3"], game[Fate].kept, game.prompt("s1")["id"]) == (1, (), turn)


def test_a_held_card_is_not_offered_while_it_would_do_nothing():
    assert Sewer().keeping("s3", "Note from Your Mother").view("s3")["prompts"] == []


def test_a_secret_card_is_known_only_to_its_holder_until_it_is_played():
    game = Sewer().on_top("Toffee in the Pillow").ordered("fate")
    assert "Toffee" in str(game.view("s1")["state"])
    assert "Toffee" not in str(game.view("s2", "s3", "host"))
    game.say(None, "s1", "fate.play").say("s3")
    assert "Toffee" in str(game.view("s2"))
    assert game[Owed].missed["s3"] == 1


def test_a_lasting_card_is_for_one_player_or_for_all():
    game = Sewer().keeping("s2", "Gold Tooth").keeping("s2", "Flash Flood")
    assert game.player("s1")["powers"] == ["double-dice"]
    assert game.player("s2")["powers"] == ["long-arm", "double-dice"]


def test_of_two_lasting_cards_that_clash_the_newer_wins():
    flood_last = Sewer().keeping("s2", "Blocked Drain").keeping("s3", "Flash Flood")
    drain_last = Sewer().keeping("s2", "Flash Flood").keeping("s3", "Blocked Drain")
    assert "two-dice" in flood_last.options()
    assert drain_last.empowered("s1", "double-dice").prompt()["kind"] == "roll"


def test_in_the_little_mirror_the_lower_card_wins():
    game = Sewer().keeping("s3", "The Little Mirror").duellists(s1=[12], s2=[1]).say("duel:s2")
    assert game.say("12", "s1").say("1", "s2")[Duels].last.winner == "s2"


def test_a_real_card_is_named_by_its_drawer_and_may_be_one_that_the_pack_lacks():
    game = Sewer(cards="real").ordered("fate")
    assert game.say(f"card-{game.fate_card('Numb Tongue') + 1}")[Owed].missed["s1"] == 1
    assert "Do as it says" in game.ordered("fate").say("other").told()[-1]


def test_what_an_unlisted_real_card_says_is_entered_as_an_order():
    game = Sewer(cards="real").ordered("fate").say("other")
    assert game.say({"who": "s2", "order": "miss-turn"}, "s1", "tape.order")[Owed].missed["s2"] == 1


def test_the_view_says_whether_the_fate_cards_are_the_referees_own():
    own = 'fate = [{ title = "Boo", text = "Miss a turn.", do = "miss-turn" }]'
    views = [Sewer(pack=pack).view()["state"] for pack in ("cues = []", own)]
    assert [view["house_fate"] for view in views] == [True, False]


def test_there_are_twenty_cards_of_four_kinds():
    assert len({card["title"] for card in CARDS}) == 20
    assert {card["kind"] for card in CARDS} == {"immediate", "delayed", "secret", "lasting"}


@pytest.mark.parametrize("card", CARDS, ids=lambda card: card["title"])
def test_every_card_really_does_something(card):
    def standing():
        powers = [game.player(seat)["powers"] for seat in game.table.seats]
        return game[Sewers], game[Owed], game[Armoury].hands, game[Duels].fought, powers

    game = Sewer().rid_of("s2", "yellow", "orange").loaded("s2", "yellow").armed("s2", 5)
    game.on_top(card["title"]).cued("fate").say("s1", "s1", "sr.penalty")
    before = standing()
    game.wait(1000)
    if card["kind"] in ("delayed", "secret"):
        game.say(None, "s1", "fate.play")
    while waited_on(game.table)[0].prompt.key != "sr.turn":
        game.say()
    assert game[Fate].last.title == card["title"]
    assert standing() != before
