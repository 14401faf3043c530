"""The Redis behind a URL, whether it is one server or a cluster. redis-py knows what is where."""

import hashlib
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

import redis
from redis.backoff import NoBackoff
from redis.cluster import ClusterNode
from redis.exceptions import (
    AskError,
    NoScriptError,
    OutOfMemoryError,
    RedisClusterException,
    RedisError,
    TryAgainError,
)
from redis.retry import Retry

from referee.core.refusals import Illegal, Unavailable
from referee.core.wording import because
from referee.settings import without_password
from referee.storage import keys
from referee.storage.primary import Command, NotReplicated, Primary
from referee.storage.store import StoreFull

TIMEOUT_SECONDS = 5
FAILURES = (RedisError, RedisClusterException, OSError)

_LUA = Path(__file__).with_name("lua")
# MOVED is a kind of ASK. Neither was carried out, so both can be sent again.
_SLOT_IS_MOVING = (AskError, TryAgainError)
# Enough to read or write a whole partition. Waiting for ever would hide a failover.
_PARTITION_SECONDS = 30
_MOVE_SECONDS = 3
_AGAIN_SECONDS = 0.02


class reaching(AbstractContextManager[None]):  # noqa: N801 (as `suppress` is)
    """Turns Redis's failures into refusals."""

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, OutOfMemoryError):
            raise StoreFull() from error
        if isinstance(error, FAILURES):
            raise Unavailable(because("store-unreachable")) from error


def seeds_of(url: str) -> list[dict[str, Any]]:
    """How to connect to the URL's own server, and then to each `?node=HOST:PORT`."""
    try:
        first = redis.connection.parse_url(url)  # type: ignore[no-untyped-call]
        first.pop("node", None)
        others = [urlsplit(f"//{each}") for each in parse_qs(urlsplit(url).query).get("node", ())]
        return [first, *(first | {"host": at.hostname, "port": at.port or 6379} for at in others)]
    except ValueError as error:
        raise Illegal(f"{without_password(url)} is not a Redis URL: {error}") from None


def scored(rows: list[bytes]) -> list[tuple[str, int]]:
    """A sorted set's names and scores, from a reply that has them in turn."""
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return [(name.decode(), int(float(score))) for name, score in pairs]


class RedisServers:
    def __init__(self, url: str, patience: float | None = TIMEOUT_SECONDS) -> None:
        """It connects at once, to learn what is there."""
        seeds = seeds_of(url)
        # Callers queue for a connection, instead of failing when the pool is used up.
        options: dict[str, Any] = {"max_connections": 32, "timeout": TIMEOUT_SECONDS, "protocol": 2}
        options |= {"socket_timeout": patience, "socket_connect_timeout": TIMEOUT_SECONDS}
        self.client: Any
        self.client, about = _first_to_answer([options | seed for seed in seeds])
        self.is_cluster = about.get(b"mode") == b"cluster"
        if self.is_cluster:
            self.client.connection_pool.disconnect()
            options["socket_timeout"] = patience or _PARTITION_SECONDS
            self.client = _cluster_client(url, seeds, options)
        self.sharded = "S" if int(about.get(b"version", b"0").split(b".")[0]) >= 7 else ""
        """What the commands for channels begin with. Redis 6 has no sharded ones."""
        self.database = seeds[0].get("db", 0)
        # A key's channel has its name. Channels are shared between the databases of one server.
        self.channel_suffix = f"@{self.database}"
        self._primaries: dict[Any, Primary] = {}
        self._scripts = self._read_scripts()

    def _read_scripts(self) -> dict[str, tuple[str, str]]:
        shared = f"local PUBLISH = '{self.sharded}PUBLISH'\n"
        shared += f"local CHANNEL_SUFFIX = '{self.channel_suffix}'\n"
        shared += f"local NUMSUB = '{'SHARD' if self.sharded else ''}NUMSUB'\n"
        shared += (_LUA / "jobs.lua").read_text()
        sources = {file.stem: shared + file.read_text() for file in _LUA.glob("*.lua")}
        return {
            name: (hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest(), source)
            for name, source in sources.items()
        }

    def source(self, script: str) -> str:
        return self._scripts[script][1]

    def node_of(self, key: str) -> Any:
        """A client for the primary that has that key or channel, as far as is known."""
        if not self.is_cluster:
            return self.client
        return self.client.get_redis_connection(self.client.get_node_from_key(key))

    def nodes(self) -> list[Any]:
        if not self.is_cluster:
            return [self.client]
        return [self.client.get_redis_connection(node) for node in self.client.get_nodes()]

    def find_nodes_again(self) -> None:
        if self.is_cluster:
            with suppress(*FAILURES):
                self.client.nodes_manager.initialize(disconnect_startup_nodes_pools=False)

    def write(self, script: str, names: Sequence[str], args: Sequence[str | bytes | int]) -> Any:
        """Run a script, in a batch with other callers', and wait for the disk and a replica."""
        sha, source = self._scripts[script]
        command = ("EVALSHA", sha, len(names), *names, *args)
        try:
            return self._on_primary(names[0], lambda primary: primary.writes.submit(command))
        except NoScriptError:  # Redis forgets scripts when it restarts.
            command = ("EVAL", source, *command[2:])
            return self._on_primary(names[0], lambda primary: primary.writes.submit(command))

    def read(self, key: str, command: Command) -> Any:
        """The reply, once a replica has all that it tells of."""
        barrier = [("EVAL", self.source("barrier"), 1, keys.barrier(key))]

        def run(primary: Primary) -> Any:
            (reply,) = primary.run([command], barrier)
            if isinstance(reply, Exception):
                raise reply
            return reply

        return self._on_primary(key, run)

    def evaluate(self, script: str, names: Sequence[str], args: Sequence[str | int]) -> Any:
        """Run a script whose writes may be lost."""
        sha, source = self._scripts[script]
        try:
            return self.client.evalsha(sha, len(names), *names, *args)
        except NoScriptError:
            return self.client.eval(source, len(names), *names, *args)

    def pipelined(self, commands: Sequence[Command]) -> list[Any]:
        if len(commands) == 1:
            return [self.client.execute_command(*commands[0])]
        pipeline = self.client.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        return list(pipeline.execute())

    def publish(self, messages: Iterable[tuple[str, bytes]]) -> None:
        """Each on its key's channel."""
        command = f"{self.sharded}PUBLISH"
        self.pipelined([(command, key + self.channel_suffix, text) for key, text in messages])

    def scan(self, kind: str) -> list[str]:
        found = self.client.scan_iter(keys.every(kind), count=1000)
        return sorted({key.decode() for key in found})

    def _on_primary(self, key: str, run: Callable[[Primary], Any]) -> Any:
        """While the key's slot is being moved, this waits for it to arrive."""
        deadline = time.monotonic() + _MOVE_SECONDS
        while True:
            try:
                node = self.node_of(key)
                if node not in self._primaries:
                    self._primaries[node] = Primary(node, self.is_cluster)
                return run(self._primaries[node])
            except (NoScriptError, NotReplicated, OutOfMemoryError):
                raise
            except FAILURES as error:
                self.find_nodes_again()
                if not isinstance(error, _SLOT_IS_MOVING) or time.monotonic() > deadline:
                    raise
            time.sleep(_AGAIN_SECONDS)

    def close(self) -> None:
        for node in self.nodes():
            node.connection_pool.disconnect()


def _first_to_answer(seeds: list[dict[str, Any]]) -> tuple[Any, dict[bytes, Any]]:
    """With what it says of itself."""
    client: Any = redis.Redis(connection_pool=redis.BlockingConnectionPool(**seeds[0]))  # type: ignore[no-untyped-call]
    try:
        said = client.execute_command("HELLO", 2)
    except redis.ResponseError:  # Redis 5 does not know the command.
        said = []
    except FAILURES:
        if not seeds[1:]:
            raise
        return _first_to_answer(seeds[1:])
    return client, dict(zip(said[::2], said[1::2], strict=True))


def _cluster_client(url: str, seeds: list[dict[str, Any]], options: dict[str, Any]) -> Any:
    return redis.RedisCluster(
        url=url,
        startup_nodes=[ClusterNode(seed["host"], seed.get("port", 6379)) for seed in seeds[1:]],  # type: ignore[no-untyped-call]
        connection_pool_class=redis.BlockingConnectionPool,
        # Once, having asked where the slot is now. Phones and dispatchers try again themselves.
        retry=Retry(NoBackoff(), 1),
        require_full_coverage=False,
        **options,
    )
