"""How to play, and the checklist."""

import re
from itertools import product

import pytest

from referee.registry import GAMES
from referee.rules.guide import MOST_CARDS
from referee.rules.options import defaults, describe
from referee.views.guide import guide_for
from tests.support.clients import refused, seated


def steps(caller):
    return " ".join(step["text"] for step in caller.get("{table}/guide")["set_up"])


def test_the_checklist_follows_the_tables_options(server):
    (host,) = seated(server, 1, start=False, trail=30)
    assert "13 or 14 clicks" in steps(host)
    assert "30 spaces" in steps(host)
    assert "Shuffle" not in steps(host)
    host.command("configure", options={"cards": "real", "rex": "simulated"})
    assert "13 or 14 clicks" not in steps(host)
    assert "Shuffle the cards" in steps(host)


def test_plain_heroclix_is_taught_and_listed_with_no_storm(server):
    (host,) = seated(server, 1, "sharknado", start=False, storm=False)
    for guide in (host.get("{table}/guide"), host.get("/games/sharknado/guide", preset="plain")):
        assert not re.search("storm|shark|funnel", str([guide["cards"], guide["set_up"]]), re.I)
    assert "funnel in the middle" in str(host.get("/games/sharknado/guide")["set_up"])
    assert host.get("/me/tables")["tables"][0]["preset"] == "plain"
    refused(host.request("GET", "/games/sharknado/guide?preset=x"), 404, "no preset")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_under_any_options_it_is_the_goal_then_a_turn_in_six_short_cards(server, game):
    usual = defaults(game.options)
    switches = sorted({name for card in game.guide.cards for name in card.when})
    described = describe(game.options(), str)
    ways = [
        [each["value"] for each in described[name].get("choices", ())] or [True, False]
        for name in switches
    ]
    for values in product(*ways):
        cards = guide_for(game, usual | dict(zip(switches, values, strict=True)), 2)["cards"]
        assert [card["title"] for card in cards[:2]] == ["The goal", "Your turn"]
        assert len(cards) <= MOST_CARDS
        assert max(len(re.findall(r"[.!?](?: |$)", card["text"])) for card in cards) <= 2
    for card in game.guide.cards:
        assert server.caller().http.get(f"{server.url}/games/{game.id}/{card.picture}").ok
    assert {key for key in game.guide.hints if key not in game.words} <= {
        key for key in game.guide.hints if re.match(r"card\.|power\.|cave$", key)
    }
