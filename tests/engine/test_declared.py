"""Cues, files, a video and a gadget, in a game that only declares them."""

import json

import pytest
from marshmallow import Schema, fields

from referee.core.wording import Formatter
from referee.rules import (
    CueHeard,
    Cues,
    Game,
    Illegal,
    Number,
    Pack,
    TableOptions,
    Video,
    decode_text,
    file_option,
    option,
    release,
    rule,
    say,
)
from referee.rules.complaints import complaints
from referee.rules.rulebook import Rulebook
from referee.simulation.offline import OfflineTable
from referee.testing import Scene
from referee.views.outbound import Outbound

CLAUSE = "TABLE.seats"
MINUTE = 60_000
CUES = """
[[cues]]
at = "0:40"
line = "Second"

[[cues]]
at = "0:20"
line = "First"
source = "video"

[[cues]]
at = "-0:10"
line = "{left} to go"

[[cues]]
at = "75%"
line = "Third"
"""


@rule(CLAUSE)
def ask_for_ever(table):
    table.ask("s1", say("ask"), Number(1, 9))


def read_names(data):
    if not (names := decode_text(data).split()):
        raise Illegal("There are no names in it.")
    return {"names": names}


@pytest.fixture
def game(tmp_path):
    (tmp_path / "cues.toml").write_text(CUES)

    class Options(TableOptions):
        pack = Pack(tmp_path / "cues.toml")
        suspects = file_option("Suspects", read_names)

    def declaring(**fields):
        usual = {"next_step": lambda state: ask_for_ever, "cues": Cues(CLAUSE)}
        return Game(
            id="declared",
            title="Declared",
            blurb="",
            version=1,
            rulebook=Rulebook(()),
            words={"ask": "How many?", "obey": "Done it?"},
            options=Options,
            players=lambda options: range(2, 3),
            initial=lambda setup: [],
            view=lambda state, viewer: {},
            **usual | fields,
        )

    return declaring


def run_until(table, clock):
    while table.pass_time(clock - table.table.clock_at(table.time)):
        pass
    return table


def heard(table):
    """Each line, with the second at which it came."""
    return [
        (record.event.line, written.table.clock // 1000)
        for written in table.log
        for record in written.entry.records
        if isinstance(record.event, CueHeard)
    ]


def rolling(game):
    return Scene(game(video=Video(clause=CLAUSE, length_ms=lambda state: MINUTE))).say("count-in")


def test_cues_come_in_the_order_of_their_times_however_those_are_written(game):
    table = run_until(Scene(game(time_limit=lambda state: MINUTE)), MINUTE)
    assert heard(table) == [("First", 20), ("Second", 40), ("Third", 45), ("{left} to go", 50)]
    assert table.feed()[0][0] == "0:10 to go"


def test_a_cue_that_comes_during_another_is_told_on_time_and_carried_out_after_it(game):
    def obey(table, cue):
        table.ask("s2", say("obey"), Number(1, 9), detail={"line": cue["line"]})

    table = run_until(Scene(game(cues=Cues(CLAUSE, obey))), MINUTE)
    assert heard(table) == [("First", 20), ("Second", 40)]
    assert table.prompt()["line"] == "First"
    assert table.say().prompt()["line"] == "Second"
    assert table.say().prompt()["key"] == "ask"


def test_cues_that_wait_behind_one_that_ends_the_step_are_still_carried_out(game):
    def obey(table, cue):
        table.ask("s2", say("obey"), Number(1, 9), detail={"line": cue["line"]})
        table.end_step()

    table = run_until(Scene(game(cues=Cues(CLAUSE, obey), time_limit=lambda state: MINUTE)), 46_000)
    for line in ("First", "Second", "Third"):
        assert table.prompt()["line"] == line
        table.say().pass_time(1)
    assert table.prompt()["key"] == "ask"
    assert heard(table) == [("First", 20), ("Second", 40), ("Third", 45)]


@pytest.mark.parametrize(
    ("pack", "title"), [(None, "Eingebautes Paket"), ("0:30 Buh", "Paket ohne Titel")]
)
def test_a_pack_with_no_title_is_named_in_the_readers_language(game, pack, title):
    lobby = OfflineTable(game(), {"pack": pack}).table
    assert Outbound(lobby, language="de").view(0)["pack"] == title


def test_an_option_that_is_not_text_is_refused_where_it_is_made():
    with pytest.raises(TypeError, match=r"Option\('7', label, 7\)"):
        option(7, say("ask"))


def test_a_file_moves_the_cues_that_go_by_its_start_and_its_length(game):
    table = rolling(game).say(
        {"file": "loaded", "seconds": 100, "start_ms": 8000}, key="tape.screen"
    )
    expected = [("First", 12), ("Second", 40), ("Third", 75), ("{left} to go", 90)]
    assert heard(run_until(table, 100_000)) == expected


def test_setting_the_clock_back_brings_back_a_skipped_cue_and_repeats_none(game):
    table = rolling(game).say({"seconds": 41}, "s1", "tape.set")
    assert heard(run_until(table, 42_000)) == [("Second", 41)]
    table.say({"seconds": 10}, "s2", "tape.set")
    assert heard(run_until(table, 44_000)) == [("Second", 41), ("First", 20)]


def test_no_view_or_entry_shows_what_a_file_holds(game):
    table = Scene(game(), pack="0:30 The butler did it", suspects="Mustard Plum")
    assert table.table.setup.content["suspects"] == {"names": ["Mustard", "Plum"]}
    sent = json.dumps([table.view(), table.view("s1"), table.feed("s1")])
    assert "butler" not in sent
    assert "Mustard" not in sent


def test_a_readers_refusal_names_its_option(game):
    with pytest.raises(Illegal, match=r"suspects.*no names"):
        Scene(game(), suspects=" ")


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_field_is_named_even_if_its_complaint_has_that_word(language):
    schema = Schema.from_dict({"list": fields.List(fields.String())})()
    said = Formatter(language=language)(complaints(schema.validate({"list": 3})))
    assert said.startswith("list: ")


def test_only_a_game_that_says_what_it_releases_can_release(game):
    def let_go(table):
        with table.citing(CLAUSE):
            ask_for_ever(table)
            release(table, "s1")

    def with_a_gadget(**fields):
        table = Scene(game(next_step=lambda state: let_go, **fields))
        table.senses.add("gadget")
        return table

    asked = with_a_gadget(releases="the drawbridge").say().prompt()
    assert asked["text"] == "Hands clear. Ready for the gadget?"
    with pytest.raises(TypeError, match="releases="):
        with_a_gadget().say()
