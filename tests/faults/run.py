"""A fault run: a night of games on the deployment, while its processes are killed and stalled.

The seed fixes the faults and each phone's dice. How they interleave is up to the machine.
"""

import json
import random
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass

from referee.core.refusals import Unavailable
from referee.storage.store import TIMERS
from referee.storage.whole_redis import WholeRedis
from tests.faults import cluster, havoc
from tests.faults.checks import check
from tests.faults.clocks import RETENTION_DAYS, SteppedClock
from tests.faults.ledger import Ledger
from tests.faults.night import Night
from tests.faults.probes import Complaint
from tests.support.deployment import Deployment
from tests.support.servers import ROOT
from tests.support.waiting import until

_SETTINGS = {"REFEREE_WORKERS": "1", "REFEREE_LOG_LEVEL": "warning"}
_SETTINGS["REFEREE_RETENTION_DAYS"] = str(RETENTION_DAYS)


@dataclass
class Outcome:
    complaints: list
    checked: Counter
    faults: Counter
    mishaps: Counter


class _WithAClock(Deployment):
    def __init__(self, folder, **more):
        self.clock = SteppedClock(folder)
        super().__init__(folder, env=self.clock.environment, **more)


def fault_run(
    folder, seed, faults, groups, workers=2, source=ROOT, at_least=0, on_cluster=False, abrupt=False
):
    """`faults` is how many to draw, or a list of them.

    It goes on until `at_least` commands have been acknowledged, or a phone cannot. An `abrupt`
    run stops there, and so does not wait for spoilt tables that will never close.
    """
    rng, ledger, done, found = random.Random(seed), Ledger(), Counter(), []
    deploy, begin, schedule = _WithAClock, Night, havoc.schedule
    if on_cluster:
        deploy, begin, schedule = cluster.OnACluster, cluster.NightWithAGadget, cluster.schedule
    with (
        deploy(folder, webs=2, workers=workers, source=source, **_SETTINGS) as deployment,
        closing(WholeRedis(deployment.redis_url)) as store,
    ):
        night = begin(deployment.urls, ledger, seed, groups)

        def play_until(condition):
            def watching():
                with suppress(Unavailable):
                    ledger.snapshots.append(store.snapshot())
                return condition() or ledger.halted

            until(watching, every=0.25)

        try:
            play_until(lambda: len(ledger.seats) >= groups)
            for fault in schedule(faults, rng) if isinstance(faults, int) else faults:
                if ledger.halted:
                    break
                done[fault.__name__.replace("_", " ")] += 1
                try:
                    fault(deployment, rng)
                except Complaint as complaint:
                    found.append(f"{fault.__name__}: {complaint}")
                    ledger.halted = deployment.redis.process.poll() is not None
                # Some play between two faults, or the second would have nothing to spoil.
                enough = len(ledger.acknowledged) + groups
                play_until(lambda enough=enough: len(ledger.acknowledged) >= enough)
            if found:
                # They have left their tables as they were, and perhaps no store to check.
                ledger.halted = True
                return Outcome(found, Counter(), done, ledger.mishaps)
            play_until(lambda: len(ledger.acknowledged) >= at_least)
            ledger.halted |= abrupt
            night.hands_off.set()
            until(deployment.is_ready)
            # With no phone to prod them, the timers that are due must still fire.
            now = json.loads(store.get("server", "pulse"))["beat"]
            try:
                play_until(lambda: not store.due(TIMERS, now))
            except AssertionError:  # Such as a spoilt log's, which the checks have yet to name.
                found.append("a timer that was due never fired")
        finally:
            night.end()
        # A halted run leaves tables in play, and a log that grew meanwhile would look spoilt.
        deployment.kill_all_but_redis()
        complaints, checked = check(store, ledger)
        complaints += found + _faults_logged(deployment)
    return Outcome(complaints, checked, done, ledger.mishaps)


def _faults_logged(deployment):
    lines = (line for each in deployment.services for line in each.output.splitlines())
    return [line for line in lines if '"level": "error", "logger": "referee' in line]
