"""Turns go round, and anybody may write down a round, roll dice or name the winner."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from referee.games.score_pad.pad import Counted, MidTurn, Pad, Scored, leaders
from referee.rules import (
    Fact,
    Field,
    Flow,
    Form,
    Json,
    Number,
    Object,
    Offer,
    Option,
    Pick,
    Prompt,
    Question,
    Seat,
    Setup,
    Sight,
    State,
    Table,
    next_player,
    option,
    rule,
    say,
)

MOST_ROUNDS = 200
MOST_POINTS = 999_999
_ROUNDS_OF_A_BOT = 4
_PASS = Pick([option("pass", say("sp.pass"))])
_THEN = Field(say("sp.then"), Pick([option(e, say(f"sp.then.{e}")) for e in ("on", "finish")]))
_SIDES = Pick([option(str(n), say("sp.sides", n=n)) for n in (4, 6, 8, 10, 12, 20, 100)], "6")
_DICE = Form({"dice": Field(say("sp.dice"), Number(1, 10)), "sides": Field(say("sp.die"), _SIDES)})


@rule("SP.turns")
def take_turn(table: Table) -> None:
    """Whatever is entered ends the step, so that a turn may hold any number of entries."""
    if table[Pad].mid_turn and table[Flow].seat in table.playing:
        table.emit(MidTurn(goes_on=False))
    else:
        table.open_turn(next_player(table.state))
    player, before = table[Flow].seat, table.state
    assert player
    passed = table.ask_if(player, say("sp.turn"), lambda: _PASS if table.state is before else None)
    if table[Pad].mid_turn != (passed is None):
        table.emit(MidTurn(goes_on=passed is None))


def offers(state: State) -> list[Offer]:
    """None names its round, so a round still fits once an earlier one has been taken back."""
    playing = state[Setup].playing
    kinds: list[tuple[str, str, Question[Any], Any]] = [
        ("sp.winner", "SP.win", Pick([_named(seat) for seat in playing]), _name_the_winner),
        ("sp.roll", "SP.dice", _DICE, _roll),
    ]
    if len(state[Pad].rounds) < MOST_ROUNDS:
        form = Form(_points(dict.fromkeys(playing, 0)) | {"then": _THEN})
        kinds.insert(0, ("sp.round", "SP.rounds", form, _add_a_round))
    return [
        Offer(Prompt(seat, say(key), question, clause, physical=True), partial(then, seat))
        for seat in playing
        for key, clause, question, then in kinds
    ]


def _named(seat: Seat) -> Option[str]:
    return option(seat, say("just.name", seat=seat), seat=seat)


def _points(points: Mapping[Seat, int]) -> dict[str, Field]:
    return {
        seat: Field(say("just.name", seat=seat), Number(-MOST_POINTS, MOST_POINTS, now))
        for seat, now in points.items()
    }


def _add_a_round(seat: Seat, table: Table, found: Object) -> None:
    points = {name: each for name, each in found.items() if name != "then"}
    finishes = found["then"] == "finish"
    # Somebody who has added the last round already only wants it counted.
    if any(points.values()) or not (finishes and table[Pad].rounds):
        table.emit(Scored(len(table[Pad].rounds) + 1, points))
    if finishes:
        _count(table)


@rule("SP.win")
def _count(table: Table) -> None:
    table.emit(Counted(on_points=True))
    table.win(*leaders(table.state))


def _name_the_winner(seat: Seat, table: Table, winner: Seat) -> None:
    table.emit(Counted(on_points=False))
    table.win(winner)


def _roll(seat: Seat, table: Table, found: Object) -> None:
    table.dice(seat, "pad", found["dice"], sides=int(found["sides"]))


def still_won(state: State) -> bool:
    return not state[Pad].on_points or state[Flow].winners == leaders(state)


def facts(state: State) -> list[Fact]:
    """A latecomer can be given points for a round that they missed."""
    blank = dict.fromkeys(state[Setup].seats, 0)
    return [_round_fact(n, blank | each) for n, each in enumerate(state[Pad].rounds, 1)]


def _round_fact(n: int, points: dict[Seat, int]) -> Fact:
    label, question = say("sp.fact.round", n=n), Form(_points(points))
    return Fact(f"round.{n}", label, question, partial(_rewrite, n), known_by=points)


def _rewrite(number: int, table: Table, points: Object) -> None:
    table.emit(Scored(number, points))
    if table[Flow].winners and table[Pad].on_points and not table[Flow].early:
        _count(table)


def bot(seen: Sight) -> Json:
    """It has no game to play, so it makes up a few rolls and rounds."""
    if not seen.optional:
        return seen.prompt.question.default()
    if seen.prompt.key == "sp.roll":
        return None if seen.rng.randrange(2) else seen.prompt.question.default()
    if seen.prompt.key != "sp.round" or seen.rng.randrange(2):
        return None
    last = len(seen.view()["rounds"]) + 1 >= _ROUNDS_OF_A_BOT
    points = {seat: seen.rng.randrange(20) for seat in seen.prompt.question.default()}
    return points | {"then": "finish" if last else "on"}
