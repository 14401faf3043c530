"""The shapes of what is sent to and from the routes for devices and webhooks."""

from typing import Any, get_args

from marshmallow import (
    EXCLUDE,
    Schema,
    fields,
    pre_load,
    validate,
    validates_schema,
)

from referee.api.schemas import requests
from referee.api.schemas.replies import Reply, flag, integer, many, one, string, strings
from referee.core.values import Json, Object
from referee.integrations.devices.reports import Kind
from referee.integrations.owners import Format
from referee.rules.complaints import invalid
from referee.tables.access.limits import LONGEST_URL

_MOST_PATTERNS = 200


class _Code(requests.Trimmed):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        return super()._deserialize(value, attr, data, **kwargs).upper()


def _url() -> fields.String:
    return requests.Trimmed(required=True, validate=validate.Length(1, LONGEST_URL))


def _table(required: bool = False) -> fields.String:
    about = {"description": "A table of yours, for all your gadgets and webhooks to serve"}
    return _Code(required=required, validate=validate.Length(1, 32), metadata=about)


def _optional_id() -> fields.String:
    return fields.String(allow_none=True, validate=validate.Length(max=200))


def _switch(description: str) -> fields.Boolean:
    about = {"description": description}
    return fields.Boolean(truthy={True}, falsy={False}, metadata=about)


def _reports() -> fields.Boolean:
    return _switch("If false, a 2xx from its trigger ends the release with the outcome `sent`")


class Trigger(Schema):
    url = _url()
    method = fields.String(load_default="GET", validate=validate.OneOf(["GET", "POST"]))


class NewDevice(Schema):
    name = requests.name()
    trigger = fields.Nested(Trigger, allow_none=True)
    report_url = _switch("Give it fixed URLs to report to")
    reports = _reports()
    mqtt = _switch("It lives on the server's MQTT broker")
    table = _table()


class _Change(Schema):
    @validates_schema
    def changes_something(self, change: Object, **_: Any) -> None:
        if not change:
            raise invalid("nothing-to-change")


class DeviceChange(_Change):
    trigger = fields.Nested(Trigger, allow_none=True)
    reports = _reports()
    certificate = fields.String(
        validate=validate.Regexp(r"[0-9a-f]{64}\Z"),
        metadata={"description": "Trust only the one with this SHA-256 fingerprint"},
    )


class Switch(_Change):
    on = _switch("Whether it serves this table")
    chosen = fields.Boolean(
        truthy={True},
        falsy=set(),
        metadata={"description": "True sends this table's commands to it"},
    )


class ServedTable(Schema):
    table = _table(required=True)


class DeviceEvent(Schema):
    class Meta:
        unknown = EXCLUDE

    type = fields.String(required=True, validate=validate.OneOf(get_args(Kind)))
    command = _optional_id()
    go_ahead = _optional_id()
    id = _optional_id()


class SignedDeviceEvent(DeviceEvent):
    @pre_load
    def unwrap(self, sent: Json, **_: Any) -> Json:
        """Standard Webhooks' own shape too: {"type": "device.released", "data": {...}}."""
        if not (isinstance(sent, dict) and isinstance(sent.get("type"), str)):
            return sent
        data = sent["data"] if isinstance(sent.get("data"), dict) else {}
        return sent | data | {"type": sent["type"].removeprefix("device.")}


class ReportQuery(Schema):
    key = fields.String(load_default="")
    command = _optional_id()


class NewWebhook(Schema):
    url = _url()
    events = fields.List(
        requests.short(), allow_none=True, validate=validate.Length(1, _MOST_PATTERNS)
    )
    format = fields.String(load_default="standard", validate=validate.OneOf(get_args(Format)))
    table = _Code(
        validate=validate.Length(1, 32),
        metadata={"description": "A table of yours, or `*` for every table that you host"},
    )
    language = fields.Raw(allow_none=True, metadata={"description": "Of its texts, such as `es`"})
    releases = _switch("Whether it is a gadget. By default, only if `events` names `rex.release`")


class Gadget(Reply):
    name = string()
    online = flag()
    triggered = flag()
    armed = fields.Boolean(required=True, allow_none=True)
    problem = string("Why it cannot be called, and what to do", allow_none=True)


class Gadgets(Reply):
    gadgets = many(Gadget)


class Topics(Reply):
    release = string("Where its commands are published")
    report = string("Where it publishes its reports")


class Device(Gadget):
    id = string()
    seen_ms_ago = integer(allow_none=True)
    trigger = one(Trigger, allow_none=True)
    untrusted_certificate = string("The fingerprint of the one that it shows", allow_none=True)
    test = string("waiting, sent, released, jammed, failed or expired", allow_none=True)
    testing = flag()
    reports = flag()
    topics = one(Topics, allow_none=True)


class Devices(Reply):
    table = string("The table that they serve", allow_none=True)
    devices = many(Device)
    mqtt = flag()


class Served(Reply):
    table = string(allow_none=True)
    status = string("That table's, or null if nothing of yours serves it", allow_none=True)


class Serving(Reply):
    id = string()
    kind = string("gadget or webhook")
    name = string("For a webhook, the host in its URL")
    seats = strings()
    asks_go_ahead = flag()
    on = flag()
    held = flag()
    chosen = flag()
    gadget = one(Gadget, allow_none=True)


class PairedDevice(Reply):
    device = string()
    token = string("The device's own token")
    secret = string("For signed reports")
    server = string("The address that a gadget can reach this server at")
    signed_url = string()
    report_urls = fields.Dict(values=fields.String(), required=True, allow_none=True)
    topics = one(Topics, allow_none=True)


class DeviceCommand(Reply):
    id = string()
    type = string("Always `release`")
    expires_in_ms = integer()


class Taken(Reply):
    ok = flag()


class Attempt(Reply):
    id = string()
    type = string()
    time = integer()
    ms = integer()
    ok = flag()
    status = integer(allow_none=True)
    problem = string(allow_none=True)


class Deliveries(Reply):
    deliveries = many(Attempt)


class Webhook(Reply):
    id = string()
    url = string("Without its login, and for a chat without its path")
    events = strings()
    gone = flag()
    format = string()
    every_table = flag()
    releases = flag()
    language = fields.String(required=True, allow_none=True)
    problem = string("Why its latest attempt failed, if it did", allow_none=True)
    retry_in_ms = integer(allow_none=True)


class Webhooks(Reply):
    table = string("The table that they serve", allow_none=True)
    webhooks = many(Webhook)


class Own(Devices, Webhooks):
    pass


class Integrations(Reply):
    subject = string("The game's word for what a gadget releases", allow_none=True)
    integrations = many(Serving)
    own = one(Own)
    seq = integer()
    clock_ms = integer()


class MadeWebhook(Reply):
    id = string()
    secret = string()


class EventType(Reply):
    type = string()
    description = string()
    schema = fields.Dict(required=True, metadata={"description": "The JSON Schema of its `data`"})


class Highlight(Reply):
    id = string()
    name = string()
    label = string()
    events = strings()


class EventTypes(Reply):
    events = strings()
    catalogue = many(EventType)
    highlights = many(Highlight)
