"""What falls due by itself, and when. It is applied before any player's input."""

from referee.core.memo import once_for_each
from referee.core.values import Value
from referee.engine.open_prompts import open_prompts, waited_on
from referee.engine.table_events import Closed, HostChanged, Outage, VoteInterrupted, VoteTimedOut
from referee.engine.table_state import TableState
from referee.rules.attendance import LIGHT, TRACKING, LinedUp
from referee.rules.events import Event
from referee.rules.flow import AlarmRang, Answered

QUIET_MS_BEFORE_CLOSING = 10 * 60 * 1000


class Due(Value):
    time: int
    given: Event


@once_for_each
def next_due(table: TableState) -> Due | None:
    due = _of_the_game(table)
    if table.claim and (due is None or table.claim.closes_at < due.time):
        return Due(table.claim.closes_at, HostChanged(table.claim.seat))
    return due


def _of_the_game(table: TableState) -> Due | None:
    match table.status:
        case "playing" | "paused" if given := _line_up(table):
            return Due(table.time, given)
        case "playing":
            return min(_on_the_clock(table), key=lambda due: due.time, default=None)
        case "disputed" if table.dispute:
            return Due(table.dispute.closes_at, VoteTimedOut())
        case "over" if table.closing:
            return Due(table.closing.closes_at, Closed())
        case "over":
            return Due(table.time + QUIET_MS_BEFORE_CLOSING, Closed())
    return None


def _line_up(table: TableState) -> LinedUp | None:
    """If the game has yet to hear of a change at the table."""
    setup, light = table.setup, table.options.get(TRACKING) == LIGHT
    known = (len(setup.seats), setup.out, setup.conceded)
    same_people = known == (len(table.players), table.out, table.conceded)
    if same_people and light == (setup.options.get(TRACKING) == LIGHT):
        return None
    # Moves that are held have their own, in their proper place.
    if table.held and not _asks_the_absent(table):
        return None
    return LinedUp(table.seats, table.out, table.colours, light, table.conceded)


def _asks_the_absent(table: TableState) -> bool:
    return any(each.answerer in table.out for each in waited_on(table) + open_prompts(table))


def _on_the_clock(table: TableState) -> list[Due]:
    zero = table.time - table.clock
    dues = []
    if alarm := table.game.next_alarm(table.play.state):
        again = alarm.at_ms <= table.rung_until and bool(table.rewinds)
        dues.append(Due(zero + alarm.at_ms, AlarmRang(alarm.at_ms, again)))
    for each in waited_on(table):
        if each.deadline is not None:
            prompt = each.prompt
            default = Answered(prompt.seat, prompt.key, prompt.question.default(), "timeout")
            dues.append(Due(zero + each.deadline, default))
    return dues


def outage(table: TableState, down_since: int, now: int) -> Outage | VoteInterrupted | None:
    """What an outage calls for."""
    counting = [each for each in (table.dispute, table.claim, table.closing) if each]
    if any(each.closes_at > down_since for each in counting):
        return VoteInterrupted(now - max(down_since, table.time))
    return pause_for(table, down_since)


def pause_for(table: TableState, down_since: int) -> Outage | None:
    """A game with no clock and no open deadline is not paused."""
    # A vote runs out by itself, which would start the clock with nobody there.
    if table.status not in ("playing", "disputed") or table.pause:
        return None
    timed = table.options["turn_seconds"] or table.game.limit_ms(table.play.state) is not None
    return Outage(table.clock_at(down_since)) if timed or _on_the_clock(table) else None
