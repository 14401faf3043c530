"""Deleting tables: at the host's word, at the operator's, or after a quiet spell."""

import logging
from collections.abc import Collection
from contextlib import suppress

import msgspec

from referee.kernel.chain import read_line
from referee.kernel.refusals import Forbidden, Missing, Unreadable
from referee.kernel.values import HOST
from referee.service.hosting import Made
from referee.service.referee import Referee
from referee.service.shelf import Shelf
from referee.service.sitting import Annex
from referee.service.store import Job, Store
from referee.service.tables import TIMERS

log = logging.getLogger(__name__)

DAY_MS = 24 * 60 * 60 * 1000


def delete_as_host(referee: Referee, holder: str | None, code: str) -> None:
    """It asks nothing of the log itself, so that a damaged table can be deleted too."""
    if holder != _host(referee.store, code):
        referee.tokens.known(holder)
        raise Forbidden("Only the host can delete a table.")
    delete(referee.store, [code])


def require_table(store: Store, code: str) -> None:
    if not store.read(code, limit=1):
        raise Missing(f"There is no table {code}. Check the code.")


def _host(store: Store, code: str) -> str:
    require_table(store, code)
    for stored in reversed(store.read(code)):
        with suppress(msgspec.DecodeError):
            if host := msgspec.json.decode(stored.annex, type=Annex).grants.get(HOST):
                return host
    return ""


def delete(store: Store, codes: Collection[str]) -> None:
    """A code stays reserved, so an old link never leads to somebody else's table."""
    # First, or a late repeat of the request that made a table would make it again.
    requests = Shelf(store, "made", Made)
    for key, made in requests.items().items():
        if made.code in codes:
            requests.remove(key)
    for code in codes:
        store.delete(code)
        store.schedule(Job(TIMERS, code, None))
        store.swap("passes", code, store.get("passes", code), None)
        log.info("table deleted", extra={"table": code})


def expire(store: Store, now: int, days: float) -> None:
    """Delete every table whose last entry is older than that. A damaged one is kept."""
    quiet = set()
    for code in store.codes():
        with suppress(Unreadable):
            last = store.read(code)[-1:]
            if last and now - read_line(last[0].line).time > days * DAY_MS:
                quiet.add(code)
    if quiet:
        delete(store, quiet)
