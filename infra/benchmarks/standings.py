"""A group's standings and its TV, and what they cost another table: infra/bench standings"""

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

NAMES = [f"Member {number}" for number in range(40)]
OPEN_TABLES = 20
SAMPLES = 30


def _fill(path: Path, games: int) -> tuple[str, str]:
    """The club's token and code. Standings read no log, so longer games would cost them no more."""
    store, rng = SqliteStore(path), random.Random(0)
    referee = Referee(store, Settings())
    group, token = referee.groups.make(None, "Club", None)
    members = [referee.groups.join(token, group.code, name, None, False)[0] for name in NAMES]
    for number in range(games + OPEN_TABLES):
        code, _ = referee.lobby.make(token, {"game": "tornado-rex", "group": group.code})
        for member in rng.sample(members, 4):
            referee.lobby.sit(token, code, {"member": member.id})
        ending = [{"type": "finish", "winners": ["s1"]}, {"type": "close"}] * (number < games)
        for command in ({"type": "start"}, *ending):
            referee.commands.send(hashed(token), code, {"id": command["type"], **command})
        for job in store.due(my_tables.QUEUE, 2**50):
            referee.jobs.run(job)
    store.close()
    return token, group.code


def _ms(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def _spread(times: list[float]) -> dict[str, float]:
    return {"median": round(statistics.median(times), 1), "worst": round(max(times), 1)}


def _measure(server: Any, token: str, code: str, games: int) -> dict[str, Any]:
    club = server.caller(token)
    neighbour = Phone(server.caller())

    def ask() -> None:
        assert club.get(f"/groups/{code}/standings")["played"] == games

    first, later = _ms(ask), [_ms(ask) for _ in range(SAMPLES)]
    looks = [_ms(lambda: club.get(f"/groups/{code}")) for _ in range(SAMPLES)]
    alone = [1000 * neighbour.tap() for _ in range(SAMPLES)]
    asking = threading.Thread(target=lambda: [_ms(ask) for _ in range(SAMPLES)])
    asking.start()
    meanwhile = []
    while asking.is_alive():
        meanwhile.append(1000 * neighbour.tap())
    return {
        "first_after_a_start_ms": round(first, 1),
        "standings_ms": _spread(later),
        "a_tvs_look_at_twenty_tables_ms": _spread(looks),
        "tap_alone_ms": _spread(alone),
        "tap_during_standings_ms": _spread(meanwhile),
    }


@click.command()
@click.option("--games", default=10_000, show_default=True)
def main(games: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "data")
        data.mkdir()
        token, code = _fill(data / SQLITE_FILE, games)
        with Server(Path(folder), "sqlite") as server:
            click.echo(json.dumps(_measure(server, token, code, games), indent=2))


if __name__ == "__main__":
    main()
