"""What a rule does without asking anybody: read the state, emit, roll and pass turns."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from typing import NoReturn, TypeVar

from referee.core.refusals import Illegal
from referee.core.values import GAME, Object, Seat
from referee.core.wording import Phrase
from referee.rules.chance import (
    Chanced,
    Counters,
    Rolled,
    RolledInSecret,
    RollHidden,
    shuffle_bounds,
    shuffled,
)
from referee.rules.events import Event, Record
from referee.rules.flow import (
    ClockSet,
    Flow,
    GameOver,
    Sensed,
    SetAside,
    TurnPassed,
    TurnStarted,
)
from referee.rules.replay import Failed, StepReplay
from referee.rules.setup import Setup
from referee.rules.state import Part, State

T = TypeVar("T")


class Abandoned(BaseException):
    """Unwinds a step that has nothing more to do. It passes any `except Exception`."""


class Acting:
    """The half of a `Table` that never waits."""

    def __init__(self, state: State, replay: StepReplay) -> None:
        self.state = state
        self.clause = ""
        self._replay = replay
        self._turn_untouched = False

    def __getitem__(self, kind: type[Part]) -> Part:
        return self.state[kind]

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.state[Setup].seats

    @property
    def playing(self) -> tuple[Seat, ...]:
        """The seats that are not sitting out."""
        return self.state[Setup].playing

    @property
    def options(self) -> Object:
        return self.state[Setup].options

    @property
    def now(self) -> int:
        """The game clock at the latest input."""
        return self._replay.now.clock

    def emit(self, event: Event, clause: str = "") -> None:
        self._replay.write(Record(event, clause or self.clause))
        self.state = self.state.after(event)

    def citing(self, clause: str) -> AbstractContextManager[None]:
        """Whatever is asked, emitted or refused inside the block cites this clause by default."""
        return _Citing(self, clause)

    def refuse(self, detail: str | Phrase) -> NoReturn:
        """For a form or a correction whose fields are each legal, but not together."""
        raise Failed(Illegal(detail, self.clause))

    # Turns

    def open_turn(self, seat: Seat) -> None:
        """Follow it with a prompt. If the host skips the turn there, the step ends there."""
        self.emit(TurnStarted(seat))
        self._turn_untouched = True

    def pass_over(self, seat: Seat) -> None:
        """Move play past a seat without opening its turn."""
        self.emit(TurnPassed(seat))

    def close_turn(self) -> None:
        """For a stretch in which it is no player's turn."""
        self.emit(TurnPassed(self[Flow].seat))

    def end_step(self) -> NoReturn:
        """Drop every open prompt, and go on with whatever step the state calls for."""
        raise Abandoned

    def win(self, *winners: Seat) -> NoReturn:
        """Whoever has conceded is left out. If that leaves nobody, there is no result."""
        left = tuple(seat for seat in winners if seat not in self[Setup].conceded)
        if winners and not left:
            if not self[Flow].over:
                self.emit(GameOver((), early=True))
        elif left != self[Flow].winners:
            self.emit(GameOver(left))
        raise Abandoned

    def set_aside(self, seat: Seat, faces: Sequence[int]) -> None:
        """For a correction that drops a roll from an earlier step. The table then votes on it."""
        self.emit(SetAside(seat, tuple(faces)))

    # Chance, time and the room

    def dice(
        self,
        seat: Seat,
        purpose: str,
        count: int = 1,
        declared: Sequence[int] | None = None,
        *,
        sides: int = 6,
        secret: bool = False,
    ) -> tuple[int, ...]:
        """Roll with no prompt: in the open, or for that seat's eyes only. See also `Roll`."""
        if declared is None:
            faces = tuple(face + 1 for face in self._outcomes(seat, purpose, (sides,) * count))
        else:
            faces = tuple(declared)
        if secret:
            self.emit(RollHidden(seat, len(faces)))
        shown = RolledInSecret if secret else Rolled
        self.emit(shown(seat, purpose, faces, declared is not None, sides))
        return faces

    def chance(self, purpose: str, bounds: Iterable[int], seat: Seat = GAME) -> tuple[int, ...]:
        """For each bound, an unseen outcome from 0 up to it."""
        bounds = tuple(bounds)
        outcomes = self._outcomes(seat, purpose, bounds)
        self.emit(Chanced(seat, purpose, bounds, outcomes))
        return outcomes

    def one_of(self, purpose: str, items: Sequence[T], seat: Seat = GAME) -> T:
        return items[self.chance(purpose, [len(items)], seat)[0]]

    def shuffle(self, purpose: str, items: Sequence[T]) -> tuple[T, ...]:
        return shuffled(items, self.chance(purpose, shuffle_bounds(len(items))))

    def _outcomes(self, seat: Seat, purpose: str, bounds: tuple[int, ...]) -> tuple[int, ...]:
        used = self[Counters].of(purpose, seat)
        below = self._replay.random_source.below
        return tuple(below(bound, purpose, seat, n) for n, bound in enumerate(bounds, used))

    def set_clock(self, ms: int) -> None:
        """A negative time is a count-in. Open deadlines start afresh."""
        self.emit(ClockSet(ms))

    def sense(self, fact: str) -> bool:
        """Whether something holds outside the game. The log keeps the answer for replays.

        It knows two facts, and any other is false. "gadget": one is ready to serve this table.
        "won-last.N": the player in place N, from 0 to 11, won the host's last game of this kind.
        """
        value = self._replay.sense(fact)
        self.emit(Sensed(fact, value))
        return value


class _Citing:
    """Makes a clause the table's current one for a while."""

    __slots__ = ("_clause", "_outer", "_table")

    def __init__(self, table: Acting, clause: str) -> None:
        self._table, self._outer, self._clause = table, table.clause, clause or table.clause

    def __enter__(self) -> None:
        self._table.clause = self._clause

    def __exit__(self, *_: object) -> None:
        self._table.clause = self._outer
