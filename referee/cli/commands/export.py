"""`referee export`"""

from pathlib import Path

import click

from referee.cli.data_folder import opened, store_options
from referee.cli.stored_tables import stored_table
from referee.core.refusals import Illegal
from referee.tables.reading.queries import export
from referee.views.secrets import PUBLIC


@click.command()
@click.argument("code")
@click.option(
    "--output",
    "-o",
    type=click.Path(path_type=Path, readable=False),
    help="Write to this new file, instead of standard output.",
)
@click.option("--slips", is_flag=True, help="Include what players wrote in secret, once closed.")
@store_options
def command(code: str, output: Path | None, slips: bool, data: Path, redis: str) -> None:
    """Write a table's log as JSON Lines. It is redacted until the table is closed."""
    with opened(data, redis, to_write=False) as referee:
        loaded = stored_table(referee, code)
        log = b"".join(export(loaded, PUBLIC, slips))
    if output is None:
        click.echo(log, nl=False)
    else:
        _write_new(output, log)
    if not loaded.table.closed:
        click.echo(f"Table {loaded.code} is not closed, so its secrets are withheld.", err=True)


def _write_new(path: Path, log: bytes) -> None:
    try:
        with path.open("xb") as file:
            file.write(log)
    except OSError as error:
        raise Illegal(f"Cannot write {path}: {error.strerror}.") from None
