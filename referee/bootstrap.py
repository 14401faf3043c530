"""Where the settings become a referee."""

from referee.service.referee import Referee
from referee.service.settings import Settings
from referee.storage.opening import open_store


def open_referee(settings: Settings) -> Referee:
    return Referee(open_store(settings), settings)
