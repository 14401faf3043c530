"""The OpenAPI document, besides its routes: the views, the socket and webhooks' bodies."""

from typing import Any

from referee.api.http import PREFIX
from referee.api.schemas import replies, requests
from referee.core.values import Object
from referee.integrations import catalogue
from referee.integrations.webhooks.messages import TEST
from referee.integrations.webhooks.shapes import data_schema
from referee.integrations.webhooks.signing import HEADERS

_STRING = {"type": "string"}
_OBJECT, _LIST = {"type": "object"}, {"type": "array", "items": {}}
_STRINGS = {"type": "array", "items": _STRING}


def add_shared_parts(spec: Any) -> None:
    for name, schema in replies.shape_components().items():
        spec.components.schema(name, schema)
    _add_socket(spec)
    spec.options["webhooks"] = _webhooks()


def _ref(name: str) -> Object:
    return {"$ref": f"#/components/schemas/{name}"}


def _typed(kind: str, description: str, required: Object, optional: Object | None = None) -> Object:
    properties = {"type": {"type": "string", "enum": [kind]}, **required}
    return {
        "type": "object",
        "description": description,
        "properties": properties | (optional or {}),
        "required": list(properties),
    }


def _add_socket(spec: Any) -> None:
    done = _STRINGS | {"description": "The ids of your commands that it reflects"}
    refused = {"id": {"description": "The command's, or null"}, "problem": _ref("Problem")}
    from_server = {
        "ViewMessage": _typed(
            "view",
            "At once, and whenever the table moves on",
            {"view": _ref("View")},
            {"done": done},
        ),
        "FrameMessage": _typed(
            "frame",
            "In place of a later view, if your `Hello` asked for `frames`",
            {"changes": _OBJECT, "entries": {"type": "array", "items": _ref("Entry")}},
            {"news": _LIST, "own": _OBJECT, "secrets": _LIST, "done": done},
        ),
        "RefusedMessage": _typed("refused", "A message was not carried out", refused),
        "PingMessage": _typed(
            "ping", "The line is alive, and these seats are on it", {"here": _STRINGS}
        ),
    }
    for name, schema in from_server.items():
        spec.components.schema(name, schema)
    spec.components.schema("ServerMessage", {"oneOf": [_ref(name) for name in from_server]})
    # The route for commands has already described each of them.
    commands = [_ref(type(each).__name__) for each in requests.COMMANDS.values()]
    spec.components.schema("Hello", schema=requests.Hello)
    spec.components.schema("ClientMessage", {"anyOf": [*commands, _ref("Hello")]})
    opening = {
        "operationId": "live",
        "tags": ["tables"],
        "summary": "Follow a table over a WebSocket",
        "description": "Each frame is JSON. Send a `Hello` first, and then any commands: see "
        "`ClientMessage`. The server sends a `ServerMessage`.",
        "parameters": [{"in": "path", "name": "code", "required": True, "schema": _STRING}],
        "responses": {
            "101": {"description": "The socket is open"},
            "default": {"$ref": "#/components/responses/DEFAULT_ERROR"},
        },
        "x-client-message": _ref("ClientMessage"),
        "x-server-message": _ref("ServerMessage"),
    }
    spec.options["paths"] = {f"{PREFIX}/tables/{{code}}/live": {"get": opening}}


def _webhooks() -> Object:
    test = {"type": "object", "properties": {"table": {"type": ["string", "null"]}}}
    events = catalogue.public_events().items()
    bodies = {wire: (catalogue.description(kind), data_schema(kind)) for wire, kind in events}
    bodies[TEST] = ("The test button.", test)
    return {wire: {"post": _delivery(wire, *about)} for wire, about in bodies.items()}


def _delivery(wire: str, description: str, data: Object) -> Object:
    body = _typed(wire, description, {"timestamp": _STRING | {"format": "date-time"}, "data": data})
    return {
        "operationId": f"on_{wire.replace('.', '_').replace('-', '_')}",
        "summary": description,
        "security": [],
        "parameters": [
            {"in": "header", "name": name, "required": True, "schema": _STRING} for name in HEADERS
        ],
        "requestBody": {"required": True, "content": {"application/json": {"schema": body}}},
        "responses": {"2XX": {"description": "It has been taken"}},
    }
