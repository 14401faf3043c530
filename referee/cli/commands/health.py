"""`referee health`"""

import time
from contextlib import closing

import click

from referee.cli.starting import is_ready
from referee.core.refusals import Unavailable
from referee.runtime.metrics import SharedMetrics
from referee.settings import Settings
from referee.storage.opening import open_to_read


@click.command()
@click.argument("role", type=click.Choice(["web", "worker"]))
@click.option("--port", type=click.IntRange(1, 65535), default=8000, envvar="REFEREE_PORT")
def command(role: str, port: int) -> None:
    """Exit 0 if this machine's web server, or its Celery worker on REFEREE_REDIS, is at work."""
    if role == "web":
        healthy = is_ready("127.0.0.1", port, patience=5)
    else:
        with closing(open_to_read(Settings.from_environment())) as store:
            healthy = SharedMetrics(store, role).heard_from_here(time.time_ns() // 1_000_000)
    if not healthy:
        raise Unavailable(f"No {role} process on this machine is ready.")
