"""A Redis store, read or added to as a whole: one server at once, or a cluster by partitions."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import redis

from referee.core.refusals import Unavailable
from referee.storage import keys
from referee.storage.migration import unpartitioned
from referee.storage.primary import Command
from referee.storage.redis_servers import RedisServers, reaching, scored
from referee.storage.redis_store import RedisStore
from referee.storage.store import TIMERS, Job, Side
from referee.storage.whole_store import Contents, Snapshot


class WholeRedis(RedisStore):
    # A large store takes as long as it takes.
    _patience = None

    def snapshot(self) -> Snapshot:
        with reaching():
            servers = self._connect()
            before = _slots(servers)
            lengths, jobs = _logs_and_jobs(servers)
            # After the logs, so that every token that they name is there.
            side = _side(servers)
            if _slots(servers) != before:
                raise _moving()
        return Snapshot(lengths, jobs, side)

    def unpartitioned(self) -> Contents | None:
        with reaching():
            return unpartitioned(self._connect())

    def add(self, contents: Contents) -> bool:
        with reaching():
            servers = self._connect()
            lengths = {keys.log(code): log[0].seq - 1 for code, log in contents.logs.items()}
            if servers.pipelined([("XLEN", key) for key in lengths]) != list(lengths.values()):
                return False
            writes = _writes(contents)
            # Records first, so that no table is ever there without its players' tokens.
            records = [key for key in writes if writes[key][0][0] == "HSETNX"]
            stages = [records, writes.keys() - records] if servers.is_cluster else [writes]
            for group in (group for stage in stages for group in _groups(servers, stage)):
                if not _transact(servers, {key: writes[key] for key in group}, lengths):
                    return False
                servers.read(group[0], ("EXISTS", group[0]))  # It waits for a replica.
            servers.publish((key, b"0") for key in writes if writes[key][0][0] == "ZADD")
        return True


def _groups(servers: RedisServers, names: Iterable[str]) -> list[list[str]]:
    """The keys that one script or transaction can have together, in their order."""
    groups = defaultdict(list)
    for key in names:
        groups[keys.prefix_of(key) if servers.is_cluster else ""].append(key)
    return list(groups.values())


def _slots(servers: RedisServers) -> set[str]:
    """Which node has which. A scan of each in turn would miss keys that moved meanwhile."""
    if not servers.is_cluster:
        return set()
    servers.find_nodes_again()
    found = set()
    for node in servers.client.get_primaries():
        listed = servers.client.get_redis_connection(node).execute_command("CLUSTER", "NODES")
        (own,) = (line.split() for line in listed.decode().splitlines() if "myself" in line)
        found.add(" ".join([own[0], *own[8:]]))
    if any("[" in each for each in found):
        raise _moving()
    return found


def _moving() -> Unavailable:
    return Unavailable("The cluster's slots are moving. Try again once they have arrived.")


def _logs_and_jobs(servers: RedisServers) -> tuple[dict[str, int], list[Job]]:
    logs = dict.fromkeys(servers.scan(keys.LOG))
    # A table may get a timer between the scan and the reading.
    queues = {*servers.scan(keys.JOBS), *(keys.queue(TIMERS, each) for each in keys.PARTITIONS)}
    lengths: dict[str, int] = {}
    earliest: dict[tuple[str, str], int] = {}
    for group in _groups(servers, [*logs, *queues]):
        found = servers.evaluate("snapshot", group, [sum(key in logs for key in group)])
        for key, held in zip(group, found, strict=True):
            name = keys.name_in(key)
            if key not in logs:
                for job, due in scored(held):
                    earliest[name, job] = min(due, earliest.get((name, job), due))
            elif held:
                lengths[name] = held
    return lengths, [Job(*job, due) for job, due in earliest.items()]


def _side(servers: RedisServers) -> Side:
    names = servers.scan(keys.SIDE)
    hashes = servers.pipelined([("HGETALL", key) for key in names])
    return {
        (keys.name_in(key), field.decode()): value
        for key, fields in zip(names, hashes, strict=True)
        for field, value in fields.items()
    }


def _writes(contents: Contents) -> dict[str, list[Command]]:
    """By key."""
    writes: dict[str, list[Command]] = defaultdict(list)
    for code, log in contents.logs.items():
        key = keys.log(code)
        for stored in log:
            fields = ("line", stored.line, "annex", stored.metadata)
            writes[key].append(("XADD", key, f"{stored.seq}-0", *fields))
    for job in contents.jobs:
        key = keys.queue(job.queue, keys.partition_of(job.name))
        writes[key].append(("ZADD", key, job.due or 0, job.name))
    for (space, field), value in contents.side.items():
        key = keys.side(space, field)
        writes[key].append(("HSETNX", key, field, value))
    return writes


def _transact(
    servers: RedisServers, writes: dict[str, list[Command]], lengths: dict[str, int]
) -> bool:
    node: Any = servers.node_of(next(iter(writes)))
    with node.pipeline() as transaction:
        for key in writes.keys() & lengths:
            transaction.watch(key)
            if transaction.xlen(key) != lengths[key]:
                return False
        transaction.multi()
        for commands in writes.values():
            for command in commands:
                transaction.execute_command(*command)
        try:
            transaction.execute()
        except redis.WatchError as error:
            # redis-py says the same of a lost connection, after which anything may be so.
            if isinstance(error.__context__, redis.RedisError):
                raise
            return False
    return True
