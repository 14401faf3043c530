"""A dice form: all the rolls of one stage, real on a single form or else the app's.

The table's options must have `dice`, which is "app" or "real".
"""

from collections import defaultdict
from collections.abc import Callable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, TypeAlias

from referee.rules import (
    GAME,
    Field,
    Form,
    Json,
    Keep,
    Object,
    Phrase,
    Pick,
    Question,
    Roll,
    Roller,
    Seat,
    Table,
    Value,
    option,
    say,
)

WORDS = Path(__file__).parent
Faces: TypeAlias = tuple[int, ...]

ROLL = "roll"
_REST = "rest"
_NOTHING = "nothing"


class Throw(Value):
    label: Phrase
    purpose: str
    dice: int = 1
    seat: Seat = GAME
    """Whose dice they are."""
    after: str = ""
    """The throw that decides whether it is needed. If that one is real, this one is left out of the
    result unless it was given unasked."""


class OpenForm(Form):
    """A form that also takes some fields that it does not ask for."""

    unasked: Mapping[str, Field]

    def accept(self, value: Json, keep: Keep | None = None) -> Json:
        return self._with_those_in(value).accept(value, keep)

    def read(self, value: Json, roller: Roller) -> Object:
        return self._with_those_in(value).read(value, roller)

    def _with_those_in(self, value: Json) -> Form:
        given = value if isinstance(value, dict) else {}
        return Form({**self.fields, **{n: f for n, f in self.unasked.items() if n in given}})


class _Declared(Roll):
    """Reads as the real faces, or as none. The rolling is left until the whole form is read."""

    def read(self, value: Json, roller: Roller) -> Faces:
        return () if value == ROLL else tuple(value)


def throw(
    table: Table,
    asker: Seat,
    text: Phrase,
    throws: Callable[[], Mapping[str, Throw]],
    *,
    nothing: Phrase | None = None,
    wait_for_a_tap: bool = False,
) -> dict[str, Faces]:
    """The faces of each throw, by name. `asker` enters real dice; the app rolls any left blank.

    With `nothing`, which words it, a player may instead say that the blank ones came to nothing.
    Those are then left out of the result, and nobody has to enter ten dice to report one shark.
    """
    declared: Object = {}
    if table.options["dice"] == "real":
        answer = table.ask_if(asker, text, lambda: _real(throws(), nothing), physical=True)
        declared = dict.fromkeys(throws(), answer) if isinstance(answer, tuple) else answer or {}
    elif wait_for_a_tap:
        table.ask_if(asker, text, lambda: _tap(throws()))
    wanted = {n: t for n, t in throws().items() if n in declared or not declared.get(t.after)}
    if declared.get(_REST) == _NOTHING:
        wanted = {name: each for name, each in wanted.items() if declared[name]}
    return _roll(table, wanted, declared)


def _real(throws: Mapping[str, Throw], nothing: Phrase | None) -> Question[Any] | None:
    fields = {
        name: Field(each.label, _Declared(each.seat, each.purpose, each.dice, real=True))
        for name, each in throws.items()
    }
    if not fields:
        return None
    if nothing:
        rest = Pick([option(ROLL, say("handful.roll")), option(_NOTHING, nothing)])
        return Form({**fields, _REST: Field(say("handful.rest"), rest)})
    if later := {name: fields.pop(name) for name, each in throws.items() if each.after in throws}:
        return OpenForm(fields, later)
    return Form(fields) if len(fields) > 1 else next(iter(fields.values())).question


def _tap(throws: Mapping[str, Throw]) -> Roll | None:
    return _Declared(GAME, "", sum(each.dice for each in throws.values())) if throws else None


def _roll(table: Table, throws: Mapping[str, Throw], declared: Object) -> dict[str, Faces]:
    """Like dice go into the log as one roll, in order."""
    alike = defaultdict(list)
    for name, each in throws.items():
        alike[each.seat, each.purpose, bool(declared.get(name))].append(name)
    thrown: dict[str, Faces] = {}
    for (seat, purpose, real), names in alike.items():
        given = [face for name in names for face in declared[name]] if real else None
        faces = iter(table.dice(seat, purpose, sum(throws[name].dice for name in names), given))
        thrown |= {name: tuple(islice(faces, throws[name].dice)) for name in names}
    return {name: thrown[name] for name in throws}
