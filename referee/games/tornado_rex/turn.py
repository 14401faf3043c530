"""A turn: draw, stand up, do what the card says, and see whether that wins."""

from collections.abc import Callable
from functools import partial
from types import MappingProxyType

from referee.games.tornado_rex.barred import Stuck, by_the_card
from referee.games.tornado_rex.cards import MOVING_CARDS, Hand, Use, distinct_uses
from referee.games.tornado_rex.deck import draw
from referee.games.tornado_rex.mountain import Mountain, Moved, StoodUp
from referee.games.tornado_rex.rex import let_rex_loose
from referee.rules import (
    EVERYONE,
    Event,
    Flow,
    Option,
    Phrase,
    Pick,
    Seat,
    Setup,
    State,
    Table,
    event,
    next_player,
    rule,
    say,
)

_FREE: Stuck = MappingProxyType({})


@event("tr.no-use", seen_by=EVERYONE)
class NoUse(Event):
    seat: Seat
    card: str


@rule("TR.order")
def take_turn(table: Table) -> None:
    player = next_player(table.state)
    table.open_turn(player)
    play_a_card(table, player)
    look_for_a_winner(table)


def play_a_card(
    table: Table,
    player: Seat,
    stuck: Stuck = _FREE,
    rex: Callable[[Table, Seat], None] = let_rex_loose,
) -> Use:
    """The moves that it made, if any."""
    card = draw(table, player)
    stand_up(table, player)
    if card == "rex":
        rex(table, player)
        return ()
    return move_by(table, player, card, stuck)


def move_by(table: Table, player: Seat, card: str, stuck: Stuck = _FREE) -> Use:
    moves = choose_a_use(table, player, card, stuck)
    if table[Mountain].hikers and not moves:
        table.emit(NoUse(player, card), "TR.no-move")
    for move in moves:
        table.emit(move, _clause_of(move, card))
    return moves


@rule("TR.stand-up")
def stand_up(table: Table, player: Seat) -> None:
    for hiker in table[Mountain].climbing(player):
        if hiker.down:
            table.emit(StoodUp(hiker.id, player, hiker.space))


def choose_a_use(table: Table, player: Seat, card: str, stuck: Stuck) -> Use:
    """Nobody may pass, so a card with only one use needs no asking."""

    def hand() -> Hand:
        return Hand(table[Mountain], player, frozenset(stuck))

    def uses() -> tuple[Use, ...]:
        return distinct_uses(hand(), card)

    def choice() -> "Pick[Use] | None":
        mountain, several = table[Mountain], uses()
        return Pick([_option(mountain, use) for use in several]) if len(several) > 1 else None

    also = ["TR.cave", "TR.placing"]
    if card in ("back-5", "switch-11"):
        also.append("TR.placing-rivals")
    chosen = table.ask_if(
        player,
        say("tr.use", card=card),
        choice,
        clause=MOVING_CARDS[card].clause,
        detail={"card": card, "see": also},
        barred=lambda: by_the_card(hand(), card, stuck),
    )
    return chosen or next(iter(uses()), ())


def _option(mountain: Mountain, use: Use) -> Option[Use]:
    name, moves = ["switch"] if use[0].how == "switch" else [], []
    for move in use:
        hiker, to, cave = move.hiker, move.to, move.cave
        name.append(f"{hiker}:{to}{'c' if cave else ''}")
        moves.append(
            {"hiker": hiker, "seat": move.seat, "from": move.start, "to": to, "cave": cave}
        )
    return Option(" ".join(name), partial(_label, mountain, use), use, {"moves": moves})


def _label(mountain: Mountain, use: Use) -> Phrase:
    """By counting, as a move is made: the real trail has no numbers."""
    first, last = use[0], use[-1]
    hiker = mountain.which(first.hiker)
    if first.how == "switch":
        rival = mountain.which(last.hiker)
        return say("tr.option.switch", hiker=hiker, seat=last.seat, rival=rival)
    if first.how == "copter":
        beside = next(each for each in mountain.on_trail() if each.space == first.to)
        return say("tr.option.copter", seat=beside.seat, hiker=mountain.which(beside.id))
    if first.how == "back":
        return say("tr.option.back", seat=first.seat, hiker=hiker, steps=_steps(first))
    if len(use) == 1:
        return say(f"tr.option.climb.{hiker}", steps=_steps(first))
    key = "tr.option.split-level" if first.start == last.start else "tr.option.split"
    return say(key, first=_steps(first), second=_steps(last))


def _steps(move: Moved) -> Phrase:
    ending = "home" if move.home else "cave" if move.cave else "trail"
    return say(f"tr.steps.{ending}", n=abs(move.to - move.start))


def _clause_of(move: Moved, card: str) -> str:
    if move.ducks_in:
        return "TR.cave"
    return "TR.lookout" if move.home else MOVING_CARDS[card].clause


@rule("TR.win")
def look_for_a_winner(table: Table) -> None:
    mountain = table[Mountain]
    climbing = {each.seat for each in mountain.hikers if each.space <= mountain.trail}
    for seat in table.seats if mountain.hikers else ():
        if seat not in climbing and seat not in table[Setup].conceded:
            table.win(seat)


def still_won(state: State) -> bool:
    return not any(state[Mountain].climbing(seat) for seat in state[Flow].winners)
