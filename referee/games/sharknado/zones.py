"""Where a figure stands, as far as the storm cares: remembered, or worked out from the map."""

from referee.games.sharknado.figures import Figure
from referee.games.sharknado.grid import Grid
from referee.games.sharknado.shared.storm import zone_at
from referee.rules import Object, Pick, State, option, say

ZONES = ("inside", "adjacent", "clear")
SOLO_ZONES = ("near", "middle", "far")

_OPTIONS = {zone: option(zone, say(f"sn.zone.{zone}")) for zone in ZONES + SOLO_ZONES}


def zones_of(options: Object) -> tuple[str, ...]:
    """From the funnel outwards."""
    return SOLO_ZONES if options["solo"] else ZONES


def zone_of(state: State, figure: Figure) -> str:
    if figure.square is None:
        return figure.zone
    away = state[Grid].from_funnel(figure.square)
    if state[Grid].solo:
        return "near" if away <= 5 else "middle" if away <= 10 else "far"
    return zone_at(away)


def zone_pick(options: Object, now: str) -> Pick[str]:
    return Pick([_OPTIONS[zone] for zone in zones_of(options)], now)
