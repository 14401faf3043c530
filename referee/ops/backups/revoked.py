"""Leaving out of a restore the gadgets and webhooks that the store has revoked since."""

from collections.abc import Iterator
from contextlib import suppress

import msgspec

from referee.integrations.owners import Integrations
from referee.integrations.webhooks.registry import outbox
from referee.storage.store import Side
from referee.storage.whole_store import Contents

_LISTS = "gear"
_BY_ID = ("devices", "deliveries")


def without_the_revoked(backup: Contents, present: Side) -> Contents:
    """An owner's list is never removed, and the store's own stands. What has left it is revoked."""
    revoked = set(_listed(backup.side)) - set(_listed(backup.side | present))
    records, queues = {(s, each) for s in _BY_ID for each in revoked}, set(map(outbox, revoked))
    return Contents(
        backup.logs,
        [job for job in backup.jobs if job.queue not in queues],
        {place: value for place, value in backup.side.items() if place not in records},
    )


def _listed(side: Side) -> Iterator[str]:
    for (space, _), value in side.items():
        if space == _LISTS:
            with suppress(msgspec.DecodeError):
                own = msgspec.json.decode(value, type=Integrations)
                yield from (*own.devices, *(hook.id for hook in own.webhooks))
