"""The fault run on a cluster of three primaries and three replicas, with a gadget at one table."""

import random
import signal
import time
from collections import Counter
from contextlib import suppress

import requests

from referee.storage import keys
from tests.faults import havoc
from tests.faults.night import Night
from tests.faults.phones import Phone
from tests.support.clients import Caller
from tests.support.cluster import Cluster
from tests.support.deployment import Deployment
from tests.support.gadgets import REAL_CARDS
from tests.support.receivers import Receiver
from tests.support.waiting import until


class OnACluster(Deployment):
    """Compose's own Redis is only Celery's broker."""

    def __init__(self, folder, **more):
        self.cluster = Cluster(folder / "cluster")
        env = {"REFEREE_WEBHOOK_ALLOW_LOOPBACK": "1"}
        super().__init__(folder, env=env, REFEREE_CLUSTER=self.cluster.url, **more)
        self.redis_url = self.cluster.url

    def __enter__(self):
        self.cluster.__enter__()
        return super().__enter__()

    def __exit__(self, *_):
        super().__exit__()
        self.cluster.__exit__()


def _replica_of(cluster, primary):
    (port,) = (int(each[1]) for each in primary.client.role()[2])
    return next(node for node in cluster.nodes if node.port == port)


def _any_pair(cluster, rng):
    primary = rng.choice(cluster.primaries)
    return primary, _replica_of(cluster, primary)


def kill_a_primary(deployment, rng):
    """Its replica takes over, and plays on alone for a while."""
    primary, replica = _any_pair(deployment.cluster, rng)
    primary.kill()
    until(lambda: replica.is_primary)
    time.sleep(rng.uniform(0.5, 2))
    primary.start()
    until(deployment.cluster.is_whole)


def kill_a_primary_whose_replica_is_behind(deployment, rng):
    """Without the wait for a replica, this is what loses acknowledged moves."""
    primary, replica = _any_pair(deployment.cluster, rng)
    # Frozen, it cannot connect again, and the cut link buffers nothing for it.
    replica.process.send_signal(signal.SIGSTOP)
    primary.client.client_kill_filter(_type="replica")
    time.sleep(rng.uniform(0.5, 1))
    primary.kill()
    replica.process.send_signal(signal.SIGCONT)
    until(lambda: replica.is_primary)
    primary.start()
    until(deployment.cluster.is_whole)


def restart_a_primary_at_once(deployment, rng):
    primary = rng.choice(deployment.cluster.primaries)
    primary.kill()
    primary.start()
    until(deployment.cluster.is_whole)


def stall_a_primary_until_it_is_replaced(deployment, rng):
    """It wakes with writes in hand, still taking itself for the primary."""
    primary, replica = _any_pair(deployment.cluster, rng)
    primary.process.send_signal(signal.SIGSTOP)
    until(lambda: replica.is_primary)
    primary.process.send_signal(signal.SIGCONT)
    until(deployment.cluster.is_whole)


def kill_a_replica(deployment, rng):
    _, replica = _any_pair(deployment.cluster, rng)
    replica.kill()
    time.sleep(rng.uniform(0, 4))
    replica.start()
    until(deployment.cluster.is_whole)


def move_slots(deployment, rng):
    """Those of the tables that moved last, and so are in play."""
    cluster = deployment.cluster
    source = max(cluster.primaries, key=lambda node: node.client.dbsize())
    logs = list(source.client.scan_iter(keys.every(keys.LOG)))
    for key in sorted(logs, key=lambda key: source.client.object("idletime", key))[:3]:
        target = rng.choice([node for node in cluster.primaries if node is not source])
        if cluster.holders(key.decode())[0] is source:
            cluster.move_slot(key.decode(), target, lambda: time.sleep(rng.uniform(0, 0.1)))
            until(cluster.is_whole)


def kill_the_broker(deployment, rng):
    havoc.kill_redis(deployment, rng)


_EACH = [kill_a_primary, kill_a_primary_whose_replica_is_behind, restart_a_primary_at_once]
_EACH += [stall_a_primary_until_it_is_replaced, kill_a_replica, move_slots, kill_the_broker]
_EACH += [havoc.kill_a_web_server, havoc.kill_celery]
FAULTS = {fault.__name__.replace("_", "-"): fault for fault in _EACH}


def schedule(count, rng):
    """Rounds of every fault in some order, with slots moved twice in each."""
    each = [*_EACH, move_slots]
    return [fault for _ in range(count) for fault in rng.sample(each, len(each))][:count]


class NightWithAGadget(Night):
    """One more table releases Rex again and again, to a webhook and to a gadget that polls."""

    def __init__(self, urls, ledger, seed, groups):
        super().__init__(urls, ledger, seed, groups)
        self._receiver, self._polled = Receiver().__enter__(), []
        phone = Phone(urls, ledger, random.Random(f"{seed} gadget"))
        made = phone.post("/tables", {"game": "tornado-rex", "options": REAL_CARDS})
        phone.token, host = made["token"], Caller(urls[0], made["token"])
        phone.go_to(made["code"])
        phone.post(f"/tables/{phone.code}/seats", {"name": "Zoë"})
        host.post("/webhooks", {"url": self._receiver.url, "events": ["rex.release"]})
        gadget = host.post("/devices", {"name": "Servo"})["token"]
        phone.command("start")
        ledger.seats[phone.code] = 1
        self._threads.append(self._thread(self._play, phone, self._release))
        self._threads += [self._thread(self._poll, Caller(url, gadget)) for url in urls]

    def _release(self, phone, view):
        prompts = [each for each in view["prompts"] if not each["optional"]]
        if self.hands_off.is_set() or view["status"] != "playing" or not prompts:
            self._take_a_turn(phone, view | {"seq": 0})
            return
        offered = {each["value"] for each in prompts[0].get("options", ())}
        if "by-hand" in offered and "release" not in offered:
            # Time for the gadget to get it, and to get it twice.
            time.sleep(0.5)
        wanted = next((each for each in ("rex", "release", "by-hand") if each in offered), None)
        phone.command("answer", prompt=prompts[0]["id"], value=wanted or prompts[0]["default"])

    def _poll(self, gadget):
        while not self.closing_time.wait(0.1):
            with suppress(requests.RequestException):
                reply = gadget.request("GET", "/device/command")
                if reply.status_code == 200:
                    self._polled.append(reply.json()["id"])

    def end(self):
        super().end()
        self._receiver.__exit__(None, None, None)
        hooked = ["{table}-{seq}".format(**each.json["data"]) for each in self._receiver.arrivals]
        for way, commands in {"webhook": hooked, "poll": self._polled}.items():
            self.ledger.counts[f"releases by {way}"] = len(commands)
            doubled = [command for command, times in Counter(commands).items() if times > 1]
            self.ledger.complaints += [f"{each} was released twice by {way}" for each in doubled]
            if not commands:
                self.ledger.complaints.append(f"nothing was ever released by {way}")
