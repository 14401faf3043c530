"""Handing a token, and what its browser remembers, to another phone by a short-lived code."""

import hashlib
import secrets
from collections.abc import Callable

import msgspec

from referee.core.refusals import Missing, TooMany
from referee.core.values import Value
from referee.core.wording import because
from referee.storage.records import Records
from referee.storage.store import Store
from referee.tables.access.tokens import hashed

LIFE_MS = 5 * 60 * 1000
LARGEST_BELONGINGS = 256 * 1024
_AT_ONCE = 100
# Some 69 bits, which is past guessing even with a copy of the store.
_LETTERS, _GROUPS, _GROUP = "BCDFGHJKLMNPQRSTVWXZ", 4, 4


class Identity(Value):
    token: str
    belongings: str


class _Waiting(Value):
    holder: str
    expires: int
    sealed: bytes
    """Only the code opens it, so the store still holds no token."""


class Transfers:
    def __init__(self, store: Store, now: Callable[[], int]) -> None:
        self._waiting, self._now = Records(store, "transfers", _Waiting), now

    def offer(self, identity: Identity) -> str:
        """It takes the place of any code that this token had."""
        holder, others = hashed(identity.token), 0
        for key, each in self._waiting.items().items():
            if each.holder == holder or each.expires <= self._now():
                self._waiting.remove(key)
            else:
                others += 1
        if others >= _AT_ONCE:
            raise TooMany(because("too-many-transfers"))
        groups = ["".join(secrets.choice(_LETTERS) for _ in range(_GROUP)) for _ in range(_GROUPS)]
        sealed = _masked(msgspec.json.encode(identity), "".join(groups))
        self._waiting.add(hashed("".join(groups)), _Waiting(holder, self._now() + LIFE_MS, sealed))
        return "-".join(groups)

    def take(self, code: str) -> Identity:
        letters = "".join(filter(str.isalpha, code.upper()))
        taken = None

        def use_up(waiting: _Waiting | None) -> None:
            nonlocal taken
            taken = waiting

        self._waiting.update(hashed(letters), use_up)
        if taken is None or taken.expires <= self._now():
            raise Missing(because("transfer-code-wrong"))
        return msgspec.json.decode(_masked(taken.sealed, letters), type=Identity)


def _masked(data: bytes, letters: str) -> bytes:
    """Its own inverse. No code is used twice."""
    mask = hashlib.shake_256(f"transfer {letters}".encode()).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(mask)).to_bytes(len(data))
