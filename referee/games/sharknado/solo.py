"""The single-player game: a funnel that stays put, sharks that can be fought, and bystanders."""

from referee.games.sharknado.actions import finish_action, give_action
from referee.games.sharknado.damage import hurt
from referee.games.sharknado.events import About, noted
from referee.games.sharknado.figures import Figure, Forces
from referee.games.sharknado.grid import Grid, OnASquare, Square, distance
from referee.games.sharknado.objects import remove_shark
from referee.games.sharknado.options import is_light, on_a_map
from referee.games.sharknado.shared.dice_form import Faces, Throw, throw
from referee.games.sharknado.shared.storm import AttackRoll
from referee.rules import (
    EVERYONE,
    Event,
    Object,
    Phrase,
    Seat,
    Setup,
    State,
    Table,
    Value,
    because,
    event,
    rule,
    say,
)

BYSTANDERS = 6
SHARKS_DEFENSE = 13
_BREAKS_AWAY_ON = 4


class Bystanders(Value):
    stranded: int = BYSTANDERS
    squares: tuple[Square, ...] = ()
    """On a map, one for each who is stranded."""


@event("sn.bystanders", Bystanders, seen_by=EVERYONE)
class BystandersLeft(Event):
    stranded: int
    squares: tuple[Square, ...]

    def apply(self, bystanders: Bystanders) -> Bystanders:
        return Bystanders(self.stranded, self.squares)

    def told(self, setup: Setup) -> Phrase:
        unplaced = self.stranded == BYSTANDERS and not self.squares
        return say("sn.place-bystanders" if unplaced else self.wire, stranded=self.stranded)


@event("sn.bystander-placed", seen_by=EVERYONE)
class BystanderPlaced(OnASquare):
    pass


@event("sn.rescued", seen_by=EVERYONE)
class Rescued(About):
    pass


@rule("SN.solo-bystanders")
def strand_bystanders(table: Table) -> None:
    squares = []
    if on_a_map(table.state):
        grid, taken = table[Grid], table[Forces].occupied()
        ring = [s for s in grid.squares() if 2 <= grid.from_funnel(s) <= 4 and s not in taken]
        for _ in range(min(BYSTANDERS, len(ring))):
            squares.append(square := table.one_of("bystanders", ring))
            ring.remove(square)
            table.emit(BystanderPlaced(square))
    table.emit(BystandersLeft(len(squares) or BYSTANDERS, tuple(squares)))


def rescues(state: State, player: Seat, in_reach: bool) -> list[tuple[Figure, Square | None]]:
    """Who could rescue whom. Without a map, the player knows who is adjacent."""
    return [
        (figure, square)
        for figure in state[Forces].standing(player)
        for square in state[Bystanders].squares or [None]
        if in_reach == (not (square and figure.square) or distance(square, figure.square) <= 1)
    ]


def rescue(table: Table, chosen: tuple[Figure, Square | None]) -> None:
    (figure, square), were = chosen, table[Bystanders]
    table.emit(Rescued(figure.id, figure.name))
    far = distance(square, figure.square) > 1 if square and figure.square else figure.zone != "near"
    if far:
        table.emit(noted(figure, "rescued-from-afar"), "SN.never-blocks")
    table.emit(BystandersLeft(were.stranded - 1, tuple(s for s in were.squares if s != square)))
    if not is_light(table.state):
        give_action(table, figure)


def note_a_move(table: Table, figure: Figure, to: Square) -> None:
    """A power may allow any of these, so none is refused."""
    grid, start = table[Grid], figure.square or to
    if grid.from_funnel(to) == 0:
        table.emit(noted(figure, "in-the-funnel"), "SN.solo")
    if to != start and any(distance(start, shark) <= 1 for shark in grid.shark_squares()):
        table.emit(noted(figure, "had-to-break-away"), "SN.solo-stop")
    if to not in grid.reach(start, max(distance(start, to), figure.speed)):
        table.emit(noted(figure, "passed-a-shark"), "SN.solo-stop")


def break_away(table: Table, answer: Object) -> None:
    """The result is "free", "held", or "roll" for the app's die. Failing ends the action."""
    figure, result = answer["figure"], answer["result"]
    if result == "roll":
        (face,) = table.dice(figure.seat, "break-away")
        result = "free" if face >= _BREAKS_AWAY_ON else "held"
    table.emit(noted(figure, f"break-{result}"))
    if result == "held":
        finish_action(table, figure.id)


def fight_a_shark(table: Table, figure: Figure, square: Square | None, result: str) -> None:
    """`result` is "miss", "ko", or "roll" to play it from the figure's dial."""
    fumble = False
    if result == "roll":
        if figure.click is None:
            table.refuse(because("figure-has-no-dial"))
        roll = AttackRoll(_attack_dice(table, figure))
        fumble = roll.fumble
        result = "ko" if roll.hits(figure.click.attack, SHARKS_DEFENSE) else "miss"
    gone = square and not table[Grid].shark_at(square)
    if table[Forces][figure.id].ko or gone:  # Put right while the dice were asked for.
        return
    table.emit(noted(figure, f"shark-{result}"))
    if result == "ko":
        remove_shark(table, figure, square)
    elif fumble:
        hurt(table, figure.id, 1, "other")
    finish_action(table, figure.id)


def _attack_dice(table: Table, figure: Figure) -> Faces:
    dice = {"attack": Throw(say("storm.attack-dice"), "attack", 2, figure.seat)}
    text = say("sn.ask.fight-dice", name=figure.label, defense=SHARKS_DEFENSE)
    return throw(table, figure.seat, text, lambda: dice)["attack"]
