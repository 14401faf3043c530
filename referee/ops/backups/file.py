"""The backup file: JSON Lines in plain ASCII, which no editor, shell or mail program spoils.

The last row is a digest of the others' values, so a file that was cut short or changed is refused.
"""

import hashlib
import json
from collections.abc import Iterable, Iterator

from referee.core.files import decode_text
from referee.core.refusals import Illegal, Unreadable
from referee.core.values import Json
from referee.storage.moved_records import as_kept_today
from referee.storage.store import Job, Side, StoredEntry
from referee.storage.whole_store import Contents

FORMAT = 1
_TITLE = "referee-backup"


def lines(
    logs: Iterable[tuple[str, list[StoredEntry]]], jobs: list[Job], side: Side
) -> Iterator[bytes]:
    digest = hashlib.sha256()
    for row in _rows(logs, jobs, side):
        line = _line(row)
        digest.update(line)
        yield line
    yield _line(["end", digest.hexdigest()])


def _rows(
    logs: Iterable[tuple[str, list[StoredEntry]]], jobs: list[Job], side: Side
) -> Iterator[Json]:
    yield [_TITLE, FORMAT]
    for code, log in logs:
        for stored in log:
            yield ["entry", code, stored.seq, _text(stored.line), _text(stored.metadata)]
    for job in sorted(jobs, key=lambda job: (job.queue, job.name)):
        yield ["job", job.queue, job.name, job.due]
    for (space, key), value in sorted(side.items()):
        yield ["side", space, key, _text(value)]


def _line(row: Json) -> bytes:
    return json.dumps(row, separators=(",", ":")).encode() + b"\n"


def _text(value: bytes) -> str:
    """Even the bytes of a damaged entry come back as they were."""
    return value.decode(errors="surrogateescape")


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def read(data: bytes) -> Contents:
    rows = _parsed(data)
    _, first = next(rows, (0, None))
    _require_known_format(first)
    contents, digest = Contents({}, [], {}), hashlib.sha256(_line(first))
    for number, row in rows:
        if row[:1] == ["end"]:
            if row[1:] != [digest.hexdigest()]:
                raise Unreadable("This backup has been changed since it was made.")
            if extra := next(rows, None):
                raise Unreadable(f"This backup goes on after its end, at line {extra[0]}.")
            return contents
        try:
            _take(row, contents)
        except ValueError:
            raise Unreadable(f"This backup is damaged at line {number}.") from None
        digest.update(_line(row))
    raise Unreadable("This backup has been cut short: its last line is missing.")


def _parsed(data: bytes) -> Iterator[tuple[int, list[Json]]]:
    try:
        text = decode_text(data)
    except Illegal:
        raise Unreadable("This is not a backup. If it is compressed, unpack it first.") from None
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                row = json.loads(line)
            except (ValueError, RecursionError):
                row = None
            yield number, row if isinstance(row, list) else []


def _require_known_format(first: list[Json] | None) -> None:
    if not first or first[0] != _TITLE:
        raise Unreadable("This is not a backup. For one table's log, use `referee import`.")
    if first[1:] != [FORMAT]:
        raise Unreadable("This backup was made by a newer release. Upgrade Referee to restore it.")


def _take(row: list[Json], contents: Contents) -> None:
    match row:
        case ["entry", str(code), int(seq), str(line), str(metadata)]:
            log = contents.logs.setdefault(code, [])
            if seq != len(log) + 1:
                raise ValueError
            log.append(StoredEntry(seq, _bytes(line), _bytes(metadata)))
        case ["job", str(queue), str(name), int(due)]:
            contents.jobs.append(Job(queue, name, due))
        case ["side", str(space), str(key), str(value)]:
            contents.side.update(as_kept_today(space, key, _bytes(value)))
        case _:
            raise ValueError
