"""A group's standings and its TV, and what they cost another table: infra/bench standings

The club's open tables and its first games are really played. The rest of its record is copies of
those games' rows, which is all that standings read of a game that is closed.
"""

import json
import random
import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import click

from infra.benchmarks.long_tables import Phone
from referee.core.values import replace
from referee.services import Referee
from referee.settings import Settings
from referee.storage.opening import open_store
from referee.storage.records import Records
from referee.tables.access.tokens import hashed
from referee.tables.reading import my_tables
from referee.tables.reading.rows import Row
from tests.support.servers import RedisServer, Server

NAMES = [f"Member {number}" for number in range(40)]
PLAYED = 200
OPEN_TABLES = 20
SAMPLES = 20


def _fill(settings: Settings, games: int, guests: bool) -> tuple[str, str]:
    """The club's token and code."""
    with closing(open_store(settings)) as store:
        referee, rng = Referee(store, settings), random.Random(0)
        group, token = referee.groups.make(None, "Club", None)
        members = [referee.groups.join(token, group.code, name, None, False)[0] for name in NAMES]
        for number in range(PLAYED + OPEN_TABLES):
            code, _ = referee.lobby.make(token, {"game": "tornado-rex", "group": group.code})
            for member in rng.sample(members, 4):
                who = {"name": member.name} if guests else {"member": member.id}
                referee.lobby.sit(token, code, who)
            ending = [{"type": "finish", "winners": ["s1"]}, {"type": "close"}] * (number < PLAYED)
            for command in ({"type": "start"}, *ending):
                request = {"id": f"{code} {command['type']}", **command}
                referee.commands.send(hashed(token), code, request)
        for job in store.due(my_tables.QUEUE, 2**50):
            referee.jobs.run(job)
        rows = Records(store, f"tables-of:{group.id}", Row)
        played = [row for row in rows.items().values() if row.winners]
        for number in range(PLAYED, games):
            row = played[number % PLAYED]
            ago = {"opened": row.opened - number * 60_000, "started": row.started - number * 60_000}
            rows.add(f"COPY{number}", replace(row, code=f"COPY{number}", **ago))
    return token, group.code


def _ms(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def _spread(times: list[float]) -> dict[str, float]:
    return {"median": round(statistics.median(times), 1), "worst": round(max(times), 1)}


def _timed(server: Any, work: Callable[[], object]) -> dict[str, float]:
    """With the web process's own time for each, which other work on the machine does not add to."""

    def spent() -> float:
        return float(sum(sum(each.cpu_times()[:2]) for each in server.processes("gunicorn")))

    first, before = _ms(work), spent()
    later = _spread([_ms(work) for _ in range(SAMPLES)])
    processor = 1000 * (spent() - before) / SAMPLES
    return {"first": round(first, 1), **later, "processor": round(processor, 1)}


def _measure(server: Any, token: str, code: str, games: int) -> dict[str, Any]:
    club = server.caller(token)
    neighbour = Phone(server.caller())

    def ask() -> None:
        assert club.get(f"/groups/{code}/standings")["played"] == games

    def look() -> None:
        assert len(club.get(f"/groups/{code}")["tables"]) == OPEN_TABLES

    standings, looks = _timed(server, ask), _timed(server, look)
    alone = [1000 * neighbour.tap() for _ in range(SAMPLES)]
    asking = threading.Thread(target=lambda: [_ms(ask) for _ in range(SAMPLES)])
    asking.start()
    meanwhile = []
    while asking.is_alive():
        meanwhile.append(1000 * neighbour.tap())
    return {
        "standings_ms": standings,
        "a_tvs_look_at_twenty_tables_ms": looks,
        "tap_alone_ms": _spread(alone),
        "tap_during_standings_ms": _spread(meanwhile),
    }


@click.command()
@click.option("--games", type=click.IntRange(min=PLAYED), default=10_000, show_default=True)
@click.option("--store", type=click.Choice(["sqlite", "redis"]), default="sqlite")
@click.option("--guests", is_flag=True, help="Everybody sits down by name")
def main(games: int, store: str, guests: bool) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        (folder / "data").mkdir()
        url = stack.enter_context(RedisServer(folder / "redis")).url if store == "redis" else ""
        token, code = _fill(Settings(redis=url, data=str(folder / "data")), games, guests)
        server = stack.enter_context(Server(folder, url or store))
        click.echo(json.dumps(_measure(server, token, code, games), indent=2))


if __name__ == "__main__":
    main()
