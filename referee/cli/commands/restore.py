"""`referee restore`"""

from contextlib import closing
from pathlib import Path
from typing import BinaryIO

import click

from referee.cli.data_folder import located_to_write, store_options
from referee.ops.backups.file import read
from referee.ops.backups.moving import restore
from referee.storage.opening import open_whole_store
from referee.storage.sqlite_store import IN_MEMORY, SqliteStore


@click.command()
@click.argument("file", type=click.File("rb"))
@store_options
def command(file: BinaryIO, data: Path, redis: str) -> None:
    """Add what the store lacks from a backup FILE, or with - from standard input.

    It restores all or nothing, and overwrites nothing. A server may be running.
    On a cluster it goes table by table, so run it again if it is cut short.
    """
    backup = read(file.read())
    with (
        located_to_write(data, redis) as settings,
        closing(open_whole_store(settings)) as store,
        closing(SqliteStore(IN_MEMORY)) as scratch,
    ):
        restored = restore(store, backup, scratch)
    kept = f" {len(restored.kept)} were there already." if restored.kept else ""
    click.echo(f"Restored {len(restored.written)} table(s).{kept}")
