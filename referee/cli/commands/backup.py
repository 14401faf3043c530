"""`referee backup`"""

import os
import sys
from contextlib import closing
from pathlib import Path

import click

from referee.cli.backups import write_whole
from referee.cli.data_folder import located, require_data, store_options
from referee.core.refusals import Illegal
from referee.ops.backups.moving import back_up
from referee.storage.opening import open_to_read


@click.command()
@click.argument("file", type=click.Path(path_type=Path, allow_dash=True, readable=False))
@store_options
def command(file: Path, data: Path, redis: str) -> None:
    """Save every table, token and device to a new FILE, or with - to standard output.

    A server may be running. The file holds every secret of every game.
    """
    piped = str(file) == "-"
    if not piped and os.path.lexists(file):
        raise Illegal(f"{file} exists already. Choose another name.")
    require_data(data, redis)
    with located(data, redis) as settings, closing(open_to_read(settings)) as store:
        snapshot = store.snapshot()
        try:
            if piped:
                sys.stdout.buffer.writelines(back_up(store, snapshot))
                sys.stdout.buffer.flush()
            else:
                write_whole(file, back_up(store, snapshot))
        except OSError as error:
            raise Illegal(f"Cannot write {file}: {error.strerror}.") from None
    tables, entries = len(snapshot.lengths), sum(snapshot.lengths.values())
    click.echo(f"Backed up {tables} table(s), with {entries} entries.", err=piped)
