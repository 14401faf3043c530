"""Carrying out a command, once."""

import time

from referee.core.refusals import Stale, Unavailable
from referee.core.values import Object, replace
from referee.core.wording import because
from referee.engine.table_events import Closed, RematchCalled
from referee.log.writer import EntryWriter
from referee.runtime import metrics
from referee.tables.commands.handlers import HANDLERS, CommandContext
from referee.tables.idempotency import Request
from referee.tables.loaded import EntryMetadata, LoadedTable
from referee.tables.reading.queries import Queries
from referee.tables.repository import PendingInput, TableRepository
from referee.tables.seating.lobby import Lobby

# Past this many in one process, a quick refusal serves a table better than a long wait.
MOST_UNDER_WAY = 512


class Commands:
    def __init__(self, tables: TableRepository, queries: Queries, lobby: Lobby) -> None:
        self._tables, self._queries, self._lobby = tables, queries, lobby
        self._under_way = 0
        self._handlers = HANDLERS | {"rematch": self._rematch}

    def send(self, holder: str | None, code: str, command: Object) -> LoadedTable:
        """Returns once the command is durable, whether this call or an earlier one made it so."""
        request = Request.of(holder or "", command["id"], command)

        def build_input(loaded: LoadedTable, writer: EntryWriter) -> PendingInput | None:
            if request.carried_out(loaded):
                return None
            seats = self._queries.seated(holder, loaded)
            pending = self._handlers[command["type"]](
                CommandContext(command, seats, loaded, writer)
            )
            noted = replace(pending.metadata, request=request.key, body=request.body)
            return PendingInput(pending.given, pending.by, noted)

        if self._under_way >= MOST_UNDER_WAY:
            raise Unavailable(because("overloaded"))
        began, self._under_way = time.perf_counter(), self._under_way + 1
        try:
            if command["type"] != "rematch":
                return self._tables.act(code, build_input)
            # Not from a stale cache, or a rematch that is then refused would have taken a code.
            self._tables.current(code)
            loaded = self._tables.act(code, build_input)
            assert loaded.table.rematch
            self._lobby.open_rematch(loaded.table.rematch)
            return loaded
        finally:
            self._under_way -= 1
            metrics.command_seconds.observe(time.perf_counter() - began)

    def _rematch(self, context: CommandContext) -> PendingInput:
        context.enter(Closed())
        if context.table.rematch:
            raise Stale(because("rematch-exists", code=context.table.rematch))
        context.table.require("playing", "paused", "over", "closed")
        code = self._lobby.promise_rematch(context.loaded, context.command)
        if context.table.closed:
            return replace(context.enter(RematchCalled()), metadata=EntryMetadata(rematch=code))
        return context.enter(Closed(code))
