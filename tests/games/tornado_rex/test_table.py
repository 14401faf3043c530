from collections import Counter

import pytest

from referee.core.refusals import Illegal
from referee.engine.open_prompts import offered, waited_on
from referee.engine.table_events import Configured
from referee.games.tornado_rex import GAME
from referee.games.tornado_rex.deck import Drew, Miscounted, Shuffled
from referee.games.tornado_rex.mountain import Mountain
from referee.rules import Flow
from referee.rules.game import random_bot
from referee.simulation.offline import OfflineTable
from tests.games.tornado_rex.conformance import PRINTED_DECK
from tests.games.tornado_rex.scenes import Climb


def draw_cards(climb, count):
    while len(climb.events(Drew)) < count:
        climb.say()
    return [drew.card for drew in climb.events(Drew)]


def test_all_fifty_six_cards_are_played_before_they_are_shuffled_again():
    climb = Climb(cards="app", tracking="light")
    assert Counter(draw_cards(climb, 56)) == PRINTED_DECK
    assert len(climb.events(Shuffled)) == 1
    cards = draw_cards(climb, 112)
    assert Counter(cards[56:]) == PRINTED_DECK
    assert cards[56:] != cards[:56]


def test_a_real_deck_that_miscounts_gets_a_warning_and_play_goes_on():
    climb = Climb()
    for _ in range(5):
        climb.draws("copter")
    assert not climb.events(Miscounted)
    assert climb.draws("copter").feed()[0][1] == "TR.miscount"
    assert climb.view()["turn"]["number"] == 7


def test_a_whole_real_deck_is_followed_by_a_reminder_to_shuffle():
    climb = Climb(tracking="light")
    for card in Counter(PRINTED_DECK).elements():
        climb.draws(card)
    assert (len(climb.events(Shuffled)), climb.events(Miscounted)) == (1, [])


def test_with_light_tracking_every_turn_is_one_tap_and_a_player_declares_the_win():
    offline = OfflineTable(GAME, {"tracking": "light"}, seed=3).start(3)
    for _ in range(56):
        offline.answer(waited_on(offline.table)[0], "draw")
    assert offline.table.play.state[Flow].turns == 57
    offline.answer(offered(offline.table)[1], "won")
    assert offline.table.winners == ("s2",)


@pytest.mark.parametrize("cards", [["move-3"], ["move-3", "split-8"], ["move-3", "rex"]], ids=str)
def test_a_tracked_game_drops_to_light_at_any_moment_and_nobody_wins_by_it(cards):
    offline = OfflineTable(GAME, {"cards": "real"}).start(2)
    for card in cards:
        offline.answer(waited_on(offline.table)[0], card)
    offline.send(Configured(offline.table.options | {"tracking": "light"}, None))
    (asked,) = waited_on(offline.table)
    assert (asked.prompt.key, asked.answerer) == ("tr.which-card", f"s{len(cards) % 2 + 1}")
    assert (offline.table.winners, offline.table.play.state[Mountain].hikers) == ((), ())


def test_no_turn_takes_more_than_two_taps():
    offline = OfflineTable(GAME, {}, seed=3).start(4).play_out()
    taps = Counter(offline.table.turn_of(entry.seq) for entry in offline.entries[6:])
    assert max(taps.values()) == 2


def test_the_default_trail_has_a_cave_beside_every_seventh_space():
    state = Climb().view()["state"]
    assert (state["trail"], state["caves"]) == (48, [7, 14, 21, 28, 35, 42])


def test_the_owners_own_count_of_the_mountain_is_used():
    assert Climb(red=(2, 9), trail=10, caves=[5]).outcomes("move-3") == {
        ("5c", 9, 0, 0),
        (5, 9, 0, 0),
        (2, 11, 0, 0),
    }


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"trail": 0}, "trail: Must be greater than or equal to 1"),
        ({"trail": "48"}, "trail: Not a valid integer"),
        ({"trail": 20, "caves": [21]}, "^Space 21 is not on a trail of 1 to 20"),
        ({"caves": [0]}, "^Space 0"),
        ({"caves": [7, 7]}, "cannot have two caves"),
    ],
)
def test_an_impossible_trail_is_refused_with_its_cause(options, cause):
    with pytest.raises(Illegal, match=cause):
        OfflineTable(GAME, options)


def test_a_correction_in_mid_turn_changes_the_moves_on_offer():
    climb = Climb(red=(1, 20)).draws("move-4").correct("hiker.red-1", {"space": 5})
    assert climb.options() == ["red-1:9", "red-2:24"]


def test_a_correction_cannot_put_two_hikers_in_one_cave():
    with pytest.raises(Illegal, match="no empty cave beside space 7"):
        Climb(red=("7c", 0)).correct("hiker.yellow-1", {"space": 7, "pose": "cave"})


def test_a_correction_that_brings_both_hikers_home_wins():
    assert Climb(yellow=(49, 40)).correct("hiker.yellow-2", {"space": 49}).winners == ("s2",)


def test_the_trail_can_be_recounted_in_mid_game():
    climb = Climb(red=(49, "7c"))
    climb.correct("mountain", {"trail": 52, "caves": [8, 14, 21, 28, 35, 42]})
    assert climb.places() == [53, 7, 0, 0]
    assert climb.view()["state"]["caves"] == [8, 14, 21, 28, 35, 42]


def test_the_turn_can_be_given_to_whoever_really_has_it():
    assert Climb(players=3).correct("turn", "s3").prompt()["seat"] == "s3"


def test_a_sensible_bot_beats_a_random_one():
    games = [OfflineTable(GAME, GAME.offline, seed, chained=False).start(2) for seed in range(60)]
    winners = [game.play_out({"s1": random_bot}).entries[-1].by for game in games]
    # Were they evenly matched, 40 of 60 would come up less than once in a hundred times.
    assert winners.count("s2") >= 40
