"""A turn: choose Ranger or Grunt, roll, move the real piece, and say what it landed on."""

from collections.abc import Callable, Iterator
from functools import partial

from referee.games.soul_rangers import grunts, landings, light, setup
from referee.games.soul_rangers.keystones import is_ranger
from referee.games.soul_rangers.landings import Deed, deed
from referee.games.soul_rangers.powers import has
from referee.games.soul_rangers.sewers import Sewers, is_light
from referee.games.soul_rangers.shared import owed_turns
from referee.games.soul_rangers.shared.tape import remarks
from referee.games.soul_rangers.shared.tape.cues import Tape
from referee.games.soul_rangers.winning import is_home, try_the_pit
from referee.rules import (
    REFEREE,
    Option,
    Pick,
    Procedure,
    Prompt,
    Question,
    Roll,
    Seat,
    Setup,
    State,
    Table,
    option,
    rule,
    say,
)

_EMPTY_LANDINGS_IN_A_RUN = 8
_WATCHING = Pick([option("on", say("table.wait"))])


def next_step(state: State) -> Procedure:
    tape = state[Tape]
    if not tape.laid:
        return light.unpack if is_light(state) else setup.unpack
    if is_light(state):
        return look_on
    if state[Sewers].filthiest is None:
        return setup.set_out
    return look_on if state[Setup].options["turns"] == "free" else take_turn


@rule("SR.free-play")
def look_on(table: Table) -> None:
    """With no turns to call, each thing that is recorded makes a step of its own."""
    before = table.state
    table.ask_if(REFEREE, say("table.wait"), lambda: _WATCHING if table.state is before else None)


@rule("SR.turn")
def take_turn(table: Table) -> None:
    with table.citing("SR.missed-turns"):
        seat = owed_turns.whose_turn(table)
    if seat is None:
        return
    table.open_turn(seat)
    has_arrived = _watch_for_an_arrival(table, seat)
    # An interruption can turn a draw into a move, and a correction a move into a draw.
    while not has_arrived():
        if not is_home(table.state, seat):
            _play(table, seat)
        if has_arrived() or not is_home(table.state, seat) or try_the_pit(table, seat):
            return


def _watch_for_an_arrival(table: Table, seat: Seat) -> Callable[[], bool]:
    """Whether they have been promoted or come Home since this call, which ends their turn."""
    before = table[Sewers].arrivals.count(seat)
    return lambda: table[Sewers].arrivals.count(seat) > before


def _watch_the_move(table: Table, seat: Seat) -> Callable[[], bool]:
    """Whether they still have a move to make."""
    has_arrived = _watch_for_an_arrival(table, seat)
    return lambda: not (has_arrived() or is_home(table.state, seat))


def _play(table: Table, seat: Seat) -> None:
    """The first tap. Real dice need no reporting, since the referee holds no map."""
    may_move = _watch_the_move(table, seat)

    def opening() -> Question[object] | None:
        if not may_move():
            return None
        if len(ways := _ways(table.state, seat)) > 1:
            return Pick(ways)
        return None if table.options["dice"] == "real" else Roll(seat, "move")

    match table.ask_if(seat, say("sr.turn"), opening):
        case None if may_move():
            _land(table, seat, "ranger", ())
        case tuple(faces):
            _land(table, seat, "ranger", faces)
        case way if callable(way):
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
    may_move = _watch_the_move(table, seat)

    boardless = table.options["landings"] == "app"
    with table.citing("SR.no-board"):
        throw = table.chance("landing", [landings.THROWS], seat)[0] if boardless else None

    def reroll(table: Table, seat: Seat) -> None:
        with table.citing("SR.house-powers"):
            rerolled = table.dice(seat, "move", len(faces))
        _land(table, seat, piece, rerolled, again=True)

    def prompts() -> Iterator[Prompt]:
        if not may_move():
            return
        state = table.state
        found = landings.of_the_grunt if piece == "grunt" else landings.of_the_ranger
        listed = [*found(state, seat)]
        if throw is None:
            listed.insert(0, deed("nothing", _nothing))
        elif landing := landings.reached(listed, throw):
            listed = [landing, deed("nothing", _nothing)]
        else:
            listed = [deed("nothing", _nothing)]
        if faces and not again and piece == "ranger" and has(state, seat, "reroll"):
            listed.append(deed("reroll", reroll))
        moving = piece if is_ranger(state, seat) else "numbskull"
        how = say("sr.move-by" if faces else "sr.move", piece=moving, n=sum(faces))
        detail = {"piece": moving, "faces": faces, "see": ["SR.black-holes", "SR.unclaimed"]}
        if throw is None:
            text = say("sr.land", move=how)
        else:
            text = say("sr.landed", on=(listed[0].detail or {})["deed"])
        physical = throw is None
        yield Prompt(seat, text, Pick(listed), physical=physical, bots_answer=True, detail=detail)

    if answer := next(table.answers(prompts), None):
        before = table[Sewers]
        answer[1](table, seat)
        if table[Sewers] != before:
            remarks.count_luck(table, seat, bad=False, run=_EMPTY_LANDINGS_IN_A_RUN)


def _nothing(table: Table, seat: Seat) -> None:
    remarks.count_luck(table, seat, bad=True, run=_EMPTY_LANDINGS_IN_A_RUN)
