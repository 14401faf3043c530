from referee.rules import GAME as THE_HOUSE
from referee.rules import CueHeard
from referee.testing import Case, Conformance, Scene
from referee_trapdoor import DOOR, GAME, Hall

SUBTITLES = """
1
00:00:10,000 --> 00:00:12,000
Mind the floor, {player}!

2
00:00:11,000 --> 00:00:14,000
You have {left} left.
"""


class TestConformance(Conformance):
    game = GAME
    cases = (
        Case("video", 3, {"pack": SUBTITLES}, senses=["gadget"]),
        Case("narrated", 2, {"video": False}),
    )

    def check(self, state):
        assert all(0 <= square <= DOOR for square in state[Hall].squares.values())


def hall(**options):
    return Scene(GAME, 3, pack=SUBTITLES, **options).given(Hall({"s1": 6, "s2": 14, "s3": 15}))


def test_whoever_is_on_the_trapdoor_falls_and_the_turn_goes_on_from_there():
    table = hall(video=False)
    table.pass_time(10_000)
    assert ("Mind the floor, Player 1!", "TD.cues") in table.feed()
    while table.pass_time(3000):  # It stops at the second cue, and at the end of the creak.
        pass
    assert table.say([2])[Hall].squares == {"s1": 2, "s2": 0, "s3": 15}


def test_the_cues_wait_for_the_count_in():
    table = hall()
    table.pass_time(20_000)
    table.say("count-in").pass_time(5000 + 9999)
    assert table.events(CueHeard) == []
    table.pass_time(1)
    table.pass_time(1000)
    assert ("You have 4:49 left.", "TD.cues") in table.feed()


def test_everybody_loses_when_a_player_says_that_the_video_has_ended():
    assert hall().say("count-in").say("ended", "s2", "tape.end").winners == (THE_HOUSE,)
