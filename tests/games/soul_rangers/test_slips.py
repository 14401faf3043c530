"""Mis-tapped real cards, which may be secrets, and reports that bots' games seldom reach."""

import pytest

from referee.rules.flow import Skipped
from referee.tables.reading.review import review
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
