"""Commands a second against FlatFile, in many pairs of runs: infra/bench pairs

A shared machine's speed drifts between runs, so a ratio from only three can mislead.
"""

import statistics

import click

from infra.benchmarks.compare import flat_out


@click.command(help=__doc__)
@click.option("--runs", type=click.IntRange(min=1), default=9, show_default=True)
@click.option("--seconds", type=click.FloatRange(min=1), default=5, show_default=True)
def main(runs: int, seconds: float) -> None:
    ratios = []
    for _ in range(runs):
        ours, theirs = (
            flat_out(name, seconds)["commands_per_second"]
            for name in ("redis", "boardgame.io-flatfile")
        )
        ratios.append(ours / theirs)
        click.echo(f"{ours:.0f} against {theirs:.0f}: {ratios[-1]:.2f} times")
    click.echo(f"Median {statistics.median(ratios):.2f}, {min(ratios):.2f} to {max(ratios):.2f}")


if __name__ == "__main__":
    main()
