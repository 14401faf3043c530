"""`referee tables`"""

import json
from datetime import datetime
from pathlib import Path

import click

from referee.cli.data_folder import opened, store_options
from referee.cli.log_files import show
from referee.cli.stored_tables import share_link, stored_table
from referee.core.refusals import Missing, Unreadable
from referee.core.values import Object
from referee.engine.names import labels, winner_names
from referee.services import Referee

_HEADINGS = ("CODE", "GAME", "STATUS", "ENTRIES", "LAST ENTRY", "PLAYERS", "WINNERS")


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the list as JSON.")
@click.option("--share", metavar="CODE", help="Print a read-only link to that table's replay.")
@store_options
def command(as_json: bool, share: str | None, data: Path, redis: str) -> None:
    """List the tables in the store, the latest first."""
    with opened(data, redis, to_write=bool(share)) as referee:
        if share:
            show(share_link(referee, stored_table(referee, share).code))
            return
        found = [row for code in referee.store.codes() if (row := _row(referee, code))]
    found.sort(key=lambda row: row["time"], reverse=True)
    if as_json:
        click.echo(json.dumps({"tables": found}))
    elif found:
        _show_columns([_HEADINGS, *map(_cells, found)])
    else:
        show("There are no tables yet.")


def _row(referee: Referee, code: str) -> Object | None:
    row: Object = {"code": code, "game": "", "status": "unreadable", "entries": 0, "time": 0}
    row |= {"names": [], "winners": []}
    try:
        table = stored_table(referee, code).table
    except Missing:  # It was deleted just now.
        return None
    except Unreadable as refusal:
        return row | {"problem": refusal.detail}
    return row | {
        "game": table.game.id,
        "status": table.status,
        "entries": table.seq,
        "time": table.time,
        "names": list(labels(table).values()),
        "winners": list(winner_names(table)),
    }


def _cells(row: Object) -> tuple[str, ...]:
    when = f"{datetime.fromtimestamp(row['time'] // 1000):%Y-%m-%d %H:%M}" if row["time"] else ""
    about = row.get("problem") or ", ".join(row["names"])
    winners = ", ".join(row["winners"])
    return row["code"], row["game"], row["status"], str(row["entries"]), when, about, winners


def _show_columns(rows: list[tuple[str, ...]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        show("  ".join(map(str.ljust, row, widths)).rstrip())
