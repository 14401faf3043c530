"""Every table's public events, through an outbox that waits for a broker that is down."""

from collections.abc import Iterator
from contextlib import suppress

from referee.core.refusals import Missing, Unreadable
from referee.core.values import replace
from referee.integrations.delivery_jobs import DrainMqtt, QueuedEntry, fields_of
from referee.integrations.drains import LEASE_MS, Drains, first_in
from referee.integrations.mqtt import home_assistant, topics
from referee.integrations.mqtt.broker import Broker, Publication
from referee.integrations.webhooks.messages import Message, messages
from referee.integrations.webhooks.outbox import GIVE_UP_MS
from referee.integrations.webhooks.results import is_repeat
from referee.log.writer import NewEntry
from referee.rules.gadget import ReleaseRequested
from referee.storage.records import Records
from referee.storage.store import Job, Store
from referee.tables.loaded import LoadedTable
from referee.tables.repository import TableRepository

OUTBOX = "outbox:mqtt"
FRESH_MS = 10_000
"""An event that has waited for longer sets off no automation."""
_RETRY_MS = 2000
# A new connection wakes the outbox at once. Until then, a look only drops what is too old.
_WHILE_DOWN_MS = 60_000


def publications(message: Message, fresh: bool = True) -> list[Publication]:
    event = Publication(topics.event(message.data["table"], message.type), message.body())
    return [event, *(home_assistant.events(message) if fresh else ())]


class Publisher:
    def __init__(
        self, store: Store, tables: TableRepository, drains: Drains, broker: Broker
    ) -> None:
        self._store, self._tables, self._drains, self._broker = store, tables, drains, broker
        self._latest = Records(store, "mqtt", str)
        """The code of the table that the retained state is about."""

    def connected(self) -> None:
        """A broker that has restarted may have lost all that was retained."""
        self._broker.post(home_assistant.discovery())
        with suppress(Missing, Unreadable):
            if code := self._latest.get(topics.STATE):
                self._broker.post([home_assistant.state(self._tables.current(code).table)])
        self._store.schedule(DrainMqtt().job(self._tables.now()))

    def fill(self, loaded: LoadedTable, written: NewEntry) -> Iterator[Job]:
        table = written.table
        yield QueuedEntry(table.code, table.seq).job(loaded.referee_time(table.time), OUTBOX)
        yield DrainMqtt().job(loaded.referee_time(table.time))

    def wake(self, job: Job, about: DrainMqtt) -> None:
        self._drains.wake(job, self._publish_next)

    def _publish_next(self) -> int | None:
        job, now = first_in(self._store, OUTBOX), self._tables.now()
        if job is None or (job.due or 0) > now:
            return job.due if job else None
        if now - (job.due or 0) > GIVE_UP_MS:
            self._store.postpone(job, None)
        elif not self._broker.is_connected:
            return now + _WHILE_DOWN_MS
        elif self._store.postpone(job, now + LEASE_MS):
            taken = self._broker.deliver(self._of(fields_of(job, QueuedEntry)))
            self._store.postpone(replace(job, due=now + LEASE_MS), None if taken else job.due)
            if not taken:
                return self._tables.now() + _RETRY_MS
        return now

    def _of(self, queued: QueuedEntry) -> list[Publication]:
        try:
            loaded = self._tables.current(queued.code)
            latest = loaded.table
            then = latest if latest.seq == queued.seq else loaded.at(queued.seq)
        except (Missing, Unreadable):
            return []
        self._latest.update(topics.STATE, lambda old: queued.code)
        fresh = self._tables.now() - loaded.referee_time(then.time) < FRESH_MS
        # A release has a way of its own, which never queues.
        told = (
            each
            for each in messages(then, self._broker.language)
            if each.type != ReleaseRequested.wire and not is_repeat(each, loaded)
        )
        # The state comes first, so that an automation which an event sets off finds it.
        return [home_assistant.state(latest), *(p for m in told for p in publications(m, fresh))]
