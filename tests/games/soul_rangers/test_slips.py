"""Mis-tapped real cards, which may be secrets, and reports that bots' games seldom reach."""

import pytest

from referee.rules.flow import Skipped
from referee.tables.reading.review import review
from referee.testing.meddling import rewind
from referee.testing.slips import slip_and_mend
from tests.games.soul_rangers.sewer import Sewer
from tests.support.evening import Evening

# By their places in the built-in pack.
SUGAR_RUSH, TOFFEE, CAVITY = "card-11", "card-13", "card-14"


def ordered(order, value):
    """Ben is ordered to draw a real card, and enters this one. Gives that entry too."""
    evening = Evening("soul-rangers", cards="real", pit="real", demands=False)
    while not (keeper := next(iter(offers(evening, "tape.order")), None)):
        evening.say("Ana" if evening.prompts("Ana") else "Ben")
    who, prompt = keeper
    evening.send(who, "answer", prompt=prompt, value={"who": "s2", "order": order})
    return evening, evening.say("Ben", value)["seq"]


def offers(evening, key):
    prompts = ((who, each) for who in evening.holders for each in evening.view(who)["prompts"])
    return [(who, each["id"]) for who, each in prompts if each["key"] == key]


def ana_acts(evening):
    evening.send("Ana", "correct", fact="turns.s1", value={"missed": 1})


def amendment(evening, seq):
    return review(evening.loaded, frozenset(["s2"]), seq)["amendment"]


def held(evening):
    return [each.get("card") for each in evening.view("Ben")["state"]["fate"]["kept"]]


def test_a_secret_fate_card_takes_a_wrong_ones_place_and_stays_secret():
    evening, seq = ordered("fate", SUGAR_RUSH)
    assert not amendment(evening, seq)["secret"]
    again = evening.send("Ben", "amend", seq=seq, value=TOFFEE)["seq"]
    assert evening.lines()[0] == "Ben meant: something else, which stays secret."
    assert (held(evening), amendment(evening, again)["secret"]) == ([TOFFEE], True)
    assert evening.verifies()


@pytest.mark.parametrize(
    ("meant", "told"), [(CAVITY, "something else, which stays secret"), (SUGAR_RUSH, "Sugar Rush")]
)
def test_the_others_hear_what_a_fate_card_was_meant_to_be_unless_it_is_secret(meant, told):
    evening, seq = ordered("fate", TOFFEE)
    ana_acts(evening)
    view = evening.send("Ben", "amend", seq=seq, value=meant)
    assert (view["status"], evening.lines()[0]) == ("playing", f"Ben meant: {told}.")
    assert (held(evening), evening.verifies()) == ([meant], True)


def test_a_weapons_rank_is_mended_from_its_line_or_in_the_hand_with_no_vote():
    evening, seq = ordered("draw-weapon", "9")
    ana_acts(evening)
    view = evening.send("Ben", "amend", seq=seq, value="8")
    assert (view["status"], view["state"]["weapons"]["s2"]["ranks"]) == ("playing", [8])
    view = evening.send("Ben", "correct", fact="weapon.s2.8", value="7")
    assert (view["status"], view["state"]["weapons"]["s2"]["ranks"]) == ("playing", [7])
    assert evening.verifies()


@pytest.mark.parametrize(("order", "card"), [("draw-weapon", "Weapon"), ("fate", "Fate")])
def test_no_real_card_is_made_up_for_a_player_who_is_skipped(order, card):
    game = Sewer(cards="real").to_play("s2").ordered(order)
    game.send(Skipped("s1"))
    assert f"Player 1 is skipped, and draws no {card} card." in game.told()
    assert (game.ranks("s1"), game.prompt()["key"]) == ([], "sr.turn")


@pytest.mark.parametrize("turns_late", [0, 1])
def test_a_slip_at_the_real_pit_is_mended(turns_late):
    game = Sewer(tape="real", turns="free", pit="real").home("s2").say("pit", "s2", "sr.record")
    slip_and_mend(game, game.table.seq, game.asked(key="pit.report"), turns_late)


def test_a_slip_in_a_promotion_by_the_booklet_is_mended():
    game = Sewer(promoted=False, house_promotion=False)
    slip_and_mend(game, game.table.seq, game.asked("s2", "sr.booklet"), 1)


def test_a_rivals_win_outlives_the_amendment_of_an_earlier_landing():
    game = Sewer(dice="real").home("s2").rig("pit", 1).say("nothing")
    landing = game.entries[-1]
    assert game.say().winners == ("s2",)
    game.amend(landing, "shed:red")
    assert (game.table.status, game.winners) == ("over", ("s2",))


def test_a_weapon_that_was_seen_is_not_put_back_without_a_vote():
    game = Sewer(dice="real").empowered("s1", "weapons")
    game.say(next(each for each in game.options() if each.startswith("shed:")))
    assert len(game.ranks("s1")) == 1
    game.amend(game.entries[-1], "nothing")
    assert (game.table.status, len(game.ranks("s1"))) == ("disputed", 1)


@pytest.mark.parametrize("about", ["move", "one-move"])
def test_the_second_card_of_a_duel_is_taken_back_with_the_first(about):
    game = Sewer().duellists(s1=[3, 9], s2=[5, 7]).say("duel:s2").say("9", "s1").say("5", "s2")
    rewind(game, game.table.seq, about)
    assert (game.options("s1"), game.options("s2")) == (["3", "9"], ["5", "7"])
    assert game.say("3", "s1").options("s2") == ["5", "7"]


def test_the_real_tape_with_promotion_by_the_booklet_asks_something():
    game = Sewer(promoted=False, tape="real", house_promotion=False)
    assert "sr.booklet" in [each["key"] for each in game.view("s1")["prompts"]]
