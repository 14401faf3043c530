"""Moving a seat, or the host's role, to another phone with a short-lived code."""

from referee.kernel.pen import Pen
from referee.kernel.refusals import Forbidden, Missing
from referee.kernel.table_events import HostChanged, SeatMoved
from referee.kernel.values import HOST, Seat, Value
from referee.service.hosting import random_letters
from referee.service.reading import Reading
from referee.service.shelf import Shelf
from referee.service.sitting import Sitting
from referee.service.store import Store
from referee.service.tables import Act, Tables
from referee.service.tokens import Request, Tokens, hashed

PASS_LIFE_MS = 5 * 60 * 1000
_PASS_LETTERS = 8


class Pass(Value):
    seat: Seat
    digest: str
    issuer: str
    expires: int


class Passes:
    def __init__(self, store: Store, tables: Tables, tokens: Tokens, reading: Reading) -> None:
        self._tables, self._tokens, self._reading = tables, tokens, reading
        self._passes = Shelf(store, "passes", list[Pass])

    def issue(self, holder: str | None, code: str, seat: Seat) -> str:
        """By the seat's holder, or by the host for anyone who has lost their phone."""
        sitting, seats = self._reading.as_player(holder, code)
        assert holder
        sitting.table.require_open()
        if seat != HOST:
            sitting.table.player(seat)
        if not seats & {seat, HOST}:
            raise Forbidden("Only its holder or the host can move a seat.")
        letters = random_letters(_PASS_LETTERS)
        issued = Pass(seat, hashed(letters), holder, self._tables.now() + PASS_LIFE_MS)
        self._passes.update(code, lambda old: [issued, *(p for p in old or [] if p.seat != seat)])
        return letters

    def claim(
        self, token: str | None, code: str, letters: str, request_id: str | None
    ) -> tuple[Seat, str]:
        digest = hashed("".join(filter(str.isalpha, letters.upper())))
        found = next((p for p in self._passes.get(code) or [] if p.digest == digest), None)
        token = self._tokens.own_or_new(token, f"claim at {code}", request_id)
        holder = hashed(token)
        # The pass is the request's id, so the entry that uses it is also what uses it up.
        request = Request.of("pass", digest, None)

        def plan(sitting: Sitting, pen: Pen) -> Act | None:
            if found and request.carried_out(sitting):
                if sitting.holders.get(found.seat) == holder:
                    return None
            elif found and pen.time < found.expires and _stands(found, sitting):
                moved = (
                    HostChanged(HOST) if found.seat == HOST else SeatMoved(found.seat, bot=False)
                )
                return Act(moved, found.seat, request.annex({found.seat: holder}))
            raise Missing("That seat code is wrong, used or expired. Ask for a new one.")

        self._tables.act(code, plan)
        self._tokens.note(holder, code)
        assert found
        return found.seat, token


def _stands(found: Pass, sitting: Sitting) -> bool:
    """A pass dies with its issuer's right to the seat."""
    return bool(sitting.seats_of(found.issuer) & {found.seat, HOST})
