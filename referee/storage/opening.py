"""Which store the settings name."""

from contextlib import closing
from pathlib import Path

from referee.core.refusals import Illegal
from referee.settings import Settings
from referee.storage.redis_store import RedisStore
from referee.storage.sqlite_store import SqliteStore
from referee.storage.store import Store
from referee.storage.whole_redis import WholeRedis
from referee.storage.whole_sqlite import WholeSqlite
from referee.storage.whole_store import WholeStore

SQLITE_FILE = "referee.sqlite"


def open_store(settings: Settings) -> Store:
    return RedisStore(settings.redis) if settings.redis else SqliteStore(_sqlite_path(settings))


def open_whole_store(settings: Settings) -> WholeStore:
    return WholeRedis(settings.redis) if settings.redis else WholeSqlite(_sqlite_path(settings))


def _sqlite_path(settings: Settings) -> Path:
    if not settings.data:
        raise Illegal("Set REFEREE_REDIS or REFEREE_DATA, or start with `referee serve`.")
    return Path(settings.data, SQLITE_FILE)


def broker_url(settings: Settings) -> str:
    """Celery cannot use a cluster, so one has no broker unless it is given one."""
    if settings.broker or not settings.redis:
        return settings.redis and settings.broker
    with closing(RedisStore(settings.redis)) as store:
        return "" if store.is_cluster else settings.redis


def redis_warnings(url: str) -> list[str]:
    """Each setting of that Redis that could lose a game."""
    with closing(RedisStore(url)) as store:
        return store.warnings()
