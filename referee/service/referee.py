"""The use cases, wired to one store."""

from collections.abc import Callable

from referee.service.audience import Audience
from referee.service.commands import Commands
from referee.service.hosting import Hosting
from referee.service.jobs import Jobs
from referee.service.passes import Passes
from referee.service.reading import Reading
from referee.service.settings import Settings
from referee.service.store import Store
from referee.service.tables import TIMERS, Tables, wall_clock
from referee.service.tokens import Tokens


class Referee:
    def __init__(
        self, store: Store, settings: Settings, now: Callable[[], int] = wall_clock
    ) -> None:
        self.store = store
        self.settings = settings
        self.tables = Tables(store, now)
        self.tokens = Tokens(store)
        self.reading = Reading(self.tables, self.tokens)
        self.hosting = Hosting(store, self.tables, self.tokens, 8 if settings.public else 4)
        self.passes = Passes(store, self.tables, self.tokens, self.reading)
        self.commands = Commands(self.tables, self.reading, self.hosting)
        self.audience = Audience(store, self.tables)
        self.jobs = Jobs(store, now)
        self.jobs.handlers[TIMERS] = lambda job: self.tables.tick(job.name)
