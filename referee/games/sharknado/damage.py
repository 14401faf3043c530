"""Damage, healing and KOs, and what a KO does to the score."""

from collections.abc import Mapping

from referee.games.sharknado.events import Damaged, Dropped, Healed, KnockedOut
from referee.games.sharknado.figures import Cause, Figure, Forces, Shares
from referee.games.sharknado.grid import Grid
from referee.games.sharknado.objects import put_down
from referee.games.sharknado.options import is_light
from referee.games.sharknado.rounds import TurnBegun
from referee.rules import EVERYONE, Event, Field, Form, Pick, Seat, Table, event, option, say

BY_THE_STORM = ("funnel", "bite", "knock-back", "storm")
MOST_DAMAGE = 99

_STANDS_OR_FALLS = Pick([option(each, say(f"sn.fate.{each}")) for each in ("stands", "ko")])


@event("sn.eliminated", seen_by=EVERYONE)
class Eliminated(Event):
    seat: Seat


def hurt(table: Table, figure: str, amount: int, cause: Cause, by: Seat | None = None) -> None:
    """Damage that is past reducing. It is a KO if it runs off the end of a dial."""
    falls = table[Forces][figure].falls_to(amount)
    turn_the_dial(table, figure, amount, cause, by)
    if falls:
        knock_out(table, figure, cause, by)


def turn_the_dial(table: Table, figure: str, amount: int, cause: Cause, by: Seat | None) -> None:
    """No further than its last click: whether it goes on to a KO is the caller's to say."""
    was = table[Forces][figure]
    total = min(was.damage + amount, len(was.dial) - 1 if was.dial else MOST_DAMAGE)
    total = 0 if is_light(table.state) else total
    table.emit(Damaged(figure, was.name, amount, total, cause, None if by == was.seat else by))


def heal(table: Table, figure: Figure, amount: int) -> None:
    table.emit(Healed(figure.id, figure.name, amount, max(0, figure.damage - amount)))


def hurt_by_the_funnel(table: Table, player: Seat, damage: Mapping[str, int]) -> None:
    """Then the player says, on one form, whether that was the end of any figure with no dial."""
    table.emit(TurnBegun(player))
    for figure, amount in damage.items():
        hurt(table, figure, amount, "funnel")
    if is_light(table.state):
        return

    def fates() -> Form | None:
        unknown = [f for f in table[Forces].standing(player) if f.id in damage and not f.dial]
        fields = {
            f.id: Field(say("sn.takes", name=f.label, n=damage[f.id]), _STANDS_OR_FALLS)
            for f in unknown
        }
        return Form(fields) if fields else None

    answer = table.ask_if(player, say("sn.ask.fates"), fates, physical=True) or {}
    for figure, fate in answer.items():
        if fate == "ko":
            knock_out(table, figure, "funnel")


def knock_out(table: Table, figure: str, cause: Cause, by: Seat | None = None) -> None:
    forces = table[Forces]
    fallen = forces[figure]
    if fallen.holding:
        put_down(table, fallen)
        table.emit(Dropped(figure, fallen.name, fallen.square and table[Grid].sharks[-1].square))
    together = table.options["solo"] and cause not in BY_THE_STORM
    shares = _shares(forces, fallen, cause, by) if fallen.points and not together else ()
    totals = tuple((seat, forces.points[seat] + share) for seat, share in shares)
    clause = "SN.storm-ko" if cause in BY_THE_STORM else "SN.ko"
    table.emit(KnockedOut(figure, fallen.name, cause, shares, totals), clause)
    if not table[Forces].standing(fallen.seat):
        table.emit(Eliminated(fallen.seat), "SN.win")


def _shares(forces: Forces, fallen: Figure, cause: Cause, by: Seat | None) -> Shares:
    if cause in BY_THE_STORM:
        return ((fallen.seat, -fallen.points),)
    if scorer := (by if by != fallen.seat else None) or fallen.hurt_by:
        return ((scorer, fallen.points),)
    opponents = [seat for seat in forces.players_left() if seat != fallen.seat]
    return tuple((seat, fallen.points // len(opponents)) for seat in opponents)
