"""A turn: choose Ranger or Grunt, roll, move the real piece, and say what it landed on."""

from functools import partial

from referee.games.soul_rangers import grunts, landings, setting_out
from referee.games.soul_rangers.keystones import is_ranger
from referee.games.soul_rangers.landings import Deed, deed
from referee.games.soul_rangers.powers import has
from referee.games.soul_rangers.sewers import Sewers
from referee.games.soul_rangers.winning import is_home, try_the_pit
from referee.kernel.game import Procedure
from referee.kernel.questions import Option, Pick, Question, Roll, option
from referee.kernel.state import Setup, State
from referee.kernel.table import Table, rule
from referee.kernel.values import REFEREE, Seat
from referee.kernel.words import say
from referee.mechanisms import owed_turns
from referee.mechanisms.tape.cues import Tape

_WATCHING = Pick([option("on", say("table.wait"))])


def next_step(state: State) -> Procedure:
    if not state[Tape].laid:
        return setting_out.unpack
    if state[Sewers].filthiest is None:
        return setting_out.set_out
    return look_on if state[Setup].options["turns"] == "free" else take_turn


@rule("SR.free-play")
def look_on(table: Table) -> None:
    """With no turns to call, each thing that is recorded makes a step of its own."""
    before = table.state
    table.ask_if(REFEREE, say("table.wait"), lambda: _WATCHING if table.state is before else None)


@rule("SR.turn")
def take_turn(table: Table) -> None:
    seat = rule("SR.missed-turns")(owed_turns.whose_turn)(table)
    if seat is None:
        return
    table.open_turn(seat)
    if is_home(table.state, seat):
        try_the_pit(table, seat)
    else:
        _play(table, seat)


def _play(table: Table, seat: Seat) -> None:
    """The first tap. Real dice need no reporting, since the referee holds no map."""

    def opening() -> Question[object] | None:
        if len(ways := _ways(table.state, seat)) > 1:
            return Pick(ways)
        return None if table.options["dice"] == "real" else Roll(seat, "move")

    match table.ask_if(seat, say("sr.turn"), opening):
        case None:
            _land(table, seat, "ranger", ())
        case tuple(faces):
            _land(table, seat, "ranger", faces)
        case way:
            assert callable(way)
            way(table, seat)


def _ways(state: State, seat: Seat) -> list[Option[Deed]]:
    piece = "ranger" if is_ranger(state, seat) else "numbskull"
    ways = [deed(piece, partial(_move, piece="ranger", dice=1))]
    if has(state, seat, "double-dice") and state[Setup].options["dice"] != "real":
        ways.append(deed("two-dice", partial(_move, piece="ranger", dice=2)))
    if grunts.can_move(state, seat):
        ways.append(deed("grunt", partial(_move, piece="grunt", dice=1)))
    for other in landings.without_moving(state, seat):
        ways.append(deed("ransom", _ransom_first) if other.value == "ransom" else other)
    return ways


def _ransom_first(table: Table, seat: Seat) -> None:
    grunts.ransom(table, seat)
    _play(table, seat)


def _move(table: Table, seat: Seat, piece: str, dice: int) -> None:
    real = table.options["dice"] == "real"
    _land(table, seat, piece, () if real else table.dice(seat, "move", dice))


def _land(
    table: Table, seat: Seat, piece: str, faces: tuple[int, ...], again: bool = False
) -> None:
    # A Numbskull that a cue promotes in mid-move starts on its Skull, and moves from next turn.
    began_as = is_ranger(table.state, seat)

    def reroll(table: Table, seat: Seat) -> None:
        _land(table, seat, piece, table.dice(seat, "move", len(faces)), again=True)

    def options() -> list[Option[Deed]]:
        state = table.state
        if is_ranger(state, seat) != began_as:
            return []
        found = landings.of_the_grunt if piece == "grunt" else landings.of_the_ranger
        listed = [deed("nothing", lambda table, seat: None), *found(state, seat)]
        if faces and not again and piece == "ranger" and has(state, seat, "reroll"):
            listed.append(deed("reroll", reroll))
        return listed

    moving = piece if began_as else "numbskull"
    how = say("sr.move-by", piece=moving, n=sum(faces)) if faces else say("sr.move", piece=moving)
    detail = {"piece": moving, "faces": faces}
    if landed := table.pick(seat, say("sr.land", move=how), options, detail=detail):
        landed(table, seat)
