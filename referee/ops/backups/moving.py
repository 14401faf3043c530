"""Taking a backup, and adding one to a store without overwriting anything."""

from collections.abc import Iterator
from contextlib import suppress

from referee.core.refusals import Illegal, Unavailable, Unreadable
from referee.core.values import Value
from referee.ops.backups import file
from referee.ops.backups.revoked import without_the_revoked
from referee.runtime import metrics
from referee.runtime.clock import Clock
from referee.storage.store import TIMERS, Job, Store, StoredEntry
from referee.storage.whole_store import Contents, Snapshot, WholeStore
from referee.tables.access import exposure
from referee.tables.repository import TableRepository

_FOR_EVER = 2**53
_PULSE = ("server", "pulse")
_OF_THIS_SERVER = (metrics.SPACE, exposure.SPACE)


class Restored(Value):
    written: list[str]
    """Tables that were not there, or had not got as far."""
    kept: list[str]
    """Tables that were there already, as far on or further."""


def back_up(store: WholeStore, snapshot: Snapshot) -> Iterator[bytes]:
    def logs() -> Iterator[tuple[str, list[StoredEntry]]]:
        # A table that has been deleted since the snapshot reads as empty, and is left out.
        for code, length in sorted(snapshot.lengths.items()):
            yield code, store.read(code, 0, length)

    side = {
        place: value for place, value in snapshot.side.items() if place[0] not in _OF_THIS_SERVER
    }
    return file.lines(logs(), snapshot.jobs, side)


def restore(store: WholeStore, backup: Contents, scratch: Store) -> Restored:
    """All or nothing, but for a cluster. `scratch` is an empty store to work in."""
    present = store.snapshot()
    backup = without_the_revoked(backup, present.side)
    behind = _tables_behind(store, backup)
    timers = [job for job in backup.jobs if job.queue == TIMERS and job.name in behind]
    paused, timers = _after_downtime(backup, timers, scratch)
    logs = backup.logs | paused
    queued = {(job.queue, job.name) for job in present.jobs}
    others = [j for j in backup.jobs if j.queue != TIMERS and (j.queue, j.name) not in queued]
    missing = {code: logs[code][length:] for code, length in behind.items()}
    if not store.add(Contents(missing, timers + others, backup.side)):
        raise Unavailable("A table moved on meanwhile, so the restore stopped. Try again.")
    return Restored(sorted(behind), sorted(backup.logs.keys() - behind))


def _tables_behind(store: Store, backup: Contents) -> dict[str, int]:
    """How many entries the store has of each table that the backup has more of."""
    behind, clashes = {}, []
    for code, log in backup.logs.items():
        here = store.read(code, 0, len(log))
        if here != log[: len(here)]:
            clashes.append(code)
        elif len(here) < len(log):
            behind[code] = len(here)
    if clashes:
        raise Illegal(
            f"Nothing was restored: this store has a different table under {', '.join(clashes)}. "
            "Restore to a new --data folder, or first remove that with `referee delete`."
        )
    return behind


def _after_downtime(
    backup: Contents, timers: list[Job], scratch: Store
) -> tuple[dict[str, list[StoredEntry]], list[Job]]:
    """Time in a backup is downtime, though a server that ran all along has seen none."""
    scratch.swap(*_PULSE, None, backup.side.get(_PULSE))
    tables = TableRepository(scratch, Clock())
    for timer in timers:
        scratch.append(timer.name, backup.logs[timer.name], [timer])
        with suppress(Unreadable):
            tables.current(timer.name)
    logs = {timer.name: scratch.read(timer.name) for timer in timers}
    return logs, scratch.due(TIMERS, _FOR_EVER, len(timers))
