"""The one path of a command, whatever carries it: it is claimed, carried once, and concluded."""

import secrets
from collections.abc import Callable, Iterator
from functools import partial

from referee.core.refusals import Missing, Stale
from referee.core.values import REFEREE, Value, replace
from referee.core.wording import because
from referee.engine.table_events.devices import TestFired
from referee.integrations.delivery_jobs import SendRelease
from referee.integrations.devices import orders
from referee.integrations.devices.carriers import Carriers
from referee.integrations.devices.gadgets import Gadget, Gadgets
from referee.integrations.devices.orders import Command
from referee.integrations.devices.outcomes import Outcomes
from referee.integrations.devices.pairing import Device, Devices, Test
from referee.integrations.owners import Owners
from referee.integrations.webhooks.sender import HttpSender
from referee.log.writer import EntryWriter, NewEntry
from referee.rules.gadget import EXPIRES_MS, FAILED, REPORT_MS, SENT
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
        gadgets: Gadgets,
        carriers: Carriers,
        outcomes: Outcomes,
        sender: HttpSender,
    ) -> None:
        self._store, self._tables, self._owners = store, tables, owners
        self._devices, self._gadgets, self._carriers = devices, gadgets, carriers
        self._outcomes, self._sender = outcomes, sender
        self.on_release: list[Callable[[LoadedTable, int], None]] = []
        """Each is told of a go-ahead, once at most. They must not block."""

    def follow(self, loaded: LoadedTable, written: NewEntry) -> Iterator[Job]:
        table = written.table
        if orders.asks_for_release(written.entry):
            self._gadgets.take_aim(loaded)
            yield SendRelease(table.code, table.seq).job(loaded.referee_time(table.time))

    def send(self, job: Job, about: SendRelease) -> None:
        """The job is removed first: a crash here loses a release, and never repeats one."""
        if not self._store.postpone(job, None):
            return
        try:
            loaded = self._tables.current(about.code)
        except Missing:
            return
        if orders.awaited(loaded.table) == about.seq:
            gadget, command = self._gadgets.chosen(loaded), orders.command_of(loaded, about.seq)
            if gadget is None:
                self._outcomes.give_up(loaded.code, about.seq)
            elif gadget.is_called:
                self._sender.in_background(partial(self._hand_over, gadget, loaded, command))
        for listener in self.on_release:
            listener(loaded, about.seq)

    def poll(self, device: Device) -> Polled:
        if not device.polls:
            device = self._devices.note(device, polls=True)
        loaded, now = self._owners.served(device.owner, device.id), self._tables.now()
        gadget = replace(self._gadgets.of_device(device), is_called=False)
        for command in (loaded and orders.pending(loaded, now), _pending_test(device, now)):
            if command and self._hand_over(gadget, loaded, command):
                return Polled(command)
        return Polled(go_ahead=orders.ticket(loaded.table, now) if loaded else None)

    def _hand_over(self, gadget: Gadget, loaded: LoadedTable | None, command: Command) -> bool:
        """For a gadget that polls, whether to put the command in its reply."""
        if not self._claim(gadget, loaded, command):
            return False

        def may_leave() -> bool:
            """Claiming and connecting take time, in which the table may have moved on."""
            if not self._is_wanted(gadget, loaded, command):
                return False
            # Only now, or a stray report could be taken to be about a command that never left.
            if isinstance(gadget.part, Device):
                self._devices.note(gadget.part, last_command=command.id)
            return self._tables.now() < command.expires

        if gadget.is_called:
            carried = self._is_wanted(gadget, loaded, command) and not self._carriers.call(
                gadget, loaded, command, may_leave
            )
        else:
            carried = may_leave()
        if not (carried and gadget.reports):
            self._outcomes.conclude(gadget.part, loaded, command.id, SENT if carried else FAILED)
        return carried

    def _claim(self, gadget: Gadget, loaded: LoadedTable | None, command: Command) -> bool:
        if loaded and command.seq:
            return self._gadgets.claim(loaded.code, gadget.part.id, command)
        return isinstance(gadget.part, Device) and self._claim_test(gadget.part, command)

    def _is_wanted(self, gadget: Gadget, loaded: LoadedTable | None, command: Command) -> bool:
        if loaded is None or command.seq is None:
            return self._tables.now() < command.expires
        loaded = self._tables.current(loaded.code)
        chosen = self._gadgets.chosen(loaded)
        is_pending = orders.pending(loaded, self._tables.now()) == command
        return is_pending and chosen is not None and chosen.part.id == gadget.part.id

    # Test fires

    def test_fire(self, owner: str | None, device_id: str) -> Device:
        """A go-ahead like any other, but for this one gadget and with no effect on the game."""
        device, now = self._devices.find(owner, device_id), self._tables.now()
        command = Command(f"test-{secrets.token_hex(6)}", now + EXPIRES_MS)
        loaded = self._owners.served(device.owner, device.id)
        if loaded and orders.awaited(loaded.table):
            raise Stale(because("release-under-way"))

        def begun(old: Device) -> Device:
            if old.test and now < old.test.expires:
                raise Stale(because("just-tested", seconds=EXPIRES_MS // 1000))
            return replace(old, test=Test(command.id, command.expires))

        def build_input(loaded: LoadedTable, writer: EntryWriter) -> PendingInput | None:
            fired = TestFired(device.id, writer.keep(device.name), command.id)
            return None if loaded.table.closed else PendingInput(fired, REFEREE)

        device = self._devices.update(device, begun)
        if loaded:
            self._tables.act(loaded.code, build_input)
        if device.is_called:
            self._hand_over(self._gadgets.of_device(device), loaded, command)
        return self._devices.find(owner, device_id)

    def _claim_test(self, device: Device, command: Command) -> bool:
        won = False

        def claimed(old: Device) -> Device:
            nonlocal won
            won = old.test == Test(command.id, command.expires)
            return (
                replace(old, test=Test(command.id, command.expires, claimed=True)) if won else old
            )

        self._devices.update(device, claimed)
        return won

    def test_result(self, device: Device) -> str | None:
        test = device.test
        if test is None or test.outcome:
            return test.outcome if test else None
        if test.claimed:
            return SENT
        return "waiting" if self._tables.now() < test.expires else "expired"

    def is_testing(self, device: Device) -> bool:
        """Whether more may yet be heard of its latest test."""
        test = device.test
        if test is None or test.outcome:
            return False
        return self._tables.now() < test.expires - EXPIRES_MS + REPORT_MS


def _pending_test(device: Device, now: int) -> Command | None:
    test = device.test
    return Command(test.command, test.expires) if test and now < test.expires else None
