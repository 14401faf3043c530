"""Opening a long log, with the stretches shrunk so that a short one stands for it."""

from referee.core.values import replace
from referee.tables import loaded
from tests.support.evening import Evening


def alone():
    return Evening(phones=[["Ana"]], cards="real", tracking="light", rex="simulated")


def test_an_undo_across_every_bookmark_does_not_nest_without_end(monkeypatch):
    monkeypatch.setattr(loaded, "_BOOKMARK_EVERY", 2)
    evening = alone()
    evening.say("Ana")
    for _ in range(200):
        seq = evening.say("Ana")["seq"]
        assert seq % 2 == 1
        evening.send("Ana", "undo", seq=seq)
    before = evening.loaded.table

    evening.restart()
    # What it is asking is only a memo, which holds functions.
    folded = evening.loaded.at(before.seq).position
    assert replace(folded, asked=None) == replace(before.position, asked=None)


def test_a_rewind_to_a_position_that_is_no_longer_at_hand_is_folded_again(monkeypatch):
    monkeypatch.setattr(loaded, "_POSITIONS_AT_HAND", 4)
    evening = alone()
    evening.say("Ana")
    before = evening.loaded.table
    for _ in range(10):
        evening.say("Ana")
    evening.send("Ana", "dispute", seq=before.seq + 1)
    evening.say("Ana", "rewind")

    evening.restart()
    assert evening.loaded.table.rewinds
    assert evening.loaded.table.play.state == before.play.state
