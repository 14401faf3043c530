"""Pairing and revoking devices, and telling which one is calling."""

import hmac
import secrets
from collections.abc import Callable
from typing import Any

from referee.core.refusals import Anonymous, Illegal, Missing, TooMany
from referee.core.values import Value, replace
from referee.core.wording import because
from referee.integrations.owners import Integrations, Owners
from referee.integrations.problems import Probe, Problem
from referee.integrations.webhooks import signing
from referee.integrations.webhooks.targets import Destination, Policy
from referee.runtime.clock import Clock
from referee.storage.records import Records
from referee.storage.store import Store
from referee.tables.access.limits import DEVICES_PER_TOKEN
from referee.tables.access.tokens import hashed

# A poll is a read. Only this often is it also a write.
_NOTE_SEEN_MS = 4000


class Trigger(Value):
    """A URL that makes a stock gadget move."""

    url: str
    method: str = "GET"
    certificate: str | None = None
    """The fingerprint of the one that its owner has chosen to trust."""


class Test(Value):
    """A device's latest test fire."""

    command: str
    expires: int
    outcome: str | None = None
    claimed: bool = False


class Device(Value):
    id: str
    owner: str
    name: str
    token: str
    """Its hash."""
    secret: str
    report_key: str | None = None
    """Its hash, if the owner asked for a report-only URL."""
    trigger: Trigger | None = None
    reports: bool = True
    """If not, getting a command to it is all that can be known."""
    mqtt: bool = False

    seen: int | None = None
    armed: bool | None = None
    """None for a gadget that has never said."""
    test: Test | None = None
    last_command: str | None = None
    problem: Problem | None = None
    """Why its trigger failed last time."""
    probe: Probe | None = None
    polls: bool = False
    """It has asked for a command at least once. One that only reports never does."""
    report_ids: tuple[str, ...] = ()

    @property
    def is_called(self) -> bool:
        return self.mqtt or self.trigger is not None


class Paired(Value):
    """What is shown once, and never again."""

    device: Device
    token: str
    report_key: str | None


class Devices:
    def __init__(
        self, store: Store, owners: Owners, policy: Policy, has_broker: bool, now: Clock
    ) -> None:
        self._owners, self._policy, self._now = owners, policy, now
        self._has_broker = has_broker
        self._devices = Records(store, "devices", Device)

    def pair(
        self,
        owner: str | None,
        name: str,
        trigger: Trigger | None = None,
        report_url: bool = False,
        table: str | None = None,
        reports: bool = True,
        mqtt: bool = False,
    ) -> Paired:
        self._owners.integrations(owner)
        assert owner
        self._require_reachable(trigger, mqtt)
        if table:
            self._owners.pick(owner, table)
        device_id = secrets.token_hex(6)
        token = f"dev_{device_id}_{secrets.token_hex(16)}"
        key = f"rep_{device_id}_{secrets.token_hex(16)}" if report_url else None
        device = Device(
            device_id,
            owner,
            name,
            hashed(token),
            signing.new_secret(),
            key and hashed(key),
            trigger,
            reports,
            mqtt,
        )

        def added(integrations: Integrations) -> Integrations:
            devices = tuple(each.id for each in self.listed(integrations))
            if len(devices) >= DEVICES_PER_TOKEN:
                raise TooMany(because("too-many-gadgets", most=DEVICES_PER_TOKEN))
            return replace(integrations, devices=(*devices, device_id))

        self._devices.add(device_id, device)
        try:
            self._owners.change(owner, added)
        except TooMany:
            self._devices.remove(device_id)
            raise
        return Paired(device, token, key)

    def revoke(self, owner: str | None, device_id: str) -> None:
        self._devices.remove(self.find(owner, device_id).id)
        self._owners.change(owner, lambda own: own.only(lambda each: each != device_id))

    def change(self, owner: str | None, device_id: str, **changes: Any) -> Device:
        """Its `trigger`, or whether it `reports`."""
        device = self.find(owner, device_id)
        self._require_reachable(changes.get("trigger"), device.mqtt)
        return self.note(device, **changes, problem=None, probe=None, test=None)

    def trust(self, owner: str | None, device_id: str, fingerprint: str) -> Device:
        trigger = self.find(owner, device_id).trigger
        if trigger is None or not Destination.of(trigger.url).secure:
            raise Illegal(because("no-certificate-to-trust"))
        return self.change(owner, device_id, trigger=replace(trigger, certificate=fingerprint))

    def _require_reachable(self, trigger: Trigger | None, mqtt: bool) -> None:
        if mqtt and not self._has_broker:
            raise Illegal(because("no-broker"))
        if mqtt and trigger:
            raise Illegal(because("mqtt-has-no-url"))
        if trigger:
            self._policy.require(trigger.url)

    def of(self, owner: str | None) -> list[Device]:
        return self.listed(self._owners.integrations(owner))

    def find(self, owner: str | None, device_id: str) -> Device:
        for device in self.of(owner):
            if device.id == device_id:
                return device
        raise Missing(because("no-such-gadget"))

    def listed(self, integrations: Integrations) -> list[Device]:
        return [device for each in integrations.devices if (device := self._devices.get(each))]

    def update(self, device: Device, change: Callable[[Device], Device]) -> Device:
        changed = self._devices.update(device.id, lambda old: old and change(old))
        if changed is None:
            raise Anonymous(because("gadget-revoked"))
        return changed

    def note(self, device: Device, **changes: object) -> Device:
        return self.update(device, lambda old: replace(old, **changes))

    # Who is calling

    def by_token(self, token: str | None) -> Device:
        if token is None or not token.startswith("dev_"):
            raise Anonymous(because("gadget-token-needed"))
        return self._by_credential(token, lambda device: device.token, "gadget-token-revoked")

    def by_report_key(self, key: str) -> Device:
        return self._by_credential(key, lambda device: device.report_key, "report-url-revoked")

    def by_signature(
        self, device_id: str, header: Callable[[str], str | None], body: bytes
    ) -> tuple[Device, str]:
        """The device, and the id of its message."""
        device = self._devices.get(device_id)
        if device is None:
            raise Anonymous(because("gadget-revoked"))
        message = signing.verify(device.secret, header, body, self._now.machine())
        return self._seen(device), message

    def by_topic(self, device_id: str) -> Device:
        """The broker decides who may publish there."""
        device = self._devices.get(device_id)
        if device is None or not device.mqtt:
            raise Anonymous(because("gadget-revoked"))
        return self._seen(device)

    def _by_credential(
        self, given: str, digest: Callable[[Device], str | None], code: str
    ) -> Device:
        device = self._devices.get(given.partition("_")[2].partition("_")[0])
        if device is None or not hmac.compare_digest(digest(device) or "", hashed(given)):
            raise Anonymous(because(code))
        return self._seen(device)

    def _seen(self, device: Device) -> Device:
        now = self._now()
        return self.note(device, seen=now) if now - (device.seen or 0) > _NOTE_SEEN_MS else device
