"""Passing a plain message far more quickly than marshmallow, by the same schema.

It only ever says yes. Whatever it does not pass goes to marshmallow, which words the refusal.
"""

from collections.abc import Callable
from typing import Annotated, Any

import msgspec
from marshmallow import Schema, fields, missing, validate

from referee.core.values import Json


def passes_as_sent(schema: Schema) -> Callable[[Json], bool]:
    """Whether `schema.load` is sure to return a message unchanged."""
    types = {name: _type_of(field) for name, field in schema.fields.items()}
    if None in types.values() or type(schema).__bases__ != (Schema,):
        return lambda sent: False
    shape = msgspec.defstruct(
        type(schema).__name__,
        [
            (name, types[name]) if field.required else (name, types[name], msgspec.UNSET)
            for name, field in schema.fields.items()
        ],
        kw_only=True,
        forbid_unknown_fields=True,
    )

    def passes(sent: Json) -> bool:
        try:
            msgspec.convert(sent, shape)
        except msgspec.ValidationError:
            return False
        return True

    return passes


def _type_of(field: fields.Field[Any]) -> Any:
    """None, unless msgspec can say all that the field does."""
    if field.data_key or field.load_default is not missing:
        return None
    match type(field), field.validators:
        case fields.Raw, [] if field.allow_none:
            return Any
        case fields.Integer, []:
            return int
        case fields.String, []:
            return str
        case fields.String, [validate.Length(equal=None) as length]:
            return Annotated[str, msgspec.Meta(min_length=length.min, max_length=length.max)]
    return None
