"""Whether memory levels off while tables come and go: infra/bench soak"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import click

from tests.faults.ledger import Ledger
from tests.faults.night import Night
from tests.support.servers import Server

ROLES = ("gunicorn", "celery", "redis")
MOST_GROWTH = 0.02
_SAMPLES_A_MINUTE = 12


def megabytes(server: Server, role: str) -> float:
    return sum(process.memory_info().rss for process in server.processes(role)) / 2**20


def one_minute(server: Server) -> list[float]:
    samples = []
    for _ in range(_SAMPLES_A_MINUTE):
        time.sleep(60 / _SAMPLES_A_MINUTE)
        samples.append([megabytes(server, role) for role in ROLES])
    return [statistics.median(column) for column in zip(*samples, strict=True)]


@click.command(context_settings={"show_default": True})
@click.option("--minutes", type=click.IntRange(min=8), default=10)
@click.option("--tables", default=8, help="How many are played at once.")
def main(minutes: int, tables: int) -> None:
    """Exit 1 if any process grew past its earlier peak by 2% in the last three minutes."""
    # Redis holds every table that is kept, so it can level off only if old ones are deleted.
    settings = {"REFEREE_RETENTION_DAYS": str(1 / (24 * 60))}
    ledger, rows = Ledger(), []
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), env=settings) as server:
        processes = [server.processes(role) for role in ROLES]
        night = Night([server.url], ledger, seed=1, groups=tables, think_seconds=0.2)
        click.echo(f"minute  {'  '.join(f'{role:>8}' for role in ROLES)}  (resident MB)")
        for minute in range(1, minutes + 1):
            rows.append(one_minute(server))
            click.echo(f"{minute:6}  {'  '.join(f'{each:8.1f}' for each in rows[-1])}")
        night.end()
        if processes != [server.processes(role) for role in ROLES]:
            ledger.complaints.append("a process was restarted")
    for role, sizes in zip(ROLES, zip(*rows, strict=True), strict=True):
        if max(sizes[-3:]) > max(sizes[:-3]) * (1 + MOST_GROWTH):
            ledger.complaints.append(f"{role} is still growing")
    click.echo(f"{len(ledger.seats)} tables, {len(ledger.acknowledged)} commands from phones")
    click.echo("\n".join(ledger.complaints) or "Memory levelled off.")
    sys.exit(bool(ledger.complaints))


if __name__ == "__main__":
    main()
