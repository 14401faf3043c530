"""Trapdoor, which has no JavaScript, installed from its wheel as anybody's game would be."""

import ast
import json
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.support.checks import assert_accessible
from tests.browser.support.film import FILM, START_SECONDS, apart_ms
from tests.browser.support.phone import eventually
from tests.browser.support.room import Room
from tests.support.installing import environment_in, install
from tests.support.servers import ALONE, ROOT, Server

EXAMPLE = ROOT / "docs/examples/trapdoor"
# By the film's own clock, whose game starts three seconds in.
SUBTITLES = """1
00:01:03,000 --> 00:01:05,000
Mind the floor, {player}!

2
00:01:55,000 --> 00:01:57,000
The soup is getting cold.
"""


@pytest.fixture(scope="module")
def referee(tmp_path_factory):
    python = environment_in(tmp_path_factory.mktemp("trapdoor") / "venv")
    install(python, ROOT, EXAMPLE)
    return python.with_name("referee")


@pytest.fixture
def server(referee, tmp_path):
    with Server(tmp_path, "sqlite", ALONE, command=[referee], cwd=tmp_path) as running:
        yield running


@pytest.fixture
def room(browser, server):
    with Room(browser, server.port) as devices:
        yield devices


def caller_of(phone, server):
    caller = server.caller(phone.token)
    caller.code = phone.code
    return caller


def set_clock(phone, minutes, seconds):
    phone.tap("Video").field("Minutes played").fill(str(minutes))
    phone.field("Seconds").fill(str(seconds))
    phone.tap(f"Set the clock to {minutes}:{seconds:02}")
    phone.page.keyboard.press("Escape")


def test_it_has_no_drawings_and_imports_only_the_rule_api():
    package = EXAMPLE / "referee_trapdoor"
    nodes = [
        node for path in package.rglob("*.py") for node in ast.walk(ast.parse(path.read_text()))
    ]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}
    assert modules == {"functools", "pathlib", "referee.rules"}
    assert not list(package.rglob("*.js"))


def test_subtitles_open_its_trapdoor_in_step_with_the_owners_film(room, server, referee, tmp_path):
    ana, ben = room.phone(), room.phone()
    (wrong := tmp_path / "wrong.srt").write_text("Not a subtitle in sight")
    (right := tmp_path / "hall.srt").write_text(SUBTITLES)
    ana.open("/new/trapdoor").field("Your name").fill("Ana")
    ana("input[type=file]").set_input_files(wrong)
    ana.sees("line 1", ".notices")
    ana("input[type=file]").set_input_files(right)
    ana.sees("hall.srt has 2 cues.")
    assert_accessible(ana)
    ben.join(ana.tap("Make the table").waits_for("lobby").code, "Ben")
    host, tv = caller_of(ana, server), room.tv(ana.code)
    gadget = server.caller(host.post("/devices", {"name": "Servo"})["token"])
    gadget.post("/device/events", {"type": "armed"})

    ana.start().sees("5:00", ".game-clock")
    tv("input[type=file]").set_input_files(FILM)
    tv("video").evaluate(f"video => video.currentTime = {START_SECONDS}")
    tv.tap("The game starts here, at 0:03")
    ana.tap("Video").tap("Show the screen key")
    tv("input[name=key]").fill(ana(".screen-key").inner_text())
    tv.tap("Link")
    eventually(tv, lambda: host.view()["clock"]["limit_ms"] == 120_000 - 3000)
    assert_accessible(ana)
    ana.tap("Close").answer("count-in")
    ana.answer([6])
    ben.answer([5])
    expect(tv("video")).to_have_js_property("paused", False)
    eventually(tv, lambda: apart_ms(tv, host) < 250)
    assert_accessible(tv)

    set_clock(ben, 0, 58)
    tv(".film-cue:has-text('Mind the floor, Ana!') .countdown").wait_for()
    ana.prompt("release.go-ahead")
    ana.sees("Hands clear. Ready for the trapdoor?", ".dock")
    ana.sees("Servo", ".gadget-status")
    assert_accessible(ana)
    assert gadget.request("GET", "/device/command").status_code == 204
    ana.answer("release")
    eventually(ana, lambda: gadget.request("GET", "/device/command").status_code == 200)
    gadget.post("/device/events", {"type": "released"})
    ben.sees("The trapdoor swings open.", ".feed")
    ben.sees("Back to the start: Ana.", ".feed")
    ana.answer([2])
    assert host.view()["state"]["square"] == {"s1": 2, "s2": 5}
    assert "soup" not in json.dumps([host.view(), host.get("{table}/history"), host.get("/games")])
    assert not any("Rex" in each("body").inner_text() for each in (ana, ben, tv))

    set_clock(ben, 1, 56)
    tv.tap("The video has ended").waits_for("over")
    assert host.view()["winners"] == ["game"]
    host.command("close")
    verified = subprocess.run(
        [referee, "verify", "-"], input=host.log(), cwd=tmp_path, capture_output=True
    )
    assert (verified.returncode, verified.stdout[:19]) == (0, b"Confirmed: Trapdoor")


def test_with_no_video_its_narrator_speaks_and_its_wait_counts_down(room, server):
    ana, ben = room.phone(), room.phone()
    ben.join(ana.make("trapdoor", video=False, pack="0:02 Down you go, {player}!"), "Ben")
    tv = room.tv(ana.code).tap("Turn sound on")
    with tv.page.expect_request("**/speech/*"):
        ana.start()
        tv(".now .countdown").wait_for()
    eventually(tv, lambda: "Down you go, Ana!" in tv.heard["speech"])
    assert ana.button("Video").count() == 0


def test_the_pack_command_reads_its_subtitles(referee, tmp_path):
    def pack(*arguments):
        command = [referee, "pack", *arguments, "--game", "trapdoor"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)

    (tmp_path / "own.srt").write_text(pack("show").stdout)
    assert "Cue 6: 4:15 Once more, for the cellar!" in pack("check", "own.srt").stdout
