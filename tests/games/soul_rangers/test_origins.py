"""Nothing that was invented here may pass for a printed rule."""

import pytest

from referee.games.soul_rangers import GAME
from tests.games.soul_rangers.sewer import Sewer


def a_duel(game, mine, theirs):
    game.duellists(s1=[mine], s2=[theirs]).say("duel:s2")
    return game.say(str(mine), "s1").say(str(theirs), "s2")


@pytest.mark.parametrize(
    ("words", "play"),
    [
        ("Player 1!", lambda: Sewer().ordered("miss-turn")),
        ("Laughing Gas", lambda: Sewer().on_top("Laughing Gas").ordered("fate")),
        ("must miss", lambda: Sewer().on_top("Numb Tongue").ordered("fate")),
        ("Sugar Rush", lambda: Sewer().keeping("s1", "Sugar Rush").say(None, "s1", "fate.play")),
        ("Tiebreaker", lambda: a_duel(Sewer().empowered("s1", "tiebreaker"), 7, 7)),
        ("lower card", lambda: a_duel(Sewer().keeping("s3", "The Little Mirror"), 1, 12)),
        ("Keen Eye", lambda: Sewer().empowered("s2", "keen-eye").to_play("s2").lands("shed:red")),
        ("Long Arm", lambda: Sewer().keeping("s1", "Gold Tooth").home("s1").rig("pit", 1).say()),
        ("rolls", lambda: Sewer().empowered("s1", "reroll").lands("reroll")),
    ],
)
def test_what_an_invented_card_cue_or_power_does_cites_a_house_rule(words, play):
    (clause,) = (clause for text, clause in play().feed() if words in text)
    assert GAME.rulebook.clauses()[clause].origin == "house"
