"""Duels with sealed Weapon cards or with dice. What a win is worth is the game's business."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import asdict

from referee.games.soul_rangers.shared.duels.record import (
    Began,
    CalledOff,
    Decided,
    DiceChallenge,
    Duels,
    FaceDown,
    Sealed,
)
from referee.games.soul_rangers.shared.nesting import nested
from referee.games.soul_rangers.shared.weapons.cards import Armoury, Discarded, Received, Released
from referee.rules import Object, Phrase, Pick, Prompt, Roll, Seat, State, Table, Viewer, say

WORDS = Path(__file__).parent

Judge = Callable[[State, dict[Seat, int]], Seat | None]
"""The winner, given each duellist's score; None for a tie."""


class Result(NamedTuple):
    winner: Seat
    loser: Seat
    margin: int
    """The winner's score less the loser's."""


def highest(state: State, scores: dict[Seat, int]) -> Seat | None:
    return max(scores, key=scores.__getitem__) if len(set(scores.values())) > 1 else None


def with_weapons(
    table: Table, challenger: Seat, defender: Seat, judge: Judge = highest
) -> Result | None:
    """None for a tie. Whoever stalls for the table's `duel_seconds` plays their lowest card."""
    seats = (challenger, defender)
    with nested(table):
        table.emit(Began(*seats))
        for prompt, card in table.answers(lambda: _choices(table, seats)):
            table.emit(Released(prompt.seat, card))
            table.emit(Sealed(prompt.seat, card))
            table.emit(FaceDown(prompt.seat))
    down = table[Duels].open[-1].down
    if len(down) < len(seats):
        table.emit(CalledOff())
        for seat, card in down.items():
            table.emit(Received(seat, card))
        return None
    first, second = down[challenger], down[defender]
    winner = judge(table.state, {challenger: first.rank, defender: second.rank})
    table.emit(Discarded((first, second)))
    ranks, names = (first.rank, second.rank), (first.name, second.name)
    return _decide(table, Decided("weapons", seats, ranks, names, winner))


def _choices(table: Table, seats: tuple[Seat, Seat]) -> list[Prompt]:
    """None at all once an interruption has emptied the hand of somebody still to choose."""
    armoury, down = table[Armoury], table[Duels].open[-1].down
    if not all(seat in down or armoury.hands[seat] for seat in seats):
        return []
    return [
        Prompt(
            seat,
            say("duel.choose", rival=rival),
            Pick(armoury.options(seat)),
            timeout_ms=1000 * table.options["duel_seconds"],
            detail={"secret": True},
        )
        for seat, rival in (seats, seats[::-1])
        if seat not in down
    ]


def with_dice(table: Table, challenger: Seat, defender: Seat) -> Result | None:
    """One die each. None for a tie."""
    seats = (challenger, defender)
    table.emit(DiceChallenge(*seats))
    with nested(table):
        faces = one_die_each(table, seats, "duel", say("duel.roll", seats=seats))
    scores = (faces[challenger], faces[defender])
    return _decide(table, Decided("dice", seats, scores, ("", ""), highest(table.state, faces)))


def one_die_each(
    table: Table, seats: Sequence[Seat], purpose: str, text: Phrase
) -> dict[Seat, int]:
    """The app's dice wait for nobody's phone. Real dice are asked for all at once."""
    if table.options["dice"] != "real":
        return {seat: table.dice(seat, purpose)[0] for seat in seats}
    prompts = [Prompt(seat, text, Roll(seat, purpose, real=True)) for seat in seats]
    return {prompt.seat: faces[0] for prompt, faces in table.answers(lambda: prompts)}


def _decide(table: Table, decided: Decided) -> Result | None:
    table.emit(decided)
    if decided.winner is None:
        return None
    scores = dict(zip(decided.seats, decided.scores, strict=True))
    loser = next(seat for seat in scores if seat != decided.winner)
    return Result(decided.winner, loser, scores[decided.winner] - scores[loser])


def view(state: State, viewer: Viewer) -> Object:
    """Who has put a card down, but never which."""
    duels = state[Duels]
    now = duels.open[-1] if duels.open else None
    last = duels.last and {
        "number": duels.fought,
        **asdict(duels.last),
        "names": tuple(map(viewer.formatter.pinned, duels.last.names)),
    }
    return {
        "open": now and {"seats": now.seats, "down": [s for s in now.seats if s in now.down]},
        "last": last,
    }
