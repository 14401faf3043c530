"""What `referee.rules` promises a game's author, and how games are found."""

import ast
import re
import sys
from importlib.metadata import EntryPoint
from pathlib import Path

import pytest

from infra import rule_reference
from referee import rules, testing
from referee.core.refusals import Illegal
from referee.log.audit import audit
from referee.registry import GAMES, GROUP, installed, load_games
from referee.rules import EVERYONE, Event, Number, Roll, event, replace, say
from referee.simulation.offline import OfflineTable
from referee.testing import Scene

REX = GAMES["tornado-rex"]
ROOT = Path(__file__).parents[2]
OUTSIDE = """
from referee.games.tornado_rex import GAME as REX
from referee.rules import *

@event("scored", seen_by=EVERYONE, silent=True)
class Scored(Event):
    {field}: int

def step(table):
    table.ask("s1", say("tr.draw"), Number(1, 2), clause="TR.draw")
    table.emit(Scored(1), "TR.win")
    table.win("s1")

GAME = replace(REX, id="{id}", package=__name__, next_step=lambda state: step, api={api})
"""


def playing(step):
    return replace(
        REX, next_step=lambda state: rules.rule("TR.order")(step), bot=lambda seen: "roll"
    )


def test_dice_of_any_size_take_their_own_faces_and_verify():
    def step(table):
        faces = table.ask("s1", say("tr.draw"), Roll("s1", "d20", 50, real=True, sides=20))
        assert min(faces) >= 1
        assert 6 < max(faces) <= 20
        table.win("s1")

    game = playing(step)
    assert Scene(game).say([20] * 50).winners == ("s1",)
    with pytest.raises(Illegal, match="from 1 to 20"):
        Scene(game).say([21] * 50)
    log = OfflineTable(game).start(2).play_out().close().export()
    assert audit(log, {game.id: game}).outcomes == 50


def test_a_secret_roll_is_told_only_to_its_seat():
    def step(table):
        table.ask("s1", say("tr.draw"), Roll("s1", "cup", 2, secret=True))

    scene = Scene(playing(step)).rig_dice("cup", 5, 3).say()
    assert [text for text, _ in scene.feed("s2")] == ["Player 1 rolls 2 dice in secret."]
    assert scene.feed("s1")[-1][0] == "Player 1 rolls 5 and 3."


def test_a_rule_cannot_swallow_a_wait_a_refusal_or_a_win():
    def step(table):
        try:
            if table.ask("s1", say("tr.draw"), Number(1, 2)) == 2:
                table.refuse("Not two.")
            table.win("s1")
        except Exception:
            table.win("s2")

    scene = Scene(playing(step))
    with pytest.raises(Illegal, match="Not two"):
        scene.say(2)
    assert scene.say(1).winners == ("s1",)


def test_a_game_cannot_take_one_of_the_engines_event_names():
    with pytest.raises(TypeError, match="kept for the engine"):
        event("turn.ended", seen_by=EVERYONE)(type("Ended", (Event,), {"__module__": "outside"}))


@pytest.fixture
def outside(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)

    def package(name, source):
        (tmp_path / f"{name}.py").write_text(source)
        monkeypatch.delitem(sys.modules, name, raising=False)
        return EntryPoint(name, f"{name}:GAME", GROUP)

    return package


def test_two_games_can_give_an_event_the_same_name(outside):
    games = load_games(
        [outside(name, OUTSIDE.format(id=name, field=name, api=1)) for name in ("ours", "yours")]
    )
    for name, game in games.items():
        offline = OfflineTable(replace(game, bot=lambda seen: 1)).start(2).play_out().close()
        assert audit(offline.export(), games).entries == offline.entries, name
    assert list(games) == ["ours", "yours"]


@pytest.mark.parametrize(
    ("name", "source", "why"),
    [
        (
            "broken",
            "import no_such_module",
            "ModuleNotFoundError: No module named 'no_such_module'",
        ),
        ("quits", "raise SystemExit('two\\nlines')", "SystemExit: two lines"),
        ("no_game", "GAME = 1", "Its entry point does not name a Game."),
        (
            "twin",
            OUTSIDE.format(id=REX.id, field="n", api=1),
            "Tornado Rex already has the id 'tornado-rex'.",
        ),
        (
            "newer",
            OUTSIDE.format(id="newer", field="n", api=99),
            "It needs version 99 of the rule API: upgrade Referee.",
        ),
    ],
    ids=lambda each: each.partition(" ")[0].strip()[:8] or "source",
)
def test_a_package_that_cannot_be_used_is_skipped_with_one_line(outside, caplog, name, source, why):
    assert load_games([*installed(), outside(name, source)]).keys() == GAMES.keys()
    assert caplog.messages == [f"Skipped the game {name!r} of {name}. {why}"]


def test_the_reference_is_what_the_code_gives():
    stale = "Run: python infra/rule_reference.py"
    assert rule_reference.TARGET.read_text("utf-8") == rule_reference.markdown(), stale


def test_the_reference_has_each_field_and_signature_and_nothing_of_the_engine():
    for name in rules.__all__:
        stub = rule_reference.stub("referee.rules", name)
        (node, *_) = ast.parse(stub).body
        if name in ("Prompt", "Alarm", "Narrator", "Offer", "Game", "Video"):
            typed = [each.target.id for each in node.body if isinstance(each, ast.AnnAssign)]
            assert typed == list(getattr(rules, name).__struct_fields__)
    table = rule_reference.stub("referee.rules", "Table")
    assert "def sense(self, fact: str) -> bool:" in table
    assert "StepReplay" not in table


def test_every_public_name_is_documented():
    documented = set(re.findall(r"`@?(\w+)", (ROOT / "docs/rule-api.md").read_text("utf-8")))
    assert {*rules.__all__, *testing.__all__, *rules.Game.__struct_fields__} - documented == set()
    exported = re.findall(r"export {(.*?)}", (ROOT / "pwa/sdk.js").read_text("utf-8"), re.DOTALL)
    drawings = set(re.findall(r"`(\w+)", (ROOT / "docs/drawings.md").read_text("utf-8")))
    assert set(re.findall(r"\w+", " ".join(exported))) - drawings == set()
