"""Whole evenings, across features and in any order. What players do is in evening/actions.py.

The seed fixes their choices, and the server rolls its own dice. EVENINGS=20 plays that many.
"""

import os
import time

import pytest

from tests.browser.evening.actions import ACTIONS
from tests.browser.evening.checks import CHECKS
from tests.browser.evening.party import Party
from tests.browser.support.answering import ONE_CUE
from tests.browser.support.room import Room
from tests.support.servers import Server

FEWEST_STEPS, MOST_STEPS = 40, 200
CATCHING_UP_SECONDS = 10
# Timers would move the game on between a look at the screen and a tap.
TAPE = {"pack": ONE_CUE, "duel_seconds": 600}
STORM = {"pace_ms": 0, "mover_seconds": 0}
GAMES = {
    "tornado-rex": {"cards": "real", "trail": 3, "caves": []},
    "sharknado-mountain": {"cards": "real", "trail": 5, "caves": [], **TAPE, **STORM},
    "sharknado": {"rounds": 1, **STORM},
    "soul-rangers": TAPE,
}
EVENINGS = [(seed, [*GAMES][seed % len(GAMES)]) for seed in range(int(os.getenv("EVENINGS", "1")))]


def complaints(party):
    """Those that last: a page fetches its score and its proof a moment after the move."""
    deadline = time.monotonic() + CATCHING_UP_SECONDS
    # A refusal's notice goes by itself, so it is not waited out.
    found = [text for screen in party.screens for text in screen(".notice").all_inner_texts()]
    while not found and (lasting := [each for check in CHECKS for each in check(party)]):
        found = lasting if time.monotonic() > deadline else []
        party.tv.page.wait_for_timeout(100)
        party.settle()
    return found


@pytest.mark.timeout(600)
@pytest.mark.parametrize(("seed", "game"), EVENINGS)
def test_an_evening(browser, tmp_path, seed, game):
    """The first goes on until every action has been done, bar those that may never be offered."""
    wanted = ACTIONS.keys() - {"stop_following_the_pieces"} if seed == 0 else set()
    with Server(tmp_path) as server, Room(browser, server.port) as room:
        party = Party(room, server, seed, game, {"vote_seconds": 600, **GAMES[game]})
        try:
            while (missing := wanted - party.done.keys()) or party.done.total() < FEWEST_STEPS:
                assert party.done.total() < MOST_STEPS, f"never offered: {missing}"
                party.step(ACTIONS)
                found = complaints(party)
                assert not found, "\n".join(found)
        except Exception as error:
            for number, screen in enumerate(party.screens):
                screen.page.screenshot(path=tmp_path / f"screen-{number}.png")
            error.add_note(f"After {', '.join(party.story)}. The screens are in {tmp_path}.")
            raise
