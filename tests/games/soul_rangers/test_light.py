"""Just Dr Mastiff: he knows the players' names, and nothing of their board."""

import pytest

from referee.engine.table_events import Configured
from referee.games.soul_rangers import GAME
from referee.games.soul_rangers.shared.tape.cues import Spoken, Tape
from referee.testing import Scene
from tests.games.soul_rangers.sewer import Sewer


class Party(Scene):
    wait, told = Sewer.wait, Sewer.told

    def __init__(self, cue=None, **options):
        pack = {"pack": f'cues = [{{ at = "0:10", {cue} }}]'} if cue else {}
        super().__init__(GAME, 3, tracking="light", **pack, **options)


def test_an_hour_needs_no_tap_and_he_names_nobody_for_how_they_are_doing():
    game = Party().wait(3_600_000)
    tape, view = game[Tape], game.view()
    assert (view["winners"], set(view["state"])) == (["game"], {"pack", "tape"})
    cues = [tape.cues[slot.cue] for slot in tape.slots]
    assert len(cues) > 36
    assert {cue.who for cue in cues} == {"anyone", "everyone"}
    assert tape.last == Spoken(len(cues), tape.last.line, tape.last.seats, 0, aloud=True)


@pytest.mark.parametrize(
    ("cue", "said"),
    [
        ('who = "leader", do = "miss-turn"', "Whoever Is Winning, sit!"),
        ('who = "everyone", do = "promote"', "Any Remaining Numbskull, sit!"),
        ('who = "everyone", do = "shed"', "Player 1, Player 2 and Player 3, sit! Obey if you can."),
    ],
)
def test_the_table_is_left_to_judge_what_he_cannot_see(cue, said):
    game = Party(f'{cue}, line = "{{player}}, sit!"').wait(10_000)
    assert game.view()["state"]["tape"]["cue"]["text"] == said
    assert game.view()["waiting_for"] == []


def test_he_promotes_nobody_at_a_table_with_its_own_rule():
    game = Party('do = "promote", line = "Rise!"', house_promotion=False).wait(10_000)
    assert game.view()["state"]["tape"]["cue"] is None


def test_one_answer_meets_a_demand_of_everybody_and_silence_accuses_nobody():
    demand = 'who = "everyone", do = "miss-turn", reply = "Yes!", line = "Well?"'
    assert Party(demand).wait(10_000).say("reply").told() == ["Dr Mastiff has his answer: “Yes!”"]
    unanswered = Party(demand).wait(22_000)
    assert unanswered.told()[-1] == "Time is up for an answer. Whoever kept quiet pays."


def test_a_tracked_game_drops_its_open_question_and_the_tape_goes_on():
    game = Sewer().ordered("dice-duel").cued("fate", who="filthiest", at_ms=5000)
    game.send(Configured(game.table.options | {"tracking": "light"}, None))
    view = game.wait(5000).view("s1")
    assert (view["prompts"], view["turn"], view["status"]) == ([], None, "playing")
    assert view["state"]["tape"]["cue"]["text"] == "Most Filthy One!"


def test_a_videos_cues_follow_its_start_mark_and_the_clock_its_length():
    pack = "0:05 The adverts\n0:40 Welcome\n1:50 Goodbye"
    game = Party(pack=pack, tape="real", seconds=60)
    game.say({"file": "loaded", "seconds": 90, "start_ms": 30_000}, key="tape.screen")
    game.say("count-in").wait(5000 + 9999)
    assert (game.view()["state"]["tape"]["cue"], game.view()["clock"]["limit_ms"]) == (None, 90_000)
    assert game.wait(1).view()["state"]["tape"]["cue"]["text"] == "Welcome"
    assert game.wait(70_000).view()["state"]["tape"]["cue"]["text"] == "Goodbye"
    assert game.say({"file": "over"}, key="tape.screen").view()["winners"] == ["game"]


def test_a_demand_that_nobody_answers_does_not_single_out_the_first_player():
    game = Party('who = "everyone", do = "miss-turn", reply = "Yes!", line = "Well?"').wait(22_000)
    assert game.told() == ["Time is up for an answer. Whoever kept quiet pays."]
