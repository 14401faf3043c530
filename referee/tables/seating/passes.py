"""Moving a seat, or the host's role, to another phone with a short-lived code."""

from collections.abc import Sequence
from functools import partial

from referee.core.refusals import Forbidden, Missing
from referee.core.values import HOST, Seat, Value
from referee.core.wording import because
from referee.engine.table_events import HostChanged, SeatMoved
from referee.log.writer import EntryWriter
from referee.storage.records import TableRecords
from referee.storage.store import Store
from referee.tables.access.groups import Groups
from referee.tables.access.tokens import Tokens, hashed, random_letters
from referee.tables.hooks import PhoneChange
from referee.tables.idempotency import Request
from referee.tables.loaded import LoadedTable
from referee.tables.reading.queries import Queries
from referee.tables.repository import PendingInput, TableRepository

PASS_LIFE_MS = 5 * 60 * 1000
_PASS_LETTERS = 8
_NO_GOOD = because("pass-wrong")


class Pass(Value):
    seat: Seat
    digest: str
    issuer: str
    expires: int
    holder: str = ""
    """Who held the seat when the pass was made."""


class Passes:
    def __init__(
        self,
        store: Store,
        tables: TableRepository,
        tokens: Tokens,
        queries: Queries,
        groups: Groups,
    ) -> None:
        self._tables, self._tokens, self._queries = tables, tokens, queries
        self._groups = groups
        self._passes = TableRecords(store, "passes", list[Pass])

    def issue(self, holder: str | None, code: str, seat: Seat) -> str:
        """By the seat's holder, or by the host for anyone who has lost their phone."""
        loaded, seats = self._queries.as_player(holder, code)
        assert holder
        loaded.table.require_open()
        if seat != HOST:
            loaded.table.player(seat)
        if not seats & {seat, HOST}:
            raise Forbidden(because("not-yours-to-move"))
        loaded.require_room_for(holder)
        return self._issue(loaded, [seat], holder)

    def for_a_lost_host(self, loaded: LoadedTable) -> str:
        """By the server's operator: one pass for the host's role and every seat on that phone."""
        loaded.table.require_open()
        host = loaded.holders[HOST]
        seats = [seat for seat in loaded.table.seats if seat in loaded.seats_of(host)]
        return self._issue(loaded, [*seats, HOST], host)

    def _issue(self, loaded: LoadedTable, seats: Sequence[Seat], issuer: str) -> str:
        letters, expires = random_letters(_PASS_LETTERS), self._tables.now() + PASS_LIFE_MS
        issued = [
            Pass(seat, hashed(letters), issuer, expires, loaded.holders.get(seat, ""))
            for seat in seats
        ]
        self._passes.update(
            loaded.code, lambda old: issued + [p for p in old or [] if p.seat not in seats]
        )
        return letters

    def claim(
        self, token: str | None, code: str, letters: str, request_id: str | None
    ) -> tuple[Seat, str]:
        self._tables.current(code)  # A wrong table must not read as a wrong pass.
        digest = hashed("".join(filter(str.isalpha, letters.upper())))
        found = [each for each in self._passes.get(code) or [] if each.digest == digest]
        token = self._tokens.own_or_new(token, f"claim at {code}", request_id)
        if not found:
            raise Missing(_NO_GOOD)
        for each in found:
            loaded = self._tables.act(code, partial(self._move, each, hashed(token)))
        self._tokens.note(hashed(token), code)
        old, seats = found[0].holder, tuple(each.seat for each in found)
        if old not in ("", hashed(token)):
            for listener in self._tables.hooks.on_phone_change:
                listener(PhoneChange(loaded, seats, old, hashed(token), found[0].issuer == old))
        return found[0].seat, token

    def _move(
        self, given: Pass, holder: str, loaded: LoadedTable, writer: EntryWriter
    ) -> PendingInput | None:
        # The pass is the request's id, so the entry that uses it is also what uses it up.
        request = Request.of("pass", f"{given.digest} {given.seat}", None)
        if request.carried_out(loaded):
            if loaded.holders.get(given.seat) == holder:
                return None
        elif loaded.referee_time(writer.time) < given.expires and _stands(given, loaded):
            moved = self._moved(given.seat, holder, loaded)
            return PendingInput(moved, given.seat, request.metadata({given.seat: holder}))
        raise Missing(_NO_GOOD)

    def _moved(self, seat: Seat, holder: str, loaded: LoadedTable) -> HostChanged | SeatMoved:
        if seat == HOST:
            return HostChanged(HOST)
        player, groups = loaded.table.player(seat), self._groups
        # A bot's seat goes back to whoever left it, unless this phone is new to the table.
        if not player.bot or (player.member and loaded.code in groups.with_id(holder).tables):
            return SeatMoved(seat, bot=False)
        return SeatMoved(seat, bot=False, member=groups.newcomer_id(loaded, holder))


def _stands(given: Pass, loaded: LoadedTable) -> bool:
    """A pass dies with its issuer's right to the seat."""
    return bool(loaded.seats_of(given.issuer) & {given.seat, HOST})
