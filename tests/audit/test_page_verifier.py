"""The page against the command, on honest logs and on files that are not logs.

`tests.audit.logs.caught` compares them on every forged one.
"""

import gzip
from pathlib import Path

import pytest
from click.testing import CliRunner

from referee.cli.main import main
from referee.engine.table_events import SeatTaken
from referee.log.audit import Receipt, audit
from referee.registry import GAMES
from referee.rules.chance import Rolled
from referee.simulation.offline import OfflineTable
from referee.testing.cases import play
from tests.audit.logs import finished
from tests.audit.page import page_verdict
from tests.audit.test_reading import BROKEN, RESAVED
from tests.support.games import OURS, suite_of

# The page knows no game and no rules, so it checks these like any other log.
NEED_THE_RULES = {"newer rules", "another game"}


def test_every_released_log_is_confirmed():
    logs = sorted(Path(__file__).parents[1].glob("frozen/*/logs/*.gz"))
    verdicts = {page_verdict(gzip.decompress(each.read_bytes()))["kind"] for each in logs}
    assert verdicts == {"confirmed"}


@pytest.mark.parametrize("game", OURS)
def test_it_counts_the_same_outcomes_through_rewinds(game):
    _, erratic = play(OURS[game], suite_of(game).cases[0])
    log = erratic.close().export()
    assert f": {audit(log, GAMES).outcomes} numbers" in page_verdict(log)["proved"][2]


def test_both_work_out_a_latecomers_dice_from_their_own_entropy():
    def rolls_after_joining(entropy):
        offline = OfflineTable(GAMES["soul-rangers"], {"landings": "app", "seconds": 300}).start(2)
        offline.send(lambda writer: SeatTaken("s3", writer.keep("Cy"), False, entropy))
        log = offline.play_out().close().export()
        assert f": {audit(log, GAMES).outcomes} numbers" in page_verdict(log)["proved"][2]
        events = (record.event for entry in offline.entries for record in entry.records)
        return [e.faces for e in events if isinstance(e, Rolled) and e.seat == "s3"][:4]

    assert rolls_after_joining("one") != rolls_after_joining("another")


@pytest.mark.parametrize("how", RESAVED)
def test_a_log_reads_the_same_however_it_was_saved(how):
    assert page_verdict(RESAVED[how])["kind"] == "confirmed"


@pytest.mark.parametrize("how", sorted(BROKEN.keys() - NEED_THE_RULES))
def test_a_broken_file_is_not_called_tampered_with(how):
    assert page_verdict(BROKEN[how][0])["kind"] == "unreadable"


def at_the_win():
    """The log as it was downloaded then, and the receipt after the close."""
    closed = finished()
    won = closed.branch(closed.table.seq - 1)
    return won.export(), Receipt(closed.table.seq, closed.table.head)


def test_a_log_from_before_the_receipt_is_older_and_not_tampered_with():
    log, receipt = at_the_win()
    assert page_verdict(log, [receipt])["title"] == "The log is older than the receipt"
    given = f"{receipt.seq}:{receipt.head}"
    result = CliRunner().invoke(main, ["verify", "-", "--receipt", given], input=log)
    assert (result.exit_code, result.output.startswith("The log is older than the receipt")) == (
        2,
        True,
    )


def test_a_log_whose_dice_cannot_be_checked_yet_is_not_called_confirmed():
    log, _ = at_the_win()
    result = CliRunner().invoke(main, ["verify", "-"], input=log)
    assert (result.exit_code, "Confirmed" in result.output) == (0, False)
    assert page_verdict(log)["kind"] == "open"
