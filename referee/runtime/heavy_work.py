"""Long work in a web process, whose tables all share one thread: it gives way, or moves aside."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import ParamSpec, TypeVar

import gevent
import gevent.lock

P = ParamSpec("P")
T = TypeVar("T")

# A tap takes several turns of the event loop, and waits this long for each.
SLICE_SECONDS = 0.002
# So that the memory and the processor that such work takes do not add up.
_one_at_a_time = gevent.lock.Semaphore()


def give_way() -> None:
    # A sleep of nothing at all would let the event loop pass over its sockets.
    time.sleep(0.0001)


def paced(items: Iterable[T]) -> Iterator[T]:
    """The same items. A loop over them gives way whenever it has run for a slice."""
    until = time.monotonic() + SLICE_SECONDS
    for item in items:
        yield item
        if time.monotonic() > until:
            give_way()
            until = time.monotonic() + SLICE_SECONDS


def in_another_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """For code that cannot give way by itself, such as a parser. It must not use the store."""

    def outcome() -> T | Exception:
        try:
            return work(*args, **kwargs)
        except Exception as error:  # The pool would print every refusal as a crash.
            return error

    with _one_at_a_time:
        result: T | Exception = gevent.get_hub().threadpool.apply(outcome)
    if not isinstance(result, Exception):
        return result
    try:
        raise result
    finally:
        # Or the error and this frame would hold each other, and all that was parsed.
        del result
