from referee.games.soul_rangers.shared.pit import Drawn
from tests.games.soul_rangers.sewer import Sewer


def test_home_is_offered_only_with_no_keystones_left():
    assert "home" not in Sewer().say().options()
    assert Sewer().rid_of("s1").lands("home").player("s1")["home"]


def test_the_most_filthy_one_draws_and_the_left_neighbour_does_for_them():
    assert Sewer().home("s3").to_play("s3").view()["waiting_for"] == ["s1"]
    assert Sewer().home("s1").view()["waiting_for"] == ["s2"]


def test_of_the_slips_in_the_pit_exactly_one_wins():
    winners = [Sewer(4).home("s1").rig("pit", slip).say().winners for slip in range(4)]
    assert winners == [("s1",), (), (), ()]


def test_a_wrong_slip_is_read_out_without_its_author_and_ends_the_turn():
    game = Sewer().home("s1").rig("pit", 2).say()
    assert (
        "Player 2 reads a slip: “slip of s3”. It is not Player 1's, and back it goes."
        in game.told()
    )
    assert game.turn == "s2"


def test_a_slip_is_matched_by_its_owner_and_not_by_its_wording():
    game = Sewer().home("s1").correct("slip.s2", "slip of s1", "s2").rig("pit", 1).say()
    assert game.winners == ()


def test_long_arm_draws_twice():
    game = Sewer(5).home("s5").to_play("s5").rig("pit", 0, 1).say().say()
    assert (len(game.events(Drawn)), game.turn) == (2, "s1")


def test_with_the_real_pit_the_reader_says_whose_slip_it_is():
    assert Sewer(pit="real").home("s1").say("own", "s2").winners == ("s1",)


def test_a_keystone_given_at_home_ends_the_claim_until_they_come_home_again():
    game = Sewer().home("s1").ordered("gain")
    assert (game.player("s1")["home"], game.events(Drawn)) == (False, [])
    assert game.prompt("s1")["key"] == "sr.turn"


def test_a_keystone_between_a_long_arms_draws_leaves_no_move():
    game = Sewer(5).home("s5").to_play("s5").cued("gain", who="current").rig("pit", 0).say()
    assert (len(game.wait(1000).events(Drawn)), game.turn) == (1, "s1")


def test_coming_home_earns_a_draw_only_on_the_next_turn():
    landed = Sewer().rid_of("s1").lands("home")
    recorded = Sewer(tape="real").rid_of("s1").say("home", "s1", "sr.record")
    assert [game.turn for game in (landed, recorded)] == ["s2", "s2"]


def test_a_missed_turn_is_a_missed_draw():
    game = Sewer().home("s2").say("s2", "s1", "sr.penalty").lands("nothing")
    assert game.turn == "s3"


def test_dr_mastiff_wins_when_the_hour_is_up_and_not_before():
    game = Sewer().wait(3_599_999)
    assert game.winners == ()
    assert game.wait(1).view()["winners"] == ["game"]
    assert ("The tape has run out. Dr Mastiff wins!", "SR.hour") in game.feed()
