"""How long a Sharknado storm turn takes to compute: infra/bench storm [--json]

Twenty figures stand on a 24 by 24 map, every shark beside one of them while there is room, and
each figure's dial is long enough to outlast its bites. The time runs from the last player's "end
turn" to the next player's prompt. It covers the rules, hashing and encoding of every entry, and
leaves out the store, the pauses and the people.
"""

import json
import statistics
import time

import click

from referee.core.values import REFEREE, Json, Object
from referee.engine.open_prompts import offered, waited_on
from referee.engine.table_events import KitBrought
from referee.games.sharknado import GAME
from referee.games.sharknado.attacks import Ruling
from referee.games.sharknado.grid import around
from referee.games.sharknado.rounds import Round
from referee.simulation.offline import OfflineTable

# Three squares apart, so that no shark is beside two of them, and all clear of the funnel.
STANDS = [(x, y) for y in (3, 6, 17, 20) for x in (4, 7, 10, 13, 16)]
# Charge keeps a figure from being knocked out of reach, which would save bites.
CLICK = {"speed": 8, "attack": 9, "defense": 17, "damage": 2, "powers": ["impervious", "charge"]}


def before_the_storm(sharks: int, seed: int) -> OfflineTable:
    offline = OfflineTable(GAME, {"tracking": "map", "map_width": 24}, seed)
    for name in ("Ann", "Ben"):
        force = [{"name": f"{name} {n}", "points": 50, "dial": [CLICK] * 30} for n in range(10)]
        offline.send(KitBrought(offline.sit(name), {"figures": force}))
    offline.start()

    def record(key: str, value: Json) -> None:
        offline.answer(next(o for o in offered(offline.table) if o.prompt.key == key), value)

    for n, (x, y) in enumerate(STANDS):
        record("sn.ask.move", {"figure": f"s{n // 10 + 1}-{n % 10 + 1}", "x": x, "y": y})
    beside = [around(stand)[side] for side in range(8) for stand in STANDS]
    astray = [(x, y) for x in (0, 23) for y in range(24)]
    for x, y in (beside + astray)[:sharks]:
        record("sn.ask.shark", {"do": "add", "x": x, "y": y})
    offline.answer(waited_on(offline.table)[0], "end")
    return offline


def storm_turn(offline: OfflineTable) -> tuple[float, int]:
    """Its milliseconds, and its bites."""
    first, began = offline.table.seq, time.process_time()
    while offline.table.play.state[Round].number == 1:
        (asked,) = waited_on(offline.table)
        if asked.answerer == REFEREE:
            offline.pass_time(60_000)
        else:
            offline.answer(asked, asked.prompt.question.default())
    took = 1000 * (time.process_time() - began)
    records = [record for entry in offline.entries[first:] for record in entry.records]
    return took, sum(isinstance(record.event, Ruling) for record in records)


def measure(runs: int) -> Object:
    sizes = (20, 200)
    # Turn about, so that a noisy machine is as unkind to one size as to the other.
    turns = [[storm_turn(before_the_storm(size, seed)) for size in sizes] for seed in range(runs)]
    few, many = (
        {
            "sharks": size,
            "ms": round(statistics.median(ms for ms, _ in results), 1),
            "bites": statistics.median(bites for _, bites in results),
        }
        for size, results in zip(sizes, zip(*turns, strict=True), strict=True)
    )
    return {"storm_turns": [few, many], "ratio": round(many["ms"] / few["ms"], 1)}


@click.command(help=__doc__)
@click.option("--runs", default=15, show_default=True)
@click.option("--json", "as_json", is_flag=True)
def main(runs: int, as_json: bool) -> None:
    result = measure(runs)
    if as_json:
        click.echo(json.dumps(result))
        return
    for each in result["storm_turns"]:
        click.echo("20 figures, {sharks} sharks: {ms} ms for {bites} bites".format(**each))
    click.echo(f"Ten times the sharks cost {result['ratio']} times as much.")


if __name__ == "__main__":
    main()
