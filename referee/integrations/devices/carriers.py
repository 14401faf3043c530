"""The ways to call a gadget: its trigger, MQTT or a webhook. Each keeps a note of how it went."""

from collections.abc import Callable
from contextlib import suppress

import msgspec

from referee.core.languages import ENGLISH
from referee.core.refusals import Anonymous
from referee.core.values import replace
from referee.integrations.devices.gadgets import Gadget
from referee.integrations.devices.orders import Command
from referee.integrations.devices.pairing import Device, Devices, Trigger
from referee.integrations.mqtt import topics
from referee.integrations.mqtt.broker import Broker, Publication
from referee.integrations.owners import Webhook
from referee.integrations.problems import Probe, Problem, failed
from referee.integrations.webhooks.messages import Message, messages
from referee.integrations.webhooks.registry import Webhooks
from referee.integrations.webhooks.sender import (
    SHORT_SECONDS,
    WITHDRAWN,
    HttpSender,
    OutboundRequest,
    Outcome,
)
from referee.integrations.webhooks.targets import over_https
from referee.rules.gadget import ReleaseRequested
from referee.runtime.clock import Clock
from referee.tables.loaded import LoadedTable

PROBE_EVERY_MS = 8000


class Carriers:
    def __init__(
        self,
        devices: Devices,
        webhooks: Webhooks,
        sender: HttpSender,
        broker: Broker | None,
        now: Clock,
    ) -> None:
        self._devices, self._webhooks, self._now = devices, webhooks, now
        self._sender, self._broker = sender, broker
        self._probing: set[str] = set()

    def call(
        self,
        gadget: Gadget,
        loaded: LoadedTable | None,
        command: Command,
        still_wanted: Callable[[], bool],
    ) -> Problem | None:
        """One attempt. `still_wanted` is asked at the last moment."""
        if isinstance(gadget.part, Device):
            return self._call_device(gadget.part, command, still_wanted)
        assert loaded
        assert command.seq
        told = release_message(loaded, command.seq, gadget.part.language or ENGLISH)
        left = max(0, command.expires - self._now())
        told = replace(told, data=told.data | {"command": command.id, "expires_in_ms": left})
        return self._webhooks.attempt(gadget.owner, gadget.part, told, still_wanted).problem

    def _call_device(
        self, device: Device, command: Command, still_wanted: Callable[[], bool]
    ) -> Problem | None:
        def published() -> Publication:
            payload = msgspec.json.encode(command.shown(self._now()))
            return Publication(topics.release(device.id), payload)

        if device.trigger:
            outcome = self._sender.send(_request(device.trigger), still_wanted)
        elif self._broker:
            outcome = self._broker.command(published, still_wanted)
        else:
            outcome = Outcome(problem=failed("no-broker"))
        if device.trigger and outcome.https_port:
            self._move_to_https(device, device.trigger, outcome.https_port)
        elif outcome.problem != WITHDRAWN:
            answered = {} if outcome.status is None else {"seen": self._now()}
            self._devices.note(device, problem=outcome.problem, probe=None, **answered)
        return outcome.problem

    def _move_to_https(self, device: Device, trigger: Trigger, port: int) -> None:
        """For the next command: this one is not sent again."""
        trigger = replace(trigger, url=over_https(trigger.url, port))
        probe = Probe(self._now(), self._sender.probe(_request(trigger)))
        self._devices.note(device, trigger=trigger, problem=failed("now-https"), probe=probe)

    def watch(self, gadget: Gadget) -> None:
        """Find out in the background whether it is there, unless that is known."""
        is_known = gadget.probe and self._now() - gadget.probe.time < PROBE_EVERY_MS
        if gadget.is_called and not is_known and gadget.part.id not in self._probing:
            self._probing.add(gadget.part.id)
            self._sender.in_background(lambda: self._probe(gadget.part))

    def _probe(self, part: Device | Webhook) -> None:
        try:
            if isinstance(part, Webhook):
                problem = self._sender.probe(_request(Trigger(part.url)))
                self._webhooks.note_probe(part.id, Probe(self._now(), problem))
            else:
                self._probe_device(part)
        finally:
            self._probing.discard(part.id)

    def _probe_device(self, device: Device) -> None:
        if device.trigger:
            problem = self._sender.probe(_request(device.trigger))
        elif self._broker:
            problem = None if self._broker.is_connected else failed("broker-down")
        else:
            problem = failed("no-broker")
        probe = Probe(self._now(), problem)
        # It may have been revoked, or given another address, meanwhile.
        with suppress(Anonymous):
            self._devices.update(
                device,
                lambda now: replace(now, probe=probe) if now.trigger == device.trigger else now,
            )


def release_message(loaded: LoadedTable, seq: int, language: str) -> Message:
    return next(m for m in messages(loaded.at(seq), language) if m.type == ReleaseRequested.wire)


def _request(trigger: Trigger) -> OutboundRequest:
    return OutboundRequest(
        trigger.url, trigger.method, patience_seconds=SHORT_SECONDS, certificate=trigger.certificate
    )
