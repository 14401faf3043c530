"""`referee import`"""

from pathlib import Path

import click

from referee.cli.data_folder import opened, store_options
from referee.cli.log_files import exiting_on_a_bad_log, log_argument, read_log, show
from referee.cli.stored_tables import share_link
from referee.ops.importing import import_table, importable


@click.command("import")
@log_argument
@store_options
def command(file: Path, data: Path, redis: str) -> None:
    """Verify a closed table's log, add it to the store, and print a link to its replay."""
    with exiting_on_a_bad_log():
        report = importable(read_log(file))
    table = report.table
    with opened(data, redis, to_write=True) as referee:
        code = import_table(referee, report)
        link = share_link(referee, code)
    show(f"Imported table {code}: {table.game.title}, {table.seq} entries.")
    if code != table.code:
        show(f"It was {table.code} before, but that code is not free here.")
    if report.older:
        show("It was played under older rules, so its rulings were not run again.")
    show(f"Replay it on this server at {link}")
