"""Tokens: one for each phone or program. Only their hashes are stored."""

import base64
import hashlib
import hmac
import secrets

from referee.core.canonical import canonical
from referee.core.refusals import Anonymous
from referee.core.values import Value, replace
from referee.core.wording import because
from referee.storage.records import Records
from referee.storage.store import Store

# No vowels, so no words; and nothing that passes for a digit.
CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
_TABLES_REMEMBERED = 50
_SHORTEST_SECRET_ID = 16
_FEWEST_KINDS_OF_CHARACTER = 6


class Holder(Value):
    """What is known of a token. Which seats it holds is stored with each table."""

    tables: tuple[str, ...] = ()
    """Newest first."""
    made: str | None = None
    """The table that it made last."""
    reads: str | None = None
    """For a share link's token: the table whose past it may read. It can do nothing else."""
    overflowed: bool = False
    """It may be at more tables than are remembered."""
    idle_since: int | None = None
    """When its last table was deleted."""


def random_letters(length: int) -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(length))


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _could_be_secret(request_id: str) -> bool:
    """Two strangers may both count from "1", or from "0000000000000001"."""
    varied = len(set(request_id)) >= _FEWEST_KINDS_OF_CHARACTER
    return varied and len(request_id) >= _SHORTEST_SECRET_ID


class Tokens:
    def __init__(self, store: Store) -> None:
        self._holders = Records(store, "tokens", Holder)
        self._keys = Records(store, "keys", str)

    def known(self, holder: str | None) -> Holder:
        if holder is None:
            raise Anonymous(because("token-needed"))
        known = self._holders.get(holder)
        if known is None:
            raise Anonymous(because("token-unknown"))
        return known

    def own_or_new(self, token: str | None, purpose: str, request_id: str | None) -> str:
        """The caller's token, or a new one: the same one again for the same secret id."""
        if token is not None:
            if self.known(hashed(token)).reads:
                raise Anonymous(because("share-link-cannot-join"))
            return token
        if request_id is None or not _could_be_secret(request_id):
            return secrets.token_urlsafe(24)
        return self._minted(purpose, request_id)

    def _minted(self, purpose: str, seed: str) -> str:
        key = self._keys.first("minting", lambda: secrets.token_hex(32))
        minted = hmac.digest(key.encode(), canonical([purpose, seed]), "sha256")
        return base64.urlsafe_b64encode(minted[:24]).decode()

    def add(self, holder: str) -> None:
        self._holders.add(holder, Holder())

    def note(self, holder: str, code: str, made: bool = False) -> None:
        def noted(old: Holder | None) -> Holder:
            known = old or Holder()
            tables = tuple(dict.fromkeys([code, *known.tables]))[:_TABLES_REMEMBERED]
            # A request to make a table can come again, after a newer one has been made.
            is_new = made and code not in known.tables
            made_last = code if is_new else known.made
            return replace(known, tables=tables, made=made_last, idle_since=None)

        self._holders.update(holder, noted)

    def share(self, code: str, holder: str = "") -> str:
        """The same each time: a table has one for each phone, and one for the operator."""
        token = self._share_token(code, holder)
        self._holders.add(hashed(token), Holder(reads=code))
        return token

    def _share_token(self, code: str, holder: str) -> str:
        return self._minted(f"share of {code}", holder)

    def remove_share(self, code: str, holder: str = "") -> None:
        if self._keys.get("minting"):  # Or there is none, and a full store could make no key.
            self._holders.remove(hashed(self._share_token(code, holder)))

    def forget_table(self, holder: str, code: str, now: int) -> bool:
        """It has been deleted. Says whether that leaves the token with no table at all."""

        def without(old: Holder | None) -> Holder | None:
            if old is None or code not in old.tables:
                return old
            tables = tuple(each for each in old.tables if each != code)
            overflowed = old.overflowed or len(old.tables) >= _TABLES_REMEMBERED
            idle_since = None if tables or overflowed else now
            return replace(old, tables=tables, overflowed=overflowed, idle_since=idle_since)

        left = self._holders.update(holder, without)
        return left is not None and left.idle_since is not None

    def idle_since(self, holder: str) -> int | None:
        known = self._holders.get(holder)
        return known.idle_since if known else None

    def remove_if_idle_since(self, holder: str, time: int) -> None:
        self._holders.update(holder, lambda old: None if old and old.idle_since == time else old)
