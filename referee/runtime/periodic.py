"""Work that a process repeats in the background."""

import logging
import threading
from collections.abc import Callable

from referee.core.refusals import Unavailable

log = logging.getLogger(__name__)


def run_periodically(task: Callable[[], object], seconds: float, stop: threading.Event) -> None:
    """In the background, again and again, through any fault."""

    def loop() -> None:
        failing = False
        while not stop.wait(max(seconds, 0.1) if failing else seconds):
            try:
                task()
            except Exception as error:
                if not failing:
                    log.warning("%s", error, exc_info=not isinstance(error, Unavailable))
                failing = True
            else:
                failing = False

    threading.Thread(target=loop, daemon=True).start()
