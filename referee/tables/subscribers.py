"""The phones that are watching tables in this process."""

import queue
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

from referee.core.languages import Language
from referee.core.refusals import Unavailable
from referee.core.values import Object
from referee.storage.store import News, Store
from referee.tables.access.limits import IDLE_SECONDS
from referee.tables.loaded import LoadedTable, StoreWentBack
from referee.tables.presence import Presence
from referee.tables.repository import TableRepository
from referee.views.fallback import view_without_rules
from referee.views.frames import NOTHING, Broadcast, Shown, whole

# Pings are spread out, so that no tap queues behind thousands of them.
_TABLES_AT_ONCE = 2
_ROUND_SECONDS = 1


class Subscriber(Protocol):
    holder: str | None

    def show(self, subscription: "Subscription", now: int) -> None:
        """The table has moved on. This must neither wait for the phone nor raise."""

    def ping(self, here: list[str]) -> None:
        """Nor must this."""

    def turn_away(self, error: Exception) -> None:
        """Nor this."""


class _Broadcasts(dict[Language, Broadcast]):
    def __missing__(self, language: Language) -> Broadcast:
        return self.setdefault(language, Broadcast(language))


class Subscription:
    """One table, and those who are watching it."""

    def __init__(self, loaded: LoadedTable) -> None:
        self.loaded = loaded
        self.subscribers: set[Subscriber] = set()
        self.presence = Presence()
        self._broadcasts = _Broadcasts()

    def view(self, holder: str | None, now: int, language: Language) -> Object:
        table, seats = self.loaded.table, self.loaded.seats_of(holder)
        now, disputed = self.loaded.table_time(now), self.loaded.disputed(table)
        try:
            return self._broadcasts[language].view(table, seats, now, disputed)
        except Exception:
            return dict(view_without_rules(table, seats, now, language))

    def message(
        self, holder: str | None, now: int, language: Language, last: Shown | None
    ) -> tuple[bytes, Shown | None]:
        """Without its closing brace, since a frame's bytes are shared. Frames need a `last`."""
        loaded = self.loaded
        if last:
            table, seats, time = loaded.table, loaded.seats_of(holder), loaded.table_time(now)
            disputed = loaded.disputed(table)
            try:
                return self._broadcasts[language].next(table, seats, time, disputed, last)
            except Exception:  # The game's own code has failed, which the whole view can say.
                last = NOTHING
        return whole(self.view(holder, now, language)), last

    def seats_connected(self) -> list[str]:
        holders = {subscriber.holder for subscriber in self.subscribers}
        return [seat for seat, holder in self.loaded.holders.items() if holder in holders]

    def turn_away(self, error: Exception) -> None:
        for subscriber in list(self.subscribers):
            subscriber.turn_away(error)

    def ping(self) -> None:
        connected = {*self.seats_connected(), *self.presence.elsewhere()}
        here = [seat for seat in self.loaded.holders if seat in connected]
        for subscriber in self.subscribers:
            subscriber.ping(here)


class Subscribers:
    def __init__(self, store: Store, tables: TableRepository) -> None:
        self._store, self._tables = store, tables
        self._subscriptions: dict[str, Subscription] = {}
        self._to_follow: queue.SimpleQueue[News] = queue.SimpleQueue()
        tables.hooks.on_append.append(self._moved)

    @contextmanager
    def joined(self, loaded: LoadedTable, subscriber: Subscriber) -> Iterator[Subscription]:
        """The table is watched until a round of pings finds nobody there, as polls come and go."""
        is_new = loaded.code not in self._subscriptions
        subscription = self._subscriptions.setdefault(loaded.code, Subscription(loaded))
        subscription.subscribers.add(subscriber)
        try:
            if is_new:
                self._store.watch(loaded.code, self._hear)
            # An entry may have landed since the caller read the table.
            subscription.loaded = self._tables.current(loaded.code)
            yield subscription
        finally:
            subscription.subscribers.discard(subscriber)

    def _hear(self, news: News) -> None:
        if subscription := self._subscriptions.get(news.code):
            subscription.presence.hear(news)
            if not news.seq or news.seq > subscription.loaded.seq:
                self._to_follow.put(news)

    def follow_next(self) -> None:
        """Wait for news of a table from another process, and read what it has appended."""
        news = self._to_follow.get()
        self._follow(news.code, news.seq)

    def _follow(self, code: str, seq: int | None) -> None:
        subscription = self._subscriptions.get(code)
        if subscription is None:
            return
        try:
            if seq is None or self._tables.cache.peek(code) is None:
                # Anything may have happened while nobody listened, an outage included.
                self._tables.current(code)
            else:
                self._tables.nudge(code, seq)
        except Unavailable:
            subscription.loaded.in_doubt = True
            raise
        except Exception as error:
            # One table's fault must not stop the others' news.
            subscription.turn_away(error)

    def ping_all(self) -> None:
        """Ping every phone, let unwatched tables leave memory, and settle what is in doubt."""
        subscriptions = list(self._subscriptions.values())
        for number, subscription in enumerate(subscriptions, 1):
            subscription.ping()
            if number % _TABLES_AT_ONCE == 0:
                time.sleep(_ROUND_SECONDS * _TABLES_AT_ONCE / len(subscriptions))
        self._tables.cache.forget_idle(IDLE_SECONDS, keep=self._subscriptions)
        with suppress(Unavailable):
            for subscription in subscriptions:
                if subscription.loaded.in_doubt:
                    self._follow(subscription.loaded.code, None)

    def share_presence(self) -> None:
        """Call it as often as `ping_all`, but apart, since pings must not wait for the store."""
        said = []
        for code, each in list(self._subscriptions.items()):
            if news := each.presence.to_announce(code, each.loaded.seq, each.seats_connected()):
                said.append(news)
            if not each.subscribers:
                del self._subscriptions[code]
                self._store.unwatch(code)
        if said:
            self._store.announce(said)

    def _moved(self, loaded: LoadedTable) -> None:
        if subscription := self._subscriptions.get(loaded.code):
            if subscription.loaded.went_back:
                # A phone goes back to an earlier entry only on a new connection.
                subscription.turn_away(StoreWentBack())
            subscription.loaded, now = loaded, self._tables.now()
            for subscriber in list(subscription.subscribers):
                subscriber.show(subscription, now)
