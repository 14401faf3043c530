"""The funnel: steering it along the trail, and starting a turn too near it."""

from referee.games.sharknado.shared import storm
from referee.games.sharknado_mountain.laws import laws
from referee.games.sharknado_mountain.weather import (
    FunnelMoved,
    Weather,
    highest_funnel,
    in_the_open,
    label,
    top_of,
)
from referee.games.tornado_rex.mountain import Knocked, Mountain
from referee.rules import EVERYONE, Event, Option, Phrase, Seat, State, Table, event, rule, say


@event("sm.pinned", seen_by=EVERYONE)
class Pinned(Event):
    hiker: str
    seat: Seat


@event("sm.weathered", seen_by=EVERYONE)
class Weathered(Event):
    seat: Seat


@rule("SM.funnel-moves")
def steer(table: Table, mover: Seat) -> None:
    spaces = storm.funnel_distance(table, mover)
    to = table.pick(
        mover,
        say("sm.steer", spaces=spaces),
        lambda: _ways(table.state, spaces),
        timeout_ms=storm.movers_time(table.options),
    )
    assert to, "the trail is always longer than the funnel"
    table.emit(FunnelMoved(to, top_of(to)))


def _ways(state: State, spaces: int) -> list[Option[int]]:
    """It stops at the trail's end. The way towards the middle comes first, as the default."""
    now, highest = state[Weather].funnel, highest_funnel(state[Mountain].trail)
    ways = [("up", min(highest, now + spaces)), ("down", max(1, now - spaces))]
    if now - 1 > highest - now:
        ways.reverse()
    return [
        Option(way, say(f"sm.way.{way}", **covers), to, covers)
        for way, to in ways
        for covers in [{"lowest": to, "highest": top_of(to)}]
        if to != now
    ]


@rule("SM.funnel")
def suffer_the_funnel(table: Table, player: Seat) -> frozenset[str]:
    """Which of the player's hikers cannot move this turn."""
    if not _exposed(table.state, player):
        return frozenset()
    gusts = storm.funnel_damage(table, player, lambda: _exposed(table.state, player))
    if not gusts:
        table.emit(Weathered(player))
    for name, gust in gusts.items():
        space = table[Mountain].hiker(name).space
        table.emit(Knocked(name, player, space, space - 1))
        if gust.stuns:
            table.emit(Pinned(name, player))
    return frozenset(name for name, gust in gusts.items() if gust.stuns)


def _exposed(state: State, player: Seat) -> dict[str, tuple[Phrase, storm.Zone]]:
    if "sure-footed" in laws(state, player):
        return {}
    zones = ((hiker, state[Weather].zone(hiker.space)) for hiker in in_the_open(state, player))
    return {hiker.id: (label(hiker), zone) for hiker, zone in zones if zone != "clear"}
