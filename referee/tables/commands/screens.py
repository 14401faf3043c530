"""A screen that plays a table's own film. It has no seat and sees no secret.

With the key that the host gives it, it can hold the clock, and answer a prompt meant for screens.
"""

import hmac

from referee.core.refusals import Forbidden, Missing, Stale
from referee.core.values import DEVICE, HOST, Object
from referee.core.wording import because
from referee.engine.open_prompts import open_prompts
from referee.engine.table_events import Paused, Resumed
from referee.engine.table_state import TableState
from referee.log.writer import EntryWriter
from referee.tables.access.tokens import CODE_LETTERS
from referee.tables.loaded import LoadedTable
from referee.tables.reading.queries import Queries
from referee.tables.repository import PendingInput, TableRepository

KEY_LENGTH = 6


class Screens:
    def __init__(self, tables: TableRepository, queries: Queries) -> None:
        self._tables, self._queries = tables, queries

    def key(self, holder: str | None, code: str) -> str:
        loaded, seats = self._queries.as_player(holder, code)
        if HOST not in seats:
            raise Forbidden(because("host-links-screens"))
        return _key_of(loaded.table)

    def check(self, code: str, key: str) -> None:
        wanted = _key_of(self._tables.current(code).table)
        if not hmac.compare_digest("".join(key.upper().split()).encode(), wanted.encode()):
            raise Missing(because("screen-key-wrong"))

    def report(self, code: str, report: Object) -> int:
        """After `check`. Gives the table's latest entry."""

        def build_input(loaded: LoadedTable, writer: EntryWriter) -> PendingInput | None:
            table = loaded.table
            if report["type"] == "hold":
                return PendingInput(Paused(), HOST)
            if report["type"] == "release":
                # Only its own hold: never a pause that somebody has made since.
                return PendingInput(Resumed(), HOST) if _is_held(loaded, report["seq"]) else None
            for asked in open_prompts(table):
                if (asked.prompt.detail or {}).get("screen"):
                    return PendingInput(writer.answer(asked, report["value"]), DEVICE)
            raise Stale(because("screen-not-asked"))

        return self._tables.act(code, build_input).seq


def _is_held(loaded: LoadedTable, seq: int) -> bool:
    since = (entry.records[0].event for entry in loaded.each_entry(seq - 1))
    pauses = [each for each in since if isinstance(each, Paused | Resumed)]
    return loaded.table.status == "paused" and loaded.table.pause == "host" and len(pauses) == 1


def _key_of(table: TableState) -> str:
    """From the seed, which stays secret for as long as the table is open."""
    digest = hmac.digest(bytes.fromhex(table.seed), b"referee/screen/1", "sha256")
    return "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest[:KEY_LENGTH])
