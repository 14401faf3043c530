from referee.engine.table_events import Paused
from referee.games.soul_rangers import GAME
from referee.games.soul_rangers.shared.nesting import DEEPEST
from referee.games.soul_rangers.shared.tape.cues import Spoken
from referee.testing import Scene
from tests.games.soul_rangers.sewer import Sewer

TIMINGS = """
cues = [
  { at = "2:00", who = "everyone", do = "miss-turn", line = "All of you!" },
  { at = "9:00", line = "Nine minutes gone." },
  { at = "20:00", line = "Twenty minutes gone." },
]
"""


def clock(game):
    return game.view()["clock"]["elapsed_ms"]


def test_the_clock_starts_from_a_count_in_that_everybody_sees():
    game = Scene(GAME, 2, tape="real", pit="real")
    game.pass_time(7_200_000)
    assert game.say("count-in").view()["clock"]["count_in_ms"] == 5000
    game.pass_time(6000)
    assert clock(game) == 1000


def test_anybody_can_set_or_nudge_the_clock_even_in_a_pause():
    game = Sewer(tape="real").say({"minutes": 12, "seconds": 30}, "s3", "tape.set")
    game.send(Paused())
    assert clock(game.say("-10", "s2", "tape.nudge")) == 740_000


def test_the_referee_says_nothing_and_never_ends_the_game_itself():
    game = Scene(GAME, 2, tape="real", pit="real").say()
    while game.pass_time(86_400_000):
        pass
    assert (game.events(Spoken), game.winners) == ([], ())
    assert game.prompt()["key"] == "tape.has-it-ended"


def test_play_goes_on_for_a_minute_if_the_tape_is_still_running():
    game = Sewer(tape="real").wait(3_636_000).say("running")
    assert game.wait(59_999).prompt()["key"] == "sr.turn"
    assert game.wait(1).say("ended").winners == ("game",)


def test_setting_the_clock_back_withdraws_the_question():
    game = Sewer(tape="real").wait(3_636_000).say({"minutes": 58}, "s2", "tape.set")
    assert game.prompt()["key"] == "sr.turn"


def test_a_person_can_say_that_the_tape_has_ended_before_the_clock_has():
    assert Sewer(tape="real").say("ended", "s3", "tape.end").winners == ("game",)


def test_the_most_filthy_one_can_enter_any_order_in_the_middle_of_a_duel():
    game = Sewer(tape="real").duellists(s1=[5], s2=[8]).say("duel:s2").say("5", "s1")
    game.say({"who": "s3", "order": "shed"}, "s1", "tape.order").say("red", "s3")
    assert len(game.slab("s3")) == 5
    assert game.options("s2") == ["8"]


def test_an_order_that_fits_nobody_changes_nothing():
    game = Sewer(tape="real").say({"who": "everyone", "order": "gain"}, "s1", "tape.order")
    assert game.told() == ["The order “Take a Keystone from the board” changes nothing."]


def test_a_shed_a_duel_and_a_delivery_can_be_recorded_out_of_turn():
    game = Sewer(tape="real").rig_dice("duel", 6, 1)
    for deed in ("shed:orange", "pick-up:orange", "deliver:s2", "skull"):
        game.say(deed, "s3", "sr.record")
    game.say("s2", "s3").say("red", "s3")
    assert (len(game.slab("s2")), len(game.slab("s3")), game.turn) == (8, 4, "s1")


def test_with_no_turns_called_the_table_waits_for_nobody_and_can_be_won():
    game = Sewer(tape="real", turns="free", pit="real").rid_of("s2")
    assert (game.view()["waiting_for"], game.view()["turn"]) == ([], None)
    game.say("home", "s2", "sr.record").say("pit", "s2", "sr.record")
    assert game.say("own", "s1").winners == ("s2",)


def test_with_no_turns_called_a_player_says_when_they_have_missed_theirs():
    game = Sewer(turns="free").say("s2", "s1", "sr.penalty").say("sit-out", "s2", "sr.record")
    assert game.player("s2")["missed"] == 0


def test_a_packs_timings_follow_the_real_tape_in_silence_and_never_come_in_a_burst():
    game = Scene(GAME, 2, tape="real", pit="real", pack=TIMINGS).say()
    game.pass_time(125_000)
    for minutes in (1, 19):
        game.say({"minutes": minutes}, "s1", "tape.set").pass_time(70_000)
    heard = [(cue.line, cue.aloud) for cue in game.events(Spoken)]
    assert heard == [("All of you!", False), ("Twenty minutes gone.", False)]


def test_a_clock_set_too_far_by_mistake_loses_no_cue():
    game = Scene(GAME, 2, tape="real", pit="real", pack=TIMINGS).say()
    game.say({"minutes": 55}, "s1", "tape.set").say({"minutes": 5}, "s1", "tape.set")
    game.pass_time(240_000)
    assert [cue.line for cue in game.events(Spoken)] == ["Nine minutes gone."]


def test_unfinished_business_cannot_pile_up_without_end():
    game = Sewer(tape="real")
    for _ in range(DEEPEST):
        game.say("skull", "s2", "sr.record")
    assert "sr.record" not in [prompt["key"] for prompt in game.view("s2")["prompts"]]
