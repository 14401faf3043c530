"""Small questions that must not hold up a game."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from referee.rules import Draw, Option, Phrase, Pick, Seat, Table, option, say

T = TypeVar("T")

CHOICE_MS = 45_000


def choose(
    table: Table, seat: Seat, text: Phrase, options: Callable[[], Sequence[Option[T]]]
) -> T | None:
    """Asks only if there is a choice, so the options must be public. None if there are none."""

    def question() -> Pick[T] | None:
        return Pick(several) if len(several := options()) > 1 else None

    chosen = table.ask_if(seat, text, question, timeout_ms=CHOICE_MS)
    return next((each.meaning for each in options()), None) if chosen is None else chosen


def choose_player(
    table: Table, seat: Seat, text: Phrase, among: Callable[[], Iterable[Seat]]
) -> Seat | None:
    return choose(table, seat, text, lambda: seat_options(among()))


def ask_which_card(table: Table, seat: Seat, text: Phrase, cards: Draw[T]) -> T | None:
    """A real one, drawn in secret. None if its player is skipped, since nobody else may see it."""
    return table.ask_if(
        seat, text, lambda: None if table.has_skipped(seat) else cards, detail={"secret": True}
    )


def seat_options(seats: Iterable[Seat]) -> list[Option[str]]:
    return [option(seat, say("just.name", seat=seat), seat=seat) for seat in seats]
