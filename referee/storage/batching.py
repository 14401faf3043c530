"""Group commit: callers who arrive during one write share the next, and its sync to disk."""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class Batcher(Generic[Item, Result]):
    def __init__(self, write: Callable[[list[Item]], Sequence[Result | Exception]]) -> None:
        self._write = write
        self._waiting: deque[tuple[Item, list[Result | Exception]]] = deque()
        self._writing = threading.Lock()

    def submit(self, item: Item) -> Result:
        outcome: list[Result | Exception] = []
        self._waiting.append((item, outcome))
        with self._writing:
            if not outcome:
                self._write_all_waiting()
        if isinstance(outcome[0], Exception):
            raise outcome[0]
        return outcome[0]

    def _write_all_waiting(self) -> None:
        batch = [self._waiting.popleft() for _ in range(len(self._waiting))]
        results: Sequence[Result | Exception]
        try:
            results = self._write([item for item, _ in batch])
        except Exception as error:
            results = [error] * len(batch)
        for (_, outcome), result in zip(batch, results, strict=True):
            outcome.append(result)
