"""Bringing the Redis store of an earlier release up to date.

It can be killed at any point and run again, or run by several processes at once.
"""

from collections.abc import Iterator
from itertools import islice

from referee.core.refusals import Unavailable
from referee.storage import keys
from referee.storage.moved_records import OLD_SPACES, as_kept_today
from referee.storage.primary import Command
from referee.storage.redis_servers import RedisServers, scored
from referee.storage.store import Job, Side, StoredEntry
from referee.storage.whole_store import Contents

# A store of format 1 that holds anything has one of these, so they are moved last.
_SIGNS = [f"referee:side:{space}" for space in ("server", "tokens", "codes")]
_AT_ONCE = 500
_READ_WHOLE = {
    keys.LOG: ["XRANGE", "-", "+"],
    keys.JOBS: ["ZRANGE", "0", "-1", "WITHSCORES"],
    keys.SIDE: ["HGETALL"],
}


def migrate(servers: RedisServers) -> None:
    _partition(servers)
    _move_old_records(servers)


def _move_old_records(servers: RedisServers) -> None:
    """Each is copied before it is removed, since the two places may be on different nodes."""
    hashes = [name for space in OLD_SPACES for name in keys.whole_side(space)]
    contents = servers.pipelined([("HGETALL", name) for name in hashes])
    for name, records in zip(hashes, contents, strict=True):
        moved: Side = {}
        for key, value in records.items():
            moved |= as_kept_today(keys.name_in(name), key.decode(), value)
        if records:
            copies = [(keys.side(space, key), key, value) for (space, key), value in moved.items()]
            servers.pipelined([("HSETNX", *each) for each in copies])
            for copy in {keys.prefix_of(copy): copy for copy, _, _ in copies}.values():
                servers.read(copy, ("EXISTS", copy))  # It waits for a replica.
            servers.client.hdel(name, *records)


def _partition(servers: RedisServers) -> None:
    """Format 1's keys had no partitions. Each log, job and record moves in one atomic step."""
    client = servers.client
    if not _has_format_1(servers):
        return
    if client.pubsub_numsub(f"referee:nudges:{servers.database}")[0][1]:
        raise Unavailable(
            "An older release of Referee is still running on this store. Stop it, and try again."
        )
    sha = client.script_load(servers.source("migrate"))
    moves = (
        ("EVALSHA", sha, 2, *move) for key in _old_keys(servers) for move in _moves(servers, key)
    )
    while batch := list(islice(moves, _AT_ONCE)):
        servers.pipelined(batch)


def _has_format_1(servers: RedisServers) -> bool:
    """It never ran on a cluster."""
    return not servers.is_cluster and bool(servers.client.exists(*_SIGNS))


def unpartitioned(servers: RedisServers) -> Contents | None:
    """All that is still under format 1's keys, read at one instant and left there."""
    if not _has_format_1(servers):
        return None
    names, found = _old_keys(servers), Contents({}, [], {})
    transaction = servers.client.pipeline()
    for old in names:
        command, *rest = _READ_WHOLE[old.split(":")[1]]
        transaction.execute_command(command, old, *rest)
    for old, held in zip(names, transaction.execute(), strict=True):
        _, kind, name = old.split(":", 2)
        if kind == keys.JOBS:
            found.jobs.extend(Job(name, *each) for each in scored(held))
        elif kind == keys.SIDE:
            found.side.update({(name, key.decode()): value for key, value in held.items()})
        elif held:
            found.logs[name] = [
                StoredEntry(seq, fields[b"line"], fields[b"annex"])
                for seq, (_, fields) in enumerate(held, 1)
            ]
    return found


def _old_keys(servers: RedisServers) -> list[str]:
    found = {
        key.decode()
        for kind in (keys.LOG, keys.JOBS, keys.SIDE)
        for key in servers.client.scan_iter(f"referee:{kind}:*", count=1000)
    }
    return sorted(found, key=lambda key: key in _SIGNS)


def _moves(servers: RedisServers, old: str) -> Iterator[Command]:
    _, kind, name = old.split(":", 2)
    if kind == keys.LOG:
        yield old, keys.log(name)
    elif kind == keys.JOBS:
        for job in servers.client.zrange(old, 0, -1):
            yield old, keys.queue(name, keys.partition_of(job.decode())), job
    else:
        for key in servers.client.hkeys(old):
            yield old, keys.side(name, key.decode()), key
