"""What a 2,000-entry table costs: each command, rejoining it, and opening it cold."""

import json
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from infra.benchmarks.contenders import on_core
from tests.support.clients import Caller, new_id
from tests.support.servers import Server

SHORT, LONG, TABLES, SAMPLE = 100, 2000, 5, 40


class Phone:
    """One phone with all four seats. Rex knocks everybody off, so that nobody ever wins."""

    def __init__(self, caller: Caller) -> None:
        self.caller = caller
        caller.make(trail=200)
        for number in range(4):
            caller.sit(f"Player {number}")
        caller.command("start")
        self.socket = caller.live()
        self.view = self.socket.view()

    def tap(self) -> float:
        (prompt,) = self.view["prompts"]
        value = prompt["default"]
        if prompt["kind"] == "form":
            value = {each["name"]: "off" for each in prompt["fields"] if each["kind"] == "pick"}
        command = {"id": new_id(), "type": "answer", "prompt": prompt["id"], "value": value}
        began = time.perf_counter()
        self.socket.send(command)
        self.view = self.socket.view()
        return time.perf_counter() - began

    def at(self, seq: int) -> "Phone":
        while self.view["seq"] < seq:
            self.tap()
        return self


def _cold_ms(caller: Caller) -> float:
    began = time.perf_counter()
    caller.view()
    return 1000 * (time.perf_counter() - began)


def measure(store: str) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        with on_core(0):
            server = Server(Path(folder), store).start()
        try:
            long = [Phone(server.caller()).at(LONG - SAMPLE) for _ in range(TABLES)]
            short = [Phone(server.caller()).at(SHORT - SAMPLE) for _ in range(TABLES)]
            # Turn about, so that the machine's moods fall on both alike.
            pairs = list(zip(short, long, strict=True)) * SAMPLE
            early, late = zip(*((a.tap(), b.tap()) for a, b in pairs), strict=True)
            with long[0].caller.live() as rejoined:
                rejoin_bytes = len(rejoined.ws.recv().encode())
            server.stop()
            with on_core(0):
                server.start()
            short[0].caller.view()
            cold = [_cold_ms(phone.caller) for phone in long]
        finally:
            server.stop()
    return {
        "late_to_early_cost": statistics.median(late) / statistics.median(early),
        "rejoin_bytes": rejoin_bytes,
        "cold_open_ms": statistics.median(cold),
    }


if __name__ == "__main__":
    print(json.dumps({store: measure(store) for store in ("redis", "sqlite")}, indent=2))
