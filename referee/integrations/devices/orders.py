"""Release commands, as a table's log has them. A command is named after its go-ahead's entry."""

import re

from referee.core.values import DEVICE, Object, Value
from referee.engine.entry import Entry
from referee.engine.open_prompts import OpenPrompt, asked, waited_on
from referee.engine.table_events.devices import Reported
from referee.engine.table_state import TableState
from referee.integrations.owners import UNDER_WAY
from referee.rules.flow import Answered
from referee.rules.gadget import EXPIRES_MS, FAILED, GO_AHEAD, WITHDRAWN, ReleaseRequested
from referee.rules.prompts import Asked
from referee.rules.replay import Diverged
from referee.tables.loaded import LoadedTable

_COMMAND = re.compile(r"(?P<code>[A-Z0-9]+)-(?P<seq>[1-9][0-9]{0,8})")
_LONGEST_RELEASE = 200
"""In entries. A report that comes later than this is of no use to anybody."""


class Command(Value):
    id: str
    expires: int
    seq: int | None = None
    """Its go-ahead. A test has none."""

    def shown(self, now: int) -> Object:
        return {"id": self.id, "type": "release", "expires_in_ms": max(0, self.expires - now)}


def command_id(code: str, seq: int) -> str:
    return f"{code}-{seq}"


def named_entry(command: str) -> tuple[str, int] | None:
    found = _COMMAND.fullmatch(command)
    return (found["code"], int(found["seq"])) if found else None


def go_ahead(table: TableState) -> OpenPrompt | None:
    prompts = waited_on(table) if table.status == "playing" else []
    return next((each for each in prompts if each.prompt.key == GO_AHEAD), None)


def ticket(table: TableState, now: int) -> str | None:
    """Ties a press to the go-ahead that is being asked for, and to this moment."""
    asking = go_ahead(table)
    return f"{table.code}-{asking.id}@{now}" if asking else None


def is_good_ticket(given: str, table: TableState, now: int) -> bool:
    issued = given.rpartition("@")[2]
    recent = issued.isdecimal() and now - int(issued) < EXPIRES_MS
    return recent and given == ticket(table, int(issued))


def awaited(table: TableState) -> int | None:
    """The go-ahead whose report the rules are waiting for, even in a pause."""
    for each in _asked(table):
        if each.prompt.seat == DEVICE:
            return each.since.seq
    return None


def wants_go_ahead(table: TableState) -> bool:
    """Even in a pause."""
    return any(each.prompt.key == GO_AHEAD for each in _asked(table))


def _asked(table: TableState) -> tuple[Asked, ...]:
    try:
        return asked(table) if table.status in UNDER_WAY else ()
    except Diverged:
        return ()


def asks_for_release(entry: Entry) -> bool:
    """A go-ahead that is only run again was acted on the first time."""
    asks = ReleaseRequested in [type(record.event) for record in entry.records]
    return asks and not entry.run_again


def pending(loaded: LoadedTable, now: int) -> Command | None:
    """The command that may be handed to a gadget just now."""
    seq = awaited(loaded.table)
    return command_of(loaded, seq) if seq and is_still_good(loaded, seq, now) else None


def command_of(loaded: LoadedTable, seq: int) -> Command:
    return Command(
        command_id(loaded.code, seq),
        loaded.referee_time(_entry(loaded, seq).time) + EXPIRES_MS,
        seq,
    )


def is_wound_back_since(table: TableState, seq: int) -> bool:
    return table.revised_at >= seq


def is_still_good(loaded: LoadedTable, seq: int, now: int) -> bool:
    """Not if that go-ahead is too old, or the table has stopped or wound back since."""
    table, entry = loaded.table, _entry(loaded, seq)
    by_a_bot = entry.by in table.seats and entry.by not in table.people
    stopped = table.status != "playing" or is_wound_back_since(table, seq)
    return not (by_a_bot or stopped) and now < loaded.referee_time(entry.time) + EXPIRES_MS


def _entry(loaded: LoadedTable, seq: int) -> Entry:
    return next((each for each in loaded.table.recent if each.seq == seq), None) or loaded.entry(
        seq
    )


class Heard(Value):
    """What a gadget has reported of one command."""

    outcome: str | None
    counted: bool = False
    """The rules have been given it."""


def heard(loaded: LoadedTable, seq: int) -> Heard:
    command, latest = command_id(loaded.code, seq), True
    found = Heard(None)
    for entry in loaded.entries(seq, _LONGEST_RELEASE):
        given = entry.records[0].event
        by_gadget = latest and entry.by == DEVICE and not entry.run_again
        if by_gadget and isinstance(given, Answered) and given.seat == DEVICE:
            # A gadget can move although its call seemed to fail, and then it has the last word.
            if given.value == FAILED:
                found = Heard(FAILED, counted=True)
            elif given.value != WITHDRAWN:
                return Heard(given.value, counted=True)
        if isinstance(given, Reported) and given.command == command:
            found = Heard(given.outcome)
        latest = latest and not asks_for_release(entry)
    return found


def is_long_past(loaded: LoadedTable, seq: int) -> bool:
    return loaded.seq - seq >= _LONGEST_RELEASE
