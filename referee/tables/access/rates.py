"""Rate limits, counted in the store so that all web processes share them."""

import math
from typing import Protocol

from referee.core.refusals import TooMany
from referee.core.wording import because
from referee.tables.access.limits import Rate
from referee.tables.access.tokens import hashed

_ANY_LEVEL = 2**50


class TooFast(TooMany):
    def __init__(self, rate: Rate, seconds: int) -> None:
        super().__init__(because("too-fast", what=rate.what, seconds=seconds))
        self.seconds = seconds


class _Buckets(Protocol):
    def fill(self, bucket: str, by_ms: int, unless_over_ms: int) -> int: ...


class RateLimiter:
    """A leaky bucket for each key. The `limits` package can neither refund nor run into debt."""

    def __init__(self, rate: Rate, buckets: _Buckets) -> None:
        self._rate, self._buckets = rate, buckets
        self._each_ms = 1000 * rate.seconds // rate.most

    def require(self, key: object) -> None:
        """Refuse if there is nothing left to spend."""
        self.spend(key, 0)

    def spend(self, key: object, count: int = 1) -> None:
        if wait_ms := self._fill(key, count, 1000 * self._rate.seconds - self._each_ms):
            raise TooFast(self._rate, math.ceil(wait_ms / 1000))

    def charge(self, key: object, count: int) -> None:
        """For what has been used already, so it may run into debt."""
        self._fill(key, count, _ANY_LEVEL)

    def refund(self, key: object) -> None:
        self.charge(key, -1)

    def _fill(self, key: object, count: int, unless_over_ms: int) -> int:
        bucket = hashed(f"{self._rate.what} {key!a}")[:32]
        return self._buckets.fill(bucket, count * self._each_ms, unless_over_ms)
