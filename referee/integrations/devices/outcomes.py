"""How a command ended: what the log and the rules are told of it."""

from collections.abc import Iterator
from contextlib import suppress

from referee.core.refusals import Missing
from referee.core.values import DEVICE, replace
from referee.engine.open_prompts import waited_on
from referee.engine.table_events.devices import DeviceNotice, Reported
from referee.integrations.delivery_jobs import SettleRelease
from referee.integrations.devices import orders
from referee.integrations.devices.pairing import Device, Devices
from referee.integrations.owners import Webhook
from referee.log.writer import EntryWriter, NewEntry
from referee.rules.gadget import FAILED, GONE, WITHDRAWN
from referee.storage.store import Job, Store
from referee.tables.loaded import LoadedTable
from referee.tables.repository import PendingInput, TableRepository


class Outcomes:
    def __init__(self, store: Store, tables: TableRepository, devices: Devices) -> None:
        self._store, self._tables, self._devices = store, tables, devices

    def conclude(
        self, gadget: Device | Webhook, loaded: LoadedTable | None, command: str, outcome: str
    ) -> None:
        entry, news = orders.named_entry(command), False
        if entry is None and isinstance(gadget, Device):
            if news := self._end_test(gadget, command, outcome):
                self.tell(loaded, gadget, Reported, command, outcome)
        elif loaded and entry and entry[0] == loaded.code:
            news = self._log_outcome(gadget, loaded, entry[1], outcome)
        if news and isinstance(gadget, Device) and gadget.armed and outcome in GONE:
            self._devices.note(gadget, armed=False)

    def give_up(self, code: str, seq: int) -> None:
        """There is no gadget left to take that command."""
        self._tables.act(code, lambda loaded, writer: _answer(loaded, writer, seq, FAILED))

    def _end_test(self, device: Device, command: str, outcome: str) -> bool:
        news = False

        def ended(old: Device) -> Device:
            nonlocal news
            test = old.test
            news = test is not None and test.command == command and _is_news(outcome, test.outcome)
            return replace(old, test=replace(test, outcome=outcome)) if test and news else old

        self._devices.update(device, ended)
        return news

    def _log_outcome(
        self, gadget: Device | Webhook, loaded: LoadedTable, seq: int, outcome: str
    ) -> bool:
        command, news = orders.command_id(loaded.code, seq), False

        def build_input(loaded: LoadedTable, writer: EntryWriter) -> PendingInput | None:
            nonlocal news
            table = loaded.table
            over = table.closed or orders.is_long_past(loaded, seq)
            if outcome == FAILED:
                over |= orders.awaited(table) != seq or orders.is_wound_back_since(table, seq)
            news = not over and _is_news(outcome, orders.heard(loaded, seq).outcome)
            if not news:
                return None
            return _answer(loaded, writer, seq, outcome) or PendingInput(
                Reported(gadget.id, writer.keep(gadget.name), command, outcome), DEVICE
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
        waiting = table.game.releases and table.status == "playing" and orders.awaited(table)
        if waiting and not orders.asks_for_release(written.entry):
            yield SettleRelease(table.code).job(loaded.referee_time(table.time))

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


def _is_news(outcome: str, known: str | None) -> bool:
    return known in (None, FAILED) and outcome != known


def _answer(
    loaded: LoadedTable, writer: EntryWriter, seq: int, outcome: str
) -> PendingInput | None:
    table = loaded.table
    if table.status != "playing" or orders.awaited(table) != seq:
        return None
    (asked,) = (each for each in waited_on(table) if each.answerer == DEVICE)
    return PendingInput(writer.answer(asked, outcome), DEVICE)
