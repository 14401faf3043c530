"""Adding one thing at a time, and the options that cannot go together."""

import random

import pytest

from referee.core.refusals import Illegal
from referee.engine.open_prompts import offered, waited_on
from referee.games import sharknado_mountain, tornado_rex
from referee.games.tornado_rex.deck import CARDS
from referee.simulation.offline import OfflineTable
from referee.testing import Scene
from referee.views.outbound import Outbound
from tests.games.sharknado_mountain.conformance import SHORT, SWITCHES, named
from tests.games.sharknado_mountain.scenes import OFF

GAME = sharknado_mountain.GAME


def shown(scene):
    """All that the players see of the play, prompts and clauses included."""
    view = scene.view(*scene.table.seats)
    parts = ("status", "turn", "clock", "prompts", "waiting_for", "state", "winners")
    return [view[part] for part in parts], scene.feed()


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {}),
        (4, {"trail": 20}),
        (3, {"trail": 20, "rex": "simulated"}),
        (2, {"tracking": "light"}),
    ],
)
def test_with_all_three_off_it_is_tornado_rex(players, options):
    race = Scene(tornado_rex.GAME, players, cards="real", **options)
    crossover = Scene(GAME, players, cards="real", **options, **OFF)
    crossover.random_source.below = race.random_source.below
    rng = random.Random(players)
    while not race.winners:
        question = race.asked().prompt.question
        value = rng.choice(CARDS) if race.prompt()["kind"] == "draw" else question.sample(rng)
        # A top that hit at random every time would let nobody finish.
        value = None if isinstance(value, dict) and rng.random() < 0.8 else value
        if options.get("tracking") == "light" and len(race.entries) > 30:
            for each in (crossover, race):
                each.answer(offered(each.table)[0], "won")
        else:
            crossover.say(value), race.say(value)
        assert shown(crossover) == shown(race)
        assert crossover.entries[-1].records == race.entries[-1].records


@pytest.mark.parametrize("switches", SWITCHES, ids=named)
def test_a_table_that_only_ever_sends_defaults_reaches_an_end(switches):
    offline = OfflineTable(GAME, SHORT | switches, chained=False).start(2)
    while offline.table.status == "playing" and offline.table.seq < 2000:
        asked = waited_on(offline.table)[0]
        offline.answer(asked, asked.prompt.question.default())
    assert Outbound(offline.table).view(0)["winners"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"trail": 4}, "The funnel covers 4 spaces"),
        ({"tracking": "light", "tape": False}, "switched off: storm, duels"),
        ({"tape": "real"}, "for another board"),
        ({"tape": False, "pit": "real"}, "pit: The Pit comes with the tape"),
        ({"duels": "off", "weapons": "real"}, "weapons: Weapons come with the duels"),
        ({"storm": "perhaps"}, "storm: Give true or false"),
        ({"storm": [True]}, "storm: Give true or false"),
        ({"trail": 10, "caves": [11]}, "Space 11 is not on a trail"),
        ({"pack": 'cues = [{ line = "Hm.", do = "promote" }]'}, "'promote' is not known here"),
    ],
)
def test_options_that_cannot_work_are_refused_with_the_cause(options, cause):
    with pytest.raises(Illegal, match=cause):
        OfflineTable(GAME, options)


def test_a_short_trail_is_fine_without_the_storm():
    assert Scene(GAME, trail=1, storm=False).view()["state"]["trail"] == 1


@pytest.mark.parametrize(("given", "on"), [("generated", True), ("off", False)])
def test_the_tape_also_understands_words(given, on):
    assert Scene(GAME, tape=given).view()["options"]["tape"] is on


def test_every_clause_that_is_not_tornado_rexs_or_the_tables_is_a_house_rule():
    own = GAME.rulebook.clauses().keys() - tornado_rex.GAME.rulebook.clauses().keys()
    assert {GAME.rulebook.clauses()[each].origin for each in own} == {"house"}
