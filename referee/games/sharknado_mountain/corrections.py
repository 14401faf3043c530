"""What the real mountain can overrule, for each part that is switched on."""

from functools import partial

from referee.games.sharknado_mountain.keystones import COLOUR, held
from referee.games.sharknado_mountain.orders import VOCABULARY
from referee.games.sharknado_mountain.rex import Den
from referee.games.sharknado_mountain.switches import is_on
from referee.games.sharknado_mountain.weather import (
    SHORTEST_TRAIL,
    FunnelMoved,
    SharkLanded,
    SharksGone,
    Weather,
    highest_funnel,
    top_of,
)
from referee.games.sharknado_mountain.winning import look_for_a_winner
from referee.games.soul_rangers.keystones import move
from referee.games.soul_rangers.sewers import Keystone, Sewers
from referee.games.soul_rangers.shared import fate, owed_turns, pit, weapons
from referee.games.soul_rangers.shared.nesting import is_calm
from referee.games.tornado_rex.corrections import mountain_facts
from referee.games.tornado_rex.mountain import Mountain
from referee.rules import (
    Fact,
    Flow,
    Json,
    Number,
    Phrase,
    Seat,
    Setup,
    State,
    Table,
    because,
    say,
    turn_fact,
)


def facts(state: State) -> list[Fact]:
    seats, weather, stormy = state[Setup].seats, state[Weather], is_on(state, "storm")
    shortest = max(SHORTEST_TRAIL, weather.top, *weather.sharks) if stormy else 1
    found = mountain_facts(state[Mountain], look_for_a_winner, shortest)
    if stormy:
        found += _storm_facts(weather, state[Mountain].trail)
    if is_on(state, "duels"):
        found += [*(_keystone_fact(state, seat) for seat in seats), *weapons.facts(state)]
    if is_on(state, "tape"):
        found += [*owed_turns.facts(state), *pit.facts(state)]
    if not state[Den].open:
        found += fate.facts(state, VOCABULARY) if is_on(state, "tape") else []
        found += [turn_fact(state)] if state[Flow].open and is_calm(state) else []
    return found


class _SharkSpace(Number):
    def changed(self, label: Phrase, was: Json, now: Json) -> Phrase:
        """It has no present value to change from. The next line says which way it went."""
        return say("sm.fact.shark-changed", space=now)


def _storm_facts(weather: Weather, trail: int) -> list[Fact]:
    funnel = Number(
        1, highest_funnel(trail), weather.funnel, name=lambda space: say("sm.space", space=space)
    )
    return [
        Fact("funnel", say("sm.fact.funnel"), funnel, _place_the_funnel),
        Fact(
            "shark",
            say("sm.fact.shark"),
            _SharkSpace(1, trail),
            _add_or_remove_shark,
            basis=lambda space: space in weather.sharks,
        ),
    ]


def _place_the_funnel(table: Table, lowest: int) -> None:
    table.emit(FunnelMoved(lowest, top_of(lowest)))


def _add_or_remove_shark(table: Table, space: int) -> None:
    there = space in table[Weather].sharks
    table.emit(SharksGone((space,), "corrected") if there else SharkLanded(space))


def _keystone_fact(state: State, seat: Seat) -> Fact:
    count = Number(0, len(state[Sewers].keystones), held(state, seat))
    label = say("sm.fact.keystones", seat=seat)
    return Fact(f"keystones.{seat}", label, count, partial(_recount_keystones, seat))


def _recount_keystones(seat: Seat, table: Table, count: int) -> None:
    """A correction earns no Weapon card."""
    more = count - held(table.state, seat)
    if more > len(table[Sewers].at("board")):
        table.refuse(because("heap-too-small"))
    for _ in range(more):
        move(table, Keystone(COLOUR, "board"), "slab", seat)
    for _ in range(-more):
        move(table, Keystone(COLOUR, "slab", seat), "board")
    look_for_a_winner(table)
