"""What a gadget says, by any way in. Each report is taken once, however often it arrives."""

from typing import Literal, TypeAlias

import msgspec

from referee.core.refusals import Illegal
from referee.core.values import DEVICE, Value, replace
from referee.core.wording import because
from referee.engine.table_events.devices import Armed, Pressed
from referee.integrations.devices import orders
from referee.integrations.devices.gadgets import Gadgets
from referee.integrations.devices.outcomes import Outcomes
from referee.integrations.devices.pairing import Device, Devices
from referee.integrations.mqtt import topics
from referee.integrations.owners import Owners, Webhook
from referee.log.writer import EntryWriter
from referee.rules.gadget import FAILED
from referee.tables.access.tokens import hashed
from referee.tables.loaded import LoadedTable
from referee.tables.repository import PendingInput, TableRepository

_LONGEST_PAYLOAD = 1024
_IDS_KEPT = 200

Kind: TypeAlias = Literal["armed", "released", "jammed", "pressed"]


class DeviceReport(Value):
    type: Kind
    command: str | None = None
    go_ahead: str | None = None
    """For a press: a ticket from a poll. With only an `id`, it counts for whatever is asked."""
    id: str | None = None


class DeviceReports:
    def __init__(
        self,
        tables: TableRepository,
        owners: Owners,
        devices: Devices,
        gadgets: Gadgets,
        outcomes: Outcomes,
    ) -> None:
        self._tables, self._owners, self._devices = tables, owners, devices
        self._gadgets, self._outcomes = gadgets, outcomes

    def take_published(self, topic: str, payload: bytes) -> None:
        """From MQTT: a report as JSON, or only its type as a word."""
        if len(payload) > _LONGEST_PAYLOAD:
            raise Illegal(because("report-too-large", most=_LONGEST_PAYLOAD))
        device, text = self._devices.by_topic(topics.reporter(topic)), payload.strip()
        try:
            sent = msgspec.json.decode(text) if text[:1] == b"{" else {"type": text.decode()}
            report = msgspec.convert({k: v for k, v in sent.items() if v}, DeviceReport)
        except (msgspec.DecodeError, UnicodeError):
            raise Illegal(because("report-unknown")) from None
        self.take(device, report)

    def take(self, device: Device, report: DeviceReport) -> None:
        loaded = self._owners.served(device.owner, device.id)
        if report.type == "pressed":
            if not (report.go_ahead or report.id):
                raise Illegal(because("bare-press"))
            # Noted first: a press that is lost is pressed again, but one that counts twice fires.
            if self._is_new(device, report) and loaded:
                self._press(device, loaded, report.go_ahead)
            return
        if report.id and _digest(report.id) in device.report_ids:
            return
        if report.type == "armed":
            self._arm(device, loaded)
        elif command := self._command_meant(device, loaded, report.command):
            self._outcomes.conclude(device, loaded, command, report.type)
        self._is_new(device, report)

    def _is_new(self, device: Device, report: DeviceReport) -> bool:
        if report.id is None:
            return True
        digest, new = _digest(report.id), False

        def noted(old: Device) -> Device:
            nonlocal new
            new = digest not in old.report_ids
            return replace(old, report_ids=(digest, *old.report_ids)[:_IDS_KEPT]) if new else old

        self._devices.update(device, noted)
        return new

    def _arm(self, device: Device, loaded: LoadedTable | None) -> None:
        if not device.armed:
            self._outcomes.tell(loaded, device, Armed)
            self._devices.note(device, armed=True)

    def _press(self, device: Device, loaded: LoadedTable, given: str | None) -> None:
        table, now = loaded.table, self._tables.now()
        if orders.awaited(table) or (given and not orders.is_good_ticket(given, table, now)):
            return
        ticket = given or orders.ticket(table, now) or ""
        self._outcomes.tell(loaded, device, Pressed)

        def go_ahead(loaded: LoadedTable, writer: EntryWriter) -> PendingInput | None:
            asked = orders.go_ahead(loaded.table)
            if asked and orders.is_good_ticket(
                ticket, loaded.table, loaded.referee_time(writer.time)
            ):
                return PendingInput(writer.answer(asked, "release"), DEVICE)
            return None

        self._tables.act(loaded.code, go_ahead)

    def _command_meant(
        self, device: Device, loaded: LoadedTable | None, named: str | None
    ) -> str | None:
        if named is not None:
            if named == device.last_command or _is_command_of(loaded, named):
                return named
            raise Illegal(because("gadget-command-unknown", command=repr(named)))
        seq = loaded and orders.awaited(loaded.table)
        # Before anything has been sent, it can only be an echo of an earlier report.
        if loaded and seq and self._gadgets.aim(loaded.code).claimed[1] == seq:
            chosen = self._gadgets.chosen(loaded)
            is_behind = chosen and isinstance(chosen.part, Webhook) and chosen.owner == device.owner
            if is_behind and orders.heard(loaded, seq).outcome != FAILED:
                return orders.command_id(loaded.code, seq)
        return device.last_command


def _is_command_of(loaded: LoadedTable | None, command: str) -> bool:
    entry = orders.named_entry(command)
    if loaded is None or entry is None or entry[0] != loaded.code:
        return False
    return any(map(orders.asks_for_release, loaded.entries(entry[1] - 1, 1)))


def _digest(report_id: str) -> str:
    return hashed(report_id)[:16]
