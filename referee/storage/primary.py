"""One Redis that takes writes. Nothing that it says is passed on before a replica has it too."""

import time
from collections.abc import Sequence
from typing import Any, TypeAlias

import hiredis
from redis.exceptions import RedisError, ResponseError

from referee.storage.batching import Batcher

Command: TypeAlias = tuple[str | bytes | int, ...]

_WAIT_MS = 250
_PATIENCE_SECONDS = 3


class NotReplicated(RedisError):
    """The primary has it, and a failover might yet lose it."""


class Primary:
    def __init__(self, client: Any, in_cluster: bool) -> None:
        self._pool, self._in_cluster = client.connection_pool, in_cluster
        self.writes: Batcher[Command, Any] = Batcher(self.run)

    def run(self, commands: Sequence[Command], barrier: Sequence[Command] = ()) -> list[Any]:
        """Each command's reply or error. Commands that only read need a `barrier` to wait on."""
        # Not a pipeline, which would give up its connection before WAIT could be sent on it.
        connection = self._pool.get_connection()
        try:
            *replies, role = _exchange(connection, [*commands, ("ROLE",)])
            if not all(isinstance(reply, Exception) for reply in replies):
                self._await_replica(connection, role, barrier)
            return replies
        finally:
            self._pool.release(connection)

    def _await_replica(self, connection: Any, role: Any, barrier: Sequence[Command]) -> None:
        needed = _lists_a_replica(role) or (self._in_cluster and _could_fail_over(connection))
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while needed:
            if _ask(connection, *barrier, ("WAIT", 1, _WAIT_MS))[-1]:
                return
            if time.monotonic() > deadline:
                raise NotReplicated("No replica has answered")
            if self._in_cluster:
                needed = _could_fail_over(connection)
            else:
                needed = _lists_a_replica(*_ask(connection, ("ROLE",)))


def _lists_a_replica(role: Any) -> bool:
    """A Redis may hide its role, which is warned of at the start."""
    return isinstance(role, list) and role[0] == b"master" and bool(role[2])


def _could_fail_over(connection: Any) -> bool:
    """Whether the cluster has a replica that it could elect, even one whose link is down."""
    me, ranges = _ask(connection, ("CLUSTER", "MYID"), ("CLUSTER", "SLOTS"))
    mine = [replicas for _, _, primary, *replicas in ranges if primary[2] == me]
    if not mine:
        raise NotReplicated("It is no longer a primary")
    return any(mine)


def _ask(connection: Any, *commands: Command) -> list[Any]:
    replies = _exchange(connection, commands)
    for reply in replies:
        if isinstance(reply, Exception):
            raise NotReplicated(reply)
    return replies


def _exchange(connection: Any, commands: Sequence[Command]) -> list[Any]:
    # redis-py hands them to the same function, after looking at each argument three times.
    packed = map(hiredis.pack_command, commands)  # type: ignore[arg-type]
    connection.send_packed_command([b"".join(packed)])
    replies = []
    for _ in commands:
        try:
            replies.append(connection.read_response())
        except ResponseError as error:
            replies.append(error)
    return replies
