"""The main store, on one Redis or a cluster: a stream for each table, appended to by one script."""

import secrets
import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial

import msgspec
import redis

from referee.core.refusals import Illegal, Unavailable
from referee.core.values import replace
from referee.storage import keys
from referee.storage.buckets import Buckets
from referee.storage.channels import Channels
from referee.storage.migration import migrate
from referee.storage.redis_servers import TIMEOUT_SECONDS, RedisServers, reaching, scored, seeds_of
from referee.storage.store import Job, News, StoredEntry, table_space

_SAFE = {"appendonly": "yes", "appendfsync": "always", "maxmemory-policy": "noeviction"}

_encode = msgspec.json.Encoder().encode
_decode_news = msgspec.json.Decoder(News).decode


class RedisStore:
    partitions: Sequence[int] = keys.PARTITIONS
    # Every job is announced, so this is only a safeguard.
    unannounced_seconds = 600.0
    _patience: float | None = TIMEOUT_SECONDS

    def __init__(self, url: str, upgrade: bool = True) -> None:
        seeds_of(url)
        self._upgrade = upgrade
        self._url, self._process = url, secrets.token_hex(8)
        self._channels = Channels(self._connect)
        self._own_buckets = Buckets()
        self._connected: RedisServers | None = None
        self._connecting = threading.Lock()

    def _connect(self) -> RedisServers:
        """On first use, since a process must be able to start while Redis is down."""
        if self._connected is None:
            # One at a time, but a Redis that does not answer must not make them all queue.
            if not self._connecting.acquire(timeout=TIMEOUT_SECONDS):
                raise redis.TimeoutError("It is still being opened.")
            try:
                if self._connected is None:
                    servers = RedisServers(self._url, self._patience)
                    if self._upgrade:
                        migrate(servers)
                    self._connected = servers
            finally:
                self._connecting.release()
        return self._connected

    @property
    def is_cluster(self) -> bool:
        with reaching():
            return self._connect().is_cluster

    def append(
        self, code: str, log: Sequence[StoredEntry], jobs: Sequence[Job] = (), after: str = ""
    ) -> bool:
        with reaching():
            servers, partition, names = self._connect(), keys.partition_of(code), [keys.log(code)]
            # This process needs no nudge. A cluster's node cannot count who else is listening.
            listens = names[0] in self._channels.heard and not servers.is_cluster
            nudge = _encode(News(code, log[-1].seq, self._process))
            args: list[str | bytes | int] = [log[0].seq, after, nudge, int(listens)]
            for job in jobs:
                names.append(keys.queue(job.queue, partition))
                args += (job.name, _score(job.due))
            for stored in log:
                args += (stored.line, stored.metadata)
            return bool(servers.write("append", names, args))

    def read(self, code: str, after: int = 0, limit: int | None = None) -> list[StoredEntry]:
        key, count = keys.log(code), ("COUNT", limit) if limit else ()
        with reaching():
            rows = self._connect().read(key, ("XRANGE", key, f"{after + 1}-0", "+", *count))
        return [StoredEntry(int(at[:-2]), line, annex) for at, (_, line, _, annex) in rows]

    def length(self, code: str) -> int:
        with reaching():
            return int(self._connect().client.xlen(keys.log(code)))

    def codes(self) -> list[str]:
        return self._names_of(keys.LOG)

    def delete(self, code: str) -> None:
        names = [keys.log(code), keys.side(table_space(code), "")]
        with reaching():
            self._connect().write("delete", names, [_encode(News(code, 0))])

    def watch(self, code: str, listener: Callable[[News], None]) -> None:
        def hear(message: bytes | None) -> None:
            news = News(code, None) if message is None else _decode_news(message)
            if news.process != self._process:
                listener(news)

        self._channels.add(keys.log(code), hear)

    def unwatch(self, code: str) -> None:
        self._channels.remove(keys.log(code))

    def watch_queue(self, queue: str, listener: Callable[[int, int], None]) -> None:
        def hear(partition: int, due: bytes | None) -> None:
            listener(partition, int(due or 0))

        for partition in self.partitions:
            self._channels.add(keys.queue(queue, partition), partial(hear, partition))

    @property
    def is_listening(self) -> bool:
        return self._channels.are_up

    def announce(self, presences: Iterable[News]) -> None:
        with reaching():
            self._connect().publish(
                (keys.log(each.code), _encode(replace(each, process=self._process)))
                for each in presences
            )

    def fill(self, bucket: str, by_ms: int, unless_over_ms: int) -> int:
        with suppress(Unavailable), reaching():
            args = [by_ms, unless_over_ms]
            return int(self._connect().evaluate("fill", [keys.rate(bucket)], args))
        return self._own_buckets.fill(bucket, by_ms, unless_over_ms)

    def due(self, queue: str, by: int, limit: int = 500, partition: int | None = None) -> list[Job]:
        partitions = self.partitions if partition is None else [partition]
        names = [keys.queue(queue, each) for each in partitions]
        wanted = ("-inf", by, "WITHSCORES", "LIMIT", 0, limit)
        with reaching():
            servers = self._connect()
            # An outbox is looked at before each delivery, which costs less than 64 commands do.
            if partition is None and not servers.is_cluster:
                replies = servers.evaluate("due", names, [by, limit])
            else:
                replies = servers.pipelined([("ZRANGEBYSCORE", each, *wanted) for each in names])
        jobs = (
            Job(queue, name, due, None if keys.partition_of(name) == each else each)
            for each, rows in zip(partitions, replies, strict=True)
            for name, due in scored(rows)
        )
        return sorted(jobs, key=lambda job: (job.due, job.name))[:limit]

    def schedule(self, job: Job, while_at: tuple[str, int] | None = None) -> None:
        names, length = [_queue_of(job)], 0
        if while_at:
            code, length = while_at
            names = [keys.queue(job.queue, keys.partition_of(code)), keys.log(code)]
        with reaching():
            self._connect().write("schedule", names, [job.name, _score(job.due), length])

    def postpone(self, job: Job, until: int | None) -> bool:
        args = [job.name, _score(job.due), _score(until)]
        with reaching():
            return bool(self._connect().write("postpone", [_queue_of(job)], args))

    def get(self, space: str, key: str) -> bytes | None:
        with reaching():
            value: bytes | None = self._connect().client.hget(keys.side(space, key), key)
        return value

    def swap(self, space: str, key: str, old: bytes | None, new: bytes | None) -> bool:
        args: list[str | bytes] = [key, old or b"", new or b""]
        with reaching():
            return bool(self._connect().write("swap", [keys.side(space, key)], args))

    def items(self, space: str) -> dict[str, bytes]:
        with reaching():
            parts = self._connect().pipelined([("HGETALL", key) for key in keys.whole_side(space)])
        return {key.decode(): value for part in parts for key, value in part.items()}

    def spaces(self) -> list[str]:
        return self._names_of(keys.SIDE)

    def _names_of(self, kind: str) -> list[str]:
        with reaching():
            return sorted({keys.name_in(key) for key in self._connect().scan(kind)})

    def warnings(self) -> list[str]:
        """Each setting of this Redis, or of any node that answers, that could lose a game."""
        with reaching():
            servers = self._connect()
            servers.client.exists(keys.log(""))
            _require_channels(servers)
            found = (each for node in servers.nodes() for each in _warnings_of(node))
            return list(dict.fromkeys(found))

    def close(self) -> None:
        self._channels.close()
        if self._connected:
            self._connected.close()


def _require_channels(servers: RedisServers) -> None:
    try:
        servers.publish([(keys.log(""), b"")])
    except redis.exceptions.NoPermissionError:
        raise Illegal(
            "This Redis user may not use channels, by which processes hear of moves. "
            "Allow them: ACL SETUSER name allchannels +@pubsub"
        ) from None


def _warnings_of(node: redis.Redis) -> list[str]:
    try:
        found = {name: node.config_get(name).get(name) for name in _SAFE}
        node.role()
    except redis.ResponseError:
        return ["This Redis hides its settings, so it may not keep games through a crash."]
    except redis.ConnectionError:
        return []
    return [
        f"This Redis has `{name} {found[name]}`, so it can lose games: set `{name} {value}`."
        for name, value in _SAFE.items()
        if found[name] != value
    ]


def _queue_of(job: Job) -> str:
    partition = keys.partition_of(job.name) if job.partition is None else job.partition
    return keys.queue(job.queue, partition)


def _score(due: int | None) -> int | str:
    return "" if due is None else due
