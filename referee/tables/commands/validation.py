"""Checking what a caller sent against a schema, at a cost that other tables do not feel."""

from collections.abc import Iterator
from typing import Any

import msgspec
from marshmallow import Schema, ValidationError, fields, validate

from referee.core.refusals import Illegal
from referee.core.values import Json, Object
from referee.rules.complaints import complaints
from referee.runtime.heavy_work import in_another_thread
from referee.tables.access.limits import LONGEST_UNBOUNDED_LIST

_LIGHT_BYTES = 2048
_MOST_COMPLAINTS = 50
_NESTS = frozenset([list, dict])


def load_sent(schema: Schema, given: Json) -> Object:
    """For a game's options or kit, which may hold a whole pack or roster."""
    if len(msgspec.json.encode(given)) <= _LIGHT_BYTES:
        return load_counted(schema, given)
    return in_another_thread(load_counted, schema, given)


def load_counted(schema: Schema, given: Json) -> Object:
    refuse_long_lists(schema, given)
    try:
        loaded: Object = schema.load(given)
    except ValidationError as error:
        raise Illegal(complaints(error.messages, most=_MOST_COMPLAINTS)) from None
    return loaded


def refuse_long_lists(schema: Schema, given: Json) -> None:
    """marshmallow checks every item of a list before it checks how many there are."""
    if not isinstance(given, dict) or _NESTS.isdisjoint(map(type, given.values())):
        return
    for place, field, items in _lists_of(schema, given, ""):
        checks = [each for each in field.validators if isinstance(each, validate.Length)]
        bounds = [each for each in checks if each.max is not None]
        try:
            (bounds[0] if bounds else validate.Length(max=LONGEST_UNBOUNDED_LIST))(items)
        except ValidationError as error:
            raise Illegal(complaints(error.messages, place)) from None


_List = tuple[str, fields.List[Any], list[Json]]


def _lists_of(schema: Schema, given: Json, place: str) -> Iterator[_List]:
    for name, field in schema.fields.items() if isinstance(given, dict) else ():
        key = field.data_key or name
        yield from _lists_in(field, given.get(key), f"{place}.{key}".lstrip("."))


def _lists_in(field: fields.Field[Any], value: Json, place: str) -> Iterator[_List]:
    """Each list comes before those inside it."""
    if isinstance(field, fields.Nested):
        yield from _lists_of(field.schema, value, place)
    elif isinstance(field, fields.List) and isinstance(value, list):
        yield place, field, value
        for number, item in enumerate(value):
            yield from _lists_in(field.inner, item, f"{place}.{number}")
