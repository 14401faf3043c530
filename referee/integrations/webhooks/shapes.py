"""The JSON Schema of what a delivery holds, worked out from each event's declaration."""

import msgspec

from referee.core.values import Json, Object, Seat, Value
from referee.rules.events import Event
from referee.rules.flow import TurnStarted
from referee.rules.gadget import ReleaseRequested
from referee.views.entries import BULKY


class _Common(Value):
    table: str
    game: str
    seq: int
    turn: int
    played_turn: int
    by: str
    names: dict[Seat, str]
    text: str
    clause: str


class _Command(Value):
    command: str
    expires_in_ms: int


class _Speech(Value):
    """Only in a narrator's line: what the table's one voice says."""

    text: str
    language: str


def data_schema(kind: type[Event] | None = None) -> Object:
    """Of a delivery's `data`. With no kind, only the fields that every event has."""
    common, own = _inlined(_Common)["properties"], _inlined(kind or Event)
    fields, required = dict(common), list(common)
    for name, shape in own["properties"].items():
        if kind and name != BULKY.get(kind):
            sent_as = f"event_{name}" if name in common else name
            fields[sent_as] = shape
            required += [sent_as] * (name in own["required"])
    fields["speech"] = _inlined(_Speech)
    if kind is TurnStarted:
        fields["again"] = {"type": "boolean", "description": "A rewind has returned to this turn"}
    if kind is ReleaseRequested:
        fields |= _inlined(_Command)["properties"]
    return {"type": "object", "properties": fields, "required": required}


def _inlined(kind: type) -> Object:
    (whole,), parts = msgspec.json.schema_components([kind], ref_template="{name}")

    def inlined(shape: Json, within: tuple[str, ...] = ()) -> Json:
        if isinstance(shape, list):
            return [inlined(each, within) for each in shape]
        if not isinstance(shape, dict):
            return shape
        if name := shape.get("$ref"):
            return {} if name in within else inlined(parts[name], (*within, name))
        return {key: inlined(each, within) for key, each in shape.items()}

    return dict(inlined(whole))
