"""The forces and the score."""

from functools import lru_cache
from typing import Any, Literal, TypeAlias

from referee.games.sharknado.grid import Square
from referee.games.sharknado.rosters.samples import sample_names
from referee.rules import (
    Phrase,
    Seat,
    Value,
    is_reference,
    joined,
    pinned,
    replace,
    say,
    verbatim,
)

Cause: TypeAlias = Literal["funnel", "bite", "knock-back", "storm", "attack", "pushing", "other"]
Shares: TypeAlias = tuple[tuple[Seat, int], ...]

MOST_TOKENS = 2
USUAL_SPEED = 7
"""A guess for a figure with no dial."""
MOST_SHARKS_BESIDE = 8


@lru_cache(maxsize=1024)
def called(name: str) -> Phrase:
    """A sample's name, a roster's, or the one typed for a figure that joined later."""
    sample, mark, copy = name.partition(" #")
    if sample in sample_names():
        return joined([pinned(sample), verbatim(mark + copy)], between="")
    return say("just.text", text=name) if is_reference(name) else verbatim(name)


class Click(Value):
    speed: int
    attack: int
    defense: int
    damage: int
    powers: tuple[str, ...] = ()


class Belongings(Value):
    """What a figure loses with a KO, and gets back if that was a slip."""

    tokens: int = 0
    sharks: int = 0
    holding: bool = False
    dropped_on: Square | None = None


class Figure(Value):
    id: str
    seat: Seat
    name: str
    points: int
    dial: tuple[Click, ...] = ()
    range: int = 0

    square: Square | None = None
    zone: str = "clear"
    """Only without a map, like `sharks`, which counts those beside it."""
    sharks: int = 0
    holding: bool = False

    damage: int = 0
    tokens: int = 0
    new_token: bool = False
    acted: bool = False
    """In this turn."""
    stirred: bool = False
    """It has acted or moved in this game."""
    hurt_by: Seat | None = None
    ko: Cause | None = None
    scored: Shares = ()
    """What its KO did to the score, so that a correction can give it back."""
    had: Belongings = Belongings()

    @property
    def label(self) -> Phrase:
        return called(self.name)

    @property
    def click(self) -> Click | None:
        return self.dial[min(self.damage, len(self.dial) - 1)] if self.dial else None

    @property
    def powers(self) -> tuple[str, ...]:
        return click.powers if (click := self.click) else ()

    @property
    def speed(self) -> int:
        return click.speed if (click := self.click) else USUAL_SPEED

    def falls_to(self, damage: int) -> bool:
        """Without a dial, only its owner knows."""
        return bool(self.dial) and self.damage + damage >= len(self.dial)


class Forces(Value):
    figures: dict[str, Figure]
    points: dict[Seat, int]
    sheltered: tuple[Seat, ...] = ()
    """Those who sit out. Their figures keep their squares, and nothing can touch them."""
    latecomers: tuple[Seat, ...] = ()

    def __getitem__(self, figure: str) -> Figure:
        return self.figures[figure]

    def in_play(self, figure: Figure) -> bool:
        return not figure.ko and figure.seat not in self.sheltered

    def standing(self, seat: Seat | None = None) -> list[Figure]:
        return [f for f in self.figures.values() if seat in (None, f.seat) and self.in_play(f)]

    def players_left(self) -> list[Seat]:
        left = {figure.seat for figure in self.standing()}
        return [seat for seat in self.points if seat in left]

    def occupied(self) -> dict[Square, Figure]:
        return {each.square: each for each in self.figures.values() if each.square and not each.ko}

    def changed(self, figure: str, **changes: Any) -> "Forces":
        return replace(self, figures={**self.figures, figure: replace(self[figure], **changes)})

    def scoring(self, totals: Shares) -> "Forces":
        return replace(self, points=self.points | dict(totals))
