"""How a command ended: who got it, and what the log and the rules are told of that."""

from collections.abc import Iterator
from contextlib import suppress

from referee.core.refusals import Missing
from referee.core.values import DEVICE, replace
from referee.engine.decide.play import fits_the_rules
from referee.engine.open_prompts import waited_on
from referee.integrations.delivery_jobs import SettleRelease
from referee.integrations.devices import orders
from referee.integrations.devices.pairing import Device, Devices
from referee.log.writer import EntryWriter, NewEntry
from referee.mechanisms.release import GONE, WITHDRAWN
from referee.mechanisms.release.events import DeviceNotice, Reported
from referee.storage.records import Records
from referee.storage.store import Job, Store
from referee.tables.loaded import LoadedTable
from referee.tables.repository import PendingInput, TableRepository

CLAIMS = "release-claims"


class Outcomes:
    def __init__(self, store: Store, tables: TableRepository, devices: Devices) -> None:
        self._store, self._tables, self._devices = store, tables, devices
        self.claims = Records(store, CLAIMS, str)
        """By command, the one device that got it."""

    def conclude(
        self, device: Device, loaded: LoadedTable | None, command: str, outcome: str
    ) -> None:
        entry, test, news = orders.named_entry(command), device.test, False
        if test and test.command == command and test.outcome is None:
            news = True
            self.tell(loaded, device, Reported, command, outcome)
            self._devices.note(device, test=replace(test, outcome=outcome))
        elif loaded and entry and entry[0] == loaded.code:
            # What a gadget has already done must not be handed to another.
            self.claims.add(command, device.id)
            news = self._log_outcome(device, loaded, entry[1], outcome)
        if news and device.armed and outcome in GONE:
            self._devices.note(device, armed=False)

    def _log_outcome(self, device: Device, loaded: LoadedTable, seq: int, outcome: str) -> bool:
        command, news = orders.command_id(loaded.code, seq), False

        def build_input(loaded: LoadedTable, writer: EntryWriter) -> PendingInput | None:
            nonlocal news
            over = loaded.table.closed or orders.is_long_past(loaded, seq)
            news = not over and orders.heard(loaded, seq).outcome is None
            if not news:
                return None
            return _answer(loaded, writer, seq, outcome) or PendingInput(
                Reported(device.id, writer.keep(device.name), command, outcome), DEVICE
            )

        self._tables.act(loaded.code, build_input)
        return news

    def tell(
        self, loaded: LoadedTable | None, device: Device, kind: type[DeviceNotice], *more: str
    ) -> None:
        """Unless it is what the log said last, as when a child drums on the button."""

        def build_input(loaded: LoadedTable, writer: EntryWriter) -> PendingInput | None:
            last = loaded.table.recent[-1].records[0].event
            repeated = isinstance(last, kind) and last == kind(device.id, last.name, *more)
            if loaded.table.closed or repeated:
                return None
            return PendingInput(kind(device.id, writer.keep(device.name), *more), DEVICE)

        if loaded:
            self._tables.act(loaded.code, build_input)

    def follow(self, loaded: LoadedTable, written: NewEntry) -> Iterator[Job]:
        table = written.table
        waiting = table.status == "playing" and fits_the_rules(table) and orders.awaited(table)
        if waiting and not orders.asks_for_release(written.entry):
            yield SettleRelease(table.code).job(table.time)

    def settle(self, job: Job, about: SettleRelease) -> None:
        """Count a report that came in a pause, or stop waiting for a command that was rewound."""

        def build_input(loaded: LoadedTable, writer: EntryWriter) -> PendingInput | None:
            seq = orders.awaited(loaded.table)
            if seq is None:
                return None
            report = orders.heard(loaded, seq)
            if report.outcome and not report.counted:
                return _answer(loaded, writer, seq, report.outcome)
            if orders.is_wound_back_since(loaded.table, seq):
                return _answer(loaded, writer, seq, WITHDRAWN)
            return None

        with suppress(Missing):
            self._tables.act(about.code, build_input)
        self._store.postpone(job, None)


def _answer(
    loaded: LoadedTable, writer: EntryWriter, seq: int, outcome: str
) -> PendingInput | None:
    table = loaded.table
    if table.status != "playing" or orders.awaited(table) != seq:
        return None
    (asked,) = (each for each in waited_on(table) if each.answerer == DEVICE)
    return PendingInput(writer.answer(asked, outcome), DEVICE)
