"""Plain HeroClix, the editions, and a tuned storm."""

import re

import msgspec
import pytest

from referee.core.refusals import Illegal
from referee.games.sharknado import GAME
from referee.games.sharknado.grid import Grid
from referee.games.sharknado.rounds import Round
from referee.simulation.offline import OfflineTable
from referee.testing import Scene
from referee.views.outbound import Outbound
from tests.games.sharknado.scenes import Storm, at, dial, figure

ANN, BEN = figure("ann", square=(0, 0)), figure("ben", "s2", square=(15, 23))


def texts(shown):
    if isinstance(shown, dict):
        own = [shown[key] for key in ("text", "label", "name") if isinstance(shown.get(key), str)]
        return own + texts(list(shown.values()))
    return [text for each in shown for text in texts(each)] if isinstance(shown, list) else []


@pytest.mark.parametrize("tracking", ["zones", "map"])
def test_without_the_storm_there_is_no_word_of_it(tracking):
    options = {"storm": False, "tracking": tracking, "rounds": 4}
    offline = OfflineTable(GAME, options).start(4, bot=True)
    early = Outbound(offline.table, frozenset(offline.table.seats))
    shown = [
        early.view(0),
        early.facts(),
        Outbound(offline.play_out().table).history(offline.entries),
    ]
    clauses = {record.clause for entry in offline.entries for record in entry.records}
    cited = [GAME.rulebook.clauses()[each].text for each in clauses]
    said = texts(msgspec.to_builtins(shown)) + cited
    assert [each for each in said if re.search("(?i)shark|storm|funnel", each)] == []
    assert offline.table.status == "over"


def test_the_single_player_rules_need_the_storm():
    with pytest.raises(Illegal, match="need the storm"):
        OfflineTable(GAME, {"solo": True, "storm": False})


def test_the_2023_preset_has_no_pushing_damage_and_the_smaller_map():
    preset = next(each for each in GAME.presets if each.id == "2023")
    scene = Scene(GAME, 2, tracking="map", **preset.options)
    assert (scene[Grid].width, scene[Grid].height, scene.view()["options"]["pushing"]) == (
        16,
        16,
        False,
    )


def test_a_larger_funnel_is_centred_and_reaches_further():
    grid = Scene(GAME, 2, tracking="map", funnel_size=6)[Grid]
    assert (grid.funnel, grid.from_funnel((10, 14)), grid.from_funnel((11, 14))) == ((5, 9), 0, 1)


def test_a_faster_funnel_is_a_house_rule():
    scene = Storm(ANN, BEN, now=at("funnel"), funnel_speed=0, dice="real").begin()
    assert scene.prompt()["clause"] == "SN.tuned"
    assert scene.say([5]).say("n")[Grid].funnel == (6, 5)
    assert len(scene.view()["state"]["house_rules"]) == 1


def test_the_printed_storm_has_no_house_rules():
    assert Storm(ANN, BEN).begin().view()["state"]["house_rules"] == []


def test_before_its_first_round_the_storm_does_nothing():
    scene = Storm(figure("a", zone="inside"), figure("b", "s2"), storm_round=3, dice="real").begin()
    assert (scene.say("end").say("end")[Round].number, scene.key) == (3, "storm.roll-damage")


def test_the_odds_of_a_shark_and_the_funnels_damage_can_be_changed():
    scene = Storm(figure("a"), figure("b", "s2"), now=at("sharks"), shark_face=3)
    assert scene.begin(shark=[3, 2]).prompt()["default"] == {"a": 1, "b": 0}
    scene = Storm(figure("a", zone="adjacent", dial=dial()), figure("b", "s2"), funnel_damage=3)
    assert scene.begin(funnel_damage=[5]).say().of("a").damage == 3
