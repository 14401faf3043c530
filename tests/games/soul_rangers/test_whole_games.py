import os
import random
from itertools import cycle
from pathlib import Path

import pytest

from referee.engine.evolve import fold
from referee.engine.open_prompts import open_prompts, waited_on
from referee.games.soul_rangers import GAME
from referee.games.soul_rangers.orders import VOCABULARY
from referee.games.soul_rangers.shared.nesting import Nesting
from referee.games.soul_rangers.shared.tape.cues import Spoken, Tape
from referee.log.chain import read_line
from referee.registry import GAMES
from referee.rules.flow import Flow
from referee.simulation.bots import bot_move
from referee.simulation.offline import OfflineTable
from referee.testing.meddling import erratic_bots
from referee.views.outbound import Outbound
from tests.games.soul_rangers.conformance import REAL, check

TRANSCRIPTS = Path(__file__).parent / "transcripts"
ENDINGS = {
    "own-slip": ({}, "SR.pit"),
    "own-slip-from-the-real-pit": (REAL, "SR.pit"),
    "generated-tape-runs-out": ({"seconds": 300}, "SR.hour"),
    "real-tape-runs-out": ({**REAL, "seconds": 300}, "SR.hour"),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_whole_game_goes_as_its_stored_transcript_says(ending):
    """After a change to the rules, run with REWRITE_TRANSCRIPTS=1 and read the diff."""
    options, clause = ENDINGS[ending]
    game = OfflineTable(GAME, options, seed=ending).start(3, bot=True).play_out()
    events = [e for entry in Outbound(game.table).history(game.entries) for e in entry["events"]]
    told = "".join(f"{e['clause']:18} {e['text']}\n" for e in events if e["text"])
    stored = TRANSCRIPTS / f"{ending}.txt"
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        stored.write_text(told, "utf-8")
    assert (events[-1]["type"], events[-1]["clause"]) == ("game.over", clause)
    assert told == stored.read_text("utf-8")


@pytest.mark.parametrize("options", [{}, REAL, {"turns": "free"}, {**REAL, "turns": "free"}])
def test_a_client_that_only_sends_defaults_reaches_an_end(options):
    game = OfflineTable(GAME, {**options, "seconds": 120}).start(3)
    game.play_out(dict.fromkeys(game.table.seats, lambda s: None if s.optional else default(s)))
    assert game.table.play.state[Flow].winners == ("game",)


def default(seen):
    return seen.prompt.question.default()


def a_cue_every_second(rng):
    effects = rng.sample(list(VOCABULARY.effects), len(VOCABULARY.effects))
    orders = cycle([each for effect in effects for each in ([effect], [], [])])
    cues = (
        f'{{ at = "{n // 60}:{n % 60:02}", do = {next(orders)}, line = "{n} {{player}}" }}'
        for n in range(1, 240)
    )
    return f"cues = [{', '.join(cues)}]"


@pytest.mark.parametrize("players", [2, 4, 6])
@pytest.mark.parametrize("real", ["app", "real"])
def test_the_rules_hold_with_a_cue_injected_at_every_prompt(players, real):
    rng = random.Random(f"{players} {real}")
    options = {"dice": real, "cards": real, "seconds": 240, "pack": a_cue_every_second(rng)}
    game = OfflineTable(GAME, options, seed=rng.random()).start(players)
    bots = erratic_bots(game)
    while game.table.status == "playing":
        before, slots = game.table, game.table.play.state[Tape].passed
        while game.table.status == "playing" and game.table.play.state[Tape].passed == slots:
            game.pass_time(1000)
        if is_only_a_taunt(game, since=before):
            assert shown(game.table) == shown(before)
        if game.table.status == "playing":
            check(game.table.play.state)
            asked = rng.choice(waited_on(game.table))
            game.answer(*bot_move(game.table, asked, bots[asked.answerer], rng))
    entries = [read_line(written.line) for written in game.log]
    for folded, written in list(zip(fold(entries, GAMES), game.log, strict=True))[players + 1 :: 5]:
        assert folded.play.state == written.table.play.state
        assert [p.id for p in open_prompts(folded)] == [p.id for p in open_prompts(written.table)]
    assert Outbound(game.table).history(entries)
    assert max(each.table.play.state[Nesting].depth for each in game.log[players + 1 :]) > 1


def shown(table):
    return Outbound(table, frozenset(table.seats)).view(0)["prompts"]


def is_only_a_taunt(game, since):
    rulings = [record.event for record in game.entries[-1].records[1:]]
    cue = rulings and rulings[-1]
    return game.table.seq == since.seq + 1 and isinstance(cue, Spoken)


@pytest.mark.parametrize("players", [2, 6])
def test_at_a_human_pace_the_players_usually_win_and_dr_mastiff_sometimes_does(players):
    """Of twelve games he wins one to five. They are played only until that is settled."""
    won = lost = 0
    for seed in range(12):
        game = OfflineTable(GAME, {}, seed, chained=False).start(players, bot=True).play_out()
        he_won = game.table.play.state[Flow].winners == ("game",)
        won, lost = won + (not he_won), lost + he_won
        if lost and won >= 7:
            return
    pytest.fail(f"the players won {won} and lost {lost}")
