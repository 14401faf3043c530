"""A thousand Rex cards over a bad network, with the score kept from the gadget's side."""

import random
from collections import Counter
from contextlib import suppress

from referee.core.refusals import Stale
from referee.integrations.devices.pairing import Trigger
from referee.integrations.problems import failed
from referee.integrations.webhooks.sender import Outcome
from referee.mechanisms.release import EXPIRES_MS
from tests.support.gadgets import Den

CARDS_AT_A_TABLE = 20
NOWHERE = "http://127.0.0.1/"
"""Never called: `BadNight.send` takes the sender's place."""


class BadNight:
    """The gadget is as simple as they come: it moves for everything that reaches it."""

    def __init__(self, route, seed):
        self.den, self.rng = Den(), random.Random(seed)
        self.gadget = self.den.pair(trigger=Trigger(NOWHERE) if route == "trigger" else None)
        if route == "webhook":
            self.den.referee.webhooks.register(self.den.host, NOWHERE, ["rex.release"])
        self.polls = route == "poll"
        self.restart_server()
        self.in_flight, self.jobs_seen = [], []
        self.cards, self.tally = 0, Counter()
        self.go_ahead = None
        """The latest one, until it is used or withdrawn: when it was given."""
        self.test_fire = None

    # The network. Nothing here reaches a socket.

    def post(self, message):
        copies = self.rng.choice([0, 1, 1, 1, 2, 3])
        self.tally["dropped" if copies == 0 else "duplicated" if copies > 1 else "sent"] += 1
        self.in_flight += [message] * copies

    def deliver(self):
        if self.in_flight:
            self.in_flight.pop(self.rng.randrange(len(self.in_flight)))()

    def send(self, request, still_wanted):
        """Stands in for the sender: connecting takes a while, and the table plays on meanwhile."""
        self.rng.choice(
            [self.wait, self.pause, self.carry_on, self.rewind, *[self.look_back] * 6]
        )()
        if still_wanted():
            self.handed_out(None)
        return self.rng.choice(
            [
                Outcome(200),
                Outcome(503, failed("status", status=503), 1),
                Outcome(None, failed("timeout")),
            ]
        )

    # The gadget

    def poll(self):
        if self.polls:
            self.post(lambda: (command := self.gadget.poll()) and self.handed_out(command))

    def handed_out(self, command):
        """Whatever leaves the server could move the servo, so it must use up a fresh go-ahead."""
        fresh = {
            kind: given
            for kind in ("test_fire", "go_ahead")
            if (given := getattr(self, kind)) and self.den.now - given < EXPIRES_MS
        }
        if command:
            fresh = {k: v for k, v in fresh.items() if (k == "test_fire") == ("test" in command)}
        assert fresh, "a release without a go-ahead, or a second one, or a late one"
        used = next(iter(fresh))
        assert used == "test_fire" or self.den.view()["status"] == "playing"
        setattr(self, used, None)
        self.tally["released"] += 1
        outcome = self.rng.choice(["released"] * 4 + ["jammed"])
        if command or self.rng.random() < 0.8:
            self.post(lambda: self.gadget.report(outcome, command))

    def press(self):
        if not self.polls:
            return
        polled = self.gadget.polled()
        if polled.command:
            self.handed_out(polled.command.id)
        elif polled.go_ahead:
            unused = [self.den.prompt["id"]]
            self.post(lambda: self.pressed(polled.go_ahead, unused))

    def pressed(self, ticket, unused):
        asked, seq = self.den.work().prompt, self.den.seq
        self.gadget.report("pressed", go_ahead=ticket)
        if self.den.seq > seq:
            assert unused == [asked["id"]], "a press counted twice, or for another go-ahead"
            unused.clear()
            self.go_ahead = self.den.now
            self.tally["pressed"] += 1

    def reboot(self):
        self.tally["reboots"] += 1
        self.in_flight = self.in_flight[::2]
        self.post(lambda: self.gadget.report("armed"))

    # The server

    def restart_server(self):
        self.den.restart()
        self.den.referee.sender.send = self.send

    def work(self):
        self.jobs_seen = (self.jobs_seen + self.den.store.due("errands", self.den.now))[-5:]
        self.den.work()

    def repeat_a_job(self):
        if self.jobs_seen:
            self.den.referee.jobs.handlers["errands"](self.rng.choice(self.jobs_seen))

    def wait(self):
        self.den.now += self.rng.choice([50, 50, 500, 2000, EXPIRES_MS, 9000])

    # The people

    def play(self):
        with suppress(Stale):
            match self.den.view()["status"], self.den.asked:
                case "paused", _:
                    self.den.send("resume")
                case _, "tr.which-card":
                    self.den.say("rex")
                    self.cards += 1
                case _, "release.go-ahead" if self.rng.random() < 0.8:
                    self.go_ahead = self.den.say("release").now
                case _, "release.go-ahead":
                    self.den.say("by-hand")

    def carry_on(self):
        if self.den.asked == "release.waiting":
            with suppress(Stale):
                self.den.say("by-hand")
                self.go_ahead = None

    def pause(self):
        with suppress(Stale):
            self.den.send("pause")

    def rewind(self):
        view = self.den.view()
        standing = [
            entry["seq"] for entry in view["recent"] if entry["play"] and not entry["undone"]
        ]
        if standing and view["status"] == "playing":
            with suppress(Stale):
                if view["undo"]:
                    self.den.send("undo", seq=view["undo"])
                else:
                    self.den.rewind(self.rng.choice(standing))
                self.go_ahead = None
                self.tally["rewinds"] += 1

    def look_back(self):
        self.den.referee.queries.past(self.den.host, self.den.code, max(1, self.den.seq - 3))

    def fire_a_test(self):
        if self.den.asked != "release.waiting" and self.den.view()["status"] == "playing":
            self.test_fire = self.den.now
            with suppress(Stale):
                self.gadget.test_fire()

    def play_cards(self, cards):
        often = [self.play, self.poll, self.deliver, self.deliver, self.work]
        seldom = [self.restart_server, self.reboot, self.pause, self.rewind, self.fire_a_test]
        sometimes = [self.wait, self.press, self.carry_on, self.repeat_a_job, self.look_back]
        happenings = often * 12 + sometimes * 4 + seldom
        for target in range(CARDS_AT_A_TABLE, cards + 1, CARDS_AT_A_TABLE):
            while self.cards < target:
                self.rng.choice(happenings)()
            self.den.new_table()
            self.go_ahead = None
        return self.tally


def test_no_go_ahead_releases_twice_and_nothing_releases_without_one():
    tally = Counter()
    for route, cards in {"poll": 600, "trigger": 220, "webhook": 220}.items():
        night = BadNight(route, seed=route).play_cards(cards)
        assert night["released"] > cards / 3
        tally += night
    assert min(tally[k] for k in ("dropped", "duplicated", "reboots", "rewinds", "pressed")) > 20
