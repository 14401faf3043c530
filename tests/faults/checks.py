"""What must hold after a fault run. Each check yields a line for everything that does not."""

from collections import Counter, defaultdict

import msgspec

from referee.core.refusals import Refusal, Unreadable
from referee.engine.due import next_due
from referee.engine.evolve import evolve
from referee.engine.table_events import Outage
from referee.log.audit import audit
from referee.registry import GAMES
from referee.rules.flow import AlarmRang, Answered
from referee.tables.access.tokens import hashed
from referee.tables.idempotency import Request
from referee.tables.loaded import EntryMetadata, LoadedTable
from referee.tables.reading.queries import export
from referee.tables.scheduler import TIMERS, timer
from referee.views.outbound import Outbound
from referee.views.secrets import PUBLIC
from tests.faults.ledger import fingerprint


class Replay:
    """A table folded afresh from the store, with its state after every entry."""

    def __init__(self, store, code):
        self.code, self.tables = code, {}
        self.loaded = LoadedTable(store, code)
        self.loaded.catch_up()
        self.entries = self.loaded.entries()
        if [entry.seq for entry in self.entries] != list(range(1, len(store.read(code)) + 1)):
            raise Unreadable("Two entries were written for one place in it.")
        self.metadata = [
            msgspec.json.decode(each.metadata, type=EntryMetadata) for each in store.read(code)
        ]
        table = self.tables[1] = self.loaded.at(1)
        for entry in self.entries[1:]:
            table = evolve(table, entry, self.loaded.position_after)
            self.tables[entry.seq] = table


def check(store, ledger):
    """The complaints, and counts of what was checked."""
    complaints, counts = list(ledger.complaints), Counter(ledger.counts)
    commands, views = defaultdict(list), defaultdict(list)
    for code, *rest in ledger.acknowledged:
        commands[code].append(rest)
    for code, *rest in ledger.views:
        views[code].append(rest)
    stored = set(store.codes())
    complaints += [f"{code}: the table is gone" for code in commands.keys() - stored]
    for code in sorted(stored):
        try:
            replay = Replay(store, code)
            found = [
                *commands_landed_once(replay, commands[code]),
                *timers_fired_once(replay),
                *timers_were_set_with_their_entries(replay, ledger.snapshots),
                *views_match(replay, views[code]),
                *phones_saw_the_end(replay, ledger),
                *log_verifies(replay),
            ]
        except Refusal as refusal:
            complaints.append(f"{code}: its log does not replay or verify: {refusal.detail}")
            continue
        complaints += [f"{code}: {each}" for each in found]
        counts.update({"tables": 1, replay.loaded.table.game.id: 1, "entries": len(replay.entries)})
        counts["timers"] += sum(map(_is_timed, replay.entries))
        counts["outages"] += sum(isinstance(e.records[0].event, Outage) for e in replay.entries)
    counts.update(commands=len(ledger.acknowledged), views=len(ledger.views), frames=ledger.frames)
    return complaints, counts


def commands_landed_once(replay, acknowledged):
    landed = Counter(metadata.request for metadata in replay.metadata if metadata.request)
    for token, command in acknowledged:
        times = landed[Request.of(hashed(token), command["id"], command).key]
        if times != 1:
            yield f"an acknowledged {command['type']} is in the log {times} times"


def _is_timed(entry):
    given = entry.records[0].event
    return isinstance(given, AlarmRang) or (isinstance(given, Answered) and given.how == "timeout")


def timers_fired_once(replay):
    """Each timer is due when it fires, which it is not a second time, and none is passed over."""
    for entry in replay.entries[1:]:
        given, due = entry.records[0].event, next_due(replay.tables[entry.seq - 1])
        owed = due.given if due and due.time <= entry.time else None
        if _is_timed(entry) and given != owed:
            yield f"entry {entry.seq} is a timer that was not due"
        elif owed and given != owed and not isinstance(given, Outage):
            yield f"entry {entry.seq} passed over a timer"


def timers_were_set_with_their_entries(replay, snapshots):
    for snapshot in snapshots:
        if seq := snapshot.lengths.get(replay.code):
            wanted = timer(replay.loaded, replay.tables[seq]).due
            set_for = [j.due for j in snapshot.jobs if (j.queue, j.name) == (TIMERS, replay.code)]
            if wanted is not None and not (set_for and set_for[0] <= wanted):
                yield f"entry {seq} was in the store without its timer"


def views_match(replay, views):
    for token, seq, seen in views:
        if seq not in replay.tables:
            yield f"a phone saw entry {seq}, which is not in the log"
            continue
        view = Outbound(replay.tables[seq], replay.loaded.seats_of(hashed(token))).view(0)
        if fingerprint(msgspec.json.decode(msgspec.json.encode(view))) != seen:
            yield f"a phone's view of entry {seq} differs from a replay"


def phones_saw_the_end(replay, ledger):
    for (code, _), seq in ledger.last_seen.items():
        if code == replay.code and seq != replay.loaded.seq:
            yield f"a phone stopped at entry {seq} of {replay.loaded.seq}"
    seats = len(replay.loaded.table.seats)
    if seats != ledger.seats.get(replay.code):
        yield f"it has {seats} seats, which is not what any phones asked for"


def log_verifies(replay):
    report = audit(b"".join(export(replay.loaded, PUBLIC)), GAMES)
    if not report.table.closed or report.older or report.table.seq != replay.loaded.seq:
        yield "its export is not confirmed to the end"
