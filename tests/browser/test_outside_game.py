"""Liar's Dice, built and installed beside Referee's own wheel, as anybody's game would be."""

import subprocess

from tests.audit.page import page_verdict
from tests.browser.support.checks import assert_accessible
from tests.browser.support.phone import play_out
from tests.browser.support.room import Room
from tests.support.installing import environment_in, install
from tests.support.servers import ALONE, ROOT, Server


def test_it_is_played_with_its_own_drawings_and_its_log_verifies(browser, tmp_path):
    python = environment_in(tmp_path / "venv")
    install(python, ROOT, ROOT / "docs/examples/liars-dice")
    referee = python.with_name("referee")
    with (
        Server(tmp_path, "sqlite", ALONE, command=[referee], cwd=tmp_path) as server,
        Room(browser, server.port) as room,
    ):
        ana, ben = room.phone(), room.phone()
        ben.join(ana.make("liars-dice", dice=2), "Ben")
        ana.start().prompt("ld.ask-first")
        ben.sees("Ana rolls 2 dice in secret.", ".feed")
        assert (ben(".ld-cup .die").count(), ben(".feed").inner_text().count("Ana rolls")) == (2, 1)
        assert_accessible(ana)
        ben.menu("Language English").tap("Deutsch").sees("Unter deinem Becher")
        play_out(
            [ana, ben], lambda phone: phone.answer("call" if phone.asked == "ld.ask" else None)
        )

        host = server.caller(ana.token)
        host.code = ana.code
        host.command("close")
        log = host.log()
    verified = subprocess.run(
        [referee, "verify", "-"], input=log, cwd=tmp_path, capture_output=True
    )
    assert (verified.returncode, verified.stdout[:22]) == (0, b"Confirmed: Liar's Dice")
    assert page_verdict(log)["kind"] == "confirmed"
