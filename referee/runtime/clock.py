"""The referee's time. It follows the machine's clock forward, and never back."""

import time
from collections.abc import Callable

_SLACK_MS = 60_000


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


def steady_clock() -> int:
    return time.monotonic_ns() // 1_000_000


class Clock:
    """While the machine's clock is behind it, as after being set back, it keeps a steady pace.

    Both clocks are in milliseconds. One that a test winds by hand needs no steady one.
    """

    def __init__(
        self, machine: Callable[[], int] = wall_clock, steady: Callable[[], int] = lambda: 0
    ) -> None:
        self.machine = machine
        """For what is compared with another machine's clock, such as a signature."""
        self._steady = steady
        self._offset = machine() - steady()

    def __call__(self) -> int:
        return self.reach(self.machine())

    def lead(self) -> int:
        """How far it is ahead of the machine's clock, unless that is too little to matter."""
        lead = self() - self.machine()
        return lead if lead > _SLACK_MS else 0

    def reach(self, time: int) -> int:
        """It is at least that time. Gives the time that it is."""
        steady = self._steady()
        self._offset = max(self._offset, time - steady)
        return steady + self._offset
