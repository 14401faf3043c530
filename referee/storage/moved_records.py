"""Releases up to 1.1 kept a table's records in a space for each kind. Today they are in its own.

A store moves them as it is opened, and a backup as it is read.
"""

import msgspec

from referee.storage.store import Side, table_space

OLD_SPACES = ("askers", "passes", "gear-visitors", "switched-off", "made", "release-claims")


def as_kept_today(space: str, key: str, value: bytes) -> Side:
    if space not in OLD_SPACES:
        return {(space, key): value}
    if space == "release-claims":
        return {}  # Each stood for a command that was good for a few seconds.
    if space != "made":
        return {(table_space(key), space): value}
    if " of " in key:
        name, code = key.split(" of ")
        return {(table_space(code), name): value}
    its_table = table_space(msgspec.json.decode(value)["code"])
    return {("requests", key): value, (its_table, "request"): msgspec.json.encode(key)}
