"""A table with a gadget: against a real server, or in one process on a clock wound by hand."""

from referee.core.values import DEVICE
from referee.integrations.devices.reports import DeviceReport
from referee.runtime.clock import wall_clock
from referee.services import Referee
from referee.settings import Settings
from referee.storage.sqlite_store import SqliteStore
from referee.tables.access.tokens import hashed
from tests.support.clients import new_id, offer_to_win, seated

REAL_CARDS = {"cards": "real", "tracking": "light"}
"""So that a test can say that a Rex card was drawn."""


def table_with_gadget(server, **pairing):
    """A host who is asked which card they drew, their gadget, and what pairing it gave."""
    (host,) = seated(server, 1, **REAL_CARDS)
    paired = host.post("/devices", {"name": "Servo", **pairing})
    return host, server.caller(paired["token"]), paired


def give_go_ahead(host):
    host.answer("rex")
    return host.answer("release")


def endings(caller):
    return [each["data"]["outcome"] for each in caller.events("rex.release-ended")]


class Den:
    """The service without its processes. Nothing is sent until `work` is called."""

    def __init__(self, store=None, game="tornado-rex", mqtt="", mqtt_language="", **options):
        self.settings = Settings(
            webhook_allow_loopback=True, mqtt=mqtt, mqtt_language=mqtt_language
        )
        self.now, self.store = wall_clock(), store or SqliteStore(":memory:")
        self.token, self.game, self.options = None, game, options or REAL_CARDS
        self.restart()
        self.new_table()

    def restart(self):
        self.referee = self.another_process()

    def another_process(self):
        referee = Referee(self.store, self.settings, lambda: self.now)
        referee.sender.in_background = lambda task: task()
        return referee

    def new_table(self, players=2, **more):
        made = {"game": self.game, "options": self.options, **more}
        self.code, self.token = self.referee.lobby.make(self.token, made)
        self.host = hashed(self.token)
        for number in range(players):
            self.referee.lobby.sit(self.token, self.code, {"name": f"Player {number + 1}"})
        return self.send("start")

    def work(self, after_ms=0):
        """Let time pass, and then do every job that is due."""
        self.now += after_ms
        jobs = self.referee.jobs
        for queue, handle in jobs.handlers.items():
            for job in self.store.due(queue, self.now):
                handle(job)
        return self

    # The phone

    def send(self, kind, **fields):
        self.referee.commands.send(self.host, self.code, {"id": new_id(), "type": kind, **fields})
        return self

    def view(self):
        return self.referee.queries.view(self.referee.tables.current(self.code), self.host)

    @property
    def seq(self):
        return self.referee.tables.current(self.code).seq

    @property
    def prompt(self):
        return next((each for each in self.view()["prompts"] if not each["optional"]), None)

    @property
    def asked(self):
        return (self.prompt or {}).get("key")

    @property
    def rex_waits_for(self):
        """A go-ahead, or else a "push" on his winder."""
        if self.asked == "release.go-ahead":
            return self.asked
        return self.events("tr.rex")[-1]["data"]["news"]

    def say(self, *values):
        for value in values:
            prompt = offer_to_win(self.view()) if value == "won" else self.prompt
            self.send("answer", prompt=prompt["id"], value=value)
        return self

    def go_ahead(self):
        return self.say("rex", "release")

    def rewind(self, seq):
        self.send("dispute", seq=seq)
        while self.view()["dispute"]:
            self.say("rewind")
        return self

    def history(self):
        return self.referee.queries.history(self.host, self.code, 0, 10**6)["entries"]

    def events(self, kind):
        return [e for entry in self.history() for e in entry["events"] if e["type"] == kind]

    @property
    def endings(self):
        return [each["data"]["outcome"] for each in self.events("rex.release-ended")]

    @property
    def device_entries(self):
        return [entry["events"][0]["type"] for entry in self.history() if entry["by"] == DEVICE]

    def choose(self, gadget):
        self.referee.gadgets.pick(self.referee.tables.current(self.code), gadget.id)
        return self

    @property
    def chosen(self):
        gadget = self.referee.gadgets.chosen(self.referee.tables.current(self.code))
        return gadget and gadget.part.id

    def look(self):
        """The table's gadgets, once they have been probed as a page's poll would have them."""
        loaded = self.referee.tables.current(self.code)
        for gadget in self.referee.gadgets.at(loaded):
            self.referee.carriers.watch(gadget)
        return self.referee.gadgets.at(loaded)

    def pair(self, owner=None, **more):
        return Gadget(self, self.referee.devices.pair(owner or self.host, "Servo", **more))

    def hook(self, receiver, *events, owner=None, **more):
        owner = owner or self.host
        return self.referee.webhooks.register(owner, receiver.url, events or ["*"], **more)


class Gadget:
    def __init__(self, den, paired):
        self.den, self.token, self.id = den, paired.token, paired.device.id

    @property
    def device(self):
        return self.den.referee.devices.by_token(self.token)

    def polled(self):
        return self.den.referee.releases.poll(self.device)

    def poll(self):
        """The id of the command that it is given, if any."""
        command = self.polled().command
        return command and command.id

    def report(self, kind, command=None, **more):
        self.den.referee.reports.take(self.device, DeviceReport(kind, command, **more))

    def test_fire(self):
        return self.den.referee.releases.test_fire(self.device.owner, self.id)
