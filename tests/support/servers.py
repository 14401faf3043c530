"""Real servers on loopback and free ports."""

import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import redis
import requests
from click.testing import CliRunner

from referee.cli.main import main
from tests.support.clients import Caller
from tests.support.waiting import until

ROOT = Path(__file__).parents[2]
REFEREE = [sys.executable, "-m", "referee"]
ALONE = ["--one-process"]
"""For a server whose test is not about gunicorn or Celery. It starts in half the time."""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def environment(**more):
    """This machine's, less any settings of the person who runs the tests."""
    return {name: v for name, v in os.environ.items() if not name.startswith("REFEREE_")} | more


def copy_source(folder):
    """For a server that is started there, whose files a test may then change."""
    for package in ("referee", "worker", "pwa"):
        shutil.copytree(ROOT / package, folder / package)


def run_referee(*args, **more):
    command = [*REFEREE, *map(str, args)]
    more.setdefault("env", environment())
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120, **more)


def run_here(*args, **settings):
    """In this process, for a command that another test starts as a program."""
    unset = {name: None for name in os.environ if name.startswith("REFEREE_")}
    done = CliRunner(env=unset | settings, catch_exceptions=False).invoke(main, [*map(str, args)])
    return subprocess.CompletedProcess(args, done.exit_code, done.stdout, done.stderr)


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


class RedisServer:
    """A Redis of its own, with the product's settings, that a test may kill and start again."""

    def __init__(self, folder, *settings):
        folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.url)
        self._command = ["redis-server", ROOT / "referee/storage/redis.conf", "--dir", folder]
        self._command += ["--bind", "127.0.0.1", "--port", str(self.port), *settings]

    def start(self):
        self.process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        until(self._answers)
        return self

    def _answers(self):
        with suppress(redis.RedisError):
            return self.client.ping()
        return False

    def kill(self, *_):
        self.process.kill()
        self.process.wait()

    __enter__, __exit__ = start, kill


class Server:
    """`referee serve`: on a private Redis with Celery, on SQLite, or on a Redis by URL."""

    patience = 60

    def __init__(self, folder, store="redis", args=(), env=None, command=REFEREE, cwd=ROOT):
        folder.mkdir(parents=True, exist_ok=True)
        self.data, self.port = folder / "data", 0
        self._log, self._cwd = folder / "output.txt", cwd
        self._command = [*command, "serve", "--host", "127.0.0.1", "--data", self.data, *args]
        self._env = environment(**(env or {}))
        if store == "sqlite":
            self._env["PATH"] = str(folder)
        elif store == "redis":
            assert shutil.which("redis-server"), "these tests need redis-server"
        else:
            self._command += ["--redis", store]

    def start(self):
        """A restart comes back on the same port."""
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [*self._command, "--port", str(self.port)],
                cwd=self._cwd,
                env=self._env,
                stdout=log,
                stderr=log,
            )
        announced = until(self._announced, self.patience)[1]
        self.port = self.port or int(announced.rpartition(":")[2])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def _announced(self):
        assert self.process.poll() is None, self.output
        return re.search(r"ready at (\S+)\n", self.output)

    @property
    def output(self):
        return self._log.read_text(errors="replace")

    def caller(self, token=None):
        return Caller(self.url, token)

    def is_ready(self):
        with suppress(requests.RequestException):
            return self.caller().http.get(f"{self.url}/readyz", timeout=5).ok
        return False

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def processes(self, role):
        """This server's own "redis", "celery" or "gunicorn" processes, a master first."""
        found = []
        for process in self.descendants():
            with suppress(psutil.Error):
                words = process.cmdline()
                if words[1:3] == ["-m", role] or f"{role}-server" in "".join(words[:1]):
                    found.append(process)
        return sorted(found, key=lambda process: process.ppid() != self.process.pid)

    def kill_everything(self):
        everything = [psutil.Process(self.process.pid), *self.descendants()]
        for process in everything:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()
        until(lambda: not any(map(is_alive, everything)))

    def stop(self):
        self.process.terminate()
        return self.process.wait(30)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.kill_everything()
