"""The funnel and the sharks."""

import pytest

from referee.core.refusals import Illegal
from referee.games.sharknado_mountain.storm_turn import StormBegan
from referee.rules.flow import Skipped
from tests.games.sharknado_mountain.scenes import Crossing


def stormy(red=(0, 0), yellow=(0, 0), **options):
    return Crossing(red, yellow, storm=True, **options)


def bitten(attack, damage=1, red=(10, 49), **options):
    """Red's hiker on 10 meets a shark on 11."""
    table = stormy(red, (49, "42c"), **options).sharks_on(11)
    return table.rig_dice("bite", *attack).rig_dice("bite-damage", damage)


@pytest.mark.parametrize(("trail", "covered"), [(48, (23, 26)), (7, (2, 5)), (5, (1, 4))])
def test_the_funnel_starts_on_the_four_middle_spaces(trail, covered):
    assert stormy(trail=trail).funnel == covered


@pytest.mark.parametrize(
    ("space", "dice", "ends"), [(22, [4], 22), (27, [5], "26d"), (23, [1, 5], "22d")]
)
def test_a_five_by_the_funnel_knocks_a_hiker_down_one_space_back(space, dice, ends):
    table = stormy((space, 0)).rig_dice("funnel-damage", *dice)
    assert table.prompt()["dice"] == len(dice)
    assert table.say().places()[0] == ends


def test_on_a_six_the_hiker_cannot_move_this_turn():
    table = stormy((22, 5)).rig_dice("funnel-damage", 6).say()
    assert table.outcomes("move-3") == {(21, 8, 0, 0)}


def test_caves_rivals_and_hikers_two_spaces_away_do_not_roll():
    assert stormy(("24c", 21), (24, 0), caves=[24]).prompt()["key"] == "tr.which-card"


def test_the_storm_follows_the_round_and_belongs_to_no_seat():
    table = stormy().draws("copter")
    assert not table.events(StormBegan)
    assert table.draws("copter").view()["turn"] is None
    assert table.say().view()["turn"] == {"number": 3, "seat": "s1"}


def test_the_storm_comes_even_if_the_last_turn_is_skipped():
    table = stormy().draws("copter")
    table.send(Skipped("s2"))
    assert table.prompt()["key"] == "sm.steer"


@pytest.mark.parametrize(("die", "spaces"), [(1, 1), (3, 1), (4, 2), (6, 4)])
def test_the_winner_of_the_roll_off_moves_the_funnel_by_a_die_less_two(die, spaces):
    table = stormy().to_the_storm(die)
    assert table.say("down", "s1").funnel == (23 - spaces, 26 - spaces)


def test_the_funnel_stops_at_the_end_of_the_trail_and_cannot_stand_still():
    table = stormy(trail=5).to_the_storm(6)
    assert table.options() == ["up"]
    assert table.say().funnel == (2, 5)


def test_a_mover_who_dawdles_sends_the_funnel_towards_the_middle():
    table = stormy().correct("funnel", 40).to_the_storm()
    assert not table.pass_time(59_999)
    assert table.pass_time(1)
    assert table.funnel == (39, 42)


def test_only_hikers_in_the_open_and_clear_of_the_funnel_draw_sharks():
    table = stormy((10, "7c"), (28, 49)).to_the_storm(shark_dice=[5, 6, 6])
    table.rig_dice("bite", 1, 2).say("up")
    assert table.options("s1") == ["11", "9"]
    assert table.say("9").sharks == [9]


def test_a_shark_needs_an_empty_space():
    table = stormy((48, 47), (46, 49)).to_the_storm(shark_dice=[6, 6, 6])
    assert table.rig_dice("bite", 1, 2).say().sharks == [45]


@pytest.mark.parametrize(("die", "ends"), [(1, 9), (2, 9), (3, 8), (6, 7)])
def test_a_bite_drives_a_hiker_back_half_a_die_rounded_up(die, ends):
    table = bitten((3, 4), die).to_the_storm().say()
    assert (table.places()[0], table.sharks) == (ends, [11])


@pytest.mark.parametrize(("dice", "sharks"), [((2, 4), [11]), ((1, 1), [])])
def test_under_seven_misses_and_double_one_loses_the_shark(dice, sharks):
    table = bitten(dice).to_the_storm().say()
    assert (table.places()[0], table.sharks) == (10, sharks)


def test_sharks_can_be_made_to_always_hit():
    assert bitten((1, 1), sharks_always_hit=True).to_the_storm().say().places()[0] == 9


def test_a_shark_bites_on_both_sides_but_not_on_its_own_space():
    table = stormy((10, 12), (11, 49), sharks_always_hit=True).sharks_on(11)
    table.rig_dice("bite-damage", 3, 5).to_the_storm().say()
    assert table.places() == [7, 10, 11, 49]


def test_a_weapon_card_kills_the_shark_before_it_bites_again():
    table = bitten((6, 5, 6, 5), red=(10, 12), duels=True).armed(red=[2, 9]).to_the_storm().say()
    assert table.options("s1") == ["run", "2", "9"]
    table.say("2")
    assert (table.places()[:2], table.sharks) == ([10, 12], [])
    assert table.view("s1")["state"]["weapons"]["s1"]["ranks"] == [9]


def test_by_default_the_hiker_runs_and_the_card_is_kept():
    table = bitten((6, 5), duels=True).armed(red=[2]).to_the_storm().say().say()
    assert (table.places()[0], table.hands()) == (9, (1, 0))


def test_a_bite_is_off_once_a_correction_takes_the_shark_away():
    table = bitten((6, 5), duels=True).armed(red=[2]).to_the_storm().say().correct("shark", 11)
    assert (table.places()[0], table.hands()) == (10, (1, 0))


@pytest.mark.parametrize("rex", ["real", "simulated"])
def test_rex_sweeps_away_every_shark(rex):
    assert stormy(rex=rex).sharks_on(3, 40).draws("rex").sharks == []


def test_the_trail_cannot_be_recounted_from_under_the_funnel():
    with pytest.raises(Illegal, match="from 26 to"):
        stormy(caves=[]).correct("mountain", {"trail": 25})


def test_a_correction_of_the_storm_says_which_spaces():
    game = Crossing(storm=True)
    assert game.correct("funnel", 9).feed()[1][0].endswith("from space 23 to space 9.")
    assert game.correct("shark", 7).feed()[1][0].endswith("a shark on space 7.")
