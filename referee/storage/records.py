"""Typed records in the side store."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

import msgspec

from referee.storage.store import Store, table_space

T = TypeVar("T")


class _Records(ABC, Generic[T]):
    def __init__(self, store: Store, name: str, kind: type[T]) -> None:
        self._store, self._name = store, name
        self._decode = msgspec.json.Decoder(kind).decode

    @abstractmethod
    def _place(self, key: str) -> tuple[str, str]:
        """The store's space and key for that record."""

    def get(self, key: str) -> T | None:
        stored = self._store.get(*self._place(key))
        return None if stored is None else self._decode(stored)

    def add(self, key: str, record: T) -> bool:
        """Unless the key is taken."""
        return self._store.swap(*self._place(key), None, msgspec.json.encode(record))

    def first(self, key: str, make: Callable[[], T]) -> T:
        """The record under this key, which whoever asks first gets to make."""
        record = self.update(key, lambda old: make() if old is None else old)
        assert record is not None
        return record

    def update(self, key: str, change: Callable[[T | None], T | None]) -> T | None:
        """Change a record atomically. `change` may be called again; None is no record."""
        while True:
            old = self._store.get(*self._place(key))
            record = change(None if old is None else self._decode(old))
            new = None if record is None else msgspec.json.encode(record)
            if new == old or self._store.swap(*self._place(key), old, new):
                return record

    def remove(self, key: str) -> None:
        self.update(key, lambda old: None)


class Records(_Records[T]):
    """Those of the space with this name, under any keys."""

    def _place(self, key: str) -> tuple[str, str]:
        return self._name, key

    def items(self) -> dict[str, T]:
        return dict(self.each())

    def each(self) -> Iterator[tuple[str, T]]:
        return ((key, self._decode(each)) for key, each in self._store.items(self._name).items())


class TableRecords(_Records[T]):
    """Each table's record with this name, under the table's code. It is deleted with the table."""

    def _place(self, key: str) -> tuple[str, str]:
        return table_space(key), self._name
