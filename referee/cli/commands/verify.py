"""`referee verify`"""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from referee.cli.log_files import OLDER_RULES, exiting_on_a_bad_log, log_argument, read_log, show
from referee.core.refusals import Illegal
from referee.engine.names import labels
from referee.engine.table_state import TABLE_RULES
from referee.log.audit import Receipt, Report, audit
from referee.log.audit.findings import OlderRules
from referee.registry import GAMES

_RELEASES = {1: "1.0", 2: "1.1"}
"""By the version of the table's rules."""


def _receipts(ctx: click.Context, param: click.Parameter, given: tuple[str]) -> list[Receipt]:
    try:
        return [Receipt.parse(each) for each in given]
    except Illegal as refusal:
        raise click.BadParameter(refusal.detail) from None


@click.command()
@log_argument
@click.option(
    "--receipt",
    "receipts",
    metavar="SEQ:HEAD",
    multiple=True,
    callback=_receipts,
    help="A receipt from a phone, which the log must agree with. Give one for each phone.",
)
def command(file: Path, receipts: list[Receipt]) -> None:
    """Audit an exported log, with nothing but the file.

    Exits with 0 if nothing is wrong with it, 1 if it was tampered with, 2 if it cannot be read or
    is older than a receipt, and 3 if it is intact but its rulings follow older rules.
    """
    with exiting_on_a_bad_log(err=False):
        report = audit(read_log(file), GAMES, receipts)
    for line in _closed(report) if report.table.closed else _still_open(report):
        show(line)
    if report.unnamed:
        show(f"Left out: names or notes that the table recorded, {report.unnamed} in all.")
    for receipt in receipts:
        show(f"Receipt: it agrees with entries 1 to {receipt.seq}.")
    if not receipts:
        show("No receipt was given, so a history rewritten from end to end would pass too.")
    sys.exit(OLDER_RULES if report.older and report.table.closed else 0)


def _closed(report: Report) -> Iterator[str]:
    yield f"{'Intact, under older rules' if report.older else 'Confirmed'}: {_title(report)}."
    yield from _chain_and_entropy(report)
    yield f"Chance: the seed fits its commitment and gives all {report.outcomes} server outcomes."
    yield from (_not_run_again(each, report) for each in report.older)
    if not report.older:
        yield "Rulings: every step was run again, and came out the same."
    elif (first := report.older[-1].last + 1) <= report.table.seq:
        yield f"Rulings: from entry {first} on, every step was run again, and came out the same."


def _not_run_again(older: OlderRules, report: Report) -> str:
    game = report.table.game
    release = (
        "this Referee"
        if older.table_rules == TABLE_RULES
        else f"Referee {_RELEASES[older.table_rules]}"
    )
    return (
        f"Rulings: those of entries {older.first} to {older.last} follow older rules, and were not "
        f"run again. They can be by {release}, with version {older.rules} of {game.title}'s rules."
    )


def _still_open(report: Report) -> Iterator[str]:
    table = report.table
    yield f"Intact so far, but its dice cannot be checked yet: {_title(report)}."
    yield f"The log ends at entry {table.seq}, before the table's close."
    yield from _chain_and_entropy(report)
    yield from (_not_run_again(each, report) for each in report.older)
    if not report.older:
        yield "Table: seats, pauses, disputes and votes follow the rules."
    play = f", nor the dice, draws and rulings from entry {table.started} on"
    yield (
        f"Not checked: the seed{play if table.started else ''}. "
        f"Sealed records withheld until the close: {report.withheld}."
    )


def _title(report: Report) -> str:
    return f"{report.table.game.title}, table {report.table.code}, {report.table.seq} entries"


def _chain_and_entropy(report: Report) -> Iterator[str]:
    table, names = report.table, labels(report.table)
    yield f"Chain: unbroken, up to {table.seq}:{table.head}"
    for player in table.players:
        yield f"Entropy of {names[player.seat]}: {player.entropy or 'none'}"
