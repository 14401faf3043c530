"""Ordinary changes to a game, against the tables of every game that are already stored."""

import gzip
import json
from pathlib import Path

import pytest

from referee.core.refusals import NotInstalled, RulesFailed
from referee.log.audit import audit
from referee.ops.deletion import delete_as_host
from referee.registry import GAMES
from referee.rules import Setup, number, replace
from referee.views.outbound import Outbound
from tests.support.evening import Evening
from tests.support.games import OURS

every_game = pytest.mark.parametrize("game", OURS.values(), ids=OURS)
RELEASED = Path(__file__).parents[1] / "frozen/format-1"
FIRST_VIEWS = json.loads((RELEASED / "logs.json").read_text())


def under_way(game):
    evening = Evening(game.id, **game.offline)
    for _ in range(4):
        if waiting := [who for who in evening.holders if evening.prompts(who)]:
            evening.say(waiting[0])
        else:
            evening.wait(5000)
    return evening


@pytest.fixture
def upgrade(monkeypatch):
    def install(evening, game, **changes):
        monkeypatch.setitem(GAMES, game.id, replace(game, **changes))
        evening.restart()

    return install


def fail(*_):
    raise ZeroDivisionError


@every_game
def test_a_new_option_has_its_default_at_older_tables(game, upgrade):
    class Options(game.options):
        handicap = number("Handicap", 7, 0, 9)

    def view(state, viewer):
        return game.view(state, viewer) | {"handicap": state[Setup].options["handicap"]}

    evening = under_way(game)
    upgrade(evening, game, options=Options, view=view)
    assert evening.view()["state"]["handicap"] == 7
    rematch = evening.send("Ana", "rematch")["rematch"]
    assert evening.verifies()
    evening.code = rematch
    assert evening.send("Ana", "start")["state"]["handicap"] == 7


@every_game
def test_a_new_set_up_changes_no_stored_game(game, upgrade):
    evening = under_way(game)
    before = evening.send("Ana", "close")
    upgrade(evening, game, initial=fail, version=game.version + 1)
    assert evening.view() == before
    assert audit(evening.export(), GAMES).table.play.state == evening.loaded.table.play.state


@pytest.mark.parametrize("game_id", sorted({view["game"] for view in FIRST_VIEWS.values()}))
def test_a_new_set_up_changes_no_game_of_the_first_release(game_id):
    game, views = OURS[game_id], FIRST_VIEWS
    name = next(name for name, view in views.items() if view["game"] == game.id)
    log = gzip.decompress((RELEASED / f"logs/{name}.jsonl.gz").read_bytes())
    newer = replace(game, initial=fail, format_1_initial=game.initial, version=game.version + 1)
    changed = {game.id: newer}
    now, then = (Outbound(audit(log, games).table).past_view(0) for games in (changed, GAMES))
    assert now == then


@every_game
@pytest.mark.parametrize("part", ["next_step", "view", "alarm", "offers", "time_limit", "words"])
def test_a_rule_that_throws_leaves_a_table_that_can_be_closed_exported_and_deleted(
    game, part, upgrade
):
    evening = under_way(game)
    wordless = dict.fromkeys(game.words, "{no_such_value}")
    upgrade(evening, game, **{part: wordless if part == "words" else fail})
    evening.wait(1000)
    assert evening.send("Ana", "close")["status"] == "closed"
    assert audit(evening.export(), {game.id: game}).table.closed
    delete_as_host(evening.referee, evening.holders["Ana"], evening.code)
    assert evening.store.codes() == []


def test_a_view_that_throws_does_not_disown_the_move_that_was_saved(upgrade):
    game, evening = OURS["tornado-rex"], Evening()
    prompt, before = evening.prompts("Ana")[0], evening.view()["seq"]
    upgrade(evening, game, view=fail)
    view = evening.send("Ana", "answer", prompt=prompt["id"], value="draw")
    assert (view["seq"], "Every move so far is saved" in view["fault"]) == (before + 1, True)


def test_a_rule_that_throws_at_a_move_changes_nothing_and_says_so(upgrade):
    game, evening = OURS["tornado-rex"], Evening(start=False)
    upgrade(evening, game, initial=fail)
    with pytest.raises(RulesFailed, match="Nothing was changed"):
        evening.send("Ana", "start")
    assert evening.view()["status"] == "lobby"


def test_a_table_whose_game_is_not_installed_names_its_package_and_comes_back(monkeypatch):
    game = replace(OURS["tornado-rex"], id="outside", distribution="referee-outside")
    monkeypatch.setitem(GAMES, game.id, game)
    evening = Evening(game.id, bot_ms=0, rex="simulated")
    before, log = evening.send("Ana", "remove-seat", seat="s1"), evening.export()
    monkeypatch.delitem(GAMES, game.id)
    evening.restart()
    for reading in (evening.view, lambda: audit(log, GAMES)):
        with pytest.raises(NotInstalled, match="install the package 'referee-outside'"):
            reading()
    evening.referee.scheduler.tick(evening.code)
    monkeypatch.setitem(GAMES, game.id, game)
    (timer,) = evening.store.due("timers", evening.now + 60_000)
    evening.referee.jobs.run(timer)
    assert evening.view()["seq"] == before["seq"] + 1
