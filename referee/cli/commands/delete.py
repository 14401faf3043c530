"""`referee delete`"""

from pathlib import Path

import click

from referee.cli.data_folder import opened, require_data, store_options
from referee.ops import deletion


@click.command()
@click.argument("codes", metavar="CODE...", nargs=-1, required=True)
@store_options
@click.confirmation_option(prompt="Delete for good?")
def command(codes: tuple[str, ...], data: Path, redis: str) -> None:
    """Delete tables and their logs for good."""
    wanted = sorted({code.strip().upper() for code in codes})
    require_data(data, redis)
    with opened(data, redis, to_write=True) as referee:
        for code in wanted:
            deletion.require_table(referee.store, code)
        deletion.delete(referee.store, wanted)
    click.echo(f"Deleted {', '.join(wanted)}.")
