"""Taking in a closed table's log from elsewhere: whole, verified, and beside what is here."""

import msgspec

from referee.core.refusals import Illegal, Stale
from referee.log.audit import Report, audit
from referee.registry import GAMES
from referee.services import Referee
from referee.storage.records import Records
from referee.storage.store import Store, StoredEntry
from referee.tables.loaded import NO_METADATA
from referee.tables.seating.lobby import CODE


def importable(data: bytes) -> Report:
    report = audit(data, GAMES)
    if not report.table.closed:
        raise Illegal(
            "This log is from a table that was not closed, so its seed and secrets are withheld "
            "and it cannot be imported. Close the table and export it again, or move a running "
            "game with `referee backup`."
        )
    return report


def import_table(referee: Referee, report: Report) -> str:
    """The table's code here: its own, unless that has been used."""
    store, table = referee.store, report.table
    own = table.code if CODE.fullmatch(table.code) else None
    if own and _holds(store, own, report):
        raise Stale(f"This game is already here, as table {own}.")
    free = own if own and not store.read(own, limit=1) else None
    # Kept by head, so that an import that is repeated or cut short takes no second code.
    code = Records(store, "imports", str).first(table.head, lambda: referee.lobby.reserve(free))
    metadata = msgspec.json.encode(NO_METADATA)
    log = [StoredEntry(seq, line, metadata) for seq, line in enumerate(report.lines, 1)]
    if not store.append(code, log):
        raise Stale(f"This game is already here, as table {code}.")
    return code


def _holds(store: Store, code: str, report: Report) -> bool:
    last = store.read(code, report.table.seq - 1, 1)
    return bool(last) and report.table.head.encode() in last[0].line
