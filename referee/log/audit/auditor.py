"""The audit: one pass over the log, which stops at the first entry that is wrong."""

from collections.abc import Mapping, Sequence

from referee.core.refusals import Unreadable
from referee.core.values import Json, replace
from referee.engine.entry import NO_HEAD, Entry
from referee.engine.evolve import evolve
from referee.engine.steps import Position
from referee.engine.table_events import (
    Meant,
    Opened,
    PhoneReached,
    RulesChanged,
    Started,
    Undid,
    VoteInterrupted,
)
from referee.engine.table_state import TABLE_RULES, TableState
from referee.log.audit.authors import check_author, check_nothing_overdue
from referee.log.audit.fairness import check_chance
from referee.log.audit.findings import (
    Difference,
    Fault,
    OlderThanReceipt,
    Receipt,
    Report,
    Tampered,
)
from referee.log.audit.links import Link, link
from referee.log.audit.opening import check_opening
from referee.log.audit.reading import read_values
from referee.log.audit.rulings import decide_again, differing_steps
from referee.log.audit.wording import explain
from referee.rules.events import Event
from referee.rules.flow import Flow, Input
from referee.rules.game import Game


def audit(data: bytes, games: Mapping[str, Game], receipts: Sequence[Receipt] = ()) -> Report:
    """Raises `Tampered` for a log that has been interfered with, or `Unreadable`."""
    auditor = _Auditor(games)
    for seq, written in enumerate(read_values(data), 1):
        try:
            auditor.take(written, seq)
        except Fault as fault:
            raise Tampered(seq, str(fault)) from None
    report = auditor.report()
    for receipt in sorted(receipts, key=lambda each: each.seq):
        _check_receipt(receipt, report)
    table = report.table
    if table.closed and not table.seed:
        raise Tampered(1, "withholds the seed, though the table is closed")
    if table.seed and not table.closed:
        raise Unreadable(
            f"The log is cut short: its {table.seq} entries are intact, but it ends before the "
            "close that revealed its seed."
        )
    return report


def _check_receipt(receipt: Receipt, report: Report) -> None:
    entries = report.entries
    if receipt.seq > len(entries) and not (report.table.closed or report.table.seed):
        raise OlderThanReceipt(
            f"The log's {len(entries)} entries are intact, but it was saved before the receipt's "
            f"entry, {receipt.seq}. Download it again, and check the new one."
        )
    if receipt.seq > len(entries):
        raise Tampered(
            len(entries) + 1, f"is missing: the log ends before the receipt's entry, {receipt.seq}"
        )
    if not entries[receipt.seq - 1].head.startswith(receipt.head):
        raise Tampered(
            receipt.seq, "contradicts the receipt: history was rewritten there or earlier"
        )


def _needs_secrets(given: Event) -> bool:
    """Whether deciding it takes the seed, or other seats' secrets."""
    return isinstance(
        given, Input | Started | Undid | Meant | PhoneReached | RulesChanged | VoteInterrupted
    )


def _require_known(version: int, newest: int, of: str) -> None:
    if version > newest:
        raise Unreadable(f"The log uses version {version} of {of}: it needs a newer Referee.")
    if version < 1:
        raise Fault(f"claims version {version} of {of}, which there never was")


class _Auditor:
    _table: TableState

    def __init__(self, games: Mapping[str, Game]) -> None:
        self._games = games
        self._links: list[Link] = []
        self._positions: list[Position | None] = [None]
        self._differences: list[Difference] = []
        self._outcomes = 0

    def take(self, written: Json, seq: int) -> None:
        previous, game = (self._table.head, self._table.game) if seq > 1 else (NO_HEAD, None)
        line = link(written, seq, previous, game)
        if seq == 1:
            self._table = check_opening(line, self._games)
        elif line.entry.time < self._table.time:
            raise Fault("is dated before the entry that it follows")
        try:
            self._table = self._checked(line)
        except (Fault, Unreadable):
            raise
        except Exception as error:
            raise Fault("holds events that cannot have happened at this table") from error
        self._links.append(line)
        self._positions.append(self._table.position)

    def report(self) -> Report:
        return Report(
            self._table,
            [each.entry for each in self._links],
            self._positions,
            [each.stored for each in self._links],
            self._differences,
            self._outcomes,
            sum(each.withheld for each in self._links),
        )

    def _checked(self, line: Link) -> TableState:
        entry, table = line.entry, self._table
        if not line.has_input:
            return self._outlined(line)
        rules = self._rules_of(entry)
        current = rules == table.game.version
        check_author(entry, table, knows_prompts=current and bool(table.seed))
        if entry.seq == 1:
            return self._after(entry)
        if not table.seed:
            if current and not _needs_secrets(entry.records[0].event):
                self._under_todays_rules(entry)
            return self._outlined(line)
        if line.withheld:
            raise Fault("withholds a secret, though the seed has been revealed")
        return self._under_todays_rules(entry) if current else self._under_older_rules(entry)

    def _rules_of(self, entry: Entry) -> int:
        given, game = entry.records[0].event, self._table.game
        under = given if isinstance(given, Opened | RulesChanged) else self._table
        _require_known(under.rules, game.version, f"the rules of {game.title}")
        _require_known(under.table_rules, TABLE_RULES, "the table's rules")
        return under.rules

    def _under_todays_rules(self, entry: Entry) -> TableState:
        table = self._table
        decided = decide_again(entry, table, self._positions.__getitem__)
        if isinstance(decided, Difference):
            raise Fault(f"breaks the rules: {explain(decided, table)}")
        if table.seed:
            check_nothing_overdue(entry, table)
        after = self._after(entry)
        self._outcomes += check_chance(entry, after)
        if decided.asked is not None:
            # Every position is kept for rewinds, and their prompts would be most of the memory.
            if table.position:
                table.position.asked = None
            after.play.asked = decided.asked
        return after

    def _under_older_rules(self, entry: Entry) -> TableState:
        after = self._after(entry)
        self._outcomes += check_chance(entry, after)
        self._differences += differing_steps(entry, self._table, self._positions.__getitem__)
        return after

    def _outlined(self, line: Link) -> TableState:
        """Without its secrets a game cannot be followed, but its turns and its table can."""
        if self._table.seed:
            raise Fault("withholds its input, though the seed has been revealed")
        records = (each for each in line.entry.records if each.event.changes in (None, Flow))
        return self._after(replace(line.entry, records=tuple(records)))

    def _after(self, entry: Entry) -> TableState:
        return evolve(self._table, entry, self._positions.__getitem__)
