"""What the phones were told, to be held against the store afterwards."""

import hashlib
import json
from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Ledger:
    seats: dict = field(default_factory=dict)
    """For each table that was started, how many seats were asked for."""
    acknowledged: list = field(default_factory=list)
    """(code, token, command)"""
    views: set = field(default_factory=set)
    """(code, token, seq, fingerprint), for every view that any phone got."""
    frames: int = 0
    """How many views were put together from a frame."""
    last_seen: dict = field(default_factory=dict)
    """The newest seq, by (code, token)."""
    snapshots: list = field(default_factory=list)
    mishaps: Counter = field(default_factory=Counter)
    counts: Counter = field(default_factory=Counter)
    """Of what was checked during the night."""
    complaints: list = field(default_factory=list)
    halted: bool = False
    """A phone could not go on, so the run ends early."""


def fingerprint(view):
    """Of all but the running clock, which depends on when the view was made."""
    running = view["clock"].keys() & {"elapsed_ms", "count_in_ms", "stalls_in_ms"}
    still = view | {"clock": view["clock"] | dict.fromkeys(running, 0)}
    return hashlib.sha256(json.dumps(still, sort_keys=True).encode()).digest()[:12]
