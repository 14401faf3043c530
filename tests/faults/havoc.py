"""What goes wrong with the servers. Each fault is over when its function returns."""

import signal
import time
from contextlib import suppress

import psutil

from referee.tables.heartbeat import LONGEST_HICCUP_MS
from tests.faults import clocks, fullness, races
from tests.faults.probes import Complaint
from tests.support.waiting import until

_HALF_A_WRITE = b"*1\r\n$5\r\nMULTI\r\n*7\r\n$4\r\nXADD\r\n$16\r\nreferee:log:"


def _kill(services, seconds):
    for service in services:
        service.kill()
    time.sleep(seconds)
    for service in services:
        service.start()


def _stall(service, seconds):
    service.send(signal.SIGSTOP)
    time.sleep(seconds)
    service.send(signal.SIGCONT)


def kill_a_web_worker(deployment, rng):
    """gunicorn replaces it."""
    for worker in rng.choice(deployment.webs).children():
        with suppress(psutil.NoSuchProcess):
            worker.kill()


def kill_a_web_server(deployment, rng):
    _kill([rng.choice(deployment.webs)], rng.uniform(0.1, 0.5))


def kill_celery(deployment, rng):
    _kill([rng.choice(deployment.workers)], rng.uniform(0, 0.5))


def kill_redis(deployment, rng):
    _kill([deployment.redis], rng.uniform(0, 1))


def stall_a_web_server(deployment, rng):
    _stall(rng.choice(deployment.webs), rng.uniform(0.3, 1.5))


def stall_celery(deployment, rng):
    _stall(rng.choice(deployment.workers), rng.uniform(0.3, 1.5))


def stall_redis(deployment, rng):
    _stall(deployment.redis, rng.uniform(0.3, 1.5))


def stall_redis_past_its_timeout(deployment, rng):
    """Writes that were given up on are then carried out after all."""
    _stall(deployment.redis, 6)


def cut_the_power(deployment, rng):
    """For long enough to count as an outage."""
    _kill(deployment.services, LONGEST_HICCUP_MS / 1000 + 1)


def tear_the_end_of_the_store(deployment, rng):
    """As a power cut leaves a write that was never synced, and so never acknowledged."""
    redis = deployment.redis
    redis.kill()
    newest = max(deployment.redis_folder.glob("appendonlydir/*.incr.aof"), key=_number_of)
    with newest.open("ab") as file:
        file.write(_HALF_A_WRITE[: rng.randrange(len(_HALF_A_WRITE))] + bytes(rng.randint(1, 9000)))
    redis.start()
    until(lambda: redis.process.poll() is not None or redis.is_healthy())
    if redis.process.poll() is not None:
        raise Complaint("Redis would not start on a file with a torn end")


def _number_of(file):
    return int(file.name.split(".")[2])


BRIEF = [kill_a_web_worker, kill_a_web_server, kill_celery, kill_redis]
BRIEF += [stall_a_web_server, stall_celery, stall_redis]
# These look at the outcome themselves, and raise a `Complaint`.
PROBING = [clocks.set_the_clock_back, clocks.set_the_clock_forward_past_retention]
PROBING += [tear_the_end_of_the_store, races.race_a_rematch_and_a_pass]
PROBING += [races.race_a_rematch_and_a_new_host, races.race_a_rematch_and_a_deletion]
PROBING += [fullness.fill_the_store]
_EVERY_FEW_ROUNDS = {
    stall_redis_past_its_timeout: 3,
    clocks.restart_with_the_clock_set_back: 4,
    cut_the_power: 9,
}
FAULTS = {
    fault.__name__.replace("_", "-"): fault for fault in [*BRIEF, *PROBING, *_EVERY_FEW_ROUNDS]
}


def schedule(count, rng):
    """Rounds of every short fault in some order, with a long one now and then."""
    faults = []
    for number in range(1, count + 1):
        faults += rng.sample(BRIEF + PROBING, len(BRIEF + PROBING))
        faults += [fault for fault, every in _EVERY_FEW_ROUNDS.items() if number % every == 0]
    return faults[:count]
