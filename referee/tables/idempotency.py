"""Carrying out a request once, however often it is sent."""

import hashlib
import secrets

import msgspec

from referee.core.refusals import Illegal
from referee.core.values import Json, Value
from referee.core.wording import because
from referee.tables.access.tokens import hashed
from referee.tables.loaded import EntryMetadata, LoadedTable


class Request(Value):
    """A caller's id for a request and what they asked for, so that it is carried out once."""

    key: str
    body: str

    @classmethod
    def of(cls, holder: str, request_id: str | None, body: Json) -> "Request":
        key = hashed(f"{holder} {request_id or secrets.token_hex()}")
        asked = hashlib.sha256(msgspec.json.encode(body, order="sorted")).hexdigest()
        return cls(key[:32], asked[:16])

    def carried_out(self, loaded: LoadedTable) -> int | None:
        """The entry that it made, if it has been here before."""
        if self.key not in loaded.requests:
            return None
        body, seq = loaded.requests[self.key]
        self.require_same(body)
        return seq

    def require_same(self, body: str) -> None:
        if body != self.body:
            raise Illegal(because("id-reused"))

    def metadata(self, grants: dict[str, str] | None = None) -> EntryMetadata:
        return EntryMetadata(self.key, self.body, grants or {})
