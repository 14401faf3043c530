"""An honest log is never called tampered with, and what a file leaves out is said."""

import pytest
from click.testing import CliRunner

from referee.cli.main import main
from referee.log.audit import Receipt, audit
from referee.registry import GAMES
from tests.audit.logs import caught, parsed, rechained, saved
from tests.audit.page import page_verdict
from tests.support.evening import Evening


@pytest.fixture
def rematched():
    """The log as it was saved at the close, and the table after a later rematch."""
    evening = Evening()
    evening.say("Ana")
    evening.send("Ana", "close")
    log = evening.export()
    evening.wait(5000)
    evening.send("Ana", "rematch")
    return log, evening


def receipt_of(view):
    return Receipt(view["seq"], view["head"])


def test_a_log_saved_at_the_close_agrees_with_a_receipt_from_after_the_rematch(rematched):
    log, evening = rematched
    receipts = [receipt_of(evening.view())]
    for each in (log, evening.export()):
        assert audit(each, GAMES, receipts).table.closed
        assert page_verdict(each, receipts)["kind"] == "confirmed"


def test_the_rematchs_code_outlives_a_restart(rematched):
    _, evening = rematched
    code = evening.view()["rematch"]
    evening.restart()
    evening.code = evening.view()["rematch"]
    assert (evening.code, evening.view()["status"]) == (code, "lobby")


def test_a_forged_log_does_not_agree_with_that_receipt(rematched):
    log, evening = rematched
    lines, receipt = parsed(log), receipt_of(evening.view())
    lines[-1]["time"] += 1
    assert caught(rechained(lines), receipts=[receipt]).seq == receipt.seq


def test_both_verifiers_say_when_names_were_taken_out(rematched):
    log, _ = rematched
    bare = saved([{k: v for k, v in line.items() if k != "texts"} for line in parsed(log)])
    for each, said in [(log, False), (bare, True)]:
        output = CliRunner().invoke(main, ["verify", "-"], input=each).output
        assert ("Left out: names or notes that the table recorded, 2 in all." in output) is said
        assert ("taken out of this file: 2 in all" in str(page_verdict(each)["proved"])) is said
