"""What a phone is shown. Hands, face-down cards, secret Fate cards and the slips stay hidden."""

from functools import cache

from msgspec.structs import asdict

from referee.games.soul_rangers.options import PACKS
from referee.games.soul_rangers.powers import powers
from referee.games.soul_rangers.sewers import COLOURS, Sewers, is_light
from referee.games.soul_rangers.shared import duels, fate, pit, tape, weapons
from referee.games.soul_rangers.shared.owed_turns import Owed
from referee.rules import Object, Phrase, Seat, Setup, State, Viewer, say


@cache
def _described(power: str) -> tuple[Phrase, Phrase]:
    return say(f"sr.power-name.{power}"), say(f"sr.power-about.{power}")


def view(state: State, viewer: Viewer) -> Object:
    sewers, formatter = state[Sewers], viewer.formatter
    show = {
        "pack": formatter.pinned(state[Setup].content["title"]),
        "tape": tape.view(state, viewer),
    }
    if is_light(state):
        return show
    players = {seat: _player(state, seat) for seat in sewers.players}
    named = [p for each in players.values() for p in (*each["card"].values(), *each["powers"])]
    return show | {
        "house_fate": state[Setup].content["fate"] == PACKS.built_in["fate"],
        "filthiest": sewers.filthiest,
        "coloured": sewers.coloured,
        "keystones": [asdict(keystone) for keystone in sewers.keystones],
        "players": players,
        "powers": {
            power: {"name": formatter(name), "about": formatter(about)}
            for power in dict.fromkeys(named)
            for name, about in [_described(power)]
        },
        "weapons": weapons.view(state, viewer),
        "duel": duels.view(state, viewer),
        "fate": fate.view(state, viewer),
        "when_to_play": {"weapon": "SR.weapon-duel-when", "fate": "SR.fate-after"},
        "pit": pit.view(state, viewer),
    }


def _player(state: State, seat: Seat) -> Object:
    player, ranger, owed = state[Sewers].players[seat], state[Sewers].ranger_of(seat), state[Owed]
    return asdict(player) | {
        "colour": ranger and ranger.colour,
        "card": {colour: ranger.powers[colour] for colour in COLOURS} if ranger else {},
        "powers": powers(state, seat),
        "missed": owed.missed[seat],
        "extra": owed.extra[seat],
    }
