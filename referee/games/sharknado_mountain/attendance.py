"""Hikers come and go as in the race. A latecomer also gets Keystones, a Weapon and a slip."""

from referee.games.sharknado_mountain.keystones import COLOUR, EACH
from referee.games.sharknado_mountain.storm_turn import StormTurn
from referee.games.sharknado_mountain.switches import is_on
from referee.games.soul_rangers.attendance import deal_in
from referee.games.soul_rangers.shared import pit, weapons
from referee.games.tornado_rex import attendance as race
from referee.rules import Seat, Table, replace


def _join(table: Table, seat: Seat) -> None:
    duels = is_on(table.state, "duels")
    race.set_out(table, seat)
    deal_in(table, seat, [COLOUR] * EACH if duels else [])
    if is_on(table.state, "tape"):
        pit.admit(table, seat)
    # The storm follows the last seat, which theirs has just become.
    if table[StormTurn].under_way:
        table.pass_over(seat)
    if duels:
        weapons.draw(table, seat)


ATTENDANCE = replace(race.ATTENDANCE, clause="SM.comings-and-goings", join=_join)
