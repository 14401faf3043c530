"""Runs a Celery worker that works alone, for `referee serve` and for the voice."""

import sys
from typing import Any

from referee.runtime.loading import loading


def run(**options: Any) -> None:
    alone = {"without_gossip": True, "without_mingle": True, "without_heartbeat": True}
    with loading():
        from worker.app import app

        worker = app.Worker(quiet=True, loglevel="warning", **alone, **options)
    worker.start()
    sys.exit(worker.exitcode)


if __name__ == "__main__":
    run()
