"""From a go-ahead to the gadget: python -m infra.benchmarks.webhooks [--json]

The time runs from just before the phone's request is sent until the command has been read: by a
webhook's receiver, by a trigger's, or by a subscriber on Mosquitto. Two more webhooks are
registered first, for every event: one never answers, and one answers 500.

Then it gives the processor time of all the server's processes for a move, with webhooks that each
hear every event, delivered before the next move is made.
"""

import json
import random
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import click
import psutil

from infra.benchmarks.contenders import cpu_seconds_with_children
from referee.core.values import Object
from tests.support.clients import seated
from tests.support.gadgets import REAL_CARDS
from tests.support.mqtt import Listener, Mosquitto
from tests.support.receivers import Receiver, hang, status
from tests.support.servers import Server
from tests.support.waiting import until

WARM_UP = 5
BETWEEN_MOVES_SECONDS = 0.3
ROUTES = ("webhook", "trigger", "mqtt")


def latencies_ms(store: str, route: str, releases: int) -> list[float]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        settings = {"REFEREE_WEBHOOK_ALLOW_LOOPBACK": "1"}
        if route == "mqtt":
            broker = stack.enter_context(Mosquitto(folder))
            listener = stack.enter_context(Listener(broker, "referee/gadget/#"))
            settings["REFEREE_MQTT"] = broker.url
        server = stack.enter_context(Server(folder, store, env=settings))
        dead, broken, alive = (
            stack.enter_context(Receiver(each)) for each in (hang, status(500), None)
        )
        (host,) = seated(server, 1, **REAL_CARDS)
        host.post("/webhooks", {"url": dead.url})
        host.post("/webhooks", {"url": broken.url})
        if route == "webhook":
            host.post("/webhooks", {"url": alive.url, "events": ["rex.release"]})
            # So that a report is waited for, as on the other routes.
            host.post("/devices", {"name": "Reporter"})
        else:
            way = {"mqtt": True} if route == "mqtt" else {"trigger": {"url": alive.url}}
            topics = host.post("/devices", {"name": "Relay", **way})["topics"]

        def arrival(number: int) -> float:
            def times() -> list[float]:
                if route == "mqtt":
                    return listener.times.get(topics["release"], [])
                return [each.at for each in alive.arrivals]

            return until(lambda: times()[number:], every=0.005)[0]

        timings = []
        for number in range(WARM_UP + releases):
            host.answer("rex")
            prompt = host.prompt()
            # Out of step with the dispatcher's rounds, as a person would be.
            time.sleep(random.uniform(0.05, 0.1))
            began = time.perf_counter()
            host.command("answer", prompt=prompt["id"], value="release")
            timings.append(1000 * (arrival(number) - began))
            host.answer("by-hand")
        return timings[WARM_UP:]


def cpu_ms_for_a_move(store: str, webhooks: int, moves: int) -> float:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        settings = {"REFEREE_WEBHOOK_ALLOW_LOOPBACK": "1"}
        server = stack.enter_context(Server(folder, store, env=settings))
        receiver = stack.enter_context(Receiver())
        (host,) = seated(server, 1, rex="simulated", trail=200)
        for _ in range(webhooks):
            host.post("/webhooks", {"url": receiver.url})
        (prompt,) = host.view()["prompts"]
        for move in range(WARM_UP + moves):
            if move == WARM_UP:
                before = cpu_seconds_with_children(psutil.Process(server.process.pid))
            host.command("answer", prompt=prompt["id"], value=prompt["default"])
            (prompt,) = host.view()["prompts"]
            time.sleep(BETWEEN_MOVES_SECONDS)
        after = cpu_seconds_with_children(psutil.Process(server.process.pid))
        return round(1000 * (after - before) / moves, 1)


def summary(timings: list[float]) -> Object:
    return {
        "releases": len(timings),
        "median_ms": round(statistics.median(timings), 1),
        "p95_ms": round(statistics.quantiles(timings, n=20, method="inclusive")[-1], 1),
        "worst_ms": round(max(timings), 1),
    }


@click.command(help=__doc__)
@click.option("--releases", type=click.IntRange(min=2), default=100)
@click.option("--json", "as_json", is_flag=True)
def main(releases: int, as_json: bool) -> None:
    results = {
        f"{store} {route}": summary(latencies_ms(store, route, releases))
        for store in ("redis", "sqlite")
        for route in ROUTES
    }
    for store in ("redis", "sqlite"):
        results[f"{store} cpu_ms"] = {
            f"{count}_webhooks": cpu_ms_for_a_move(store, count, 30) for count in (0, 1, 10)
        }
    if as_json:
        click.echo(json.dumps(results))
        return
    for case, figures in results.items():
        click.echo(f"{case:16}" + "  ".join(f"{name} {value}" for name, value in figures.items()))


if __name__ == "__main__":
    main()
