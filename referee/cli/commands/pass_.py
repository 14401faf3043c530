"""`referee pass`"""

from pathlib import Path

import click

from referee.cli.data_folder import opened, require_data, store_options
from referee.cli.stored_tables import stored_table


@click.command()
@click.argument("code")
@store_options
def command(code: str, data: Path, redis: str) -> None:
    """Get a host who has lost their phone back into a table."""
    require_data(data, redis)
    with opened(data, redis, to_write=True) as referee:
        loaded = stored_table(referee, code)
        letters = referee.passes.for_a_lost_host(loaded)
    click.echo(letters)
    click.echo(
        f'Within five minutes, open table {loaded.code} on another phone, choose "I already have '
        "a seat\" and type that pass. It moves the host's role and the seats of the host's phone.",
        err=True,
    )
