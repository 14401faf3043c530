"""The durable outbox: filled in the same write as an entry, and drained in order.

Each webhook has a queue of its own and one wake-up in the shared queue. So a dead receiver with
a day's backlog takes one thread and one row from the others.
"""

from collections.abc import Iterator
from functools import partial
from weakref import WeakKeyDictionary

from referee.core.languages import ENGLISH
from referee.core.refusals import Missing, Unreadable
from referee.core.values import Seat, replace
from referee.engine.table_events.devices import WebhookAttached
from referee.engine.table_state import TableState
from referee.integrations.delivery_jobs import DrainOutbox, QueuedEvent, fields_of
from referee.integrations.drains import LEASE_MS, Drains, first_in
from referee.integrations.owners import Owners, Webhook
from referee.integrations.webhooks import results
from referee.integrations.webhooks.messages import Message, is_queued_for, messages, wants
from referee.integrations.webhooks.registry import (
    LONGEST_WAIT_MS,
    OVERLOADED,
    Webhooks,
    backoff_ms,
    outbox,
)
from referee.log.writer import NewEntry
from referee.rules.flow import GameOver
from referee.storage.store import Job, Store
from referee.tables.loaded import LoadedTable
from referee.tables.repository import TableRepository

GIVE_UP_MS = 24 * LONGEST_WAIT_MS
_REFUSALS = frozenset(range(400, 500)) - {408, 429}


class Outbox:
    def __init__(
        self,
        store: Store,
        tables: TableRepository,
        owners: Owners,
        webhooks: Webhooks,
        drains: Drains,
    ) -> None:
        self._store, self._tables, self._owners = store, tables, owners
        self._webhooks, self._drains = webhooks, drains
        self._none_at: WeakKeyDictionary[LoadedTable, tuple[int, dict[Seat, str]]]
        self._none_at = WeakKeyDictionary()

    def fill(self, loaded: LoadedTable, written: NewEntry) -> Iterator[Job]:
        """The jobs to write with a live entry. A release has a way of its own."""
        table = written.table
        hooks = self._listening(loaded, table)
        if not hooks:
            return
        told = messages(table)
        reopens = loaded.table.winners not in ((), table.winners) and not written.entry.run_again
        for owner, hook in hooks:
            queued = [
                QueuedEvent(table.code, table.seq, number)
                for number, message in enumerate(told)
                if is_queued_for(hook, message)
            ]
            if reopens and hook.format != "standard" and wants(hook, GameOver.wire):
                queued.append(QueuedEvent(table.code, table.seq - 1, None))
            yield from (
                each.job(loaded.referee_time(table.time), outbox(hook.id)) for each in queued
            )
            if queued:
                yield DrainOutbox(owner, hook.id).job(loaded.referee_time(table.time))

    def _listening(self, loaded: LoadedTable, table: TableState) -> list[tuple[str, Webhook]]:
        if self._known_to_have_none(loaded, table):
            return []
        serving = self._owners.at(loaded)
        hooks = [(owner, h) for owner, own in serving.items() for h in own.webhooks if not h.gone]
        if hooks:
            self._none_at.pop(loaded, None)
        else:
            self._none_at[loaded] = (loaded.seq, loaded.holders)
        return hooks

    def _known_to_have_none(self, loaded: LoadedTable, table: TableState) -> bool:
        """Without asking the store: a webhook comes with its owner, or is announced in the log."""
        seq, holders = self._none_at.get(loaded, (0, None))
        if holders != loaded.holders:
            return False
        news = table.seq - seq
        inputs = [type(entry.records[0].event) for entry in table.recent[-news:]]
        if news > len(inputs) or WebhookAttached in inputs:
            return False
        # Not this entry's own seq: it may yet lose its place to an announcement.
        self._none_at[loaded] = (loaded.seq, loaded.holders)
        return True

    def wake(self, job: Job, about: DrainOutbox) -> None:
        self._drains.wake(job, partial(self._deliver_next, about))

    def _deliver_next(self, about: DrainOutbox) -> int | None:
        job = first_in(self._store, outbox(about.webhook))
        if job is None:
            return None
        found = self._owners.webhook(about.owner, about.webhook)
        if found is None or found[1].gone:
            self._webhooks.empty_outbox(about.webhook)
            return None
        now = self._tables.now()
        due = max(job.due or 0, self._webhooks.log(about.webhook).held_until)
        if due <= now and self._store.postpone(job, now + LEASE_MS):
            self._store.postpone(replace(job, due=now + LEASE_MS), self._deliver(*found, job))
        return due

    def _deliver(self, owner: str, hook: Webhook, job: Job) -> int | None:
        """When to try again, if at all."""
        queued = fields_of(job, QueuedEvent)
        try:
            loaded = self._tables.current(queued.code)
        except (Missing, Unreadable):
            return None
        message = self._message(loaded, queued, hook)
        if message is None or loaded.table_time(self._tables.now()) - message.time > GIVE_UP_MS:
            return None
        attempt = self._webhooks.attempt(owner, hook, message)
        if attempt.ok or (hook.format != "standard" and attempt.status in _REFUSALS):
            return None
        if attempt.status in OVERLOADED:
            # The whole webhook is held, so this keeps its place.
            return job.due
        now = self._tables.now()
        return now + backoff_ms(loaded.table_time(now) - message.time)

    def _message(self, loaded: LoadedTable, queued: QueuedEvent, hook: Webhook) -> Message | None:
        language = hook.language or ENGLISH
        if queued.number is None:
            return results.taken_back(loaded, queued.seq, language)
        message = next(iter(messages(loaded.at(queued.seq), language)[queued.number :]), None)
        if message is None or results.is_repeat(message, loaded):
            return None
        is_chat = hook.format != "standard"
        return None if is_chat and results.is_overtaken(message, loaded) else message
