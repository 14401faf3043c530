"""Two games that differ in one of s2's secrets must look the same to everybody else."""

import json
import re

import pytest

from referee.engine.table_events import Disputed
from referee.views.outbound import Outbound
from tests.games.soul_rangers.sewer import Sewer


def received(game, seats):
    """All that these seats could have been sent, less the hashes."""
    sent = []
    for written in game.log:
        outbound = Outbound(written.table, frozenset(seats))
        sent += [outbound.view(written.entry.time), outbound.export(written.line).decode()]
        sent += outbound.facts() if written.table.position else []
    sent += Outbound(game.table, frozenset(seats)).history(game.entries)
    return re.sub("[0-9a-f]{64}", "", json.dumps(sent))


def a_hand(secret):
    game = Sewer().duellists(s1=[3], s2=[3, *secret]).say("duel:s2")
    return game.say("3", "s2").say("3", "s1").lands("nothing")


def a_face_down_card(secret):
    game = Sewer().duellists(s1=[5], s2=[3, 11]).cued().say("duel:s2").say(secret, "s2").wait(1000)
    game.send(Disputed("s3", game.table.seq - 1, ""), "s3")
    return game


def a_real_card(secret):
    return Sewer(cards="real").to_play("s2").lands("shed:red").say(secret)


def a_discard(secret):
    return Sewer().armed("s2", 2, 9).ordered("lose-weapon", who="anyone").say(secret)


def a_fate_card(secret):
    return Sewer().to_play("s2").on_top(secret).ordered("fate", who="current").lands("nothing")


def a_mended_hand(secret):
    return Sewer().armed("s2", 2, 9).correct("weapons.s2", secret, "s2")


def a_mended_rank(secret):
    return a_real_card("5").correct("weapon.s2.5", secret, "s2")


def a_rank_that_was_meant(secret):
    game = a_real_card("5")
    game.amend(game.entries[-1], secret)
    return game.wait(0)


def a_fate_card_put_to_the_vote(secret):
    game = Sewer(cards="real").to_play("s2").ordered("fate", who="current").say("other")
    slip = game.entries[-1]
    game.say().amend(slip, f"card-{game.fate_card(secret) + 1}")
    game.send(Disputed("s1", game.table.revision.seq, ""), "s1")
    return game.say("stand", "s3")


def a_slip(secret):
    return Sewer().home("s1").correct("slip.s2", secret, "s2").rig("pit", 2).say()


@pytest.mark.parametrize(
    ("play", "one", "other"),
    [
        (a_hand, [4, 4], [7, 12]),
        (a_face_down_card, "3", "11"),
        (a_real_card, "1", "12"),
        (a_mended_rank, "1", "12"),
        (a_rank_that_was_meant, "1", "12"),
        (a_fate_card_put_to_the_vote, "Toffee in the Pillow", "Hidden Cavity"),
        (a_discard, "2", "9"),
        (a_fate_card, "Toffee in the Pillow", "Hidden Cavity"),
        (a_mended_hand, "drop-2", "drop-9"),
        (a_slip, "Worms", "Cold porridge"),
    ],
)
def test_changing_one_seats_secret_changes_nothing_that_another_receives(play, one, other):
    games = play(one), play(other)
    assert received(games[0], ["s1", "s3", "host"]) == received(games[1], ["s1", "s3", "host"])
    assert received(games[0], ["s2"]) != received(games[1], ["s2"])
