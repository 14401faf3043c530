"""The shapes of what callers send."""

from typing import Any

from marshmallow import EXCLUDE, Schema, fields, validate, validates_schema

from referee.api.schemas.plain import passes_as_sent
from referee.core.refusals import Illegal
from referee.core.values import Json, Object
from referee.core.wording import because
from referee.registry import GAMES
from referee.rules.complaints import complaint, invalid
from referee.tables.access.limits import LONGEST_ID, LONGEST_NAME, LONGEST_NOTE
from referee.tables.commands.validation import load_counted


class Trimmed(fields.String):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        return super()._deserialize(value, attr, data, **kwargs).strip()


def short(required: bool = True) -> fields.String:
    return fields.String(required=required, validate=validate.Length(1, LONGEST_ID))


def name(required: bool = True) -> Trimmed:
    length = validate.Length(1, LONGEST_NAME, error=complaint("name-length"))
    return Trimmed(required=required, validate=length)


def _note() -> Trimmed:
    return Trimmed(validate=validate.Length(max=LONGEST_NOTE, error=complaint("note-length")))


def _seq() -> fields.Integer:
    return fields.Integer(required=True, strict=True, validate=validate.Range(1, 2**31))


def _flag() -> fields.Boolean:
    return fields.Boolean(truthy={True}, falsy={False})


class NewTable(Schema):
    id = short(required=False)
    game = fields.String(required=True, metadata={"enum": list(GAMES)})
    options = fields.Dict(allow_none=True)
    group = short(required=False)
    key = fields.String(metadata={"description": "If the server asks for one: it answers 403"})
    bring_integrations = fields.Boolean(
        truthy={True},
        falsy={False},
        metadata={
            "description": "If false, your gadgets and webhooks stay at the table they serve"
        },
    )


class NewSeat(Schema):
    id = short(required=False)
    name = name(required=False)
    member = short(required=False)
    entropy = fields.String(validate=validate.Length(max=LONGEST_ID))
    bot = _flag()

    @validates_schema
    def one_or_the_other(self, seat: Object, **_: Any) -> None:
        if ("name" in seat) == ("member" in seat) or ("member" in seat and seat.get("bot")):
            raise invalid("name-or-member")


class NewPass(Schema):
    seat = short()


Claim = Schema.from_dict({"id": short(required=False), "pass": short()}, name="Claim")


class ViewQuery(Schema):
    at = fields.Integer(validate=validate.Range(min=1))
    side = short(required=False)


class HistoryQuery(Schema):
    after = fields.Integer(load_default=0, validate=validate.Range(0, 2**31))
    limit = fields.Integer(load_default=200, validate=validate.Range(min=1))


class LogQuery(Schema):
    slips = fields.Boolean(load_default=False, metadata={"description": "Once the table is closed"})


class Hello(Schema):
    class Meta:
        unknown = EXCLUDE

    token = fields.String(allow_none=True)
    frames = _flag()
    language = fields.Raw(allow_none=True, metadata={"description": "As in `Accept-Language`"})


class _OrderSeats(Schema):
    @validates_schema
    def one_or_the_other(self, command: Object, **_: Any) -> None:
        if bool(command.get("seats")) == bool(command.get("shuffle")):
            raise invalid("seats-or-shuffle")


def _command(
    kind: str, base: type[Schema] = Schema, /, **own: fields.Field[Any]
) -> tuple[str, Schema]:
    type_field = fields.String(required=True, metadata={"enum": [kind]})
    title = kind.title().replace("-", "") + "Command"
    return kind, type(title, (base,), {"id": short(), "type": type_field, **own})()


def _anything() -> fields.Raw:
    return fields.Raw(required=True, allow_none=True)


COMMANDS = dict(
    [
        *(_command(kind) for kind in ("start", "pause", "resume", "close")),
        _command("rematch", game=short(required=False), options=fields.Dict()),
        *(_command(kind) for kind in ("claim-host", "object", "more-time", "ask-to-close")),
        *(_command(kind, seat=short()) for kind in ("remove-seat", "skip", "hand-over", "ready")),
        _command("sit-out", seat=short(), concede=_flag()),
        _command("sit-in", seat=short()),
        _command("finish", winners=fields.List(short(), required=True), concede=_flag()),
        _command("answer", prompt=short(), value=_anything(), until=fields.Integer(strict=True)),
        _command("dispute", seq=_seq(), note=_note(), alone=_flag()),
        _command("amend", seq=_seq(), value=_anything()),
        _command("configure", options=fields.Dict(required=True)),
        _command("undo", seq=_seq()),
        _command("correct", fact=short(), value=_anything(), note=_note()),
        _command("rename", seat=short(), name=name()),
        _command("order-seats", _OrderSeats, seats=fields.List(short()), shuffle=_flag()),
        _command("bring", seat=short(), kit=fields.Dict(required=True, allow_none=True)),
        _command("colour", seat=short(), colour=fields.String(required=True, allow_none=True)),
        _command("entropy", seat=short(), entropy=short()),
    ]
)
_PASSES = {kind: passes_as_sent(schema) for kind, schema in COMMANDS.items()}


def load_command(sent: Json) -> Object:
    kind = sent.get("type") if isinstance(sent, dict) else None
    if not isinstance(kind, str) or kind not in COMMANDS:
        raise Illegal(because("command-unknown", commands=", ".join(COMMANDS)))
    return sent if _PASSES[kind](sent) else load_counted(COMMANDS[kind], sent)
