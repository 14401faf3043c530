"""When a web process collects its garbage. A full collection stalls every tap, so seldom."""

import gc
import sys

LOOK_SECONDS = 60
_GROWTH = 1.05


class Collector:
    def __init__(self) -> None:
        # What is loaded by now lives for good.
        gc.freeze()
        gc.set_threshold(20_000, 20, 100)
        self._blocks = sys.getallocatedblocks()

    def collect_if_grown(self) -> None:
        """A closed socket leaves cycles, which those thresholds alone would keep for days."""
        if sys.getallocatedblocks() > _GROWTH * self._blocks:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        self._blocks = min(self._blocks, sys.getallocatedblocks())
