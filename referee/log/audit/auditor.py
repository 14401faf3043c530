"""The audit: one pass over the log, which stops at the first entry that is wrong."""

from collections import deque
from collections.abc import Mapping, Sequence

from referee.core.refusals import Unreadable
from referee.core.texts import is_reference
from referee.core.values import Json, replace
from referee.engine.decide import Decision
from referee.engine.decide.revision import voted_on
from referee.engine.entry import NO_HEAD, Entry
from referee.engine.evolve import evolve
from referee.engine.steps import Position
from referee.engine.table_events import (
    Held,
    Meant,
    Opened,
    PhoneReached,
    RematchCalled,
    RulesChanged,
    SensedAhead,
    Settled,
    Started,
    Undid,
    VoteInterrupted,
)
from referee.engine.table_state import TABLE_RULES, TableState
from referee.log.audit.authors import check_author, check_nothing_overdue
from referee.log.audit.fairness import check_chance
from referee.log.audit.findings import Fault, OlderRules, Receipt, Report, Tampered
from referee.log.audit.links import Link, link
from referee.log.audit.opening import check_opening
from referee.log.audit.reading import read_values
from referee.log.audit.receipts import check_receipt
from referee.log.audit.rulings import decide_again, require_same
from referee.rules.events import Event, Record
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
        check_receipt(receipt, report)
    table = report.table
    if table.closed and not table.seed:
        raise Tampered(1, "withholds the seed, though the table is closed")
    if table.seed and not table.closed:
        raise Unreadable(
            f"The log is cut short: its {table.seq} entries are intact, but it ends before the "
            "close that revealed its seed."
        )
    return report


def _needs_secrets(given: Event) -> bool:
    """Whether deciding it takes the seed, or other seats' secrets."""
    return isinstance(
        given, Input | Started | Undid | Meant | PhoneReached | RulesChanged | VoteInterrupted
    )


def _unless_it_found_no_place(
    decided: list[Record], logged: list[Record], table: TableState
) -> list[Record]:
    """Only the rules can tell whether a change that the table voted for still fitted."""
    match logged[-1].event, decided[1].event if len(decided) > 1 else None:
        case Settled(verdict="stand"), Settled() as carried if voted_on(table).keeps_later:
            return [decided[0], replace(decided[1], event=replace(carried, verdict="stand"))]
    return decided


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
        self._older: list[OlderRules] = []
        self._owed: deque[tuple[str, Decision]] = deque()
        """The entries that the last decision calls for, which must come next."""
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
            self._older,
            self._outcomes,
            sum(each.withheld for each in self._links),
            len(self._names_and_notes() - self._table.texts.keys()),
        )

    def _names_and_notes(self) -> set[str]:
        events = (record.event for each in self._links for record in each.entry.records)
        found = (getattr(event, field, None) for event in events for field in ("name", "note"))
        return {each for each in found if each and is_reference(each)}

    def _checked(self, line: Link) -> TableState:
        entry, table = line.entry, self._table
        current = self._follows_todays_rules(line)
        if entry.seq == 1:
            check_author(entry, table, knows_prompts=False)
            return self._after(entry)
        if not table.seed:
            if current and line.has_input and not entry.run_again:
                self._check_without_secrets(entry)
            return self._outlined(line)
        if line.withheld:
            what = "a secret" if line.has_input else "its input"
            raise Fault(f"withholds {what}, though the seed has been revealed")
        decided = self._decided(entry) if current else None
        after = self._after(entry)
        self._outcomes += check_chance(entry, after)
        if decided and decided.asked is not None:
            # Every position is kept for rewinds, and their prompts would be most of the memory.
            if table.position:
                table.position.asked = None
            after.play.asked = decided.asked
        return after

    def _follows_todays_rules(self, line: Link) -> bool:
        table, seq = self._table, line.entry.seq
        given = line.entry.records[0].event if line.has_input else None
        under = given if isinstance(given, Opened | RulesChanged) else table
        _require_known(under.rules, table.game.version, f"the rules of {table.game.title}")
        _require_known(under.table_rules, TABLE_RULES, "the table's rules")
        if seq > 1 and (under.rules < table.rules or under.table_rules < table.table_rules):
            raise Fault("goes back to older rules, which no table does")
        versions = (under.rules, under.table_rules)
        # The one entry that can follow the close is the same under any rules.
        if versions == (table.game.version, TABLE_RULES) or isinstance(given, RematchCalled):
            return True
        last = self._older[-1] if self._older else None
        goes_on = last and (last.rules, last.table_rules) == versions
        self._older.append(OlderRules(self._older.pop().first if goes_on else seq, seq, *versions))
        return False

    def _decided(self, entry: Entry) -> Decision:
        table = self._table
        if self._owed:
            by, decided = self._owed.popleft()
            if (entry.by, entry.time) != (by, table.time):
                raise Fault("is not the entry that the one before it calls for")
        else:
            check_author(entry, table, knows_prompts=True)
            decided = decide_again(entry, table, self._positions.__getitem__)
            self._owed.extend(decided.then)
        require_same(entry.records, decided.records, table)
        check_nothing_overdue(entry, table)
        if table.closed and entry.time != table.time:
            raise Fault("is dated after the close")
        return decided

    def _check_without_secrets(self, entry: Entry) -> None:
        table = self._table
        check_author(entry, table, knows_prompts=False)
        if not _needs_secrets(entry.records[0].event):
            decided = decide_again(entry, table, self._positions.__getitem__)
            known = [r for r in entry.records if not isinstance(r.event, Held | SensedAhead)]
            require_same(known, _unless_it_found_no_place(decided.records, known, table), table)

    def _outlined(self, line: Link) -> TableState:
        """Without its secrets a game cannot be followed, but its turns and its table can."""
        records = (each for each in line.entry.records if each.event.changes in (None, Flow))
        return self._after(replace(line.entry, records=tuple(records)))

    def _after(self, entry: Entry) -> TableState:
        return evolve(self._table, entry, self._positions.__getitem__)
