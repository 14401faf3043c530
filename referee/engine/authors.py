"""Who may enter what. Commands are held to it when they arrive, and logs when they are audited."""

from contextlib import suppress

from referee.core.values import DEVICE, HOST, REFEREE
from referee.engine.due import next_due
from referee.engine.open_prompts import open_prompts
from referee.engine.stalling import is_abandoned, is_stalled
from referee.engine.table_events import (
    ClaimOpposed,
    CloseAsked,
    Closed,
    ColourChosen,
    Disputed,
    EntropyAdded,
    HostChanged,
    HostClaimed,
    KitBrought,
    Meant,
    Notice,
    Outage,
    PhoneReached,
    PhonesShared,
    Renamed,
    RequestDropped,
    Resumed,
    RulesChanged,
    SatIn,
    SatOut,
    SeatAsked,
    SeatMoved,
    SeatRemoved,
    SeatTaken,
    Undid,
    Voted,
    VoteExtended,
    VoteInterrupted,
    VoteTimedOut,
)
from referee.engine.table_state import TableState
from referee.engine.turn_clock import is_out_of_time
from referee.rules.attendance import LinedUp
from referee.rules.events import Event
from referee.rules.flow import AlarmRang, Answered, Corrected, Finished, Skipped
from referee.rules.replay import Diverged

# What a player enters in their own name, what the host may enter for them, and the referee's.
_OWN = (
    ClaimOpposed,
    CloseAsked,
    Corrected,
    Disputed,
    EntropyAdded,
    Finished,
    HostClaimed,
    Meant,
    PhoneReached,
    Undid,
    Voted,
    VoteExtended,
)
_OWN_OR_THE_HOSTS = (
    ColourChosen,
    KitBrought,
    Renamed,
    SatIn,
    SatOut,
    SeatMoved,
    SeatRemoved,
    SeatTaken,
)
_AUTOMATIC = (
    AlarmRang,
    LinedUp,
    Outage,
    PhonesShared,
    RulesChanged,
    SeatAsked,
    VoteInterrupted,
    VoteTimedOut,
)


def authors(given: Event, table: TableState, time: int, knows_prompts: bool = True) -> set[str]:
    """An audit that lacks the seed cannot know which prompts were open."""
    present = {HOST, *table.seats}
    match given:
        case Answered():
            return _answerers(given, table, knows_prompts)
        case _ if isinstance(given, _OWN) or (isinstance(given, SatOut) and given.concedes):
            return {given.seat} & present
        case _ if isinstance(given, _AUTOMATIC):
            return {REFEREE}
        case RequestDropped():
            return {HOST, REFEREE}
        case Notice():
            return {DEVICE, REFEREE, *present}
        case Skipped(by_a_player=True):
            return set(table.seats) if _opens_up(given, table, time, knows_prompts) else set()
        case SeatTaken() if table.started or (given.entropy and not given.bot):
            return {HOST if table.started else given.seat}
        case _ if _opens_up(given, table, time, knows_prompts):
            return present
        case _ if isinstance(given, _OWN_OR_THE_HOSTS):
            return {given.seat, HOST}
    return {HOST, REFEREE} if _has_run_out(given, table, time) else {HOST}


def _opens_up(given: Event, table: TableState, time: int, knows_prompts: bool) -> bool:
    """Whether the table is stuck, so that any player may do what is otherwise the host's."""
    match given:
        case Resumed():
            return table.pause == "outage" or is_stalled(table, time)
        case Skipped() if is_out_of_time(table, time, given.seat):
            return True
        case Skipped() | SatOut() | SeatMoved(bot=True):
            if is_abandoned(table, time) and not isinstance(given, SatOut):
                return True
            # Without the prompts, nobody can tell for how long one was open.
            if not knows_prompts:
                return True
            return is_stalled(table, time, given.seat)
    return False


def _has_run_out(given: Event, table: TableState, time: int) -> bool:
    if isinstance(given, HostChanged):
        claim = table.claim
        return claim is not None and claim.seat == given.seat and claim.closes_at <= time
    due = next_due(table) if isinstance(given, Closed) and table.status == "over" else None
    return due is not None and isinstance(due.given, Closed) and due.time <= time


def _answerers(given: Answered, table: TableState, knows_prompts: bool) -> set[str]:
    if given.how == "timeout":
        return {REFEREE}
    with suppress(Diverged):
        for each in open_prompts(table) if knows_prompts else ():
            if (each.prompt.seat, each.prompt.key) == (given.seat, given.key):
                return {each.answerer, *([DEVICE] if each.prompt.physical else [])}
    # Without the prompt, it may have been about the real board.
    return {given.seat, DEVICE, *table.people}
