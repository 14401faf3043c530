"""A data folder: its lock, the store that it began with, and its private Redis."""

import hashlib
import os
import re
import shlex
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import quote

import click
import platformdirs

from referee.cli import chores, system
from referee.cli.backups import keep_a_way_back
from referee.cli.processes import Child
from referee.core.refusals import Illegal, Unavailable
from referee.core.values import replace
from referee.runtime.clock import steady_clock, wall_clock
from referee.runtime.loading import loading
from referee.settings import Settings, without_password
from referee.storage.opening import SQLITE_FILE, open_store, open_to_read, redis_warnings

if TYPE_CHECKING:
    from referee.services import Referee

F = TypeVar("F", bound=Callable[..., Any])

USUAL_FOLDER = platformdirs.user_data_path("referee", appauthor=False)
REDIS_CONF = Path(__file__).parents[1] / "storage" / "redis.conf"
TRIM_TORN_TAIL = REDIS_CONF.with_name("trim-torn-tail.sh")
# Long enough for the children of a server that was just killed to go too.
LINGER_SECONDS = 1.5
_SOCKET = "redis.sock"
_MANIFEST = Path("appendonlydir", "appendonly.aof.manifest")
_REDIS_6_FILE = "appendonly.aof"
_LONGEST_SOCKET_PATH = 100
# As Redis and Valkey word them.
_FOREIGN = re.compile("Can't handle RDB format version|Wrong signature|Unknown command '")
_DAMAGED = re.compile(
    "Bad file format reading|Unexpected end of file reading|error reading the app"
)


def store_options(command: F) -> F:
    """`--data` and `--redis`, for every command that opens the store."""
    data = click.option(
        "--data",
        type=click.Path(path_type=Path, readable=False),
        default=USUAL_FOLDER,
        envvar="REFEREE_DATA",
        show_default=True,
        show_envvar=True,
        help="The folder that tables are kept in.",
    )
    redis = click.option(
        "--redis",
        metavar="URL",
        default="",
        envvar="REFEREE_REDIS",
        show_envvar=True,
        help="Keep tables in this Redis instead.",
    )
    return data(redis(command))


def redis_program() -> str | None:
    if system.WINDOWS:
        return None
    return shutil.which("redis-server") or shutil.which("valkey-server")


def _store_in(folder: Path) -> str | None:
    """Going by its files, for a folder that somebody has put together by copying them."""
    signs = {SQLITE_FILE: "sqlite", _MANIFEST.parent.name: "redis", _REDIS_6_FILE: "redis"}
    return next((store for name, store in signs.items() if os.path.lexists(folder / name)), None)


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().absolute()
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock = os.open(self.path / "lock", os.O_CREAT | os.O_RDWR, 0o600)
            marker = self.path / "store"
            if not (marker.exists() and marker.stat().st_size):
                best = "redis" if redis_program() else "sqlite"
                marker.write_text(f"{_store_in(self.path) or best}\n")
            self.store = marker.read_text().strip()
        except OSError as error:
            cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
            raise Illegal(f"Cannot write to the data folder {self.path}: {cause}.") from None
        if self.store not in ("redis", "sqlite"):
            raise Illegal(f"The file {marker} should say either redis or sqlite.")

    def try_lock(self, patience: float = 0) -> bool:
        deadline = time.monotonic() + patience
        while not system.lock(self._lock):
            if time.monotonic() >= deadline:
                return False
            time.sleep(0.05)
        return True

    def close(self) -> None:
        os.close(self._lock)

    @property
    def redis_url(self) -> str:
        return f"unix://{quote(str(self._socket()))}" if self.store == "redis" else ""

    @property
    def is_served(self) -> bool:
        """Otherwise whoever holds the lock is only just starting or ending."""
        return self._socket().exists()

    def _socket(self) -> Path:
        """It is always in the folder. The system limits its path, so a long one goes by a link."""
        inside = self.path / _SOCKET
        if len(bytes(inside)) <= _LONGEST_SOCKET_PATH:
            return inside
        digest = hashlib.sha256(bytes(self.path.resolve())).hexdigest()[:16]
        link = Path(tempfile.gettempdir(), f"referee-{digest}", "data")
        if not chores.make_link(link, self.path):
            raise Illegal(
                f"{link.parent} belongs to somebody else. Remove it, or use a shorter --data."
            )
        return link / _SOCKET

    def chores(self) -> list[Callable[[], None]]:
        """What keeps its Redis within reach."""
        link = self._socket().parent
        return [] if link == self.path else [partial(chores.keep_link, link, self.path)]

    def private_redis(self, briefly: bool = False) -> Child:
        """It holds the folder's lock too, so that two can never write the same files."""
        program = redis_program()
        if system.WINDOWS:
            raise Illegal(
                f"The tables in {self.path} are kept in Redis, which Windows does not run. "
                "Back them up where they were made, and restore that to a new folder."
            )
        if program is None:
            raise Illegal(
                f"The tables in {self.path} are kept in Redis, but no redis-server is on PATH. "
                "Install Redis, or choose another folder with --data."
            )
        command = ["/bin/sh", str(TRIM_TORN_TAIL), str(self.path)]
        command += [program, str(REDIS_CONF), "--dir", str(self.path), "--logfile", "redis.log"]
        command += ["--port", "0", "--unixsocket", _SOCKET, "--unixsocketperm", "600"]
        # Its housekeeping needs few wake-ups, but it stops only at one.
        command += ["--hz", "100" if briefly else "1"]
        return Child("Redis", command, keep_open=[self._lock])

    def await_redis(self, child: Child) -> None:
        while True:
            try:
                redis_warnings(self.redis_url)
            except Unavailable:
                if not child.running:
                    raise Unavailable(self._why_redis_stopped()) from None
                time.sleep(0.02)
            else:
                return

    def _why_redis_stopped(self) -> str:
        log = self.path / "redis.log"
        lines = log.read_text(errors="replace").splitlines() if log.exists() else []
        # Each line begins with its process's id.
        said = "\n".join(line for line in lines if line.split(":")[0] == lines[-1].split(":")[0])
        if _FOREIGN.search(said):
            return (
                f"The tables in {self.path} were saved by a Redis whose files {redis_program()} "
                "cannot read: a newer one, or Redis where this is Valkey. Nothing was changed. "
                "Put that one first on PATH, and either keep it or use it for `referee backup`."
            )
        if _DAMAGED.search(said):
            checker = Path(redis_program() or "").name.replace("server", "check-aof")
            file = _MANIFEST if (self.path / _MANIFEST).exists() else _REDIS_6_FILE
            return (
                f"The store in {self.path} is damaged, and mending it loses every move after the "
                "damage. Restore a backup to a new folder, or copy this one and then run: "
                + shlex.join([checker, "--fix", str(self.path / file)])
            )
        return f"Redis would not start: see {log}."


def check_redis(url: str) -> list[str]:
    """Warnings about a Redis that somebody else runs."""
    try:
        return redis_warnings(url)
    except Unavailable as refusal:
        if refusal.__cause__ is None:
            raise
        cause = without_password(str(refusal.__cause__)).rstrip(".")
        raise Unavailable(f"Cannot reach Redis at {without_password(url)}: {cause}.") from None


def has_data(folder: Path) -> bool:
    return os.path.lexists(folder / "store") or bool(_store_in(folder))


def require_data(data: Path, redis: str) -> None:
    """For a command that would otherwise take a mistyped folder for an empty store."""
    folder = data.expanduser()
    if not (redis or has_data(folder)):
        raise Illegal(f"{folder} holds no Referee data. Check --data.")


@contextmanager
def located(data: Path, redis: str) -> Iterator[Settings]:
    """Where the store is for one command, whether or not a server is running on it."""
    settings = Settings.from_environment()
    if redis:
        check_redis(redis)
        yield replace(settings, redis=redis)
        return
    with ExitStack() as stack:
        folder = DataFolder(data)
        stack.callback(folder.close)
        if folder.store == "redis" and folder.try_lock(0 if folder.is_served else LINGER_SECONDS):
            child = folder.private_redis(briefly=True)
            child.start()
            stack.callback(child.stop)
            folder.await_redis(child)
        yield replace(settings, redis=folder.redis_url, data=str(folder.path))


@contextmanager
def located_to_write(data: Path, redis: str) -> Iterator[Settings]:
    with located(data, redis) as settings:
        if not redis:
            keep_a_way_back(settings)
        yield settings


@contextmanager
def opened(data: Path, redis: str, *, to_write: bool) -> Iterator["Referee"]:
    # `referee serve --one-process` must not import it until gevent has patched locks and ssl.
    with loading():
        from referee.services import Referee

    with (located_to_write if to_write else located)(data, redis) as settings:
        store = open_store(settings) if to_write else open_to_read(settings)
        with closing(store):
            yield Referee(store, settings, wall_clock, steady_clock)
