"""Standings over 1,000 finished games, and what they cost another table: infra/bench standings"""

import json
import random
import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from infra.benchmarks.long_tables import Phone
from referee.services import Referee
from referee.settings import Settings
from referee.storage.opening import SQLITE_FILE
from referee.storage.sqlite_store import SqliteStore
from referee.tables.access.tokens import hashed
from referee.tables.reading import my_tables
from tests.support.servers import Server

NAMES = ["Ana", "Ben", "Cleo", "Dev", "Zoë", "Finn", "Gus", "Hana"]
SAMPLES = 30


def _fill(path: Path, games: int) -> str:
    """The club's token. Standings read no log, so longer games would cost them no more."""
    store, rng, token = SqliteStore(path), random.Random(0), None
    referee = Referee(store, Settings())
    table = {"game": "tornado-rex", "options": {"tracking": "light", "cards": "real"}}
    for _ in range(games):
        code, token = referee.lobby.make(token, table)
        for name in rng.sample(NAMES, 4):
            referee.lobby.sit(token, code, {"name": name})
        for command in ({"type": "start"}, {"type": "finish", "winners": ["s1"]}):
            referee.commands.send(hashed(token), code, {"id": command["type"], **command})
        for job in store.due(my_tables.QUEUE, 2**50):
            referee.jobs.run(job)
    store.close()
    assert token
    return token


def _ms(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def _spread(times: list[float]) -> dict[str, float]:
    return {"median": round(statistics.median(times), 1), "worst": round(max(times), 1)}


def _measure(server: Any, token: str, games: int) -> dict[str, Any]:
    club = server.caller(token)
    neighbour = Phone(server.caller())

    def ask() -> None:
        assert club.get("/me/standings")["played"] == games

    first, later = _ms(ask), [_ms(ask) for _ in range(SAMPLES)]
    alone = [1000 * neighbour.tap() for _ in range(SAMPLES)]
    asking = threading.Thread(target=lambda: [_ms(ask) for _ in range(SAMPLES)])
    asking.start()
    meanwhile = []
    while asking.is_alive():
        meanwhile.append(1000 * neighbour.tap())
    return {
        "first_after_a_start_ms": round(first, 1),
        "standings_ms": _spread(later),
        "tap_alone_ms": _spread(alone),
        "tap_during_standings_ms": _spread(meanwhile),
    }


@click.command()
@click.option("--games", default=1000, show_default=True)
def main(games: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "data")
        data.mkdir()
        token = _fill(data / SQLITE_FILE, games)
        with Server(Path(folder), "sqlite") as server:
            click.echo(json.dumps(_measure(server, token, games), indent=2))


if __name__ == "__main__":
    main()
