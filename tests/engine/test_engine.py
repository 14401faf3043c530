"""The rule API, on toy games that each do one thing."""

import pytest

from referee.core.refusals import Illegal, Stale
from referee.core.values import Value, replace
from referee.core.wording import say
from referee.engine.open_prompts import offered, open_prompts
from referee.engine.table_events import Paused, Resumed
from referee.games.tornado_rex import GAME
from referee.rules.events import EVERYONE, Event, event
from referee.rules.flow import AlarmRang, Skipped, next_player
from referee.rules.prompts import Prompt
from referee.rules.questions import Number, Roll, Text
from referee.rules.table import Alarm, Fact, Offer, rule
from referee.simulation.bots import bot_move
from referee.testing import Scene


class Tally(Value):
    marks: tuple = ()


@event("toy.marked", Tally, seen_by=EVERYONE)
class Marked(Event):
    mark: str

    def apply(self, tally):
        return Tally((*tally.marks, self.mark))


def toy(step, **more):
    game = replace(
        GAME,
        words={**GAME.words, "a": "A?", "b": "B?"},
        initial=lambda setup: [Tally()],
        next_step=lambda state: rule("TR.order")(step),
        view=lambda state, viewer: {},
        **{"offers": lambda state: (), **more},
    )
    return Scene(game)


def once_at(ms, procedure):
    def ring(table):
        table.emit(Marked("rang"), "TR.rex")
        procedure(table)

    return lambda state: None if "rang" in state[Tally].marks else Alarm(ms, ring)


def both_choose(table):
    prompts = [Prompt(seat, say("a"), Number(1, 9), timeout_ms=30_000) for seat in table.seats]
    for prompt, number in table.answers(lambda: prompts):
        table.emit(Marked(f"{prompt.seat} {number}"))


def two_questions(table):
    player = next_player(table.state)
    table.open_turn(player)
    for key in "ab":
        table.emit(Marked(f"{player} {key} {table.ask(player, say(key), Number(1, 9, 4))}"))


def test_prompts_asked_together_keep_their_ids_and_land_in_any_order():
    scene = toy(both_choose)
    first = scene.asked("s1").id
    assert scene.say(7, "s2").asked("s1").id == first
    assert scene.say(3, "s1")[Tally].marks == ("s2 7", "s1 3")
    assert scene.asked("s1").id != first


def test_the_default_is_played_at_the_deadline_and_not_before():
    scene = toy(both_choose).say(7, "s2")
    assert not scene.pass_time(29_999)
    assert scene.pass_time(1)
    assert scene[Tally].marks == ("s2 7", "s1 1")


def test_a_pause_stops_the_clock_and_takes_no_answers():
    scene = toy(both_choose)
    asked = scene.asked("s1")
    scene.pass_time(10_000)
    scene.send(Paused())
    assert not scene.pass_time(3_600_000)
    with pytest.raises(Stale, match="paused"):
        scene.answer(asked, 1)
    scene.send(Resumed())
    assert (scene.view()["clock"]["elapsed_ms"], scene.prompt("s1")["deadline"]) == (10_000, 30_000)


def test_an_alarm_nests_in_the_open_prompt_whose_question_is_then_built_again():
    def step(table):
        table.ask_if("s1", say("a"), lambda: Number(0, len(table[Tally].marks)))

    scene = toy(step, alarm=once_at(500, lambda table: None))
    before = scene.prompt()
    scene.pass_time(500)
    assert (before["max"], scene.prompt()["max"], scene.prompt()["id"]) == (0, 1, before["id"])


def test_a_deadline_stands_still_while_an_alarm_asks_something_else():
    scene = toy(both_choose, alarm=once_at(1000, lambda table: table.ask("s2", say("b"), Text(9))))
    scene.pass_time(1000)
    scene.pass_time(45_000)
    assert scene.say("boo").prompt("s1")["deadline"] == 30_000 + 45_000


def test_an_alarm_cannot_be_rung_early():
    with pytest.raises(Stale, match="not fallen due"):
        toy(both_choose, alarm=once_at(500, lambda table: None)).send(AlarmRang(500))


def test_an_offer_holds_nobody_up_and_its_id_is_good_for_one_use():
    prompt = Prompt("s2", say("b"), Number(1, 9), "TR.cave")
    offer = Offer(prompt, lambda table, number: table.emit(Marked(f"offer {number}")))
    scene = toy(two_questions, offers=lambda state: [offer])
    first = scene.asked(key="b").id
    assert scene.view()["waiting_for"] == ["s1"]
    assert scene.say().asked("s2", "b").id == first
    assert scene.say(8, "s2", "b").asked("s2", "b").id != first
    assert scene[Tally].marks == ("s1 a 4", "offer 8")


def test_a_turn_that_is_skipped_before_it_begins_is_lost():
    scene = toy(two_questions)
    scene.send(Skipped("s1"))
    assert (scene.turn, scene[Tally].marks) == ("s2", ())


def test_a_turn_that_is_skipped_halfway_is_finished_with_defaults():
    scene = toy(two_questions).say(9)
    scene.send(Skipped("s1"))
    assert (scene.turn, scene[Tally].marks) == ("s2", ("s1 a 9", "s1 b 4"))


def test_a_choice_with_a_deadline_cannot_be_skipped():
    with pytest.raises(Stale, match="nobody can force it sooner"):
        toy(both_choose).send(Skipped("s1"))


def test_the_log_says_whether_dice_were_the_apps_or_declared():
    scene = toy(lambda table: table.ask("s1", say("a"), Roll("s1", "move", 2, real=True)))
    assert scene.say([2, 6]).feed() == [("Player 1 rolls 2 and 6 on real dice.", "TR.order")]
    assert scene.rig_dice("move", 5, 1).say().feed() == [("Player 1 rolls 5 and 1.", "TR.order")]


def test_faces_cannot_be_declared_for_the_apps_dice():
    with pytest.raises(Illegal, match="app's dice"):
        toy(lambda table: table.ask("s1", say("a"), Roll("s1", "move"))).say([6])


def test_rules_see_a_reference_and_never_the_text_itself():
    scene = toy(lambda table: table.emit(Marked(table.ask("s1", say("a"), Text(40)))))
    scene.say("warm yoghurt")
    assert scene[Tally].marks[0].startswith("text:")
    assert b"yoghurt" not in scene.close().export()


def test_a_wait_shows_no_prompt_to_anybody():
    scene = toy(lambda table: table.wait(800))
    assert (scene.view("s1", "s2", "host")["prompts"], scene.view()["waiting_for"]) == ([], [])
    assert open_prompts(scene.table)[0].deadline == 800


def test_rules_that_never_ask_anything_fail_instead_of_hanging():
    with pytest.raises(RuntimeError, match="without asking"):
        toy(lambda table: None)


def asks_back(table, _):
    table.ask("s1", say("b"), Number(1, 9))


def offer_that_asks_back(state):
    return [Offer(Prompt("s1", say("a"), Number(1, 9), "TR.order"), asks_back)]


def test_offers_stop_at_twelve_deep_and_come_back_as_they_are_answered():
    scene = toy(two_questions, offers=offer_that_asks_back)
    for _ in range(12):
        (offer,) = offered(scene.table)
        scene.answer(offer, 1)
    assert offered(scene.table) == []
    with pytest.raises(Stale):
        scene.answer(offer, 1)
    assert len(offered(scene.say().table)) == 1


def test_corrections_that_ask_stop_at_twice_that_depth():
    scene = toy(two_questions, facts=lambda state: [Fact("n", say("a"), Number(1, 9), asks_back)])
    for _ in range(24):
        scene.correct("n", 1)
    with pytest.raises(Stale, match="open question"):
        scene.correct("n", 1)


def test_a_bot_finishes_one_offer_before_it_takes_another():
    scene = toy(two_questions, offers=offer_that_asks_back)
    taken = []
    for _ in range(4):
        asked, value = bot_move(scene.table, scene.asked(), lambda seen: 1, scene.rng)
        scene.answer(asked, value)
        taken.append(asked.optional)
    assert taken == [True, False, True, False]
