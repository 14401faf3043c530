"""What a schema finds wrong, as codes and values. Importing this gives marshmallow ours."""

from collections.abc import Iterator
from itertools import islice

from marshmallow import Schema, ValidationError, fields, validate
from marshmallow.exceptions import SCHEMA

from referee.core.values import Json, replace
from referee.core.wording import Phrase, because, joined, placed, verbatim


class _Complaint(str):
    """A phrase where marshmallow takes only text. It gains the values that it is formatted with."""

    __slots__ = ("phrase",)
    phrase: Phrase

    @classmethod
    def of(cls, phrase: Phrase) -> "_Complaint":
        made = cls(phrase.key)
        made.phrase = phrase
        return made

    def format(self, *_: object, **values: object) -> "_Complaint":
        return self.of(replace(self.phrase, values=self.phrase.values | values))


def complaint(name: str) -> str:
    """The words `refusal.invalid.<name>`, as the `error` of a field or a validator."""
    return _Complaint.of(because(f"invalid.{name}"))


def invalid(code: str, field: str = SCHEMA, /, **values: Json) -> ValidationError:
    """To raise in a schema: `because`, as marshmallow carries it."""
    return ValidationError([because(code, **values)], field)


def reason_of(message: str | Phrase) -> Phrase:
    """One of a `ValidationError`'s messages. One with no code is shown as it is."""
    if isinstance(message, _Complaint):
        return message.phrase
    return message if isinstance(message, Phrase) else verbatim(message)


def complaints(messages: Json, place: str = "", most: int = 100) -> Phrase:
    return joined(islice(_complaints(messages, place), most))


def _complaints(messages: Json, place: str) -> Iterator[Phrase]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            step = "" if key == SCHEMA else str(key)
            yield from _complaints(inner, ".".join(filter(None, [place, step])))
    elif isinstance(messages, list):
        for inner in messages:
            yield from _complaints(inner, place)
    else:
        why = reason_of(messages)
        # A complaint that is called after its field, as `name-length` is, names it in its words.
        said = not place or why.key.startswith(f"refusal.invalid.{place}-")
        yield why if said else placed(place, why)


Schema.error_messages = {"type": complaint("type"), "unknown": complaint("unknown")}
fields.Field.default_error_messages["required"] = complaint("required")
fields.Field.default_error_messages["null"] = complaint("null")
fields.String.default_error_messages["invalid"] = complaint("string")
fields.Integer.default_error_messages["invalid"] = complaint("integer")
fields.Boolean.default_error_messages["invalid"] = complaint("boolean")
fields.List.default_error_messages["invalid"] = complaint("not-a-list")
fields.Mapping.default_error_messages["invalid"] = complaint("mapping")
validate.Length.message_all = complaint("length")
validate.Length.message_max = complaint("too-long")
validate.OneOf.default_message = complaint("choice")
validate.Regexp.default_message = complaint("pattern")
validate.Range.message_all = complaint("range")
validate.Range.message_min = complaint("too-low")
validate.Range.message_max = complaint("too-high")
# A range gives one of these as $min_op, and one as $max_op.
validate.Range.message_gte = validate.Range.message_lte = "inclusive"
validate.Range.message_gt = validate.Range.message_lt = "exclusive"
