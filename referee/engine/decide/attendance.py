"""Sitting out, and coming back. The game hears of it in the next entry."""

from referee.core.refusals import Illegal, Stale
from referee.core.wording import because
from referee.engine.decide.core import Decision, DecisionContext, cite, decide
from referee.engine.decide.votes import counted
from referee.engine.table_events import SatIn, SatOut
from referee.engine.table_state import TableState

SIT_OUT = "TABLE.sit-out"


@decide.register
def sit_out(given: SatOut, table: TableState, context: DecisionContext) -> Decision:
    table.require("playing", "paused", "disputed", clause=SIT_OUT)
    if table.game.attendance is None:
        raise Illegal(because("no-sitting-out", game=table.game.title), SIT_OUT)
    company = table.seats if table.player(given.seat).bot else table.people
    if given.seat in table.out:
        raise Stale(because("already-out"), SIT_OUT)
    if not set(company) - {given.seat, *table.out}:
        raise Stale(because("last-one-in"), SIT_OUT)
    return counted(given, table.game.attendance.clause, table, context)


@decide.register
def sit_in(given: SatIn, table: TableState, context: DecisionContext) -> Decision:
    table.require_open()
    if table.player(given.seat).seat not in table.out:
        raise Stale(because("not-out"), SIT_OUT)
    return cite(SIT_OUT, given)
