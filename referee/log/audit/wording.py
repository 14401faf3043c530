"""A difference, in the table's own words."""

import msgspec

from referee.engine.names import formatter_of
from referee.engine.table_state import TableState
from referee.rules.events import Record
from referee.rules.flow import StepEnded

_LONGEST_DATA = 160


def differing(logged: Record | None, today: Record | None, table: TableState) -> str:
    was, now = worded(logged, table), worded(today, table)
    if was == now:
        was, now = _raw(logged), _raw(today)
    return f"the log has {was} where the rules give {now}"


def worded(record: Record | None, table: TableState) -> str:
    if record is None:
        return "nothing more"
    if isinstance(record.event, StepEnded):
        return "the end of the step"
    formatter = formatter_of(table)
    try:
        return f'"{formatter(record.event.told(table.setup))}" [{record.clause}]'
    except (LookupError, ValueError):  # It has no wording, or values that no game produces.
        return _raw(record)


def _raw(record: Record | None) -> str:
    assert record
    data = msgspec.json.encode(record.event).decode()
    shown = data if len(data) <= _LONGEST_DATA else f"{data[:_LONGEST_DATA]}..."
    return f"{record.event.wire} {shown} [{record.clause}]"
