"""The vocabulary that cues and Fate cards are written in: what happens, and to whom."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Literal

from referee.games.soul_rangers.shared.choices import choose_player
from referee.rules import GAME, Flow, Seat, Setup, State, Table, Value, say

WORDS = Path(__file__).parent


def _always(state: State, seat: Seat) -> bool:
    return True


class Effect(Value):
    """Its label is the catalogue's `effect.<name>`."""

    apply: Callable[[Table, Seat], object]
    fits: Callable[[State, Seat], bool] = _always
    """Whether it would do anything to that player. It may look only at public facts."""


class Target(Value):
    among: Callable[[State, Seat], Sequence[Seat]]
    """The candidates, given whose card it is."""
    takes: Literal["one", "all", "chosen"] = "one"
    personal: bool = False
    """It only makes sense on a card that somebody holds."""


class Order(Value, kw_only=True):
    who: str
    do: tuple[str, ...] = ()
    """Effects, in order. The first decides whom the order fits."""


class Vocabulary(Value):
    """A game's own words for its packs."""

    effects: Mapping[str, Effect]
    targets: Mapping[str, Target]
    laws: Mapping[str, str]
    """What a lasting Fate card can decree, each with its topic. Laws on one topic clash."""

    def fitting(self, state: State, order: Order, you: Seat = GAME) -> list[Seat]:
        candidates = self.targets[order.who].among(state, you)
        fits = self.effects[order.do[0]].fits if order.do else _always
        return [seat for seat in candidates if seat not in state[Setup].out and fits(state, seat)]

    def aim(self, table: Table, order: Order, you: Seat = GAME) -> tuple[Seat, ...]:
        """Whom the order falls on. Ties are settled by chance."""
        takes, fitting = self.targets[order.who].takes, self.fitting(table.state, order, you)
        if takes == "all" or len(fitting) < 2:
            return tuple(fitting)
        if takes == "one":
            return (table.one_of("target", fitting),)
        chosen = choose_player(
            table, you, say("effects.whom"), lambda: self.fitting(table.state, order, you)
        )
        return () if chosen is None else (chosen,)

    def carry_out(self, table: Table, order: Order, seats: Sequence[Seat]) -> None:
        for seat in seats:
            for effect in (self.effects[name] for name in order.do):
                if seat in table.playing and effect.fits(table.state, seat):
                    effect.apply(table, seat)


def rivals(state: State, seat: Seat) -> list[Seat]:
    """The others who are playing, starting on this one's left."""
    seats, out = state[Setup].seats, state[Setup].out
    place = seats.index(seat)
    return [each for each in (*seats[place + 1 :], *seats[:place]) if each not in out]


def common_targets(progress: Callable[[State], Mapping[Seat, int]]) -> dict[str, Target]:
    def with_score(best: Callable[..., int]) -> Target:
        def among(state: State, you: Seat) -> list[Seat]:
            scores = {s: n for s, n in progress(state).items() if s not in state[Setup].out}
            return [seat for seat, score in scores.items() if score == best(scores.values())]

        return Target(among)

    def everyone(state: State, you: Seat) -> tuple[Seat, ...]:
        return state[Setup].seats

    def current(state: State, you: Seat) -> list[Seat]:
        flow = state[Flow]
        return [flow.seat] if flow.open and flow.seat else []

    return {
        "anyone": Target(everyone),
        "everyone": Target(everyone, "all"),
        "current": Target(current),
        "leader": with_score(max),
        "last": with_score(min),
        "you": Target(lambda state, you: [you], personal=True),
        "left": Target(lambda state, you: rivals(state, you)[:1], personal=True),
        "others": Target(rivals, "all", personal=True),
        "chosen": Target(rivals, "chosen", personal=True),
    }
