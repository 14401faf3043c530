"""Getting a command to a gadget: by poll, trigger, MQTT or webhook, and at most once."""

import secrets
from collections.abc import Callable, Iterator
from functools import partial

import msgspec

from referee.core.languages import ENGLISH, Language
from referee.core.refusals import Missing, Stale
from referee.core.values import REFEREE, Value, replace
from referee.core.wording import because
from referee.integrations.delivery_jobs import SendRelease
from referee.integrations.devices import orders
from referee.integrations.devices.orders import Command
from referee.integrations.devices.outcomes import Outcomes
from referee.integrations.devices.pairing import Device, Devices, Test
from referee.integrations.mqtt import topics
from referee.integrations.mqtt.broker import Broker, Publication
from referee.integrations.mqtt.publisher import publications
from referee.integrations.owners import Owners, Webhook
from referee.integrations.problems import failed
from referee.integrations.webhooks.messages import Message, messages, takes_commands
from referee.integrations.webhooks.registry import Webhooks
from referee.integrations.webhooks.sender import SHORT_SECONDS, HttpSender, OutboundRequest, Outcome
from referee.log.writer import EntryWriter, NewEntry
from referee.mechanisms.release import EXPIRES_MS, GONE, REPORT_MS, SENT
from referee.mechanisms.release.events import ReleaseRequested, TestFired
from referee.storage.store import Job, Store
from referee.tables.loaded import LoadedTable
from referee.tables.repository import PendingInput, TableRepository


class Polled(Value):
    command: Command | None = None
    go_ahead: str | None = None
    """A ticket for the go-ahead that the table is asking for."""


class Releases:
    def __init__(
        self,
        store: Store,
        tables: TableRepository,
        owners: Owners,
        devices: Devices,
        webhooks: Webhooks,
        outcomes: Outcomes,
        sender: HttpSender,
        broker: Broker | None,
    ) -> None:
        self._store, self._tables, self._owners = store, tables, owners
        self._devices, self._webhooks, self._outcomes = devices, webhooks, outcomes
        self._sender, self._broker = sender, broker

    def has_gadget(self, loaded: LoadedTable) -> bool:
        return bool(self._devices.at(loaded) or self.release_hooks(loaded))

    def release_hooks(self, loaded: LoadedTable) -> list[tuple[str, Webhook]]:
        serving = self._owners.at(loaded).items()
        # One that is on its way to a new phone has two owners for a moment.
        by_id = {h.id: (owner, h) for owner, own in serving for h in own.webhooks}
        return [(owner, hook) for owner, hook in by_id.values() if takes_commands(hook)]

    def poll(self, device: Device) -> Polled:
        loaded, now = self._owners.served(device.owner, device.id), self._tables.now()
        wanted = [orders.pending(loaded, now) if loaded else None, _pending_test(device, now)]
        for command in filter(None, wanted):
            # Claiming is a write to disk, which may have outlasted the command.
            if self._claim(command, device) and self._tables.now() < command.expires:
                self._handed_over(device, command)
                return Polled(command)
        return Polled(go_ahead=orders.ticket(loaded.table, now) if loaded else None)

    def test_fire(self, owner: str | None, device_id: str) -> Device:
        """A go-ahead like any other, but for this one gadget and with no effect on the game."""
        device = self._devices.find(owner, device_id)
        name = f"test-{secrets.token_hex(6)}"

        def build_input(loaded: LoadedTable, writer: EntryWriter) -> PendingInput | None:
            if orders.awaited(loaded.table):
                raise Stale(because("release-under-way"))
            fired = TestFired(device.id, writer.keep(device.name), name)
            return None if loaded.table.closed else PendingInput(fired, REFEREE)

        if loaded := self._owners.served(device.owner, device.id):
            self._tables.act(loaded.code, build_input)
        command = Command(name, self._tables.now() + EXPIRES_MS)
        device = self._devices.note(device, test=Test(name, command.expires), problem=None)
        if _is_called(device):
            self._call(device, command, lambda: self._tables.now() < command.expires)
        return self._devices.find(owner, device_id)

    def test_result(self, device: Device) -> str | None:
        test = device.test
        if test is None or test.outcome:
            return test.outcome if test else None
        if self._outcomes.claims.get(test.command):
            return SENT
        return "waiting" if self._tables.now() < test.expires else "expired"

    def is_testing(self, device: Device) -> bool:
        """Whether more may yet be heard of its latest test."""
        test = device.test
        if test is None or test.outcome or device.problem:
            return False
        return self._tables.now() < test.expires - EXPIRES_MS + REPORT_MS

    def follow(self, loaded: LoadedTable, written: NewEntry) -> Iterator[Job]:
        table = written.table
        if orders.asks_for_release(written.entry):
            yield SendRelease(table.code, table.seq).job(table.time)

    def send(self, job: Job, about: SendRelease) -> None:
        """The job is removed first: a crash here loses a release, and never repeats one."""
        if not self._store.postpone(job, None):
            return
        try:
            loaded = self._tables.current(about.code)
        except Missing:
            return
        if (command := self._sendable(about)) is None:
            return

        def still_wanted() -> bool:
            return self._sendable(about) is not None

        told = partial(self._told, loaded, about.seq, command)
        for device in [each for each in self._devices.at(loaded) if _is_called(each)][-1:]:
            self._sender.in_background(partial(self._call, device, command, still_wanted))
        for owner, hook in self.release_hooks(loaded):
            self._sender.in_background(partial(self._tell, owner, hook, told, still_wanted))
        if broker := self._broker:
            self._sender.in_background(
                lambda: broker.send_once(lambda: publications(told(broker.language)), still_wanted)
            )

    def _sendable(self, about: SendRelease) -> Command | None:
        loaded, seq = self._tables.current(about.code), about.seq
        # A gadget can be done before the others are told, and the lights should still flash.
        if orders.awaited(loaded.table) == seq or orders.heard(loaded, seq).outcome in GONE:
            return orders.still_good(loaded, seq, self._tables.now())
        return None

    def _told(self, loaded: LoadedTable, seq: int, command: Command, language: Language) -> Message:
        latest = loaded.table
        then = latest if latest.seq == seq else loaded.at(seq)
        told = next(m for m in messages(then, language) if m.type == ReleaseRequested.wire)
        left = max(0, command.expires - self._tables.now())
        return replace(told, data=told.data | {"command": command.id, "expires_in_ms": left})

    def _tell(
        self,
        owner: str,
        hook: Webhook,
        told: Callable[[Language], Message],
        still_wanted: Callable[[], bool],
    ) -> None:
        self._webhooks.attempt(owner, hook, told(hook.language or ENGLISH), still_wanted)

    def _call(self, device: Device, command: Command, still_wanted: Callable[[], bool]) -> None:
        if not self._claim(command, device):
            return
        outcome = self._reach(device, command, still_wanted)
        answered = {} if outcome.status is None else {"seen": self._tables.now()}
        device = self._devices.note(device, problem=outcome.problem, **answered)
        if not outcome.problem:
            self._handed_over(device, command)

    def _reach(self, device: Device, command: Command, still_wanted: Callable[[], bool]) -> Outcome:
        if trigger := device.trigger:
            request = OutboundRequest(trigger.url, trigger.method, patience_seconds=SHORT_SECONDS)
            return self._sender.send(request, still_wanted)
        if self._broker is None:
            return Outcome(problem=failed("no-broker"))

        def published() -> list[Publication]:
            payload = msgspec.json.encode(command.shown(self._tables.now()))
            return [Publication(topics.release(device.id), payload)]

        return self._broker.send_once(published, still_wanted)

    def _handed_over(self, device: Device, command: Command) -> None:
        if not device.reports:
            loaded = self._owners.served(device.owner, device.id)
            self._outcomes.conclude(device, loaded, command.id, SENT)

    def _claim(self, command: Command, device: Device) -> bool:
        claims = self._outcomes.claims
        if claims.get(command.id) or not claims.add(command.id, device.id):
            return False
        self._devices.note(device, last_command=command.id)
        return True


def _is_called(device: Device) -> bool:
    """Otherwise it polls."""
    return device.mqtt or device.trigger is not None


def _pending_test(device: Device, now: int) -> Command | None:
    test = device.test
    return Command(test.command, test.expires) if test and now < test.expires else None
