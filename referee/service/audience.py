"""The phones that are watching tables in this process."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from referee.kernel.refusals import Missing, Unreadable
from referee.service.limits import IDLE_SECONDS
from referee.service.sitting import Sitting
from referee.service.store import Store
from referee.service.tables import Tables


class Watcher(Protocol):
    holder: str | None

    def wake(self, sitting: Sitting) -> None:
        """The table has moved on. This must not block."""

    def ping(self, here: list[str]) -> None:
        """Nor must this."""

    def turn_away(self, refusal: Missing | Unreadable) -> None:
        """Nor this."""


class Audience:
    def __init__(self, store: Store, tables: Tables) -> None:
        self._store, self._tables = store, tables
        self._watchers: defaultdict[str, set[Watcher]] = defaultdict(set)
        self._sittings: dict[str, Sitting] = {}
        tables.watchers.append(self._moved)

    @contextmanager
    def joined(self, sitting: Sitting, watcher: Watcher) -> Iterator[None]:
        code = sitting.code
        self._sittings[code] = sitting
        self._watchers[code].add(watcher)
        try:
            yield
        finally:
            self._watchers[code].discard(watcher)
            if not self._watchers[code]:
                del self._watchers[code], self._sittings[code]

    def listen(self) -> None:
        """Follow what other processes append, for as long as the store is up."""
        for nudge in self._store.appends():
            if nudge is None:
                # Anything may have happened while nobody listened, an outage included.
                for code in list(self._watchers):
                    self._follow(code, None)
            elif nudge[0] in self._watchers:
                self._follow(*nudge)

    def _follow(self, code: str, seq: int | None) -> None:
        try:
            if seq is None:
                self._tables.current(code)
            else:
                self._tables.nudge(code, seq)
        except (Missing, Unreadable) as refusal:
            for watcher in list(self._watchers.get(code, ())):
                watcher.turn_away(refusal)

    def make_rounds(self) -> None:
        """Ping every phone, and let unwatched tables leave memory."""
        for code in list(self._watchers):
            self._ping(code)
        self._tables.forget_idle(IDLE_SECONDS, keep=self._watchers)

    def _ping(self, code: str) -> None:
        watchers = list(self._watchers.get(code, ()))
        holders = {watcher.holder for watcher in watchers}
        here = [seat for seat, by in self._sittings[code].holders.items() if by in holders]
        for watcher in watchers:
            watcher.ping(here)

    def _moved(self, sitting: Sitting) -> None:
        for watcher in self._watchers.get(sitting.code, ()):
            watcher.wake(sitting)
