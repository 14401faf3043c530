"""Gadgets: what their owner may do with them, and what they may do themselves."""

import msgspec
from flask import Response, request

from referee.api.http import PREFIX, Blueprint, holder, parse_json, referee, reply, token
from referee.api.language import language
from referee.api.own_address import own_url
from referee.api.routes.webhooks import own_webhooks
from referee.api.schemas import integration_schemas as schemas
from referee.core.values import Object
from referee.integrations.devices.gadgets import Gadget
from referee.integrations.devices.pairing import Device, Trigger
from referee.integrations.devices.reports import DeviceReport, Kind
from referee.integrations.mqtt import topics
from referee.integrations.problems import certificate_in, worded
from referee.integrations.switchboard import Serving
from referee.integrations.webhooks.targets import Destination
from referee.rules.options import load
from referee.tables.loaded import LoadedTable

GO_AHEAD_HEADER = "Referee-Go-Ahead"
# Not "pressed": a link that is previewed or prefetched must never give a go-ahead.
_BY_URL = ("armed", "released", "jammed")

blueprint = Blueprint("devices", "Gadgets that release something real on the board")


def _condition(gadget: Gadget) -> Object:
    """Whoever looks at a gadget also has it probed, so that a dead one is known in time."""
    referee().carriers.watch(gadget)
    return {
        "name": gadget.part.name,
        "online": gadget.online,
        "armed": gadget.part.armed if isinstance(gadget.part, Device) else None,
        "triggered": gadget.is_called,
        "problem": worded(gadget.problem, language()),
    }


def _shown(device: Device) -> Object:
    trigger, gadget = device.trigger, referee().gadgets.of_device(device)
    return _condition(gadget) | {
        "id": device.id,
        "seen_ms_ago": device.seen and max(0, referee().tables.now() - device.seen),
        "trigger": trigger and {"url": Destination.of(trigger.url).shown, "method": trigger.method},
        "untrusted_certificate": certificate_in(gadget.problem),
        "test": referee().releases.test_result(device),
        "testing": referee().releases.is_testing(device),
        "reports": device.reports,
        "topics": _topics(device),
    }


def _own_devices() -> Object:
    devices = [_shown(each) for each in referee().devices.of(holder())]
    table = referee().owners.integrations(holder()).table
    return {"table": table, "devices": devices, "mqtt": referee().broker is not None}


def _topics(device: Device) -> Object | None:
    if not device.mqtt:
        return None
    return {"release": topics.release(device.id), "report": topics.report(device.id)}


def _trigger(body: Object) -> Trigger | None:
    return Trigger(**body["trigger"]) if body.get("trigger") else None


# The owner's side


@blueprint.route("/devices", methods=["POST"])
@blueprint.arguments(schemas.NewDevice)
@blueprint.response(201, schemas.PairedDevice)
def pair_device(body: Object) -> Response:
    """Pair a gadget; its token, secret and URLs are shown only this once"""
    paired = referee().devices.pair(
        holder(),
        body["name"],
        _trigger(body),
        body.get("report_url", False),
        body.get("table"),
        body.get("reports", True),
        body.get("mqtt", False),
    )
    base, key = f"{own_url()}{PREFIX}/device", paired.report_key
    made = {
        "device": paired.device.id,
        "token": paired.token,
        "secret": paired.device.secret,
        "server": own_url(),
        "signed_url": f"{base}/signed/{paired.device.id}",
        "report_urls": key and {kind: f"{base}/report/{kind}?key={key}" for kind in _BY_URL},
        "topics": _topics(paired.device),
    }
    return reply(made, 201)


@blueprint.route("/devices")
@blueprint.response(200, schemas.Devices)
def list_devices() -> Response:
    """List this token's gadgets, and the table that they serve"""
    return reply(_own_devices())


@blueprint.route("/devices/<device>", methods=["PATCH"])
@blueprint.arguments(schemas.DeviceChange)
@blueprint.response(200, schemas.Device)
def change_device(body: Object, device: str) -> Response:
    """Set or remove a gadget's trigger, say whether it reports, or trust its certificate"""
    devices, fingerprint = referee().devices, body.pop("certificate", None)
    changes = body | ({"trigger": _trigger(body)} if "trigger" in body else {})
    if changes:
        devices.change(holder(), device, **changes)
    if fingerprint:
        devices.trust(holder(), device, fingerprint)
    return reply(_shown(devices.find(holder(), device)))


@blueprint.route("/devices/<device>", methods=["DELETE"])
@blueprint.response(204)
def revoke_device(device: str) -> None:
    """Revoke a gadget's token, secret and URLs"""
    referee().devices.revoke(holder(), device)


@blueprint.route("/devices/<device>/test", methods=["POST"])
@blueprint.response(200, schemas.Device)
def test_fire(device: str) -> Response:
    """Make a gadget release once, with no effect on the game"""
    return reply(_shown(referee().releases.test_fire(holder(), device)))


@blueprint.route("/me/served-table")
@blueprint.response(200, schemas.Served)
def get_served_table() -> Response:
    """See which table this token's gadgets and webhooks serve, and how far it has got"""
    owners = referee().owners
    own = owners.integrations(holder())
    return reply({"table": own.table, "status": owners.status_served(own)})


@blueprint.route("/me/served-table", methods=["PUT"])
@blueprint.arguments(schemas.ServedTable)
@blueprint.response(200, schemas.ServedTable)
def pick_table(body: Object) -> Response:
    """Have this token's gadgets and webhooks serve another of its tables"""
    referee().owners.pick(holder(), body["table"])
    return reply(body)


@blueprint.route("/tables/<code:code>/gadgets")
@blueprint.response(200, schemas.Gadgets)
def list_gadgets(code: str) -> Response:
    """See whether a table's gadgets are online and armed, whoever owns them"""
    loaded, _ = referee().queries.as_player(holder(), code)
    return reply({"gadgets": [_condition(each) for each in referee().gadgets.at(loaded)]})


def _serving(row: Serving, chosen: Gadget | None) -> Object:
    return msgspec.structs.asdict(row) | {
        "asks_go_ahead": row.gadget is not None,
        "chosen": chosen is not None and chosen.part.id == row.id,
        "gadget": row.gadget and _condition(row.gadget),
    }


def _integrations(loaded: LoadedTable) -> Response:
    table, chosen = loaded.table, referee().gadgets.chosen(loaded)
    game, rows = table.game, referee().switchboard.listed(loaded)
    return reply(
        {
            "subject": game.formatter(language()).label(game.releases) or None,
            "integrations": [_serving(each, chosen) for each in rows],
            "own": _own_devices() | own_webhooks(),
            "seq": table.seq,
            "clock_ms": table.clock_at(loaded.table_time(referee().tables.now())),
        }
    )


@blueprint.route("/tables/<code:code>/integrations")
@blueprint.response(200, schemas.Integrations)
def list_integrations(code: str) -> Response:
    """List every gadget and webhook that serves a table, how each is doing, and your own"""
    return _integrations(referee().queries.as_player(holder(), code)[0])


@blueprint.route("/tables/<code:code>/integrations/<integration>", methods=["PUT"])
@blueprint.arguments(schemas.Switch)
@blueprint.response(200, schemas.Integrations)
def switch_integration(body: Object, code: str, integration: str) -> Response:
    """As host, switch a gadget or a webhook off or on; as any player, choose the gadget to use

    Both hold for this table and its rematches.
    """
    loaded, _ = referee().queries.as_player(holder(), code)
    if "on" in body:
        referee().switchboard.switch(holder(), loaded, integration, body["on"])
    if "chosen" in body:
        referee().gadgets.pick(loaded, integration)
    return _integrations(loaded)


# The gadget's side


@blueprint.route("/device/command")
@blueprint.response(200, schemas.DeviceCommand)
@blueprint.alt_response(204, description="Nothing to do", success=True)
def poll_command() -> Response:
    """Take the command that is waiting, if one is; nobody is given it again"""
    device = referee().devices.by_token(token())
    if request.method == "HEAD":
        return Response(status=204)
    polled = referee().releases.poll(device)
    if polled.command is None:
        return Response(None, 204, {GO_AHEAD_HEADER: polled.go_ahead} if polled.go_ahead else {})
    return reply(polled.command.shown(referee().tables.now()))


@blueprint.route("/device/events", methods=["POST"])
@blueprint.arguments(schemas.DeviceEvent)
@blueprint.response(200, schemas.Taken)
def report(body: Object) -> Response:
    """Report with the device's token; a repeat changes nothing"""
    return _take(referee().devices.by_token(token()), body)


@blueprint.route("/device/signed/<device>", methods=["POST"])
@blueprint.doc(
    requestBody={"required": True, "content": {"application/json": {"schema": schemas.DeviceEvent}}}
)
@blueprint.response(200, schemas.Taken)
def signed_report(device: str) -> Response:
    """Report by a Standard Webhook, signed with the device's secret"""
    body = request.get_data()
    sender, message = referee().devices.by_signature(device, request.headers.get, body)
    return _take(sender, load(schemas.SignedDeviceEvent(), parse_json(body)) | {"id": message})


@blueprint.route(f"/device/report/<any({', '.join(_BY_URL)}):kind>")
@blueprint.arguments(schemas.ReportQuery, location="query")
@blueprint.response(200, schemas.Taken)
def report_by_url(query: Object, kind: Kind) -> Response:
    """Report from a gadget that can only GET a fixed URL"""
    if request.method == "HEAD":
        return Response(status=200)
    device = referee().devices.by_report_key(query["key"])
    return _take(device, {"type": kind, "command": query.get("command")})


def _take(device: Device, sent: Object) -> Response:
    # A template with nothing to put in a field leaves it empty.
    referee().reports.take(device, DeviceReport(**{k: value for k, value in sent.items() if value}))
    return reply({"ok": True})
