"""What a phone is shown: Tornado Rex's view, and more for each part that is switched on."""

from msgspec.structs import asdict

from referee.games.sharknado_mountain.laws import laws
from referee.games.sharknado_mountain.storm_turn import StormTurn
from referee.games.sharknado_mountain.switches import is_on
from referee.games.sharknado_mountain.weather import Weather
from referee.games.soul_rangers.sewers import Sewers
from referee.games.soul_rangers.shared import duels, fate, pit, tape, weapons
from referee.games.soul_rangers.shared.owed_turns import Owed
from referee.games.tornado_rex import view as race
from referee.rules import Object, State, Viewer


def view(state: State, viewer: Viewer) -> Object:
    shown = race.view(state, viewer)
    if is_on(state, "storm"):
        weather = state[Weather]
        shown |= {
            "funnel": {"lowest": weather.funnel, "highest": weather.top},
            "sharks": [{"space": space} for space in weather.sharks],
            "storming": state[StormTurn].under_way,
        }
    if is_on(state, "duels") or is_on(state, "tape"):
        shown["when_to_play"] = {"weapon": "SM.duel", "fate": "SM.fate"}
    if is_on(state, "duels"):
        shown |= {
            "keystones": [asdict(keystone) for keystone in state[Sewers].keystones],
            "weapons": weapons.view(state, viewer),
            "duel": duels.view(state, viewer),
        }
    if is_on(state, "tape"):
        owed = state[Owed]
        shown |= {
            "players": {
                seat: {"missed": missed, "extra": owed.extra[seat], "powers": laws(state, seat)}
                for seat, missed in owed.missed.items()
            },
            "fate": fate.view(state, viewer),
            "pit": pit.view(state, viewer),
            "tape": tape.view(state, viewer),
        }
    return shown
