"""Packs that add to the built-in one, and cues from subtitles and lists of times."""

import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from referee.cli.main import main
from referee.core.refusals import Illegal
from referee.games.soul_rangers import GAME
from referee.games.soul_rangers.options import PACKS
from referee.games.soul_rangers.shared.tape.cues import Tape
from referee.rules.packs import toml_text
from referee.testing import Scene

FILES = Path(__file__).parent / "files"


def read(name):
    return (FILES / name).read_text("utf-8")


def cues(text):
    """Time played, or below zero time left, and the line."""
    found = PACKS.preview(text.encode())["pack"]["cues"]
    return [(cue["at_ms"] if "at_ms" in cue else -cue["left_ms"], cue["line"]) for cue in found]


def times(text, **options):
    return [slot.at_ms for slot in Scene(GAME, pack=text, **options)[Tape].slots]


@pytest.mark.parametrize("name", ["tape.srt", "tape.vtt"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_subtitles_become_timed_cues(name, end):
    assert cues(read(name).replace("\n", end)) == [
        (5250, "Who is there? Café & {{friends}}"),
        (750_000, "{player}, take a card."),
    ]


def test_a_faulty_subtitle_is_not_passed_over():
    with pytest.raises(Illegal, match=r"^line 7: Give a subtitle's times as"):
        cues(read("tape.srt").replace("00:12:30,000", "12:30"))


def test_times_that_fall_are_time_left():
    assert times(read("tape-times.txt")) == [(11 * 60 + 50) * 1000, (50 * 60 + 35) * 1000]


@pytest.mark.parametrize(
    ("text", "sign"),
    [
        ("1:05 One\n12:30 Two", 1),
        ("My tape\n\n- 01:05 - One\n- 12:30 - Two\n", 1),
        ("[0:01:05]\tOne\n[0:12:30]\tTwo", 1),
        ("1. 1.05, One\n2. 12.30, Two", 1),
        ("Counting down\n1:05 One\n12:30 Two", -1),
        ("-1:05 One\n12:30 left: Two", -1),
    ],
)
def test_a_list_of_times_reads_as_people_type_it(text, sign):
    assert cues(text) == [(sign * 65_000, "One"), (sign * 750_000, "Two")]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("1:00 a\n3:00 b\n2:00 c", "line 3: 2:00 is out of order"),
        ("1:00 a\n\n3:75 b", "line 3, cues #2, at: Give a time"),
        ("1:00 a\n3:5 b", "line 2: Give a time as minutes and seconds"),
    ],
)
def test_a_doubtful_list_is_refused_at_its_line(text, complaint):
    with pytest.raises(Illegal, match=f"^{complaint}"):
        cues(text)


ROLLING = """WEBVTT

00:00:01.000 --> 00:00:03.990 align:start position:0%
\x20
sit<00:00:01.400><c> still</c>

00:00:03.990 --> 00:00:04.000 align:start position:0%
sit still
\x20

00:00:04.000 --> 00:00:06.990 align:start position:0%
sit still
and<00:00:04.300><c> spit</c>

00:00:06.990 --> 00:00:07.000 align:start position:0%
and spit
\x20
"""


def test_automatic_captions_say_each_line_once_and_a_real_repeat_is_kept():
    assert cues(ROLLING) == [(1000, "sit still"), (4000, "and spit")]
    twice = "00:01.000 --> 00:02.000\nNo!\n\n00:02.000 --> 00:03.000\nNo!"
    assert cues(twice) == [(1000, "No!"), (2000, "No!")]


@pytest.mark.parametrize(
    ("text", "ms", "unread"),
    [
        ("0:01:05.250,0:01:09.000\nOne\n\n0:12:30.000,0:12:31.000\nTwo\n", 250, []),
        ("1\n00:01:05 --> 00:01:09\nOne\n\n2\n00:12:30,000 --> 00:12:31,000\nTwo", 0, []),
        ("00:01:05 --> 00:01:09\nOne\n\nOops\n\n00:12:30 --> 00:12:31\nTwo\n\nBye", 0, [4, 9]),
        ("[01:05.400] One\n[12:30.000] Two", 400, []),
        ("[ti:Ours]\n[01:05.40]One\n[12:30.00]Two\n[13:00.00][14:00.00]Both", 400, [1, 4]),
        ("65.250000\t66.000000\tOne\n750,000000\t750,000000\tTwo", 250, []),
        ("01:05 - 01:30 One\n12:30\u201312:45: Two", 0, []),
        ("Start,End,Words\n1:05,1:30,One\n12:30,12:45,Two", 0, [1]),
        ("Ours\n\n1. One 1:05\n2. Two (12:30)", 0, [1]),
        ("Taped at 20:15\n1:05 One\n12:30 Two\nLike us!\n\nhttps://example.org", 0, [1, 4, 6]),
    ],
)
def test_each_shape_is_read_and_a_line_that_is_not_understood_is_named(text, ms, unread):
    assert cues(text) == [(65_000 + ms, "One"), (750_000, "Two")]
    assert [each["line"] for each in PACKS.preview(text.encode())["unread"]] == unread


def test_a_sentence_that_wraps_is_one_cue():
    assert cues("1:05 Sit\nand spit\n2:00\nRinse.\nNow.") == [
        (65_000, "Sit and spit"),
        (120_000, "Rinse. Now."),
    ]


def test_an_hour_of_automatic_captions_fits_and_the_check_shows_both_ends(tmp_path):
    def at(ms):
        return f"{ms // 3_600_000:02}:{ms // 60_000 % 60:02}:{ms // 1000 % 60:02}.{ms % 1000:03}"

    def rolled(n):
        start, flash, end = (at(3000 * n + ms) for ms in (0, 2990, 3000))
        timed = f"line<{start}><c> number</c><{start}><c> {n}</c>"
        return (
            f"{start} --> {flash} align:start position:0%\n{f'line number {n - 1}' if n else ' '}\n"
            f"{timed}\n\n{flash} --> {end} align:start position:0%\nline number {n}\n \n\n"
        )

    (file := tmp_path / "hour.vtt").write_text(
        f"WEBVTT\n\n{''.join(map(rolled, range(1200)))}The end", "utf-8"
    )
    said = CliRunner().invoke(main, ["pack", "check", str(file)]).stdout
    assert file.stat().st_size > 200_000
    assert "Cue 2: 0:03 line number 1\n" in said
    assert "Cue 1200: 59:57 line number 1199\n" in said
    assert f"left out: line {2 + 8 * 1200 + 1}: The end" in said


def test_the_words_of_an_owners_tape_do_not_crowd_out_a_generated_one():
    pack = 'extends = true\ncues = [{ at = "0:07", source = "tape", line = "Marked" }]'
    assert 7000 not in times(pack)
    assert times(pack, tape="real") == [7000]


def test_an_editor_is_told_the_field_of_each_mistake():
    text = b'fate = [{ title = "Hop" }]\ncues = [{ line = "A" }, { line = "B", at = "soon" }]'
    places = [each["place"] for each in PACKS.proofread(text)["mistakes"]]
    assert places == [("fate", 0, "text"), ("cues", 1, "at")]


def test_a_pack_can_say_that_its_times_are_time_left():
    pack = read("cue-from-countdown.toml")
    assert times(pack, seconds=30) == [25_000]
    assert times(f'clock = "down"\n{pack}', seconds=30) == [5000]
    assert times(pack.replace('"00:25"', '"-00:25"'), seconds=30) == [5000]


def test_timed_cues_may_repeat_a_line_and_others_may_not():
    assert times(read("cue-said-twice.toml")) == [300_000, 900_000]
    with pytest.raises(Illegal, match="same line"):
        PACKS.parse('cues = [{ line = "Boo" }, { line = "Boo" }]')


def test_a_pack_can_add_to_the_built_in_one():
    card = 'fate = [{ title = "Hop", text = "Hop." }]'
    added, alone = (Scene(GAME, pack=p).table.content for p in (f"extends = true\n{card}", card))
    assert (len(added["fate"]), len(alone["fate"])) == (21, 1)
    assert added["cues"] == PACKS.built_in["cues"]


@pytest.mark.parametrize("part", ["a", '"a"', " 'a' "])
@pytest.mark.parametrize("shape", ["{} = 1", "[{}]", "x = {{ {} = 1 }}"])
def test_a_huge_dotted_key_is_refused_before_it_is_parsed(monkeypatch, part, shape):
    monkeypatch.delattr(tomllib, "loads")
    with pytest.raises(Illegal, match=r"^line 2: A key may have at most 8 parts"):
        PACKS.parse('title = "x"\n' + shape.format(".".join([part] * 10_000)))


def test_dots_in_text_and_comments_are_no_key():
    dots = ".".join("a" * 20)
    assert cues(f'# {dots}\ncues = [{{ at = "0:01", line = """\n{dots}""" }}]') == [(1000, dots)]


def test_lines_are_found_under_sub_tables_and_after_long_strings():
    text = '[[r]]\na = """\n[[r]]\n"""\n[r.p]\nx = 1.5\n[[r]]\n[r.p]\n"x" = [\n1,\n{ y.z = 2 }]'
    found = toml_text.lines(text)
    assert (found["r", 0, "p", "x"], found["r", 1], found["r", 1, "p", "x", 1, "y"]) == (6, 7, 11)
