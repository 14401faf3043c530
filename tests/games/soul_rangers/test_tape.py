from collections import Counter
from itertools import pairwise
from statistics import mean

import pytest

from referee.engine.table_events import Paused, Resumed
from referee.games.soul_rangers import GAME
from referee.games.soul_rangers.options import PACKS
from referee.games.soul_rangers.sewers import COLOURS
from referee.games.soul_rangers.shared.tape.cues import Spoken, Tape
from referee.simulation.offline import OfflineTable
from referee.testing.meddling import rewind
from tests.games.soul_rangers.sewer import Sewer


def tape_of(seed, players=5, **options):
    """Each cue of a fresh tape, with its time."""
    game = OfflineTable(GAME, options, seed, chained=False).start(players)
    tape = game.table.play.state[Tape]
    return [(slot.at_ms, tape.cues[slot.cue]) for slot in tape.slots]


def floating(tape):
    return [(at_ms, cue) for at_ms, cue in tape if cue.place is None]


def test_there_are_at_least_120_different_lines():
    assert len({cue["line"] for cue in PACKS.built_in["cues"]}) >= 120


@pytest.mark.parametrize("seconds", [20, 60, 600, 3600, 14_400])
def test_a_tape_of_any_length_repeats_no_line_and_differs_every_game(seconds):
    tapes = [[cue.line for _, cue in tape_of(seed, seconds=seconds)] for seed in range(10)]
    assert all(len(set(lines)) == len(lines) >= 6 for lines in tapes)
    assert len({tuple(lines) for lines in tapes}) == 10


@pytest.mark.parametrize("seed", range(5))
def test_an_hour_has_about_36_cues_whose_gaps_shrink_from_130_seconds_to_60(seed):
    times = [at_ms / 1000 for at_ms, _ in floating(tape_of(seed))]
    gaps = [later - earlier for earlier, later in pairwise(times)]
    assert 32 <= len(times) <= 36
    assert 110 < mean(gaps[:3]) < 145
    assert 50 < min(gaps[-4:]) < 75


def test_no_cue_crowds_a_landmark():
    for tape in map(tape_of, range(10)):
        landmarks = [at_ms for at_ms, cue in tape if cue.place is not None]
        assert len(landmarks) == 7
        assert min(abs(at - mark) for at, _ in floating(tape) for mark in landmarks) > 15_000


@pytest.mark.parametrize(
    ("players", "seconds", "extras"),
    [(2, 3600, 12), (3, 3600, 5), (4, 3600, 2), (5, 3600, 0), (2, 1800, 6), (2, 20, 0)],
)
def test_a_small_table_gets_check_ups_between_the_usual_cues(players, seconds, extras):
    tape = tape_of(0, players, seconds=seconds)
    assert sum(cue.who == "escaping" for _, cue in tape) == extras
    assert len({cue.line for _, cue in tape}) == len({at_ms for at_ms, _ in tape}) == len(tape)


def test_a_check_up_falls_on_everybody_with_one_keystone_or_none():
    game = Sewer().rid_of("s1").rid_of("s2", *COLOURS[1:]).rid_of("s3", *COLOURS[2:])
    game.ordered("gain", "gain", who="escaping")
    assert [len(game.slab(seat)) for seat in game.table.seats] == [2, 3, 2]


def test_the_last_minute_is_not_called_sixty_one_seconds():
    game = Sewer(seconds=62).cued(line="{left}!").wait(1000)
    assert game.told() == ["60 seconds!"]


def test_early_lines_come_early_and_late_ones_late():
    cues = [each for seed in range(20) for each in floating(tape_of(seed))]
    assert max(at_ms for at_ms, cue in cues if cue.when == "early") < 25 * 60_000
    assert min(at_ms for at_ms, cue in cues if cue.when == "late") >= 36 * 60_000


def test_about_a_quarter_of_cues_are_fate_cards_and_a_seventh_are_taunts():
    kinds = Counter(cue.do[:1] for seed in range(40) for _, cue in floating(tape_of(seed)))
    assert kinds["fate",] / kinds.total() == pytest.approx(0.25, abs=0.05)
    assert kinds[()] / kinds.total() == pytest.approx(0.15, abs=0.05)


def test_a_cue_names_a_player_changes_the_game_and_leaves_the_prompt_open():
    game = Sewer().rid_of("s3", "red").cued("miss-turn", who="leader", line="{player}: {left}!")
    asked = game.say().prompt()
    assert game.wait(1000).feed()[0] == ("Player 3: 60 minutes!", "SR.tape")
    assert (game.player("s3")["missed"], game.prompt()) == (1, asked)


def test_the_open_question_is_asked_again_as_things_now_stand():
    game = Sewer().cued("shed").say().wait(1000).say("red")
    assert "shed:red" not in game.options()


def test_a_cue_that_fits_nobody_is_skipped():
    assert Sewer().ordered("gain", who="anyone").events(Spoken) == []


def test_no_cue_falls_during_a_pause():
    game = Sewer().cued()
    game.send(Paused())
    game.wait(600_000).send(Resumed())
    assert game.wait(999).events(Spoken) == []
    assert len(game.wait(1).events(Spoken)) == 1


def test_a_rewound_cue_changes_the_game_again_but_is_not_heard_again():
    game = Sewer().cued("miss-turn").say().wait(1000)
    rewind(game, game.table.seq - 1)
    game.wait(0)
    assert (game.player("s1")["missed"], game.view()["recent"][-1]["again"]) == (1, True)


def test_a_table_that_answers_nothing_for_hours_still_reaches_the_end():
    game = OfflineTable(GAME, {"seconds": 14_400, "cards": "real", "dice": "real"}).start(2)
    while game.table.status == "playing":
        game.pass_time(10**9)
    assert game.table.clock == 14_400_000
