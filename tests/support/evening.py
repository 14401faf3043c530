"""Tables on the server's own code, with no processes and a clock that the test winds."""

from pathlib import Path
from unittest import mock

from referee.log.audit import audit
from referee.registry import GAMES
from referee.services import Referee
from referee.settings import Settings
from referee.storage.sqlite_store import SqliteStore
from referee.tables.access.tokens import hashed
from referee.tables.reading.queries import export
from referee.tables.seating import lobby
from referee.views.secrets import PUBLIC
from tests.support.clients import new_id

_HEARTBEAT_MS = 5000


class Evening:
    """`phones` says which seats each phone holds. The first phone is the host's."""

    def __init__(self, game="tornado-rex", phones=(["Ana"], ["Ben"]), start=True, **options):
        self.now, self.store = 1_800_000_000_000, SqliteStore(Path(":memory:"))
        self.restart()
        # Or whether a test passes could depend on the cards that it is dealt.
        with mock.patch.object(lobby, "secrets", token_hex=lambda size: "5e" * size):
            self.code, token = self.referee.lobby.make(None, {"game": game, "options": options})
        self.holders = {}
        for names in phones:
            for name in names:
                _, token = self.referee.lobby.sit(token, self.code, {"name": name})
                self.holders[name] = hashed(token)
            token = None
        self.host = phones[0][0]
        if start:
            self.send(self.host, "start")

    def restart(self, after_ms=0):
        self.now += after_ms
        self.referee = Referee(self.store, Settings(), lambda: self.now)
        self.referee.tables.uptime.beat(self.now)

    def wait(self, ms):
        """With the server up throughout."""
        for step in [*[_HEARTBEAT_MS] * (ms // _HEARTBEAT_MS), ms % _HEARTBEAT_MS]:
            self.now += step
            self.referee.tables.uptime.beat(self.now)
            self.referee.scheduler.tick(self.code)
        return self.view()

    @property
    def loaded(self):
        return self.referee.tables.current(self.code)

    def view(self, who=None):
        return self.referee.queries.view(self.loaded, self.holders[who or self.host])

    def send(self, who, kind, **fields):
        command = {"id": new_id(), "type": kind, **fields}
        self.referee.commands.send(self.holders[who], self.code, command)
        return self.view(who)

    def prompts(self, who):
        return [each for each in self.view(who)["prompts"] if not each["optional"]]

    def say(self, who, value=None):
        prompt = self.prompts(who)[0]
        value = prompt["default"] if value is None else value
        return self.send(who, "answer", prompt=prompt["id"], value=value)

    def history(self):
        return self.referee.queries.history(self.holders[self.host], self.code, 0, 1000)["entries"]

    def lines(self):
        return [each["text"] for each in self.view()["since_last_tap"]]

    def export(self):
        return b"".join(export(self.loaded, PUBLIC))

    def verifies(self):
        """As it stands, and once closed."""
        if not self.loaded.table.closed:
            audit(self.export(), GAMES)
            host = next(who for who in self.holders if self.view(who)["is_host"])
            self.send(host, "close")
        return audit(self.export(), GAMES).older == []
