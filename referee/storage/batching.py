"""Group commit: callers who arrive during one write share the next, and its sync to disk."""

import threading
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


class _Batch(Generic[Item, Result]):
    def __init__(self) -> None:
        self.items: list[Item] = []
        self.results: Sequence[Result | Exception] = ()
        self.written = threading.Event()


class Batcher(Generic[Item, Result]):
    """The first caller in each batch writes it, and wakes all the others at once."""

    def __init__(self, write: Callable[[list[Item]], Sequence[Result | Exception]]) -> None:
        self._write = write
        self._filling: _Batch[Item, Result] = _Batch()
        self._joining, self._writing = threading.Lock(), threading.Lock()

    def submit(self, item: Item) -> Result:
        with self._joining:
            batch, place = self._filling, len(self._filling.items)
            batch.items.append(item)
        if place:
            batch.written.wait()
        else:
            self._write_out(batch)
        result = batch.results[place]
        if isinstance(result, Exception):
            raise result
        return result

    def _write_out(self, batch: _Batch[Item, Result]) -> None:
        with self._writing:
            with self._joining:
                self._filling = _Batch()
            try:
                batch.results = self._write(batch.items)
            except Exception as error:
                batch.results = [error] * len(batch.items)
            finally:
                batch.written.set()
