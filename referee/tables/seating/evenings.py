"""What a table knows of its group's last game. The group is whoever plays with its host."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from referee.core.refusals import Anonymous, Missing, Unreadable
from referee.core.values import HOST, Object
from referee.engine.names import labels
from referee.engine.table_state import TableState
from referee.log.chain import read_line
from referee.rules.flow import Flow
from referee.rules.game import Game
from referee.storage.store import Store
from referee.tables.access.tokens import Tokens
from referee.tables.loaded import LoadedTable
from referee.tables.repository import TableRepository

_MOST_SEATS = 12


class Evenings:
    def __init__(self, store: Store, tables: TableRepository, tokens: Tokens) -> None:
        self._store, self._tables, self._tokens = store, tables, tokens
        for place in range(_MOST_SEATS):
            tables.hooks.senses[f"won-last.{place}"] = partial(self._won_last, place)

    def remembering(self, game: Game, options: Object, host: str) -> Object:
        """The options, with the game's memory of the last table pinned in their content."""
        if game.memory is None or (last := next(self._played(game, host), None)) is None:
            return options
        content = options.get("content", {}) | {"memory": game.memory(last.play.state)}
        return options | {"content": content}

    def _won_last(self, place: int, loaded: LoadedTable) -> bool:
        """Whether that seat's player won the last game that was finished, going by their name."""
        table = loaded.table
        name = labels(table)[table.seats[place]].casefold()
        for earlier in self._played(table.game, loaded.holders.get(HOST)):
            if winners := earlier.play.state[Flow].winners:
                return any(labels(earlier).get(seat, "").casefold() == name for seat in winners)
        return False

    def _played(self, game: Game, holder: str | None) -> Iterator[TableState]:
        """The holder's tables of this game that were started, newest first."""
        with suppress(Anonymous):
            for code in self._tokens.known(holder).tables:
                with suppress(Missing, Unreadable):
                    if self._is_of(game, code) and (table := self._read(code)).position:
                        yield table

    def _is_of(self, game: Game, code: str) -> bool:
        first = self._store.read(code, limit=1)
        opened = read_line(first[0].line).records[0].event if first else None
        return getattr(opened, "game", None) == game.id

    def _read(self, code: str) -> TableState:
        """Without its lock, since the caller may be holding another table's."""
        loaded = self._tables.cache.peek(code)
        if loaded is None or not loaded.seq:
            loaded = LoadedTable(self._store, code)
            loaded.catch_up()
        return loaded.table
