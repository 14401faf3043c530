"""Fate cards: immediate, delayed, secret and lasting. One with no effect means draw again."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Literal

from msgspec.structs import asdict

from referee.games.soul_rangers.shared.choices import ask_which_card
from referee.games.soul_rangers.shared.effects import Vocabulary
from referee.games.soul_rangers.shared.fate.cards import (
    Buried,
    Fate,
    FateCard,
    Noted,
    Shown,
    Stacked,
    Took,
    worded,
)
from referee.games.soul_rangers.shared.nesting import has_room, nested
from referee.rules import (
    Draw,
    Fact,
    Object,
    Offer,
    Option,
    Pick,
    Prompt,
    Seat,
    Setup,
    State,
    Table,
    Viewer,
    pinned,
    say,
)

WORDS = Path(__file__).parent
EFFECT = "fate"
"""The name under which a game's vocabulary offers `draw`. No Fate card may use it."""

_HELD = ("delayed", "secret")


def shuffle(table: Table) -> None:
    """Once, at set-up. After that the cards only go round."""
    fate = table[Fate]
    if not fate.real:
        table.emit(Stacked(table.shuffle("fate", range(len(fate.deck)))))


def draw(table: Table, seat: Seat, vocabulary: Vocabulary, card_clause: str = "") -> None:
    """What the card says is cited as `card_clause`, where that differs from the draw's."""
    for number in _draws(table, seat):
        if not isinstance(number, int):
            table.emit(Noted(seat, number))
            return
        card = table[Fate].deck[number]
        if _has_effect(table.state, seat, card, vocabulary):
            with table.citing(card_clause):
                _take(table, seat, number, vocabulary)
            return
        table.emit(Shown(seat, card.title, card.text, "no-effect", table[Fate].real))
        if not table[Fate].real:
            table.emit(Buried(seat, number))
    table.emit(Noted(seat, "spared"))


def _draws(table: Table, seat: Seat) -> Iterator[int | Literal["unknown", "missed"]]:
    """Each card at most once. The pack may not know a real one, or its player may be skipped."""
    fate = table[Fate]
    if not fate.real:
        yield from fate.pile
        return
    untried = {number: _option(fate, number) for number in range(len(fate.deck))}
    other: Option[Literal["unknown"]] = Option("other", say("fate.other"), "unknown")
    face_up = {other.value, *(_name(n) for n in untried if fate.deck[n].kind != "secret")}
    while True:
        question: Draw[int | Literal["unknown"]] = Draw([other, *untried.values()], face_up=face_up)
        number = ask_which_card(table, seat, say("fate.which"), question)
        yield "missed" if number is None else number
        if isinstance(number, int):
            del untried[number]


def _option(fate: Fate, number: int) -> Option[int]:
    card = fate.deck[number]
    return Option(
        _name(number), pinned(card.title), number, texts={"about": worded(card.text, None)}
    )


def _name(number: int) -> str:
    return f"card-{number + 1}"


def _has_effect(state: State, seat: Seat, card: FateCard, vocabulary: Vocabulary) -> bool:
    if card.law:
        covered = state[Setup].seats if card.who == "everyone" else (seat,)
        return any(card.law not in laws(state, each, vocabulary.laws) for each in covered)
    return card.kind in _HELD or bool(vocabulary.fitting(state, card, seat))


def _take(table: Table, seat: Seat, number: int, vocabulary: Vocabulary) -> None:
    card = table[Fate].deck[number]
    if card.kind == "secret":
        table.emit(Noted(seat, "secret"))
    else:
        table.emit(Shown(seat, card.title, card.text, card.kind, table[Fate].real))
    if card.kind == "immediate":
        _obey(table, seat, number, vocabulary)
    else:
        table.emit(Took(seat, number, table[Fate].real))


def _obey(table: Table, seat: Seat, number: int, vocabulary: Vocabulary) -> None:
    card = table[Fate].deck[number]
    table.emit(Buried(seat, number))
    if card.do:
        vocabulary.carry_out(table, card, vocabulary.aim(table, card, seat))


def laws(state: State, seat: Seat, topics: Mapping[str, str]) -> list[str]:
    """What the lasting cards decree for this player. On each topic the newest wins."""
    fate = state[Fate]
    by_topic = {}
    for kept in fate.kept:
        card = fate.deck[kept.card]
        if card.law and card.law in topics and (card.who == "everyone" or kept.seat == seat):
            by_topic[topics[card.law]] = card.law
    return list(by_topic.values())


def offers(state: State, vocabulary: Vocabulary, clause: str) -> list[Offer]:
    """To each holder, the held cards that would do something now."""
    fate = state[Fate]
    playable: dict[Seat, dict[int, Option[int]]] = {}
    for kept in fate.kept if has_room(state) else ():
        card = fate.deck[kept.card]
        if card.kind in _HELD and vocabulary.fitting(state, card, kept.seat):
            playable.setdefault(kept.seat, {})[kept.card] = _option(fate, kept.card)
    return [
        Offer(
            Prompt(seat, say("fate.play"), Pick([*held.values()]), clause, detail={"secret": True}),
            partial(_play, seat, vocabulary),
        )
        for seat, held in playable.items()
    ]


def _play(seat: Seat, vocabulary: Vocabulary, table: Table, number: int) -> None:
    card = table[Fate].deck[number]
    table.emit(Shown(seat, card.title, card.text, "played"))
    with nested(table):
        _obey(table, seat, number, vocabulary)


def view(state: State, viewer: Viewer) -> Object:
    def kept(seat: Seat, number: int) -> Object:
        card = fate.deck[number]
        if card.kind == "secret" and seat not in viewer.seats:
            return {"seat": seat, "kind": card.kind}
        title, text = viewer.formatter.pinned(card.title), viewer.formatter(worded(card.text, seat))
        shown = {"card": _name(number), "title": title, "text": text, "who": card.who}
        return {"seat": seat, "kind": card.kind, **shown}

    def last(shown: Shown) -> Object:
        text = viewer.formatter(worded(shown.text, shown.seat))
        return {
            "number": fate.shown,
            **asdict(shown),
            "title": viewer.formatter.pinned(shown.title),
            "text": text,
        }

    fate = state[Fate]
    return {
        "kept": [kept(each.seat, each.card) for each in fate.kept],
        "last": fate.last and last(fate.last),
    }


def facts(state: State, vocabulary: Vocabulary) -> list[Fact]:
    def mend(seat: Seat, table: Table, change: int | str) -> None:
        if isinstance(change, int):
            table.emit(Buried(seat, change))
            table.emit(Noted(seat, "returned"))
        elif change == "draw":
            with nested(table):
                draw(table, seat, vocabulary)

    def changes(seat: Seat) -> Iterator[Option[int | str]]:
        for change in ("same", "draw") if has_room(state) else ("same",):
            yield Option(change, say(f"fate.fact.{change}"), change)
        for number in dict.fromkeys(fate.in_front_of(seat)):
            label = say("fate.fact.return", title=fate.deck[number].title)
            yield Option(f"return-{number + 1}", label, number)

    def already_held(seat: Seat, change: str) -> int:
        return len(fate.in_front_of(seat)) if change == "draw" else 0

    fate = state[Fate]
    return [
        Fact(
            f"fate.{seat}",
            say("fate.fact.cards", seat=seat),
            Pick([*changes(seat)]),
            partial(mend, seat),
            secret_of=seat,
            basis=partial(already_held, seat),
        )
        for seat in state[Setup].seats
    ]
