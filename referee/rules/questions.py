"""The kinds of question. Each validates, describes and samples its own answers."""

import random
from collections.abc import Callable, Container, Mapping, Sequence
from typing import Any, Generic, Protocol, TypeVar

from referee.core.refusals import Illegal
from referee.core.texts import is_reference
from referee.core.values import Json, Object, Seat, Value
from referee.core.wording import Formatter, Phrase, because, placed, say

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
ROLL = "roll"

Keep = Callable[[str, bool], str]
"""Keeps free text, public or not, beside the entry, and returns its reference."""


class Roller(Protocol):
    def dice(
        self,
        seat: Seat,
        purpose: str,
        count: int = 1,
        declared: Sequence[int] | None = None,
        *,
        sides: int = 6,
        secret: bool = False,
    ) -> tuple[int, ...]: ...


class Question(Value, Generic[T_co]):
    def default(self) -> Json:
        """A legal answer that moves play on."""
        raise NotImplementedError

    def accept(self, value: Json, keep: Keep | None = None) -> Json:
        """The answer as the log stores it, or `Illegal`. Without `keep`, it came from the log."""
        raise NotImplementedError

    def carried_over(self, value: Json, was: "Question[object]") -> Json:
        """An answer to `was`, as an answer to what a mend has made of it. Or `Illegal`."""
        return self.accept(value)

    def read(self, value: Json, roller: Roller) -> T_co:
        """What an accepted answer means to the rules."""
        meaning: T_co = value
        return meaning

    def shown(self, formatter: Formatter) -> Object:
        """Its `kind` and that kind's fields, as a phone gets them."""
        raise NotImplementedError

    def sample(self, rng: random.Random) -> Json:
        """Any legal answer."""
        raise NotImplementedError

    def worded(self, value: Json) -> Phrase:
        """An accepted answer, as a player would say it."""
        return say("just.value", value=value)

    def meant(self, was: Json, now: Json) -> Phrase:
        """An answer that takes another's place."""
        return self.worded(now)

    def changed(self, label: Phrase, was: Json, now: Json) -> Phrase:
        return say("record.change", what=label, was=self.worded(was), now=self.worded(now))


class Option(Value, Generic[T_co]):
    value: str
    label: Phrase | Callable[[], Phrase]
    """A function, if it is costly: a step builds its options again each time that it is run."""
    meaning: T_co
    detail: Object | None = None
    """What a drawing or a bot needs to know about it."""
    texts: dict[str, Phrase] | None = None
    """More words for a drawing to show with it, by name."""

    def phrase(self) -> Phrase:
        return self.label if isinstance(self.label, Phrase) else self.label()


def option(value: str, label: Phrase, **detail: Json) -> Option[str]:
    """An option that means its own value, which is text. For any other meaning, use `Option`."""
    if not isinstance(value, str):
        raise TypeError(
            f"an option's value is text: write Option({str(value)!r}, label, {value!r})"
        )
    return Option(value, label, value, detail or None)


class Pick(Question[T]):
    options: Sequence[Option[T]]
    preferred: str | None = None

    def default(self) -> Json:
        return self.options[0].value if self.preferred is None else self.preferred

    def accept(self, value: Json, keep: Keep | None = None) -> Json:
        self._chosen(value)
        return value

    def read(self, value: Json, roller: Roller) -> T:
        return self._chosen(value).meaning

    def _chosen(self, value: Json) -> Option[T]:
        for each in self.options:
            if each.value == value:
                return each
        values = ", ".join(each.value for each in self.options)
        raise Illegal(because("not-an-option", options=values))

    def shown(self, formatter: Formatter) -> Object:
        options = []
        for each in self.options:
            label = each.label if isinstance(each.label, Phrase) else each.label()
            shown = {"value": each.value, "label": formatter(label)}
            if each.detail:
                shown |= each.detail
            if each.texts:
                shown |= formatter.within(each.texts)
            options.append(shown)
        return {"kind": "pick", "options": options}

    def sample(self, rng: random.Random) -> Json:
        return rng.choice(self.options).value

    def worded(self, value: Json) -> Phrase:
        return next(each.phrase() for each in self.options if each.value == value)


class Draw(Pick[T]):
    """Which real card was drawn. It is a secret, unless its prompt is `physical`."""

    face_up: Container[str] = ()
    """The values of the cards that are shown to everybody all the same."""

    def shown(self, formatter: Formatter) -> Object:
        return {**super().shown(formatter), "kind": "draw"}


class Roll(Question[tuple[int, ...]]):
    """Dice that a player rolls. Everybody is told the faces, unless it is `secret`."""

    seat: Seat
    purpose: str
    dice: int = 1
    real: bool = False
    """The player may give the faces of real dice instead."""
    sides: int = 6
    secret: bool = False

    def default(self) -> Json:
        return ROLL

    def accept(self, value: Json, keep: Keep | None = None) -> Json:
        if value == ROLL:
            return value
        if not self.real:
            raise Illegal(because("app-dice-only"))
        if not (
            isinstance(value, list)
            and len(value) == self.dice
            and all(type(face) is int and 1 <= face <= self.sides for face in value)
        ):
            raise Illegal(because("bad-faces", dice=self.dice, sides=self.sides))
        return value

    def read(self, value: Json, roller: Roller) -> tuple[int, ...]:
        faces = None if value == ROLL else value
        return roller.dice(
            self.seat, self.purpose, self.dice, faces, sides=self.sides, secret=self.secret
        )

    def shown(self, formatter: Formatter) -> Object:
        return {"kind": "roll", "dice": self.dice, "real": self.real, "sides": self.sides}

    def sample(self, rng: random.Random) -> Json:
        return [rng.randint(1, self.sides) for _ in range(self.dice)] if self.real else ROLL

    def worded(self, value: Json) -> Phrase:
        return say("dice.left-to-the-app") if value == ROLL else super().worded(value)


class Number(Question[int]):
    low: int
    high: int
    preferred: int | None = None
    name: Callable[[int], Phrase] | None = None
    """What the board calls each number, if it is a place and not a count."""

    def default(self) -> Json:
        return self.low if self.preferred is None else self.preferred

    def accept(self, value: Json, keep: Keep | None = None) -> Json:
        if type(value) is not int or not self.low <= value <= self.high:
            raise Illegal(because("bad-number", low=self.low, high=self.high))
        return value

    def shown(self, formatter: Formatter) -> Object:
        return {"kind": "number", "min": self.low, "max": self.high}

    def sample(self, rng: random.Random) -> Json:
        return rng.randint(self.low, self.high)

    def worded(self, value: Json) -> Phrase:
        return self.name(value) if self.name else super().worded(value)


class Numbers(Question[tuple[int, ...]]):
    """Any of the numbers in a range, such as the spaces that have something on them."""

    low: int
    high: int
    preferred: tuple[int, ...] = ()

    def default(self) -> Json:
        return sorted(self.preferred)

    def accept(self, value: Json, keep: Keep | None = None) -> Json:
        fits = isinstance(value, list) and len(value) <= self.high - self.low + 1
        if not (
            fits and all(type(each) is int and self.low <= each <= self.high for each in value)
        ):
            raise Illegal(because("bad-numbers", low=self.low, high=self.high))
        return sorted(set(value))

    def read(self, value: Json, roller: Roller) -> tuple[int, ...]:
        return tuple(value)

    def shown(self, formatter: Formatter) -> Object:
        return {"kind": "numbers", "min": self.low, "max": self.high}

    def sample(self, rng: random.Random) -> Json:
        return sorted({rng.randint(self.low, self.high) for _ in range(rng.randrange(4))})

    def worded(self, value: Json) -> Phrase:
        return super().worded(value) if value else say("record.none")


class Text(Question[str]):
    """Free text. The rules get a reference to it, or "" if it was left blank."""

    longest: int
    public: bool = False
    """Whether exports include it unasked."""

    def default(self) -> Json:
        return ""

    def accept(self, value: Json, keep: Keep | None = None) -> Json:
        if keep is None and (value == "" or is_reference(value)):
            return value
        if keep is None or not isinstance(value, str) or len(value) > self.longest:
            raise Illegal(because("bad-text", most=self.longest))
        return keep(value.strip(), self.public)

    def shown(self, formatter: Formatter) -> Object:
        return {"kind": "text", "min_length": 0, "max_length": self.longest}

    def sample(self, rng: random.Random) -> Json:
        return f"words {rng.randrange(1000)}"[: self.longest]

    def worded(self, value: Json) -> Phrase:
        return say("just.text", text=value) if self.public else say("record.secret")


class Field(Value):
    label: Phrase
    question: Question[Any]
    when: tuple[str, str] | None = None
    """It only matters while that other field has that value, so the page may hide it."""
    detail: Object | None = None


class InField(Illegal):
    """One field of a form is wrong. Whoever has the table's words can name it by its label."""

    def __init__(self, label: Phrase, name: str, why: Phrase) -> None:
        super().__init__(placed(name, why))
        self.label, self.why = label, why


class Form(Question[Object]):
    """Many answers in one tap. A field that is left out takes its default."""

    fields: Mapping[str, Field]

    def default(self) -> Json:
        return {name: field.question.default() for name, field in self.fields.items()}

    def accept(self, value: Json, keep: Keep | None = None) -> Json:
        if not isinstance(value, dict) or not value.keys() <= self.fields.keys():
            raise Illegal(because("bad-form", fields=", ".join(self.fields)))
        accepted = {}
        for name, field in self.fields.items():
            given = value[name] if name in value else field.question.default()
            try:
                accepted[name] = field.question.accept(given, keep)
            except Illegal as refusal:
                raise InField(field.label, name, refusal.reason) from None
        return accepted

    def kept_with(self, name: str) -> Sequence[str]:
        """The fields that a mend keeps as they were given, if that one was changed."""
        return ()

    def carried_over(self, value: Json, was: Question[object]) -> Json:
        before = was.fields if isinstance(was, Form) else {}
        kept = {each for name in value for each in self.kept_with(name)} & before.keys()
        value = {name: before[name].question.default() for name in kept} | value
        for name in value.keys() & before.keys() & self.fields.keys():
            question = self.fields[name].question
            value = value | {name: question.carried_over(value[name], before[name].question)}
        return self.accept(value)

    def read(self, value: Json, roller: Roller) -> Object:
        return {name: each.question.read(value[name], roller) for name, each in self.fields.items()}

    def shown(self, formatter: Formatter) -> Object:
        fields = [
            {
                "name": name,
                "text": formatter(field.label),
                "default": field.question.default(),
                **field.question.shown(formatter),
                **({"when": {"name": field.when[0], "value": field.when[1]}} if field.when else {}),
                **(field.detail or {}),
            }
            for name, field in self.fields.items()
        ]
        return {"kind": "form", "fields": fields}

    def sample(self, rng: random.Random) -> Json:
        return {name: field.question.sample(rng) for name, field in self.fields.items()}

    def worded(self, value: Json) -> Phrase:
        """Only the fields that were filled in."""
        return self.meant(self.default(), value)

    def meant(self, was: Json, now: Json) -> Phrase:
        parts = [
            say("record.field", what=each.label, now=each.question.worded(now[name]))
            for name, each in self.fields.items()
            if now[name] != was[name]
        ]
        return say("just.value", value=parts) if parts else say("record.nothing")

    def changed(self, label: Phrase, was: Json, now: Json) -> Phrase:
        parts = [
            each.question.changed(each.label, was[name], now[name])
            for name, each in self.fields.items()
            if was[name] != now[name]
        ]
        if not parts:
            return say("record.unchanged", what=label)
        return say("record.changes", what=label, parts=parts)
