"""Tables that a release left in the middle of a vote or an amendment go on under today's rules."""

import gzip
from itertools import islice
from pathlib import Path

import pytest

from referee.core.values import REFEREE
from referee.engine.decide.play import fits_the_rules
from referee.engine.evolve import fold
from referee.engine.table_events import RulesChanged
from referee.engine.table_state import TABLE_RULES
from referee.log.audit import audit
from referee.log.chain import read_line
from referee.log.writer import NewEntry
from referee.registry import GAMES
from referee.simulation.offline import OfflineTable

FROZEN = Path(__file__).parents[1] / "frozen"
WITH_VOTES = [
    "format-1/logs/sharknado-zones-real-meddled",
    "format-1/logs/soul-rangers-all-real-meddled",
    "format-2/logs/sharknado-zones-real-meddled",
    "format-2/logs/soul-rangers-all-real-meddled",
    "format-2/logs/tornado-rex-all-real-meddled",
]
WITH_AMENDMENTS = [
    "format-2/logs/sharknado-zones-real-meddled",
    "format-2/logs/tornado-rex-all-real-meddled",
    "format-2/logs/sharknado-mountain-all-real-meddled",
]


def released(name):
    lines = gzip.decompress((FROZEN / f"{name}.jsonl.gz").read_bytes()).splitlines()
    game = GAMES[read_line(lines[0]).records[0].event.game]
    entries = [read_line(line, game) for line in lines]
    offline = OfflineTable(game)
    offline.log = list(map(NewEntry, entries, lines, fold(entries, GAMES)))
    return offline


def upgrade(offline):
    offline.send(RulesChanged(offline.table.game.version, TABLE_RULES), REFEREE)
    return offline


def plays_on_and_verifies(offline):
    if not fits_the_rules(offline.table):
        upgrade(offline)
    assert len(list(islice(offline.moves(), 3))) == 3 or offline.table.winners
    report = audit(offline.close().export(), GAMES)
    assert report.older[-1].last < report.table.seq


@pytest.mark.parametrize("name", WITH_VOTES)
def test_a_vote_that_was_open_is_finished(name):
    old = released(name)
    by_subject = {each.table.dispute.about: each.table for each in old.log if each.table.dispute}
    assert by_subject
    for table in by_subject.values():
        offline = upgrade(old.branch(table.seq))
        offline.agree()
        assert offline.table.rewinds[-1][0] == table.dispute.seq
        plays_on_and_verifies(offline)


@pytest.mark.parametrize("name", WITH_AMENDMENTS)
def test_an_amendment_that_had_only_rewound_gets_its_answer(name):
    old = released(name)
    halves = (e.seq for e in old.entries if e.records[-1].event.wire == "entry.replacing")
    # A step that today's rules would run otherwise is asked again from its start.
    seq = next(seq for seq in halves if fits_the_rules(old.log[seq - 1].table))
    offline = upgrade(old.branch(seq))
    assert offline.table.play.state == old.log[seq].table.play.state
    plays_on_and_verifies(offline)
