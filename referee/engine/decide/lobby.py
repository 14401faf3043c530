"""Seats: taking, naming, ordering and handing over."""

from referee.core.refusals import Illegal, Stale, TooMany
from referee.core.values import HOST, Seat
from referee.core.wording import because
from referee.engine.deadlines import has_reached, sharing_with
from referee.engine.decide.core import Decision, DecisionContext, cite, decide
from referee.engine.decide.feeding import STALLING
from referee.engine.open_prompts import asked, waited_on
from referee.engine.table_events import (
    ClaimOpposed,
    ColourChosen,
    Configured,
    EntropyAdded,
    HostChanged,
    HostClaimed,
    KitBrought,
    PhoneReached,
    PhonesShared,
    Renamed,
    RequestDropped,
    SeatAsked,
    SeatGiven,
    SeatMoved,
    SeatPromised,
    SeatRemoved,
    SeatsOrdered,
    SeatTaken,
)
from referee.engine.table_state import TableState
from referee.rules.attendance import LIGHT, TRACKING
from referee.rules.options import impossible_option
from referee.rules.table import SEATS

HOSTING = "TABLE.host"
MOST_SEAT_REQUESTS = 30
"""In a table's life, since anybody with its code can make one."""


def next_seat(table: TableState) -> str:
    return f"s{table.seats_made + 1}"


@decide.register
def take_seat(given: SeatTaken, table: TableState, context: DecisionContext) -> Decision:
    table.require("lobby", "playing", "paused", clause=SEATS)
    if table.started and not (table.game.attendance and table.game.attendance.join):
        raise Stale(because("no-late-seats", game=table.game.title), SEATS)
    most = table.game.players(table.options)[-1]
    if len(table.players) >= most:
        raise Stale(because("table-full", game=table.game.title, most=most), SEATS)
    if given.seat != next_seat(table):
        raise Illegal(because("wrong-seat", seat=next_seat(table)), SEATS)
    return cite(SEATS, given)


@decide.register
def prepare_seat(
    given: EntropyAdded | KitBrought | SeatRemoved, table: TableState, context: DecisionContext
) -> Decision:
    table.require("lobby", clause=SEATS)
    table.player(given.seat)
    return cite(SEATS, given)


@decide.register
def choose_colour(given: ColourChosen, table: TableState, context: DecisionContext) -> Decision:
    table.require("lobby", clause=SEATS)
    table.player(given.seat)
    if not table.game.colours:
        raise Illegal(because("no-colours", game=table.game.title), SEATS)
    if given.colour not in (*table.game.colours, ""):
        raise Illegal(because("colour-unknown", colours=", ".join(table.game.colours)), SEATS)
    picked = {each.colour for each in table.players if each.seat != given.seat}
    swaps = context.by == HOST and table.player(given.seat).colour
    if given.colour and given.colour in picked and not swaps:
        raise Stale(because("colour-taken"), SEATS)
    return cite(SEATS, given)


@decide.register
def ask_for_a_seat(given: SeatAsked, table: TableState, context: DecisionContext) -> Decision:
    table.require_open()
    if table.requests_made >= MOST_SEAT_REQUESTS:
        raise TooMany(because("too-many-seat-requests", most=MOST_SEAT_REQUESTS), SEATS)
    if given.seat is not None:
        _require_a_bot(table, given.seat)
    elif table.position is None:
        raise Stale(because("no-rematch-yet"), SEATS)
    return cite(SEATS, given)


@decide.register
def answer_a_request(
    given: SeatGiven | SeatPromised | RequestDropped, table: TableState, context: DecisionContext
) -> Decision:
    table.require_open()
    asked = table.seat_requests.get(given.request)
    if asked is None:
        raise Stale(because("seat-request-gone"), SEATS)
    if isinstance(given, SeatGiven):
        table.require("lobby", "playing", "paused", clause=SEATS)
        _require_a_bot(table, given.seat)
    if isinstance(given, SeatPromised):
        promised = [each for each in table.seat_requests.values() if each.promised]
        if len(table.people) + len(promised) >= table.game.players(table.options)[-1]:
            raise Stale(because("rematch-full"), SEATS)
    return cite(SEATS, given)


def _require_a_bot(table: TableState, seat: Seat) -> None:
    if not table.player(seat).bot:
        raise Stale(because("seat-not-a-bots"), SEATS)
    if table.is_over:
        raise Stale(because("seat-after-end"), SEATS)


@decide.register
def order_seats(given: SeatsOrdered, table: TableState, context: DecisionContext) -> Decision:
    table.require("lobby", clause=SEATS)
    if sorted(given.seats) != sorted(table.seats):
        raise Illegal(because("seats-once", seats=", ".join(table.seats)), SEATS)
    return cite(SEATS, given)


@decide.register
def change_hands(
    given: Renamed | SeatMoved, table: TableState, context: DecisionContext
) -> Decision:
    table.require_open()
    table.player(given.seat)
    return cite(SEATS, given)


@decide.register
def change_host(given: HostChanged, table: TableState, context: DecisionContext) -> Decision:
    table.require_open()
    if given.seat != HOST and table.player(given.seat).bot:
        raise Illegal(because("bot-cannot-host"), SEATS)
    return cite(SEATS, given)


@decide.register
def claim_host(given: HostClaimed, table: TableState, context: DecisionContext) -> Decision:
    table.require_open()
    if given.seat not in table.people:
        raise Illegal(because("host-needs-seat"), HOSTING)
    if table.claim:
        raise Stale(because("host-claimed"), HOSTING)
    return cite(HOSTING, given)


@decide.register
def oppose_claim(given: ClaimOpposed, table: TableState, context: DecisionContext) -> Decision:
    if table.claim is None:
        raise Stale(because("host-not-claimed"), HOSTING)
    return cite(HOSTING, given)


@decide.register
def configure(given: Configured, table: TableState, context: DecisionContext) -> Decision:
    table.require("lobby", "playing", "paused", clause=SEATS)
    if table.started:
        _require_changeable(given, table)
    if name := impossible_option(table.game.options(), given.options):
        raise Illegal(because("option-impossible", option=name), SEATS)
    most = table.game.players(given.apply(table).options)[-1]
    if len(table.players) > most:
        raise Stale(because("too-many-players", most=most), SEATS)
    return cite(SEATS, given)


def _require_changeable(given: Configured, table: TableState) -> None:
    lighter = table.options | ({TRACKING: LIGHT} if table.game.lighten else {})
    for name, value in given.options.items():
        if name != "turn_seconds" and value not in (
            table.options.get(name),
            lighter.get(name),
        ):
            raise Stale(because("option-settled", option=name), SEATS)
    if given.content is not None:
        raise Stale(because("option-settled", option="pack"), SEATS)


@decide.register
def share_phones(given: PhonesShared, table: TableState, context: DecisionContext) -> Decision:
    table.require_open()
    return cite(STALLING, given)


@decide.register
def reach(given: PhoneReached, table: TableState, context: DecisionContext) -> Decision:
    table.require("playing")
    if not can_be_reached(table, given.seat):
        raise Stale(because("time-started"), STALLING)
    return cite(STALLING, given)


def can_be_reached(table: TableState, seat: Seat) -> bool:
    """Once for each deadline, or a phone could be passed to and fro for ever."""
    if not sharing_with(table, seat):
        return False
    pairs = zip(asked(table), waited_on(table), strict=True)
    timed = [each for each, waited in pairs if waited.answerer == seat and each.prompt.timeout_ms]
    return any(not has_reached(table, each, seat) for each in timed)
