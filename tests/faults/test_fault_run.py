"""The short fault run. `python -m infra.faults` is the long one."""

import pytest

from referee.registry import GAMES
from tests.faults import havoc
from tests.faults.mutants import source_without
from tests.faults.run import fault_run

pytestmark = pytest.mark.cluster


def test_nothing_is_lost_or_done_twice_whatever_is_killed_stalled_dropped_or_repeated(tmp_path):
    outcome = fault_run(
        tmp_path, seed=1, faults=havoc.BRIEF, groups=2 * len(GAMES), workers=1, at_least=150
    )
    assert outcome.complaints == []
    assert len(outcome.faults) == 7
    kinds = [*GAMES, "timers", "commands", "views", "frames"]
    assert all(outcome.checked[each] for each in kinds)
    assert outcome.mishaps.keys() >= {"drop the request", "drop the reply", "repeat", "delay"}


def test_no_wrong_clock_torn_store_or_race_hurts_a_table(tmp_path):
    outcome = fault_run(tmp_path, seed=1, faults=havoc.PROBING, groups=0, workers=0)
    assert (outcome.complaints, outcome.faults.total()) == ([], 7)


@pytest.mark.parametrize(
    ("safeguard", "complaint"),
    [
        ("atomic-append", "does not replay or verify"),
        ("idempotency", "in the log 2 times"),
    ],
)
def test_the_run_fails_without(tmp_path, safeguard, complaint):
    source = source_without(safeguard, tmp_path / "source")
    outcome = fault_run(
        tmp_path, 1, 0, len(GAMES), workers=0, source=source, at_least=150, abrupt=True
    )
    assert any(complaint in each for each in outcome.complaints), outcome.complaints
