"""How a game ended for each of its players."""

import json
from datetime import UTC, datetime
from urllib.parse import quote

from referee.core.values import Object, Seat, Value
from referee.engine.names import labels
from referee.engine.table_state import TableState
from referee.engine.turn_clock import time_taken

_BG_STATS = "https://app.bgstatsapp.com/createPlay.html?data="


class Placing(Value):
    name: str
    won: bool
    place: int
    score: int | None
    turn_ms: int


def placings(table: TableState) -> dict[Seat, Placing]:
    """The winners come first, and the rest by their progress, with any who conceded last."""
    state, names, taken = table.play.state, labels(table), time_taken(table)
    progress, scores = table.game.progress(state), table.game.scores(state) or {}
    conceded = table.conceded
    rank = {
        seat: (True,) if seat in table.winners else (False, seat not in conceded, progress[seat])
        for seat in table.setup.seats
    }
    # A game that beats everybody takes first place itself.
    first = 2 if table.winners and not set(table.winners) & set(rank) else 1
    return {
        seat: Placing(
            names[seat],
            seat in table.winners,
            first + sum(other > own for other in rank.values()),
            scores.get(seat),
            taken[seat],
        )
        for seat, own in rank.items()
    }


def minutes(table: TableState) -> int:
    """Of play, rounded up."""
    return max(1, -(-table.clock // 60_000))


def own_title(table: TableState) -> str:
    """Of the game that a table keeps the score of, if it names one."""
    return str(table.options.get("title", ""))


def result(table: TableState, started: int) -> Object:
    placed = placings(table)
    play = json.dumps(_for_bg_stats(table, placed, started), ensure_ascii=False)
    return {
        "players": list(placed.values()),
        "minutes": minutes(table),
        "bgstats_url": _BG_STATS + quote(play, safe=""),
    }


def _for_bg_stats(table: TableState, placed: dict[Seat, Placing], started: int) -> Object:
    game, state = table.game, table.play.state
    tile, scores = game.tile_for(table.options), game.scores(state)
    title = own_title(table) or game.formatter().label((tile or game).title)
    starter = table.turns[0].seat if table.turns else None
    return {
        "sourceName": "Referee",
        "sourcePlayId": table.commitment,
        "playDate": f"{datetime.fromtimestamp(started // 1000, UTC):%Y-%m-%d %H:%M:%S}",
        "durationMin": minutes(table),
        "game": {
            "name": title,
            "sourceGameId": title.casefold(),
            "highestWins": not table.options.get("lowest_wins"),
            "noPoints": scores is None,
        },
        "players": [
            {
                "name": each.name,
                "sourcePlayerId": each.name.casefold(),
                "winner": each.won,
                "startPlayer": seat == starter,
                "rank": each.place,
                **({} if each.score is None else {"score": each.score}),
            }
            for seat, each in placed.items()
        ],
    }
