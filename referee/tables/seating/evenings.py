"""What a table knows of its group's last game."""

from contextlib import suppress
from functools import lru_cache, partial

from referee.core.refusals import Missing, Unreadable
from referee.core.values import Object
from referee.rules.game import Game
from referee.tables.access.groups import Group, Groups
from referee.tables.hooks import Hooks
from referee.tables.loaded import LoadedTable
from referee.tables.reading.my_tables import MyTables

_MOST_SEATS = 12


class Evenings:
    def __init__(self, hooks: Hooks, groups: Groups, my_tables: MyTables) -> None:
        self._groups, self._my_tables = groups, my_tables
        # A rule asks about each seat in turn.
        self._last_winners = lru_cache(maxsize=1)(self._places_of_last_winners)
        for place in range(_MOST_SEATS):
            hooks.senses[f"won-last.{place}"] = partial(self._won_last, place)

    def remembering(self, game: Game, options: Object, group: Group) -> Object:
        """The options, with the game's memory of the last table pinned in their content."""
        if game.memory is None:
            return options
        for row in self._my_tables.rows(group):
            with suppress(Missing, Unreadable):
                if row.game == game.id and (last := self._my_tables.read(row.code).table).position:
                    memory = {"memory": game.memory(last.play.state)}
                    return options | {"content": options.get("content", {}) | memory}
        return options

    def _won_last(self, place: int, loaded: LoadedTable) -> bool:
        return place in self._last_winners(loaded.code, loaded.seq, loaded.table.game.id)

    def _places_of_last_winners(self, code: str, seq: int, game: str) -> set[int]:
        group = self._groups.of_table(self._my_tables.read(code))
        here: list[str] = []
        winners: set[str] = set()
        for row, people in self._my_tables.seated(group):
            if row.code == code:
                here = people
            elif row.game == game and row.winners:
                winners = {name for name, seat in zip(people, row.players, strict=True) if seat.won}
        return {place for place, name in enumerate(here) if name and name in winners}
