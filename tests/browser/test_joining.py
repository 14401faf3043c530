from tests.browser.support.checks import assert_accessible


def test_a_guest_is_seen_in_the_lobby(room):
    ana, ben = room.phone(), room.phone()
    ben.join(ana.make("tornado-rex", "Ana", trail=6), "Ben")
    ana.sees("Ben", ".seats")
    assert_accessible(ana)
    ana.start().answer()
    ana.sees("Ana draws", ".feed")
    assert_accessible(ana)
