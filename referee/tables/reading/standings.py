"""Who has won what, over a token's finished games or over one evening's rematches."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, groupby

from referee.core.refusals import Illegal, TooMany
from referee.core.texts import name_key
from referee.core.values import HOST, Object, replace
from referee.core.wording import because
from referee.runtime.heavy_work import paced
from referee.storage.records import Records
from referee.storage.store import Store
from referee.tables.loaded import LoadedTable
from referee.tables.reading.my_tables import MyTables, Participant, Row

MERGES = "merged-names"
MOST_MERGES = 500


def counted_as(player: Participant, known: Mapping[str, str]) -> str:
    """`known` names a group's people: by their id as members, or by another name of theirs."""
    return known.get(player.member) or known.get(name_key(player.label), player.label)


def people(row: Row, merged: Mapping[str, str]) -> dict[str, tuple[str, bool]]:
    """By key, each person's name and whether they won. Two at one table are two people."""
    found: dict[str, tuple[str, bool]] = {}
    for player in row.players:
        if not player.bot:
            name = counted_as(player, merged)
            shown, number = name, 1
            while (key := name_key(shown)) in found:
                number += 1
                shown = f"{name} ({number})"
            found[key] = (shown, player.won)
    return found


def counted(rows: Iterable[Row]) -> list[Row]:
    """The games that count, in the order that they were played."""
    return sorted((row for row in rows if row.winners and not row.demo), key=lambda r: r.started)


def under_todays_names(evening: Iterable[Row]) -> Iterator[Row]:
    """Of a table and those that led to it, newest first. A new name costs nobody their wins."""
    today: dict[str, str] = {}
    for row in evening:
        players = tuple(replace(p, label=today.get(p.label, p.label)) for p in row.players)
        # Of two who sat down with one name, the first has it as their label.
        today = {each.sat_as: each.label for each in reversed(players)}
        yield replace(row, players=players)


def tally(
    games: Sequence[Row], merged: Mapping[str, str], only: Iterable[str] | None = None
) -> Object:
    """With `only`, the people with those keys."""
    wanted = None if only is None else set(only)
    names: dict[str, str] = {}
    results: defaultdict[str, list[bool]] = defaultdict(list)
    # Each pair at a table, with whether each of the two won.
    meetings: Counter[tuple[tuple[str, bool], tuple[str, bool]]] = Counter()
    for game in paced(games):
        present = []
        for key, (name, won) in people(game, merged).items():
            if wanted is None or key in wanted:
                names[key] = name
                results[key].append(won)
                present.append((key, won))
        meetings.update(combinations(sorted(present), 2))
    players = {key: _record(names[key], each) for key, each in results.items()}
    together: Counter[tuple[str, str]] = Counter()
    beat: Counter[tuple[str, str]] = Counter()
    for ((a, a_won), (b, b_won)), times in meetings.items():
        together[a, b] += times
        if a_won != b_won:
            beat[(a, b) if a_won else (b, a)] += times
    ranked = sorted(players, key=lambda key: (-players[key]["won"], players[key]["played"], key))
    return {
        "played": len(games),
        "players": [players[key] for key in ranked],
        "head_to_head": [
            {
                "names": [players[a]["name"], players[b]["name"]],
                "played": played,
                "won": [beat[a, b], beat[b, a]],
            }
            for (a, b), played in together.most_common()
        ],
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


def between(rows: Iterable[Row], asked: Object) -> list[Row]:
    """Those that began from `since` and before `until`."""
    since, until = asked.get("since", 0), asked.get("until", math.inf)
    return [row for row in rows if since <= row.started < until]


def standings(rows: Iterable[Row], known: Mapping[str, str], asked: Object) -> Object:
    games, game, preset = counted(between(rows, asked)), asked.get("game"), asked.get("preset")
    kinds = Counter((row.game, row.preset) for row in games)
    chosen = [r for r in games if game in (None, r.game) and preset in (None, r.preset)]
    played = [{"game": g, "preset": p, "played": n} for (g, p), n in kinds.most_common()]
    return tally(chosen, known) | {"games": played, "merges": []}


class Standings:
    def __init__(self, store: Store, my_tables: MyTables) -> None:
        self._my_tables = my_tables
        self._merges = Records(store, MERGES, dict[str, str])

    def of(self, holder: str | None, asked: Object) -> Object:
        merges = [{"name": a, "into": b} for a, b in self._as_given(holder).items()]
        rows = self._my_tables.rows(holder)
        return standings(rows, self.merged(holder), asked) | {"merges": merges}

    def at(self, loaded: LoadedTable, for_a_player: bool) -> Object:
        """From the host's games, of those who are at this table. Onlookers get only its evening."""
        host = loaded.holders.get(HOST)
        rows = self._my_tables.rows(host) if host else []
        merged, this = self.merged(host), next((r for r in rows if r.code == loaded.code), None)
        if this is None:
            return {"evening": tally([], {}), "overall": None}
        earlier, evening = {row.rematch: row for row in rows}, [this]
        while evening[-1].code in earlier:
            evening.append(earlier.pop(evening[-1].code))
        alike = [row for row in rows if (row.game, row.preset) == (this.game, this.preset)]
        here, has_overall = people(this, merged), for_a_player and counted([this])
        return {
            "evening": tally(counted(under_todays_names(evening)), merged, here),
            "overall": tally(counted(alike), merged, here) if has_overall else None,
        }

    def merged(self, holder: str | None) -> dict[str, str]:
        """The name that each key counts as."""
        return {name_key(name): into for name, into in self._as_given(holder).items()}

    def merge(self, holder: str, name: str, into: str | None) -> None:
        """Count `name` as `into`. With None, as itself again."""
        key = name_key(name)
        if into is not None and name_key(into) == key:
            raise Illegal(because("names-already-merged"))

        def change(old: dict[str, str] | None) -> dict[str, str] | None:
            merges = {a: b for a, b in (old or {}).items() if name_key(a) != key}
            if into is None:
                return merges or None
            # No chains: whatever led to either name now leads to where they both go.
            target = next((b for a, b in merges.items() if name_key(a) == name_key(into)), into)
            target = into if name_key(target) == key else target
            merges = {a: target if name_key(b) == key else b for a, b in merges.items()}
            merges = {a: b for a, b in merges.items() if name_key(a) != name_key(b)}
            if len(merges) >= MOST_MERGES:
                raise TooMany(because("too-many-merges", most=MOST_MERGES))
            return merges | {name: target}

        self._merges.update(holder, change)

    def _as_given(self, holder: str | None) -> dict[str, str]:
        return (self._merges.get(holder) if holder else None) or {}
