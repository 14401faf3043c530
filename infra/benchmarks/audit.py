"""Opening the past, and verifying it: python -m infra.benchmarks.audit [--json]

The log is a game of Tornado Rex on the longest trail, rewound now and then and played on until it
has 5,000 entries. Positions are opened through the HTTP application on a private Redis, with the
table in memory; `cold_ms` is a first request, which reads and folds the whole log. Verifying
starts from the file's bytes, at three sizes, to show whether its time is linear.
"""

import json
import random
import statistics
import tempfile
import time
from pathlib import Path

import click

from referee.api.app import create_app
from referee.api.server.gc_policy import GcPolicy
from referee.cli.data_folder import opened
from referee.core.values import Object
from referee.engine.open_prompts import open_prompts
from referee.engine.table_events import Disputed
from referee.log.audit import audit
from referee.ops.importing import import_table, importable
from referee.registry import GAMES
from referee.services import open_referee
from referee.simulation.offline import OfflineTable

ENTRIES = 5000
_REWIND_EVERY = 250


def long_log(game_id: str, entries: int) -> bytes:
    game = GAMES[game_id]
    longest = {"trail": 200} if "trail" in game.options().fields else {}
    offline = OfflineTable(game, game.offline | longest, "benchmark")
    offline.start(min(4, game.players(offline.table.options)[-1]))
    while offline.table.seq < entries - 1:
        table = offline.table
        if table.status == "over":
            _rewind(offline, _first_standing(offline))
        elif table.seq % _REWIND_EVERY == 0 and table.undoable:
            _rewind(offline, table.seq)
        else:
            next(offline.moves())
    return offline.close().export()


def _first_standing(offline: OfflineTable) -> int:
    table = offline.table
    rewinds = {rewind for _, rewind in table.rewinds}
    played = range(table.started + 1, table.seq)
    return next(seq for seq in played if seq not in rewinds and not table.is_undone(seq))


def _rewind(offline: OfflineTable, seq: int) -> None:
    offline.send(Disputed("s1", seq, ""), "s1")
    while offline.table.dispute:
        offline.answer(open_prompts(offline.table)[0], "rewind")


def verifying(logs: list[bytes], runs: int) -> list[Object]:
    def seconds(log: bytes) -> float:
        began = time.process_time()
        audit(log, GAMES)
        return time.process_time() - began

    # Turn about, so that a noisy machine is as unkind to one size as to the others.
    timings = zip(*([seconds(log) for log in logs] for _ in range(runs)), strict=True)
    return [
        {"entries": (n := log.count(b"\n")), "per_second": round(n / statistics.median(took))}
        for log, took in zip(logs, timings, strict=True)
    ]


def opening(log: bytes) -> Object:
    """Every position, in a random order."""
    with (
        tempfile.TemporaryDirectory() as folder,
        opened(Path(folder), "", to_write=True) as importer,
    ):
        report = importable(log)
        code = import_table(importer, report)
        headers = {"Authorization": f"Bearer {importer.tokens.share(code)}"}
        client = create_app(open_referee(importer.settings)).test_client()
        # As in a web process: Python's own collector would stop to go through the long logs.
        GcPolicy()

        def ms(seq: int) -> float:
            began = time.perf_counter()
            reply = client.get(f"/api/v1/tables/{code}?at={seq}", headers=headers)
            assert reply.get_json()["seq"] == seq
            return round(1000 * (time.perf_counter() - began), 1)

        count = report.table.seq
        cold = ms(count)
        warm = sorted(map(ms, random.sample(range(1, count + 1), count)))
        store = "redis" if importer.settings.redis else "sqlite"
    figures = {"median_ms": warm[count // 2], "p99_ms": warm[count * 99 // 100]}
    return {"store": store, "positions": count, **figures, "worst_ms": warm[-1], "cold_ms": cold}


@click.command(help=__doc__)
@click.option("--game", type=click.Choice(list(GAMES)), default="tornado-rex", show_default=True)
@click.option("--runs", default=3, show_default=True)
@click.option("--json", "as_json", is_flag=True)
def main(game: str, runs: int, as_json: bool) -> None:
    logs = [long_log(game, size) for size in (ENTRIES // 4, ENTRIES, ENTRIES * 2)]
    result: Object = {"verify": verifying(logs, runs), "open": opening(logs[1])}
    if as_json:
        click.echo(json.dumps(result))
        return
    for each in result["verify"]:
        click.echo("Verifying {entries} entries: {per_second} a second".format(**each))
    click.echo(
        "Opening each of {positions} positions on {store}: median {median_ms} ms, p99 {p99_ms} ms, "
        "worst {worst_ms} ms; {cold_ms} ms with the table not in memory".format(**result["open"])
    )


if __name__ == "__main__":
    main()
