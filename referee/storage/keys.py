"""Where things are kept in Redis: format 2, in which every key is in one of 64 partitions.

A partition is a hash tag, so one script can write a table's log and its jobs, and a cluster can
put each partition where it likes. Changing anything here needs a migration.
"""

from binascii import crc_hqx
from itertools import count

from referee.storage.store import TABLE

PARTITIONS = range(64)
LOG, JOBS, SIDE = "log", "jobs", "side"

_SLOTS = 16384


def partition_of(name: str) -> int:
    """Which 64th of a cluster's slots Redis would hash that name to."""
    return crc_hqx(name.encode(), 0) % _SLOTS * len(PARTITIONS) // _SLOTS


def _tag(partition: int) -> int:
    """One in each 64th, so that nodes with equal ranges of slots get equal shares."""
    return next(number for number in count() if partition_of(str(number)) == partition)


_PREFIXES = [f"referee:{{{_tag(partition)}}}:" for partition in PARTITIONS]


def log(code: str) -> str:
    return f"{_PREFIXES[partition_of(code)]}{LOG}:{code}"


def queue(name: str, partition: int) -> str:
    return f"{_PREFIXES[partition]}{JOBS}:{name}"


def side(space: str, key: str) -> str:
    """The hash that holds that key. A space such as `tables-of:OWNER` is small, and kept whole.

    A table's space is in the partition of its log.
    """
    placed_by = space.removeprefix(TABLE) if ":" in space else key
    return f"{_PREFIXES[partition_of(placed_by)]}{SIDE}:{space}"


def whole_side(space: str) -> list[str]:
    return [side(space, "")] if ":" in space else [f"{each}{SIDE}:{space}" for each in _PREFIXES]


def rate(bucket: str) -> str:
    return f"{_PREFIXES[partition_of(bucket)]}rate:{bucket}"


def barrier(key: str) -> str:
    return f"{prefix_of(key)}barrier"


def every(kind: str) -> str:
    """A pattern for SCAN."""
    return f"referee:{{*}}:{kind}:*"


def prefix_of(key: str) -> str:
    """The same for all keys of one partition."""
    return key[: key.index("}:") + 2]


def name_in(key: str) -> str:
    """The table's code, the queue or the space."""
    return key.split(":", 3)[3]
