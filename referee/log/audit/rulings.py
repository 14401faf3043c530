"""Deciding an entry again, and comparing."""

from collections.abc import Sequence
from itertools import zip_longest

from referee.core.refusals import Refusal
from referee.engine.decide import Decision, DecisionContext, decide
from referee.engine.decide.rerun import as_sensed
from referee.engine.entry import Entry
from referee.engine.evolve import Past
from referee.engine.table_state import TableState
from referee.log.audit.findings import Fault
from referee.log.audit.wording import differing, worded
from referee.rules.events import Record


def decide_again(entry: Entry, table: TableState, past: Past) -> Decision:
    context = DecisionContext(entry.time, entry.by, as_sensed(entry.records), past)
    try:
        return decide(entry.records[0].event, table, context)
    except Exception as error:
        # A forged log can lead the rules anywhere, so any failure is a finding.
        why = error.detail if isinstance(error, Refusal) else "The rules cannot go on from there."
        raise Fault(
            f"breaks the rules: the log has {worded(entry.records[0], table)}, "
            f"which the rules refuse: {why.rstrip('.')}"
        ) from None


def require_same(logged: Sequence[Record], today: Sequence[Record], table: TableState) -> None:
    for was, now in zip_longest(logged, today):
        if was != now:
            raise Fault(f"breaks the rules: {differing(was, now, table)}")
