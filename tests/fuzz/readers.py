"""Every reader of files that people bring, with good files to start mutating from.

Whatever a reader is given, it returns something or raises a `Refusal`.
"""

import json
from contextlib import suppress
from functools import cache, partial

import msgspec

from referee.core.refusals import Refusal
from referee.engine.entry import NO_HEAD
from referee.log.audit import audit
from referee.log.chain import next_head, sealed_digest
from referee.ops.backups import file as backup_file
from referee.registry import GAMES
from referee.rules.options import load
from referee.simulation.offline import OfflineTable
from referee.views.games import preview
from tests.support.servers import ROOT

_MOVES_IN_A_LOG = 12
_ROSTERS = sorted((ROOT / "tests/fuzz/rosters").iterdir())


def _read_log(data):
    """As it is, and with its hashes made good, so that a change gets past them to the rules."""
    with suppress(Refusal):
        audit(data, GAMES)
    try:
        forged = _rechained([json.loads(line) for line in data.splitlines()])
    except Exception:
        return None
    return audit(forged, GAMES).table.seq


def _rechained(lines):
    head = NO_HEAD
    for line in lines:
        secrets = line.get("secrets", {})
        for record in line["records"]:
            if isinstance(record, dict) and record.get("sealed") in secrets:
                secret = secrets.pop(record["sealed"])
                record["sealed"] = sealed_digest(secret["salt"], secret["record"])
                secrets[record["sealed"]] = secret
        head = line["head"] = next_head(head, line)
    return b"\n".join(map(msgspec.json.encode, lines))


def _logs():
    for game in GAMES.values():
        players = game.players(load(game.options(), game.offline))[0]
        offline = OfflineTable(game, game.offline).start(players)
        for _ in zip(range(_MOVES_IN_A_LOG), offline.moves(), strict=False):
            pass
        yield offline.export()
        yield offline.close().export()


READERS = {
    **{
        f"{game.id}/{kind}": partial(preview, game, kind)
        for game in GAMES.values()
        for kind in game.readers
    },
    "log": _read_log,
    "backup": lambda data: len(backup_file.read(data).logs),
}


@cache
def samples(reader):
    game, _, kind = reader.rpartition("/")
    match kind:
        case "roster":
            return [path.read_bytes() for path in _ROSTERS]
        case "pack" | "box":
            return [(ROOT / "referee/games" / game.replace("-", "_") / "pack.toml").read_bytes()]
        case "log":
            return list(_logs())
        case "backup":
            return [(ROOT / "tests/ops/format-1.backup").read_bytes()]
    raise LookupError(f"there are no samples for the reader {reader}")


def read_or_refuse(reader, data):
    """Either answer must be fit to send to a phone."""
    try:
        answer = READERS[reader](data)
    except Refusal as refusal:
        answer = refusal.detail
    msgspec.json.encode(answer)
