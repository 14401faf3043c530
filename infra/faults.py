"""The long fault run: python -m infra.faults --faults 200"""

import sys
import tempfile
from pathlib import Path

import click

from tests.faults.mutants import MUTANTS
from tests.faults.run import fault_run

_COMPLAINTS_SHOWN = 20


@click.command(context_settings={"show_default": True})
@click.option("--faults", default=200, help="How many kills and stalls.")
@click.option("--tables", default=16, help="How many are played at once.")
@click.option("--seed", default=1)
@click.option("--without", type=click.Choice(list(MUTANTS)), help="A safeguard to take out.")
def main(faults: int, tables: int, seed: int, without: str | None) -> None:
    """Play every game while the servers are killed and stalled. Exit 1 if anything was lost."""
    with tempfile.TemporaryDirectory() as folder:
        outcome = fault_run(Path(folder), seed, faults, tables, without=without)
    for title in ("faults", "mishaps", "checked"):
        counts = getattr(outcome, title)
        click.echo(f"{title}: {', '.join(f'{name} {n}' for name, n in sorted(counts.items()))}")
    for complaint in outcome.complaints[:_COMPLAINTS_SHOWN]:
        click.echo(complaint)
    click.echo(f"{outcome.faults.total()} faults, {len(outcome.complaints)} complaints")
    sys.exit(bool(outcome.complaints))


if __name__ == "__main__":
    main()
