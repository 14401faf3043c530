"""Hidden hands of Weapon cards, the app's or the real ones. Only their sizes are public."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

from referee.games.soul_rangers.shared.choices import CHOICE_MS, ask_which_card, choose_player
from referee.games.soul_rangers.shared.effects import Effect, rivals
from referee.games.soul_rangers.shared.weapons.cards import (
    RANKS,
    Armoury,
    Dealt,
    Discarded,
    Drew,
    Lost,
    Missed,
    NoneLeft,
    Passed,
    Received,
    Released,
    Shuffled,
    Stacked,
    Weapon,
)
from referee.rules import Draw, Fact, Object, Option, Phrase, Pick, Seat, State, Table, Viewer, say

WORDS = Path(__file__).parent

_WHICH_RANK = Draw([Option(str(n), Weapon(n).label, Weapon(n), {"rank": n}) for n in RANKS])


def is_armed(state: State, seat: Seat) -> bool:
    return bool(state[Armoury].hands[seat])


def armed_rivals(state: State, seat: Seat) -> list[Seat]:
    return [rival for rival in rivals(state, seat) if is_armed(state, rival)]


def draw(table: Table, seat: Seat, better_of_two: Literal["higher", "lower"] | None = None) -> None:
    if not table[Armoury].has_a_card:
        table.emit(NoneLeft(seat))
        return
    if table[Armoury].real:
        text = say("weapon.which-of-two" if better_of_two else "weapon.which")
        card = ask_which_card(table, seat, text, _WHICH_RANK)
        if card is None:
            table.emit(Missed(seat))
            return
        table.emit(Dealt(seat, card))
    else:
        first = _deal(table, seat)
        if better_of_two and table[Armoury].has_a_card:
            worse = min if better_of_two == "higher" else max
            _discard(table, seat, worse(first, _deal(table, seat)))
    table.emit(Drew(seat))


def _deal(table: Table, seat: Seat) -> Weapon:
    if not table[Armoury].pile:
        table.emit(Shuffled())
        table.emit(Stacked(table.shuffle("weapons", table[Armoury].discards)))
    card = table[Armoury].pile[0]
    table.emit(Dealt(seat, card))
    return card


def _discard(table: Table, seat: Seat, card: Weapon) -> None:
    table.emit(Released(seat, card))
    table.emit(Discarded((card,)))


def lose(table: Table, seat: Seat, card: Weapon) -> None:
    """The others see that a card goes, but not which."""
    _discard(table, seat, card)
    table.emit(Lost(seat))


def discard(table: Table, seat: Seat) -> bool:
    """A card of the player's own choosing. Says whether they had one."""
    card = _pick_a_card(table, seat, say("weapon.discard"))
    if card:
        lose(table, seat, card)
    return card is not None


def hand_over(table: Table, seat: Seat, to: Seat, owed: Callable[[], bool] = lambda: True) -> bool:
    """A card of the giver's choosing, which only the two of them see. Says whether one passed."""
    card = _pick_a_card(table, seat, say("weapon.hand-over", to=to), owed)
    if card:
        table.emit(Released(seat, card))
        table.emit(Received(to, card))
        table.emit(Passed(seat, to))
    return card is not None


def _pick_a_card(
    table: Table, seat: Seat, text: Phrase, owed: Callable[[], bool] = lambda: True
) -> Weapon | None:
    # Asked even when there is one option, or the others would learn that the ranks are alike.
    def hand() -> list[Option[Weapon]]:
        return table[Armoury].options(seat) if owed() else []

    return table.pick(seat, text, hand, timeout_ms=CHOICE_MS, detail={"secret": True})


def _steal(table: Table, seat: Seat) -> None:
    victim = choose_player(table, seat, say("weapon.rob"), lambda: armed_rivals(table.state, seat))
    if victim:
        hand_over(table, victim, seat)


EFFECTS = {
    "draw-weapon": Effect(draw, lambda state, seat: state[Armoury].has_a_card),
    "lose-weapon": Effect(discard, is_armed),
    "steal-weapon": Effect(_steal, lambda state, seat: bool(armed_rivals(state, seat))),
}


def view(state: State, viewer: Viewer) -> Object:
    def hand(seat: Seat, cards: tuple[Weapon, ...]) -> Object:
        if seat not in viewer.seats:
            return {"count": len(cards)}
        ranks = [card.rank for card in cards]
        named = [{"rank": card.rank, "name": viewer.formatter.pinned(card.name)} for card in cards]
        return {"count": len(cards), "ranks": ranks, "cards": named}

    return {seat: hand(seat, cards) for seat, cards in state[Armoury].hands.items()}


def facts(state: State) -> list[Fact]:
    armoury = state[Armoury]
    hands = [
        Fact(
            f"weapons.{seat}",
            say("weapon.fact.hand", seat=seat),
            Pick(_mendings(armoury, seat)),
            lambda table, mend: mend(table),
            secret_of=seat,
            basis=partial(_already_held, armoury.hands[seat]),
        )
        for seat in armoury.hands
    ]
    holders = armoury.hands if armoury.real else ()
    return hands + [_rank(seat, card) for seat in holders for card in armoury.options(seat)]


def _already_held(hand: tuple[Weapon, ...], mending: str) -> int:
    """Of the rank that it names, or else of any."""
    rank = mending.partition("-")[2]
    return sum(rank in ("", str(card.rank)) for card in hand)


def _rank(seat: Seat, entered: Option[Weapon]) -> Fact:
    """Nothing follows from a real card's rank while it is held, so the hand can put it right."""

    def swap(table: Table, card: Weapon) -> None:
        _discard(table, seat, entered.meaning)
        table.emit(Dealt(seat, card))

    return Fact(
        f"weapon.{seat}.{entered.value}",
        say("weapon.fact.rank", rank=entered.meaning.rank),
        Draw(_WHICH_RANK.options, entered.value),
        swap,
        secret_of=seat,
        listed=False,
        entered_at=("weapon.which",),
    )


def _mendings(armoury: Armoury, seat: Seat) -> list[Option[object]]:
    def add(card: Weapon, table: Table) -> None:
        table.emit(Dealt(seat, card))
        table.emit(Drew(seat))

    options: list[Option[object]] = [Option("same", say("weapon.fact.same"), lambda table: None)]
    for each in armoury.options(seat):
        label = say("weapon.fact.drop", card=each.label)
        drop = partial(lose, seat=seat, card=each.meaning)
        options.append(Option(f"drop-{each.value}", label, drop))
    if not armoury.real:
        return [*options, Option("draw", say("weapon.fact.draw"), partial(draw, seat=seat))]
    for each in _WHICH_RANK.options:
        label = say("weapon.fact.add", card=each.label)
        options.append(Option(f"add-{each.value}", label, partial(add, each.meaning)))
    return options
