"""Somebody with no seat asks for a bot's, or a new one, and the host answers."""

from referee.core.refusals import Forbidden, Missing
from referee.core.values import HOST, REFEREE, Object
from referee.core.wording import because
from referee.engine.decide.lobby import next_seat
from referee.engine.table_events import (
    RequestDropped,
    SeatAsked,
    SeatGiven,
    SeatPromised,
    SeatTaken,
)
from referee.engine.table_state import Player, SeatRequest, TableState
from referee.log.writer import EntryWriter
from referee.rules.table import SEATS
from referee.storage.records import TableRecords
from referee.storage.store import Store
from referee.tables.access.groups import Groups
from referee.tables.access.tokens import Tokens, hashed
from referee.tables.hooks import LineUp
from referee.tables.idempotency import Request
from referee.tables.loaded import EntryMetadata, LoadedTable
from referee.tables.repository import PendingInput, TableRepository


class Latecomers:
    def __init__(
        self, store: Store, tables: TableRepository, tokens: Tokens, groups: Groups
    ) -> None:
        self._tables, self._tokens, self._groups = tables, tokens, groups
        # By table and then by request. A log never holds a token's hash.
        self._askers = TableRecords(store, "askers", dict[str, str])
        tables.hooks.line_ups.append(self._with_those_waiting)

    def ask(self, token: str | None, code: str, body: Object) -> tuple[str, str]:
        """The request's id, and the token that will hold the seat. It replaces an earlier one."""
        token = self._tokens.own_or_new(token, f"request at {code}", body.get("id"))
        holder = hashed(token)
        request, asker = Request.of(holder, body.get("id"), body), _request_id(holder, code)

        def build_input(loaded: LoadedTable, writer: EntryWriter) -> PendingInput | None:
            if request.carried_out(loaded):
                return None
            if loaded.seats_of(holder) - {HOST}:
                raise Forbidden(because("already-seated"), SEATS)
            name = writer.keep(body["name"])
            asked = SeatAsked(asker, name, body.get("seat"), body.get("entropy", ""))
            return PendingInput(asked, REFEREE, request.metadata())

        self._tables.act(code, build_input)
        self._tokens.note(holder, code)
        self._askers.update(code, lambda old: (old or {}) | {asker: holder})
        return asker, token

    def grant(self, holder: str | None, code: str, request: str) -> None:
        self._tokens.known(holder)
        asker = self._asker(code, request)

        def build_input(loaded: LoadedTable, writer: EntryWriter) -> PendingInput | None:
            if HOST not in loaded.seats_of(holder):
                raise Forbidden(because("host-gives-seats"), SEATS)
            asked = loaded.table.seat_requests.get(request)
            if asked is None and loaded.seats_of(asker):
                return None
            if asked is None or asker is None:
                raise Missing(because("seat-request-gone"))
            given = _answer(request, asked, self._groups.newcomer_id(loaded, asker), loaded.table)
            if isinstance(given, SeatPromised):
                return None if asked.promised else PendingInput(given, HOST)
            return PendingInput(given, HOST, EntryMetadata(grants={given.seat: asker}))

        self._tables.act(code, build_input)

    def drop(self, holder: str | None, code: str, request: str) -> None:
        """The host says no, or whoever asked thinks again."""
        self._tokens.known(holder)
        own = holder == self._asker(code, request)

        def build_input(loaded: LoadedTable, writer: EntryWriter) -> PendingInput | None:
            if not own and HOST not in loaded.seats_of(holder):
                raise Forbidden(because("not-your-request"), SEATS)
            if request not in loaded.table.seat_requests:
                return None
            return PendingInput(RequestDropped(request), REFEREE if own else HOST)

        self._tables.act(code, build_input)

    def _asker(self, code: str, request: str) -> str | None:
        return (self._askers.get(code) or {}).get(request)

    def _with_those_waiting(self, old: LoadedTable, line_up: LineUp) -> LineUp:
        """Whoever was promised a place sits down last, in a bot's place if need be."""
        table, line_up = old.table, list(line_up)
        most = table.game.players(table.options)[-1]
        for request, asked in table.seat_requests.items():
            holder = self._asker(old.code, request)
            if not asked.promised or holder is None or old.seats_of(holder) - {HOST}:
                continue
            if len(line_up) >= most and (bots := [each for each in line_up if each[0].bot]):
                line_up.remove(bots[-1])
            if len(line_up) < most:
                who = self._groups.newcomer_id(old, holder)
                line_up.append((Player("", asked.name, False, "", member=who), holder))
        return line_up


def _answer(
    request: str, asked: SeatRequest, who: str, table: TableState
) -> SeatGiven | SeatTaken | SeatPromised:
    """The best that the host's yes can give them."""
    if asked.seat and not table.is_over:
        return SeatGiven(request, asked.seat, asked.name, who)
    if table.has_room:
        return SeatTaken(next_seat(table), asked.name, False, asked.entropy, request, who)
    return SeatPromised(request, asked.name)


def _request_id(holder: str, code: str) -> str:
    return hashed(f"{holder} asks at {code}")[:12]
