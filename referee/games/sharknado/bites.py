"""Every shark bites each neighbour, and all the bites are on one sheet.

A bite can turn a dial or knock its figure away from the next shark. So the sheet is drawn by
rehearsing them in order, afresh after any change, and nothing lands until the table says Done.
"""

from collections.abc import Iterator

from referee.games.sharknado.attacks import (
    Attack,
    AttackEnded,
    BiteChanged,
    Combat,
    Row,
    SheetDrawn,
    defense_of,
    dice_needed,
    rule_on,
)
from referee.games.sharknado.combat import carry_out, throw_of, verdicts
from referee.games.sharknado.ending import end_the_round
from referee.games.sharknado.events import listed, noted
from referee.games.sharknado.figures import Figure, Forces
from referee.games.sharknado.grid import Grid, Square, around
from referee.games.sharknado.objects import remove_shark
from referee.games.sharknado.options import is_light, on_a_map
from referee.games.sharknado.rounds import Round, bite_taken_back, storm_hand
from referee.games.sharknado.shared.storm import shark_attack
from referee.rules import Event, Pick, State, Table, option, replace, rule, say

_SEE = ["SN.shark-attack", "SN.bites", "SN.attack", "SN.powers", "SN.probability-control"]


class _Rehearsal(Table):
    """A table on which events change the state and reach no log."""

    def __init__(self, state: State) -> None:
        self.state, self.clause = state, ""

    def emit(self, event: Event, clause: str = "") -> None:
        self.state = self.state.after(event)


@rule("SN.bite")
def bite(table: Table) -> None:
    if begun := table[Combat].blow:  # A table that was left in mid-bite before there was a sheet.
        table.emit(AttackEnded())
        table.emit(BiteChanged(_named(table[Round].last_bite), begun))
        table.emit(bite_taken_back(table[Round]))
    rows = _draw_the_sheet(table, roll=table.options["dice"] == "app")
    if rows and not _confirmed(table, rows):
        return
    if _wait_for_dice(table.state, rows):
        _draw_the_sheet(table, roll=True)
        return
    _play(table, None)
    table.emit(AttackEnded())
    end_the_round(table)


def off_the_map(table: Table) -> None:
    """The sheet keeps its dice and marks, though its rows now go by figure and not by shark."""
    rows = table[Combat].sheet
    table.emit(AttackEnded())
    for place, figure in enumerate(table[Forces].figures):
        for shark, row in enumerate((each for each in rows if each.attack.target == figure), 1):
            table.emit(BiteChanged(_named((place, shark)), row.attack))


def _draw_the_sheet(table: Table, roll: bool) -> tuple[Row, ...]:
    rows = _play(_Rehearsal(table.state), table if roll else None)
    if rows != table[Combat].sheet:
        table.emit(SheetDrawn(rows))
    return rows


def _wait_for_dice(state: State, rows: tuple[Row, ...]) -> bool:
    """Real dice need not be entered, unless the referee is to turn a dial by them."""
    return any(row.verdict is None and state[Forces][row.attack.target].dial for row in rows)


def _confirmed(table: Table, rows: tuple[Row, ...]) -> bool:
    def board() -> tuple[object, ...]:
        grid = table[Grid] if on_a_map(table.state) else None
        return table[Forces], table[Combat], table[Round], grid

    drawn, first_round = board(), is_light(table.state) and table[Round].number == 1
    label = "sn.roll-the-rest" if _wait_for_dice(table.state, rows) else "sn.bites-done"
    done = Pick([option("done", say(label))])
    owner, *others = {table[Forces][row.attack.target].seat for row in rows}
    attack = shark_attack(table.options)
    sharks = say("sn.sharks-always-hit" if attack is None else "sn.sharks-attack", attack=attack)
    return bool(
        table.ask_if(
            storm_hand(table.state) if others else owner,
            say("sn.ask.bites", sharks=sharks),
            lambda: done if board() == drawn else None,
            physical=True,
            detail={"see": _SEE + ["SN.first-round-storm"] * first_round},
        )
    )


def _play(table: Table, roller: Table | None) -> tuple[Row, ...]:
    """Every bite in turn. Any dice that they lack are rolled on the `roller`."""
    rows, spared, known = [], {}, table[Combat].bites
    for key, figure, square in (_on_the_map if on_a_map(table.state) else _by_count)(table):
        if key <= table[Round].last_bite:
            continue
        # Sitting out escapes no bite that is on the sheet already.
        if not (table[Forces].in_play(figure) or _named(key) in known):
            continue
        # With light tracking nobody says who has stirred, so the sheet gives the rule instead.
        if table[Round].protects(figure) and not is_light(table.state):
            spared[figure.id] = figure
            continue
        fresh = Attack(figure.id, None, square, shark_attack(table.options))
        attack = replace(known.get(_named(key), fresh), origin=square)
        while roller and attack.verdict is None and (needed := dice_needed(attack, figure)):
            throws = {die: throw_of(die, figure, None) for die in needed}
            thrown = {die: roller.dice(e.seat, e.purpose, e.dice) for die, e in throws.items()}
            attack = replace(attack, dice=attack.dice | thrown)
        rows.append(row := _row(_named(key), attack, figure))
        _land(table, row, figure)
    if spared:
        table.emit(listed(spared.values(), "immune"), "SN.first-round-storm")
    return tuple(rows)


def _named(key: tuple[int, int]) -> str:
    return f"{key[0]}.{key[1]}"


def _row(name: str, attack: Attack, figure: Figure) -> Row:
    if needed := dice_needed(attack, figure):
        defense = defense_of(attack, figure)
        hits_on = defense and min(12, max(3, defense - (attack.attack or 0)))
        return Row(name, attack, None, attack.verdict, tuple(needed), hits_on)
    ruling = rule_on(attack, figure)
    ruled = None if ruling.outcome in ("ask", "unsure") else verdicts(ruling, figure).default()
    return Row(name, attack, ruling, attack.verdict or ruled)


def _land(table: Table, row: Row, figure: Figure) -> None:
    asks = not row.ruling or row.ruling.outcome in ("ask", "unsure")
    told = row.ruling if not asks or "damage" in row.attack.dice else None
    table.emit(told or noted(figure, "bitten"))
    if row.ruling and row.ruling.outcome == "fumble" and row.verdict == "none":
        with table.citing("SN.bites"):
            remove_shark(table, figure, row.attack.origin)
    elif row.verdict and (row.verdict != "none" or row.attack.verdict):
        carry_out(table, row.attack, row.verdict)


def _on_the_map(table: Table) -> Iterator[tuple[tuple[int, int], Figure, Square | None]]:
    """Shark by shark, and then in the figures' order, which moving one does not change."""
    for shark in table[Grid].sharks:
        beside, forces = around(shark.square), table[Forces]
        for place, figure in enumerate(forces.figures.values()):
            there = figure.square in beside and not figure.ko
            if there and table[Grid].shark_at(shark.square):
                yield (shark.id, place), figure, shark.square


def _by_count(table: Table) -> Iterator[tuple[tuple[int, int], Figure, Square | None]]:
    """Figure by figure, until it falls or is knocked clear of them."""
    for place, first in enumerate(table[Forces].figures.values()):
        for shark in range(1, first.sharks + 1):
            figure = table[Forces][first.id]
            if figure.sharks and not figure.ko:
                yield (place, shark), figure, None
