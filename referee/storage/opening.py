"""Which store the settings name."""

from contextlib import closing
from pathlib import Path

from referee.core.refusals import Illegal
from referee.settings import Settings
from referee.storage.redis_store import RedisStore
from referee.storage.sqlite_store import IN_MEMORY, SqliteStore
from referee.storage.store import Store
from referee.storage.whole_redis import WholeRedis
from referee.storage.whole_sqlite import WholeSqlite
from referee.storage.whole_store import Contents, WholeStore

SQLITE_FILE = "referee.sqlite"


def open_store(settings: Settings) -> Store:
    return RedisStore(settings.redis) if settings.redis else SqliteStore(_sqlite_path(settings))


def open_whole_store(settings: Settings) -> WholeStore:
    return WholeRedis(settings.redis) if settings.redis else WholeSqlite(_sqlite_path(settings))


def open_to_read(settings: Settings) -> WholeStore:
    """An earlier release's store stays as that release left it."""
    if not settings.redis:
        path = _sqlite_path(settings)
        return WholeSqlite(path if path.exists() else IN_MEMORY, upgrade=False)
    store = WholeRedis(settings.redis, upgrade=False)
    unpartitioned = store.unpartitioned()
    if unpartitioned is None:
        return store
    # Some may have moved already, if a migration was cut short.
    with closing(store):
        moved, copy = store.snapshot(), WholeSqlite(IN_MEMORY)
        copy.add(unpartitioned)
        copy.add(
            Contents({code: store.read(code) for code in moved.lengths}, moved.jobs, moved.side)
        )
    return copy


def _sqlite_path(settings: Settings) -> Path:
    if not settings.data:
        raise Illegal("Set REFEREE_REDIS or REFEREE_DATA, or start with `referee serve`.")
    return Path(settings.data, SQLITE_FILE)


def broker_url(settings: Settings) -> str:
    """Celery cannot use a cluster, so one has no broker unless it is given one."""
    if settings.broker or not settings.redis:
        return settings.redis and settings.broker
    with closing(RedisStore(settings.redis, upgrade=False)) as store:
        return "" if store.is_cluster else settings.redis


def redis_warnings(url: str) -> list[str]:
    """Each setting of that Redis that could lose a game."""
    with closing(RedisStore(url, upgrade=False)) as store:
        return store.warnings()
