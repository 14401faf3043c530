"""Honest logs, and a forger's tools."""

import json
from functools import cache

import pytest

from referee.engine.entry import NO_HEAD
from referee.log.audit import Tampered, audit
from referee.log.chain import next_head, sealed_digest
from referee.registry import GAMES
from referee.simulation.offline import OfflineTable
from referee.testing.meddling import rewind
from tests.audit.page import assert_page_agrees

REX = GAMES["tornado-rex"]
SHORT = {"rex": "simulated", "trail": 20}


def play(offline, entries):
    moves = offline.moves()
    for _ in range(entries):
        next(moves)
    return offline


def running(game=REX, seed="audit"):
    """Anna and Zoë, some way into a game that has had one rewind."""
    offline = OfflineTable(game, SHORT, seed)
    offline.sit("Anna")
    offline.sit("Zoë")
    play(offline.start(), 8)
    rewind(offline, offline.table.seq - 1)
    return play(offline, 4)


@cache
def finished():
    return running().play_out().close()


@cache
def with_dice():
    """The start of a game of Sharknado, in which some rolls were rewound."""
    game = GAMES["sharknado"]
    offline = play(OfflineTable(game, game.offline, "dice").start(2), 15)
    rewind(offline, offline.table.seq - 10)
    return play(offline, 15).close()


@cache
def _honest():
    return finished().export()


def honest():
    return parsed(_honest())


def parsed(log):
    return [json.loads(line) for line in log.splitlines()]


def saved(lines):
    return "".join(json.dumps(line) + "\n" for line in lines).encode()


def records(lines, kind):
    """Each record of that type, sealed or not, with its line."""
    return [
        (line, record)
        for line in lines
        for record in [*line["records"], *(s["record"] for s in line.get("secrets", {}).values())]
        if record.get("type") == kind
    ]


def rechained(lines):
    """Every number and hash made to fit again."""
    head = NO_HEAD
    for seq, line in enumerate(lines, 1):
        old, line["secrets"] = line.get("secrets", {}), {}
        for record in line["records"]:
            if secret := old.get(record.get("sealed")):
                record["sealed"] = sealed_digest(**secret)
                line["secrets"][record["sealed"]] = secret
        line["seq"] = seq
        line["head"] = head = next_head(head, line)
    return lines


def caught(lines, games=GAMES, receipts=()):
    log = saved(lines)
    with pytest.raises(Tampered) as finding:
        audit(log, games, receipts)
    assert_page_agrees(log, receipts, finding.value)
    return finding.value
