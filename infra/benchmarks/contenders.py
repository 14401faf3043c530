"""Each server on one core, and the load generator on another."""

import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil

from tests.support.servers import Server, free_port

PEER = Path(__file__).parent / "peer"
OURS = ("redis", "sqlite")
PEERS = ("boardgame.io-memory", "boardgame.io-flatfile")


@contextmanager
def on_core(which: int) -> Iterator[None]:
    """Processes started meanwhile stay on that core, where the system can arrange it."""
    if not hasattr(os, "sched_getaffinity"):
        yield
        return
    cores = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, {cores[which]})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def cpu_seconds_of(process: psutil.Process) -> float:
    """Linux has it to the nanosecond, where psutil counts in hundredths of a second."""
    threads = list(Path(f"/proc/{process.pid}/task").glob("*/schedstat"))
    if not threads:
        return float(sum(process.cpu_times()[:2]))
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e9


def cpu_seconds_with_children(process: psutil.Process) -> float:
    """Only to a hundredth of a second, but with the threads that have ended."""
    return sum(sum(each.cpu_times()[:2]) for each in (process, *process.children(recursive=True)))


@dataclass
class Contender:
    server: psutil.Process
    generator: "subprocess.Popen[str]"

    def processes(self) -> list[psutil.Process]:
        return [self.server, *self.server.children(recursive=True)]

    def megabytes(self) -> float:
        """Resident memory, so pages that processes share count once for each."""
        return float(sum(each.memory_info().rss for each in self.processes()) / 1e6)

    def cpu_seconds(self) -> float:
        return sum(map(cpu_seconds_of, self.processes()))

    def idle_percent(self, seconds: float) -> float:
        """Of one core, from now on."""
        before, began = self.cpu_seconds(), time.monotonic()
        time.sleep(seconds)
        return 100 * (self.cpu_seconds() - before) / (time.monotonic() - began)

    def drive(self, tables: int, seconds: float, rate: float = 0) -> dict[str, Any]:
        self._order(tables=tables, seconds=0)
        before = self.cpu_seconds()
        result = self._order(tables=tables, seconds=seconds, rate=rate)
        return result | {"cpu_seconds": self.cpu_seconds() - before}

    def _order(self, **order: float) -> dict[str, Any]:
        assert self.generator.stdout
        print(json.dumps(order), file=self.generator.stdin, flush=True)
        result: dict[str, Any] = json.loads(self.generator.stdout.readline())
        return result


@contextmanager
def _node(*args: object) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(
        ["node", *map(str, args)],
        cwd=PEER,
        env={**os.environ, "NODE_ENV": "production"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                process.kill()


def generator_for(kind: str, url: str) -> AbstractContextManager["subprocess.Popen[str]"]:
    return _node("load.js", kind, url)


@contextmanager
def contender(name: str) -> Iterator[Contender]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        with on_core(0):
            if name in OURS:
                ours = stack.enter_context(Server(folder, name))
                kind, pid, url = "referee", ours.process.pid, ours.url
            else:
                port, store = free_port(), [folder] if name.endswith("flatfile") else []
                peer = stack.enter_context(_node("server.js", port, *store))
                assert peer.stdout
                assert peer.stdout.readline() == "ready\n"
                kind, pid, url = "boardgame.io", peer.pid, f"http://127.0.0.1:{port}"
        with on_core(-1):
            generator = stack.enter_context(generator_for(kind, url))
        yield Contender(psutil.Process(pid), generator)
