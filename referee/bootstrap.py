"""Where the settings become a store and a referee."""

from pathlib import Path

from referee.kernel.refusals import Illegal
from referee.service.referee import Referee
from referee.service.settings import Settings
from referee.service.store import Store
from referee.storage.redis_store import RedisStore
from referee.storage.sqlite_store import SqliteStore


def open_store(settings: Settings) -> Store:
    if settings.redis:
        return RedisStore(settings.redis)
    if not settings.data:
        raise Illegal("Set REFEREE_REDIS or REFEREE_DATA, or start with `referee serve`.")
    return SqliteStore(Path(settings.data, "referee.sqlite"))


def open_referee(settings: Settings) -> Referee:
    return Referee(open_store(settings), settings)
