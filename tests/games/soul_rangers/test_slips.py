"""Mis-tapped real cards, which may be secrets, and reports that bots' games seldom reach."""

import pytest

from referee.mechanisms.fate.cards import Fate
from referee.rules.flow import Skipped
from referee.tables.reading.review import review
from referee.testing.mishaps import slip_and_mend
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
def test_the_table_votes_on_a_fate_card_and_hears_it_unless_it_is_secret(meant, told):
    evening, seq = ordered("fate", TOFFEE)
    ana_acts(evening)
    evening.send("Ben", "amend", seq=seq, value=meant)
    evening.restart()
    assert evening.view("Ana")["dispute"]["proposal"] == told
    evening.say("Ana", "rewind")
    assert (held(evening), evening.verifies()) == ([meant], True)


def test_a_refused_card_is_not_given_by_a_later_rewind():
    evening, seq = ordered("fate", TOFFEE)
    ana_acts(evening)
    evening.send("Ben", "amend", seq=seq, value=CAVITY)
    evening.say("Ana", "stand")
    evening.send("Ana", "dispute", seq=seq)
    evening.say("Ana", "rewind")
    evening.say("Ben", "rewind")
    assert (evening.loaded.table.play.state[Fate].kept, evening.prompts("Ben")[0]["key"]) == (
        (),
        "fate.which",
    )


def test_a_weapons_rank_is_mended_in_the_hand_for_as_long_as_it_is_held():
    evening, seq = ordered("draw-weapon", "9")
    ana_acts(evening)
    fact = amendment(evening, seq)["fact"]["id"]
    view = evening.send("Ben", "correct", fact=fact, value="7")
    assert (view["status"], view["state"]["weapons"]["s2"]["ranks"]) == ("playing", [7])
    evening.send("Ben", "correct", fact="weapons.s2", value="add-9")
    assert amendment(evening, seq)["fact"]["default"] == "7"
    evening.send("Ben", "correct", fact="weapons.s2", value="drop-7")
    assert (amendment(evening, seq)["fact"], evening.verifies()) == (None, True)


@pytest.mark.parametrize(("order", "card"), [("draw-weapon", "Weapon"), ("fate", "Fate")])
def test_no_real_card_is_made_up_for_a_player_who_is_skipped(order, card):
    game = Sewer(cards="real").to_play("s2").ordered(order)
    game.send(Skipped("s1"))
    assert f"Player 1 is skipped, and draws no {card} card." in game.told()
    assert (game.ranks("s1"), game.prompt()["key"]) == ([], "sr.turn")


@pytest.mark.parametrize("entries_later", [0, 1])
def test_a_slip_at_the_real_pit_is_mended(entries_later):
    game = Sewer(tape="real", turns="free", pit="real").home("s2").say("pit", "s2", "sr.record")
    assert slip_and_mend(game, game.table.seq, game.asked(key="pit.report"), entries_later)


def test_a_slip_in_a_promotion_by_the_booklet_is_mended():
    game = Sewer(promoted=False, house_promotion=False)
    assert slip_and_mend(game, game.table.seq, game.asked("s2", "sr.booklet"), 1)
