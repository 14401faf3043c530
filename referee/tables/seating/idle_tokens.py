"""Forgetting a token some time after its last table was deleted.

Not at once, since a program may delete one table and make the next with the same token.
"""

from collections.abc import Callable

from referee.storage.store import TIMERS, Job, Store
from referee.tables.access.tokens import Tokens
from referee.tables.heartbeat import Uptime

KEPT_MS = 30 * 24 * 60 * 60 * 1000
# No table's code has a space in it.
_PREFIX = "token "


def expiry(holder: str, now: int) -> Job:
    return Job(TIMERS, _PREFIX + holder, now + KEPT_MS)


def is_expiry(job: Job) -> bool:
    return job.name.startswith(_PREFIX)


class IdleTokens:
    def __init__(
        self, store: Store, tokens: Tokens, uptime: Uptime, is_needed: Callable[[str], bool]
    ) -> None:
        self._store, self._tokens, self._uptime, self._is_needed = store, tokens, uptime, is_needed

    def expire(self, job: Job) -> None:
        holder, again = job.name.removeprefix(_PREFIX), None
        since = self._tokens.idle_since(holder)
        if since is not None:
            left = (
                KEPT_MS
                if self._is_needed(holder)
                else KEPT_MS - self._uptime.running_ms_since(since)
            )
            if left > 0:
                again = self._uptime.now() + left
            else:
                self._tokens.remove_if_idle_since(holder, since)
        self._store.postpone(job, again)
