"""A difference, in the table's own words."""

import msgspec

from referee.kernel.audit.findings import Difference
from referee.kernel.events import Record
from referee.kernel.flow import StepEnded
from referee.kernel.outbound import labels
from referee.kernel.table_state import TableState
from referee.kernel.words import Voice

_LONGEST_DATA = 160


def explain(difference: Difference, table: TableState) -> str:
    logged = _worded(difference.logged, table)
    if difference.refusal:
        return f"the log has {logged}, which the rules refuse: {difference.refusal.rstrip('.')}"
    today = _worded(difference.today, table)
    if today == logged:
        logged, today = _raw(difference.logged), _raw(difference.today)
    return f"the log has {logged} where the rules give {today}"


def _worded(record: Record | None, table: TableState) -> str:
    if record is None:
        return "nothing more"
    if isinstance(record.event, StepEnded):
        return "the end of the step"
    voice = Voice(table.game.words, labels(table), table.texts)
    try:
        return f'"{voice(record.event.told(table.setup))}" [{record.clause}]'
    except (LookupError, ValueError):  # It has no wording, or values that no game produces.
        return _raw(record)


def _raw(record: Record | None) -> str:
    assert record
    data = msgspec.json.encode(record.event).decode()
    shown = data if len(data) <= _LONGEST_DATA else f"{data[:_LONGEST_DATA]}..."
    return f"{record.event.wire} {shown} [{record.clause}]"
