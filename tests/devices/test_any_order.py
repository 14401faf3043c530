"""Taps, lag, reports, restarts, revisions and dead gadgets in any order, on every transport.

The score is kept from the gadgets' side, and each of them moves for whatever reaches it.
"""

import json
import random
from collections import Counter
from contextlib import ExitStack, suppress

import pytest

from referee.api.app import create_app
from referee.core.refusals import Illegal, Stale
from referee.integrations.devices.orders import awaited
from referee.integrations.devices.pairing import Trigger
from referee.integrations.mqtt.broker import Publication
from referee.integrations.webhooks import sender
from referee.rules.gadget import EXPIRES_MS
from tests.support.gadgets import Den
from tests.support.mqtt import Listener, Mosquitto
from tests.support.receivers import Receiver, hang_up, status
from tests.support.waiting import until

GO_AHEAD, WAITING = "release.go-ahead", "release.waiting"
TABLES, CARDS_AT_A_TABLE = 4, 12


class Rig:
    """A gadget. `device` has its credentials, unless it is a webhook."""

    is_called, alive, device = True, True, None

    def moves(self):
        """The id of each command that has reached it since last asked, or None if it has none."""
        return []


class Poller(Rig):
    is_called = False

    def __init__(self, night):
        self.device = night.den.pair()
        self.id = self.device.id


class Relay(Rig):
    def __init__(self, night):
        self.receiver, self.rng = night.stack.enter_context(Receiver(self.answer)), night.rng
        self.set_up(night.den)

    def set_up(self, den):
        self.device = den.pair(trigger=Trigger(self.receiver.url), reports=self.rng.random() < 0.5)
        self.id = self.device.id

    def answer(self, handler):
        (status(200) if self.alive else self.rng.choice([hang_up, status(500)]))(handler)

    def moves(self):
        arrived, self.receiver.arrivals = self.receiver.arrivals, []
        return [None for _ in arrived]


class Hook(Relay):
    def set_up(self, den):
        self.id = den.hook(self.receiver, "rex.release").id

    def moves(self):
        arrived, self.receiver.arrivals = self.receiver.arrivals, []
        return [each.json["data"]["command"] for each in arrived if "command" in each.json["data"]]


class Subscriber(Rig):
    def __init__(self, night):
        self.device = night.den.pair(mqtt=True, reports=night.rng.random() < 0.5)
        self.id, self.night, self.seen = self.device.id, night, 0

    @property
    def alive(self):
        return self.night.den.referee.broker.is_connected

    @alive.setter
    def alive(self, alive):
        broker = self.night.den.referee.broker
        broker.stop()
        if alive:
            broker.start()
            until(lambda: broker.is_connected, every=0.001)

    def moves(self):
        new = self.night.listener.on(f"referee/gadget/{self.id}/release")[self.seen :]
        self.seen += len(new)
        return [json.loads(each.payload)["id"] for each in new]


class Night:
    def __init__(self, kinds, seed, stack, broker):
        self.rng, self.stack, self.tally = random.Random(seed), stack, Counter()
        self.den = Den(mqtt=broker.url if broker else "")
        self.listener = broker and stack.enter_context(Listener(broker, "referee/gadget/#"))
        self.app = create_app(self.den.referee)
        self.start_server()
        stack.callback(lambda: broker and self.den.referee.broker.stop())
        self.rigs = [kind(self) for kind in kinds]
        self.in_flight, self.jobs_seen, self.cards = [], [], 0
        self.go_ahead = None
        """The latest, until it is used or withdrawn: when it was given, and for which gadget."""
        self.tests = {}
        """By gadget, when a test was asked for that it has not yet been sent."""
        self.given_at, self.used = None, set()
        """The table and entry of the latest go-ahead, and of all that have moved a gadget."""
        self.moved, self.lagged, self.checked = None, False, 0

    # What must always hold

    def screen(self):
        headers = {"Authorization": f"Bearer {self.den.token}"}
        path = f"/api/v1/tables/{self.den.code}/integrations"
        return self.app.test_client().get(path, headers=headers).json["integrations"]

    def named(self):
        named = [row["id"] for row in self.screen() if row["chosen"]]
        assert len(named) == 1, "the go-ahead does not name one gadget"
        return next(rig for rig in self.rigs if rig.id in named)

    def move(self, rig, command, testing=False):
        if testing:
            given = self.tests.pop(rig.id, None)
            assert given, "one test fired twice"
        else:
            assert self.go_ahead, "a command without a go-ahead, or a second one"
            (given, named), self.go_ahead, self.moved = self.go_ahead, None, rig
            self.used.add(self.given_at)
            assert rig is named, "another gadget moved than the one that was named"
        assert self.den.now - given < EXPIRES_MS, "a late command"
        self.tally["tests" if testing else type(rig).__name__] += 1
        if rig.device and rig.alive:
            outcome = self.rng.choice(["released"] * 4 + ["jammed"])
            self.post(lambda: self.report(rig, outcome, command))

    def collect(self, testing=False):
        broker = self.den.referee.broker
        if broker and broker.is_connected:
            marks = len(self.listener.on("referee/gadget/mark"))
            broker.post([Publication("referee/gadget/mark", b"")])
            until(lambda: self.listener.on("referee/gadget/mark")[marks:], every=0.001)
        for rig in self.rigs:
            for command in rig.moves():
                self.move(rig, command, testing)

    def check_the_feed(self):
        """It never says that Rex went, unless the gadget had a command for this go-ahead."""
        if self.den.seq == self.checked:
            return
        for entry in self.den.view()["recent"]:
            for event in entry["events"] if entry["seq"] > self.checked else ():
                if event["type"] == "rex.release-ended" and "replaces" not in entry:
                    outcome = event["data"]["outcome"]
                    self.tally[outcome] += 1
                    if outcome in ("released", "sent", "jammed"):
                        loaded = self.den.referee.tables.current(self.den.code)
                        go_ahead = (self.den.code, awaited(loaded.at(entry["seq"] - 1)))
                        assert go_ahead in self.used, (
                            f"the feed says {outcome}, and nothing was sent"
                        )
        self.checked = self.den.seq

    # The network

    def post(self, message):
        self.in_flight += [message] * self.rng.choice([0, 1, 1, 1, 2, 3])

    def deliver(self):
        if self.in_flight:
            self.in_flight.pop(self.rng.randrange(len(self.in_flight)))()

    def lagging(self, send):
        """Connecting can take a while, and the table plays on meanwhile."""

        def lagged(what, still_wanted):
            if self.may_lag and self.rng.random() < 0.25:
                self.lagged, self.may_lag = True, False
                self.collect()
                self.rng.choice([self.wait, self.pause, self.carry_on, self.rewind])()
            return send(what, still_wanted)

        return lagged

    # The gadgets

    def report(self, rig, kind, command=None, **more):
        with suppress(Illegal):
            rig.device.report(kind, command, **more)

    def poll(self):
        for rig in self.rigs:
            if not rig.is_called and rig.alive:
                self.post(lambda rig=rig: self.polled(rig))

    def polled(self, rig):
        due = self.is_due(rig)
        polled = rig.device.polled()
        if polled.command:
            self.move(rig, polled.command.id, testing="test" in polled.command.id)
        assert not (due and self.go_ahead), "the gadget that was named was not given its command"
        return polled.go_ahead

    def is_due(self, rig):
        given, named = self.go_ahead or (0, None)
        return named is rig and self.den.now - given < EXPIRES_MS and self.den.asked == WAITING

    def press(self):
        rig = self.rng.choice(self.rigs)
        if rig.device and self.den.asked == GO_AHEAD:
            ticket = None if rig.is_called else self.polled(rig)
            form = self.rng.choice([{}, {"id": str(self.rng.random())}, {"go_ahead": ticket}])
            unused = [True]
            self.post(lambda: self.pressed(rig, form, unused))

    def pressed(self, rig, form, unused):
        named, before = self.named(), len(self.den.events("rex.release"))
        self.report(rig, "pressed", **form)
        if len(self.den.events("rex.release")) > before:
            assert unused, "one press gave two go-aheads"
            unused.clear()
            self.give_go_ahead(named)
            self.tally["presses"] += 1

    def die_or_revive(self):
        rig = self.rng.choice(self.rigs)
        rig.alive = not rig.alive or self.rng.random() < 0.3

    # The server

    def start_server(self):
        referee = self.app.extensions["referee"] = self.den.referee
        self.may_lag = False
        referee.sender.send = self.lagging(referee.sender.send)
        if broker := referee.broker:
            broker.command = self.lagging(broker.command)
            broker.start()
            until(lambda: broker.is_connected, every=0.001)

    def restart_server(self):
        if self.den.referee.broker:
            self.den.referee.broker.stop()
        self.den.restart()
        self.start_server()
        self.tally["restarts"] += 1

    def work(self):
        jobs = self.den.store.due("errands", self.den.now)
        self.jobs_seen = (self.jobs_seen + jobs)[-5:]
        sending = any("release" in job.name for job in jobs)
        due = next((rig for rig in self.rigs if rig.is_called and self.is_due(rig)), None)
        self.lagged, self.may_lag = False, sending
        self.den.work()
        self.may_lag = False
        if sending:
            self.collect()
        if sending and due and not self.lagged:
            if due.alive:
                assert self.moved is due, "the gadget that was named was not called"
            else:
                assert self.den.asked == GO_AHEAD, "a failed call was not told at once"
                (row,) = (row["gadget"] for row in self.screen() if row["id"] == due.id)
                assert (row["online"], bool(row["problem"])) == (False, True)

    def repeat_a_job(self):
        done = [job for job in self.jobs_seen if "release" in job.name]
        if done:
            self.den.referee.jobs.handlers["errands"](self.rng.choice(done))
            self.collect()

    def wait(self):
        self.den.now += self.rng.choice([50, 50, 500, 2000, EXPIRES_MS, 9000])

    # The people

    def give_go_ahead(self, named):
        self.go_ahead, self.moved = (self.den.now, named), None
        self.given_at = (
            self.den.code,
            awaited(self.den.referee.tables.current(self.den.code).table),
        )

    def play(self):
        den = self.den
        match den.view()["status"], den.asked:
            case "paused", _:
                den.send("resume")
            case "disputed", _:
                den.say("rewind")
            case _, "tr.which-card" if self.rng.random() < 0.3:
                den.say("move-1")
            case _, "tr.which-card":
                den.say("rex")
                self.cards += 1
            case _, "release.go-ahead" if self.rng.random() < 0.85:
                named, prompt = self.named(), den.prompt["id"]
                den.send("answer", prompt=prompt, value="release")
                self.give_go_ahead(named)
                if self.rng.random() < 0.3:
                    den.send("answer", prompt=prompt, value="release")
            case _, "release.go-ahead":
                den.say("by-hand")
            case _, "tr.is-loose":
                den.say(self.rng.choice(den.prompt["options"])["value"])

    def carry_on(self):
        if self.den.asked == WAITING:
            with suppress(Stale):
                self.den.say("by-hand")
                self.go_ahead = None

    def pause(self):
        with suppress(Stale):
            self.den.send("pause")

    def standing_moves(self):
        view = self.den.view()
        moves = [each for each in view["recent"] if each["play"] and not each["undone"]]
        return moves if view["status"] == "playing" else []

    def rewind(self):
        if moves := self.standing_moves():
            with suppress(Stale):
                if undo := self.den.view()["undo"]:
                    self.den.send("undo", seq=undo)
                else:
                    self.den.rewind(self.rng.choice(moves)["seq"])
                self.go_ahead = None
                self.tally["rewinds"] += 1

    def amend(self):
        """The later moves are run again, go-aheads among them."""
        other = {"move-1": "move-3", "move-3": "rex", "rex": "move-1", "went": "stayed"}
        given = [(each["seq"], each["events"][0]["data"]) for each in self.standing_moves()]
        if choices := [(seq, data) for seq, data in given if data.get("value") in other]:
            seq, data = self.rng.choice(choices)
            with suppress(Illegal):
                self.den.send("amend", seq=seq, value=other[data["value"]])
                while self.den.view()["dispute"]:
                    self.den.say("rewind")
                self.go_ahead = None
                self.tally["revisions"] += 1

    def choose(self):
        loaded = self.den.referee.tables.current(self.den.code)
        self.den.referee.gadgets.pick(loaded, (rig := self.rng.choice(self.rigs)).id)
        assert self.named() is rig

    def fire_a_test(self):
        if (rig := self.rng.choice(self.rigs)).device:
            rig.device.test_fire()
            self.tests[rig.id] = self.den.now
            self.collect(testing=True)
            self.den.now += 150
            with suppress(Stale):
                rig.device.test_fire()
            self.collect(testing=True)

    def play_out(self):
        often = [self.play, self.poll, self.deliver, self.deliver, self.work]
        sometimes = [self.wait, self.press, self.press, self.carry_on, self.die_or_revive]
        seldom = [self.restart_server, self.pause, self.rewind, self.amend, self.amend]
        seldom += [self.choose, self.fire_a_test, self.repeat_a_job]
        for table in range(1, TABLES + 1):
            while self.cards < table * CARDS_AT_A_TABLE:
                with suppress(Stale):
                    self.rng.choice(often * 8 + sometimes * 2 + seldom)()
                self.check_the_feed()
            self.carry_on()
            self.work()
            self.den.new_table()
            self.go_ahead, self.checked = None, 0
        return self.tally


@pytest.mark.parametrize(
    "kinds",
    [[Poller] * 2, [Relay] * 2, [Hook] * 2, [Subscriber] * 2, [Poller, Relay, Hook, Subscriber]],
    ids=["poll", "trigger", "webhook", "mqtt", "mixed"],
)
def test_each_go_ahead_moves_the_named_gadget_once_at_most_and_nothing_else_moves_any(
    kinds, request, tmp_path, monkeypatch
):
    monkeypatch.setattr(sender, "_HANG_UP_SECONDS", 0)
    with ExitStack() as stack:
        broker = stack.enter_context(Mosquitto(tmp_path)) if Subscriber in kinds else None
        tally = Night(kinds, request.node.callspec.id, stack, broker).play_out()
    # Or the night was too quiet to show anything.
    assert all(tally[each.__name__] for each in kinds), tally
    assert all(tally[each] for each in ("restarts", "rewinds", "revisions")), tally
    assert tally["failed"] or tally["expired"], tally
