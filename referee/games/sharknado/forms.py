"""The small questions from which offers and corrections are built."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, TypeVar

from referee.games.sharknado.figures import Figure
from referee.games.sharknado.grid import Grid, Square, square_name
from referee.games.sharknado.options import on_a_map
from referee.rules import (
    Field,
    Form,
    Json,
    Number,
    Object,
    Option,
    Phrase,
    Pick,
    Question,
    Seat,
    State,
    option,
    say,
    verbatim,
)

T = TypeVar("T")


class _FormWithASquare(Form):
    """Its `x` and `y` are spoken of together, as the map names them."""

    def worded(self, value: Json) -> Phrase:
        square, rest = verbatim(square_name((value["x"], value["y"]))), self._rest()
        plain = all(value[name] == usual for name, usual in rest.default().items())
        return square if plain else say("just.value", value=[rest.worded(value), square])

    def changed(self, label: Phrase, was: Json, now: Json) -> Phrase:
        rest = self._rest()
        named = {"square": Field(say("sn.field.square"), _Name(), None)}
        was, now = (each | {"square": square_name((each["x"], each["y"]))} for each in (was, now))
        if not rest.fields:
            return _Name().changed(label, was["square"], now["square"])
        return Form({**named, **rest.fields}).changed(label, was, now)

    def kept_with(self, name: str) -> list[str]:
        return ["x", "y"] if name in ("x", "y") else []

    def _rest(self) -> Form:
        return Form({name: each for name, each in self.fields.items() if name not in ("x", "y")})


class _Name(Question[str]):
    """Worded just as it is."""


class AnySquare(_FormWithASquare):
    """One with no present value to change from."""

    def changed(self, label: Phrase, was: Json, now: Json) -> Phrase:
        return say("sn.at-square", what=label, square=self.worded(now))


class SharkForm(_FormWithASquare):
    def carried_over(self, value: Json, was: Question[object]) -> Json:
        """A shark that is added or destroyed on a square is nothing to do with any figure."""
        unused = {"figure"} if value["do"] in ("add", "destroy") else set()
        return super().carried_over({name: value[name] for name in value.keys() - unused}, was)


class Numbered(Pick[T], kw_only=True):
    """Its values are places in a list, which a mend may shift."""

    known_by: Callable[[T], object]

    def carried_over(self, value: Json, was: Question[object]) -> Json:
        assert isinstance(was, Pick)
        meant = self.known_by(next(each.meaning for each in was.options if each.value == value))
        alike = [each.value for each in self.options if self.known_by(each.meaning) == meant]
        return value if value in alike else self.accept(next(iter(alike), None))


def form(**questions: Question[Any]) -> Form:
    fields = {name: Field(say(f"sn.field.{name}"), each) for name, each in questions.items()}
    return _FormWithASquare(fields) if "x" in fields else Form(fields)


def one_of(catalogue: str, values: Iterable[str], now: str | None = None) -> Pick[str]:
    return Pick([option(each, say(f"sn.{catalogue}.{each}")) for each in values], now)


def players(seats: Iterable[Seat]) -> list[Option[str]]:
    return [option(seat, say("just.name", seat=seat)) for seat in seats]


def figure_pick(figures: Iterable[Figure]) -> Pick[Figure]:
    options = [Option(each.id, each.label, each) for each in figures]
    return Numbered(options, known_by=attrgetter("seat", "name"))


def square_fields(state: State, now: Square, size: int = 1) -> dict[str, Question[int]]:
    """None without a map."""
    if not on_a_map(state):
        return {}
    grid = state[Grid]
    return {"x": Number(0, grid.width - size, now[0]), "y": Number(0, grid.height - size, now[1])}


def square_in(answer: Object) -> Square | None:
    return (answer["x"], answer["y"]) if "x" in answer else None
