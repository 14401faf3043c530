"""The pickers of a game that has readers and no drawings."""

from tests.browser.support.checks import assert_accessible
from tests.browser.support.room import Room
from tests.support.installing import environment_in, install
from tests.support.servers import ALONE, ROOT, Server

PROJECT = """
[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[project]
name = "bingo"
version = "1"
entry-points."referee.games".bingo = "bingo:GAME"
"""
SOURCE = """
from marshmallow import Schema, fields
from referee.rules import *

def read(data):
    return {"words": decode_text(data).split()}

class Options(TableOptions):
    calls = file_option("Words to call", read)

def view(state, viewer):
    setup = state[Setup]
    calls = setup.content.get("calls", {"words": ["none"]})
    return {"called": calls["words"][0], "card": {s: k["words"] for s, k in setup.kits.items()}}

GAME = Game(
    id="bingo", title="Bingo", blurb="", version=1, rulebook=Rulebook(()), words={"ask": "Lines?"},
    options=Options, players=lambda options: range(1, 3), initial=lambda setup: [], view=view,
    next_step=lambda state: lambda t: t.ask("s1", say("ask"), Number(0, 5), clause="TABLE.seats"),
    readers={"kit": read},
    kit=Kit(
        Schema.from_dict({"words": fields.List(fields.String())}),
        lambda kit, options: {"text": f"{len(kit['words'])} words"},
    ),
)
"""


def test_the_tables_file_and_a_seats_file_each_have_a_picker(browser, tmp_path):
    python, source = environment_in(tmp_path / "venv"), tmp_path / "source"
    (source / "bingo").mkdir(parents=True)
    (source / "pyproject.toml").write_text(PROJECT)
    (source / "bingo/__init__.py").write_text(SOURCE)
    install(python, ROOT, source)

    def choose(picker, text):
        picker.set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": text.encode()})

    with (
        Server(
            tmp_path, "sqlite", ALONE, command=[python.with_name("referee")], cwd=tmp_path
        ) as server,
        Room(browser, server.port) as room,
    ):
        ana = room.phone()
        ana.make("bingo")
        choose(ana("input[type=file]"), "owl newt")
        ana.sees("2 words")
        assert_accessible(ana)
        choose(ana.tap("Change")("dialog input[type=file]"), "heron stoat")
        ana.sees("a.txt", "dialog")
        ana.tap("Save")("dialog").wait_for(state="detached")
        ana.start().sees("heron", ".board")
        ana.sees("newt", ".board")
        assert "stoat" not in ana("body").inner_text()
