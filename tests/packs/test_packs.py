import codecs
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.cli.main import main
from referee.core.refusals import Illegal, TooLarge
from referee.games.soul_rangers import GAME
from referee.games.soul_rangers.options import PACKS
from referee.games.soul_rangers.orders import VOCABULARY
from referee.games.soul_rangers.powers import POWERS
from referee.rules.packs import MOST_CHARACTERS
from referee.testing import Scene

ROOT = Path(__file__).parents[2]
BUILT_IN = (ROOT / "referee/games/soul_rangers/pack.toml").read_text("utf-8")
OWN = """title = "Zoë’s box"

[[fate]]
title = "Café"
text = "Miss a turn."
do = "miss-turn"

[[cues]]
at = "0:05"
who = "everyone"
do = ["fate"]
line = "Hello, {player}."
"""  # noqa: RUF001
SAVED = {
    "windows": OWN.replace("\n", "\r\n").encode(),
    "byte-order mark": codecs.BOM_UTF8 + OWN.encode(),
    "notepad's unicode": OWN.replace("\n", "\r\n").encode("utf-16"),
    "ansi": OWN.encode("cp1252"),
    "old mac": OWN.replace("\n", "\r").encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_pack_as_people_save_it_loads_like_a_clean_one(how):
    assert PACKS.preview(SAVED[how]) == PACKS.preview(OWN.encode())


@pytest.mark.parametrize(
    "pasted",
    [
        f"```toml\n{OWN}```\n",
        OWN.replace(" ", "\u00a0"),
        OWN.replace("everyone", "Everyone."),
        OWN.replace('["fate"]', '["\uff46\uff41\uff54\uff45"]'),
    ],
    ids=["code fence", "no-break spaces", "full stop", "full-width letters"],
)
def test_a_pack_as_people_paste_or_type_it_loads_like_a_clean_one(pasted):
    assert PACKS.parse(pasted) == PACKS.parse(OWN)


def test_the_option_too_may_have_a_mark_and_windows_line_ends():
    pasted = "\ufeff" + OWN.replace("\n", "\r\n")
    assert Scene(GAME, pack=pasted).table.content == Scene(GAME, pack=OWN).table.content


def test_an_owners_pack_is_played_and_what_it_leaves_out_is_built_in():
    game = Scene(GAME, pit="real", pack=OWN)
    game.pass_time(5000)
    assert game.feed()[0][0] == "Hello, Player 1 and Player 2."
    assert game.feed()[1][0] == "Player 1 draws the Fate card Café: Miss a turn."
    assert game.table.content["rangers"] == PACKS.built_in["rangers"]


@pytest.mark.parametrize("at", ['"12:30"', '"0:12:30"', '"00:12:30"', "00:12:30"])
def test_a_time_may_be_copied_from_a_players_counter(at):
    assert PACKS.parse(OWN.replace('"0:05"', at))["cues"][0]["at_ms"] == 750_000


def test_the_pack_is_pinned_in_the_log_and_kept_out_of_views():
    game = Scene(GAME, pack=OWN)
    assert b"Hello, {player}." in game.log[0].line
    assert "Hello" not in str(game.view("s1"))


@pytest.mark.parametrize(
    ("wrong", "right", "complaint"),
    [
        (
            '"miss-trun"',
            '"miss-turn"',
            "line 6, fate #1, do #1: 'miss-trun' is not known here. Did",
        ),
        ('"fate"', '"miss-turn"', "line 6, fate #1, do #1: 'fate' is not known here."),
        (
            "do=shed",
            'do = "miss-turn"',
            'line 6, column 4: Put quotes around the words: do = "shed"',
        ),
        ("[fate]", "[[fate]]", "line 3, fate: Write [[fate]], with two brackets"),
        ("[fate]", "[[cues]]", "line 8, column 6: Write [[fate]], with two brackets"),
        ('"Café', '"Café"', "line 4, column 14: A quote is not closed"),
        ('law = "reroll"', 'do = "miss-turn"', "line 6, fate #1, law: A card of kind 'immediate'"),
        ('reply = "Yes"', 'do = ["fate"]', "line 11, cues #1, reply: A demand needs a 'do'"),
        ('[\n"fate",\n"fete"]', '["fate"]', "line 13, cues #1, do #2: 'fete' is not known"),
        ("", 'text = "Miss a turn."', "line 3, fate #1, text: This is missing."),
        (
            "lines =",
            "line =",
            "line 12, cues #1, lines: The key 'lines' is not known here. Did you mean",
        ),
        ('"you"', '"everyone"', "line 10, cues #1, who: 'you' is not known here."),
        ('"0:75"', '"0:05"', "line 9, cues #1, at: Give a time such as"),
        ("05:30:00", '"0:05"', "line 9, cues #1, at: That is 5 hours in, and no tape"),
        ('"101%"', '"0:05"', "line 9, cues #1, at: Give a time such as"),
        ("{player.__class__}", "{player}", "line 12, cues #1, line: The only blanks"),
        ("{player:>9999999}", "{player}", "line 12, cues #1, line: The only blanks"),
        ("{player", "{player}", "line 12, cues #1, line: A brace is not closed."),
        ("\\u001b[2J", "Hello", "line 12, cues #1, line: This holds a control character."),
        ("“Café”", '"Café"', "line 4, column 9: This is not TOML: Use straight quotes"),
        ("7", '"Café"', "line 4, fate #1, title: This must be text in quotes."),
        (
            '"0:05"\nplayers = 3',
            '"0:05"',
            "line 10, cues #1, players: A cue has 'at' or 'players', not",
        ),
        ("players = 7", 'at = "0:05"', "line 9, cues #1, players: Give a whole number from 2 to 6"),
        (
            "[[cue]]",
            "[[cues]]",
            "line 8, cue: The key 'cue' is not known here. Did you mean 'cues'?",
        ),
    ],
)
def test_a_wrong_pack_is_refused_with_the_place_and_the_cause(wrong, right, complaint):
    with pytest.raises(Illegal) as refusal:
        PACKS.parse(OWN.replace(right, wrong))
    assert refusal.value.detail.startswith(complaint)


@pytest.mark.parametrize(
    ("wrong", "right", "complaint"),
    [
        ('name = "NOF"', 'name = "Ja"', "rangers #2, name: Number 1 has the same name."),
        ('red = "grunt"', 'red = "kidnap"', "rangers #1, powers: Each colour needs a different"),
        (
            '"Damp Sock"',
            '"Damp Sock", "Chewed Straw"',
            "weapons #2: Give exactly 3 of these, not 2",
        ),
        ('law = "gravity"', 'law = "long-arm"', "fate #19, law: 'gravity' is not known here."),
    ],
)
def test_an_entry_of_a_list_is_refused_with_its_own_line(wrong, right, complaint):
    line = BUILT_IN[: BUILT_IN.index(right)].count("\n") + 1
    with pytest.raises(Illegal, match=f"^line {line}, {complaint}"):
        PACKS.parse(BUILT_IN.replace(right, wrong))


@pytest.mark.parametrize("text", ["", "# nothing", "a = " + "[" * 9000, "a = " + "9" * 9000, "\0"])
def test_a_file_that_is_no_pack_is_refused(text):
    with pytest.raises(Illegal):
        PACKS.preview(text.encode())


def test_a_pack_has_a_size_limit():
    assert PACKS.parse(OWN.ljust(MOST_CHARACTERS))
    with pytest.raises(TooLarge, match="750,000 characters"):
        PACKS.preview(OWN.ljust(MOST_CHARACTERS + 1).encode())


@settings(max_examples=60, deadline=None, database=None)
@given(st.lists(st.sampled_from(["{", "}", "{{", "{player}", "{left}", "!r", ":", "0", "a", "%s"])))
def test_any_line_that_is_accepted_can_be_spoken(pieces):
    try:
        game = Scene(GAME, pack=f"cues = [{{ at = '0:00', line = '{''.join(pieces)}' }}]")
    except Illegal as refusal:
        assert "cues #1, line" in refusal.detail  # noqa: PT017
    else:
        game.pass_time(0)
        assert game.view()["state"]["tape"]["cue"]["text"]


def test_pack_check_passes_what_pack_show_prints(tmp_path):
    (file := tmp_path / "mine.toml").write_text(
        CliRunner().invoke(main, "pack show").stdout, "utf-8"
    )
    checked = CliRunner().invoke(main, ["pack", "check", str(file)])
    assert (checked.exit_code, "Fate cards: 20" in checked.stdout) == (0, True)


def test_pack_check_names_the_file_with_every_complaint(tmp_path):
    (file := tmp_path / "mine.toml").write_text(OWN.replace("title =", "name ="), "utf-8")
    checked = CliRunner().invoke(main, ["pack", "check", str(file)])
    assert checked.exit_code == 1
    assert checked.stderr.startswith(f"{file}: line 1, name: The key 'name' is not known here.")


def test_the_manuals_example_loads_and_it_lists_the_whole_vocabulary():
    manual = (ROOT / "docs/packs.md").read_text("utf-8")
    example = manual.partition("```toml")[2].partition("```")[0]
    assert PACKS.parse(example)["cues"][0]["at_ms"] == 750_000
    words = [*VOCABULARY.effects, *VOCABULARY.targets, *VOCABULARY.laws, *POWERS]
    assert [word for word in words if f"`{word}`" not in manual] == []
