"""Bots playing many games offline, and what that says about a game's balance."""

import statistics
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from referee.core.refusals import Illegal
from referee.core.values import GAME, Object, Seat, Value
from referee.registry import game_named
from referee.rules import options as table_options
from referee.rules.flow import Flow
from referee.rules.game import random_bot
from referee.simulation.offline import OfflineTable

_GAMES_IN_A_TASK = 5


class Trial(Value):
    game: str
    players: int
    options: Object
    seed: str
    random_seats: tuple[Seat, ...] = ()
    """These answer at random instead of sensibly."""
    save: Path | None = None

    @classmethod
    def checked(cls, name: str, players: int | None, options: Object, seed: str) -> "Trial":
        game = game_named(name)
        options = game.offline | options
        allowed = game.players(table_options.load(game.options(), options))
        players = min(4, allowed[-1]) if players is None else players
        if players not in allowed:
            raise Illegal(f"{game.title} is for {allowed[0]} to {allowed[-1]} players.")
        return cls(name, players, options, seed)

    @property
    def seats(self) -> list[Seat]:
        return [f"s{number}" for number in range(1, self.players + 1)]


class Result(Value):
    winners: tuple[Seat, ...]
    turns: int
    entries: int
    minutes: float
    fired: dict[str, int]
    """For each clause, the number of entries in which it ruled."""


def play(trial: Trial, number: int) -> Result:
    game = game_named(trial.game)
    offline = OfflineTable(game, trial.options, f"{trial.seed} {number}", chained=bool(trial.save))
    offline.start(trial.players, bot=True).play_out(dict.fromkeys(trial.random_seats, random_bot))
    table = offline.table
    fired = Counter(
        clause for entry in offline.entries for clause in {each.clause for each in entry.records}
    )
    if trial.save:
        (trial.save / f"{game.id}-{number:04}.jsonl").write_bytes(offline.close().export())
    winners = table.play.state[Flow].winners
    return Result(winners, len(table.turn_starts), table.seq, table.clock / 60_000, dict(fired))


def results(trial: Trial, games: int, processes: int) -> Iterator[Result]:
    """Each game has its own seed, so the number of processes changes nothing."""
    numbers = range(1, games + 1)
    if processes == 1 or games <= _GAMES_IN_A_TASK:
        yield from map(partial(play, trial), numbers)
        return
    pool = ProcessPoolExecutor(processes)
    try:
        yield from pool.map(partial(play, trial), numbers, chunksize=_GAMES_IN_A_TASK)
    finally:
        pool.shutdown(cancel_futures=True)


def report(trial: Trial, played: Iterable[Result]) -> Object:
    games = list(played)
    wins = Counter(winner for game in games for winner in game.winners)
    return {
        "game": trial.game,
        "players": trial.players,
        "options": trial.options,
        "seed": trial.seed,
        "games": len(games),
        "finished": sum(bool(game.winners) for game in games),
        "wins": {winner: wins[winner] for winner in (*trial.seats, GAME)},
        "length": {
            "turns": _spread([game.turns for game in games]),
            "entries": _spread([game.entries for game in games]),
            "minutes": _spread([game.minutes for game in games]),
        },
        "rules": {
            clause.id: {
                "origin": clause.origin,
                "per_game": round(sum(times) / len(games), 2),
                "games": sum(map(bool, times)),
            }
            for clause in game_named(trial.game).rulebook.clauses().values()
            for times in [[game.fired.get(clause.id, 0) for game in games]]
            if not clause.id.startswith("TABLE.")
        },
    }


def _spread(values: list[float]) -> Object:
    ordered = sorted(values)
    shares = {"min": 0, "p10": 0.1, "median": 0.5, "p90": 0.9, "max": 1}
    spread = {name: ordered[round(share * (len(ordered) - 1))] for name, share in shares.items()}
    return {name: round(v, 1) for name, v in {"mean": statistics.fmean(values), **spread}.items()}
