"""Who has won what, over a group's finished games or over one evening's rematches."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import compress, groupby

from referee.core.texts import name_key
from referee.core.values import Object
from referee.runtime.heavy_work import paced
from referee.tables.reading.people import Seated
from referee.tables.reading.rows import Row


def standings(tables: Iterable[Seated], asked: Object) -> Object:
    games = _counted(between(tables, asked))
    kinds = [_kind(row) for row, _ in paced(games)]
    titles = {kind: row.title.strip() for kind, (row, _) in zip(kinds, games, strict=True)}
    played = [
        {"game": kind[0], "preset": kind[1], "played": count}
        | ({"title": titles[kind]} if kind[2] else {})
        for kind, count in Counter(kinds).most_common()
    ]
    title = asked.get("title")
    wanted = (asked.get("game"), asked.get("preset"), title and name_key(title))
    fits = {
        kind for kind in titles if all(w in (None, k) for w, k in zip(wanted, kind, strict=True))
    }
    return _tally(list(compress(games, map(fits.__contains__, kinds)))) | {"games": played}


def _kind(row: Row) -> tuple[str, str, str]:
    """Each title that a score pad is given is a game of its own."""
    return row.game, row.preset, name_key(row.title)


def standings_at(code: str, tables: Sequence[Seated], with_overall: bool) -> Object:
    """Of those who are at that table, under the names that they have there."""
    evening = [each for each in tables if each[0].code == code]
    if not evening:
        return {"evening": _tally([]), "overall": None}
    this, people = evening[0]
    here = {name: seat.label for name, seat in zip(people, this.players, strict=True) if name}

    def tally(some: Iterable[Seated]) -> Object:
        games = paced(_counted(some))
        return _tally([(row, [here.get(name, "") for name in names]) for row, names in games])

    earlier = {each[0].rematch: each for each in tables}
    while evening[0][0].code in earlier:
        evening.insert(0, earlier.pop(evening[0][0].code))
    alike = (each for each in tables if _kind(each[0]) == _kind(this))
    has_overall = with_overall and _counted(evening[-1:])
    return {"evening": tally(evening), "overall": tally(alike) if has_overall else None}


def between(tables: Iterable[Seated], asked: Object) -> list[Seated]:
    """Those that began from `since` and before `until`."""
    since, until = asked.get("since", 0), asked.get("until", math.inf)
    return [each for each in tables if since <= each[0].started < until]


def _counted(tables: Iterable[Seated]) -> list[Seated]:
    return [each for each in tables if each[0].winners and not each[0].demo]


def _tally(games: Sequence[Seated]) -> Object:
    results: defaultdict[str, list[bool]] = defaultdict(list)
    met: defaultdict[str, list[str]] = defaultdict(list)
    beaten: defaultdict[str, list[str]] = defaultdict(list)
    for row, people in paced(games):
        for name, seat in zip(people, row.players, strict=True):
            results[name].append(seat.won)
            met[name] += people
            if seat.won:
                beaten[name] += [
                    people[at] for at, other in enumerate(row.players) if not other.won
                ]
    results.pop("", None)
    players = [_record(name, won) for name, won in paced(results.items())]
    beat = {name: Counter(beaten[name]) for name in paced(results)}
    pairs: list[Object] = [
        {"names": [a, b], "played": played, "won": [beat[a][b], beat[b][a]]}
        for a in paced(results)
        for b, played in Counter(met[a]).items()
        if b and (name_key(a), a) < (name_key(b), b)
    ]
    return {
        "played": len(games),
        "players": sorted(players, key=lambda p: (-p["won"], p["played"], name_key(p["name"]))),
        "head_to_head": sorted(pairs, key=lambda p: (-p["played"], *map(name_key, p["names"]))),
    }


def _record(name: str, won: list[bool]) -> Object:
    runs = [len(list(run)) if is_win else 0 for is_win, run in groupby(won)]
    return {
        "name": name,
        "played": len(won),
        "won": sum(won),
        "streak": runs[-1],
        "best_streak": max(runs),
    }
