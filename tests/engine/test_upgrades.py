"""Logs that were played under rules that have since been changed."""

import gzip
from pathlib import Path

import pytest
from click.testing import CliRunner

from referee.cli.main import main
from referee.core.values import REFEREE, replace
from referee.engine.evolve import fold
from referee.engine.open_prompts import open_prompts
from referee.engine.table_events import RulesChanged, StepRestarted
from referee.engine.table_state import TABLE_RULES
from referee.games.tornado_rex import turn
from referee.games.tornado_rex.mountain import Mountain
from referee.log.audit import audit
from referee.log.audit.findings import OlderRules
from referee.registry import GAMES
from referee.simulation.offline import OfflineTable
from tests.audit.logs import REX, caught, parsed, rechained, records

NEXT = replace(REX, version=REX.version + 1)
UPGRADED = {REX.id: NEXT}


def played(*answers):
    """Two players with real cards. Turn 1 takes entry 5; None is a prompt's default."""
    offline = OfflineTable(REX, {"cards": "real", "rex": "simulated", "caves": []}).start(2)
    return answering(offline, *answers)


def answering(offline, *answers):
    for answer in answers:
        (asked,) = open_prompts(offline.table)
        offline.answer(asked, answer or asked.prompt.question.default())
    return offline


def old_game():
    """Move 3 is drawn in entries 5 and 9; from entry 7 on, each card needs a choice too."""
    return played("move-3", "move-4", "move-1", None, "move-3", None, "move-7", None).close()


@pytest.fixture
def change_the_rule(monkeypatch):
    """From then on, Move 3 moves four."""

    def change():
        uses = turn.distinct_uses
        monkeypatch.setattr(
            turn, "distinct_uses", lambda hand, card: uses(hand, card.replace("move-3", "move-4"))
        )

    return change


def upgraded(offline):
    """What a server does on finding a table from before its upgrade."""
    *_, table = fold(offline.entries, UPGRADED)
    offline.log[-1] = replace(offline.log[-1], table=table)
    offline.send(RulesChanged(NEXT.version, TABLE_RULES), REFEREE)
    return offline


def test_an_old_log_opens_as_it_was_played(change_the_rule):
    old = old_game()
    change_the_rule()
    *_, table = fold(old.entries, UPGRADED)
    assert table.play.state[Mountain] == old.table.play.state[Mountain]


def test_the_rulings_of_older_rules_are_not_run_again(change_the_rule):
    log = old_game().export()
    change_the_rule()
    assert audit(log, UPGRADED).older == [OlderRules(1, 13, REX.version, TABLE_RULES)]


def test_the_same_difference_under_the_same_version_is_tampering(change_the_rule):
    lines = parsed(old_game().export())
    change_the_rule()
    assert caught(lines).seq == 5


def test_older_rules_do_not_excuse_a_forged_outcome():
    lines = parsed(played("move-7", "rex").play_out().close().export())
    line, roll = records(lines, "chance")[0]
    roll["data"]["outcomes"][0] ^= 1
    finding = caught(rechained(lines), UPGRADED)
    assert (finding.seq, "the seed does not give" in finding.detail) == (line["seq"], True)


def test_verify_exits_with_3_and_says_what_can_run_the_rulings_again(change_the_rule, monkeypatch):
    log = old_game().export()
    change_the_rule()
    monkeypatch.setitem(GAMES, REX.id, NEXT)
    result = CliRunner().invoke(main, ["verify", "-"], input=log)
    assert result.exit_code == 3
    assert result.output.startswith("Intact")
    assert "entries 1 to 13 follow older rules, and were not run again" in result.output
    assert f"this Referee, with version {REX.version} of Tornado Rex's rules" in result.output


@pytest.mark.parametrize(("release", "named"), [("format-1", "1.0"), ("format-2", "1.1")])
def test_verify_names_the_release_that_can_run_a_released_log_again(release, named):
    log = Path(__file__).parents[1] / f"frozen/{release}/logs/sharknado-zones-real-meddled.jsonl.gz"
    result = CliRunner().invoke(main, ["verify", "-"], input=gzip.decompress(log.read_bytes()))
    assert (result.exit_code, f"They can be by Referee {named}," in result.output) == (3, True)


def test_an_open_step_that_an_upgrade_changes_is_asked_again_and_verifies(monkeypatch):
    offline = played("move-3", "move-4", "move-1")
    monkeypatch.setattr(turn, "stand_up", lambda table, seat: table.emit(turn.NoUse(seat, "rex")))
    assert upgraded(offline).entries[-1].records[1].event == StepRestarted(7)
    assert open_prompts(offline.table)[0].prompt.key == "tr.which-card"
    report = audit(answering(offline, "move-1", None).close().export(), UPGRADED)
    assert [(each.first, each.last) for each in report.older] == [(1, 7)]


def test_after_an_upgrade_the_new_rules_are_binding():
    lines = parsed(answering(upgraded(played("move-3")), "move-4").close().export())
    line, move = records(lines, "tr.moved")[-1]
    move["data"]["to"] += 1
    assert caught(rechained(lines), UPGRADED).seq == line["seq"]


def test_a_log_cannot_go_back_to_older_rules_to_escape_the_check():
    lines = parsed(upgraded(played("move-3")).close().export())
    line, change = records(lines, "rules.changed")[0]
    change["data"]["table_rules"] = 2
    assert caught(rechained(lines), UPGRADED).seq == line["seq"]
