"""Folding a log. This runs no rule, so a change to the rules breaks no stored game."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from typing import TypeAlias

from referee.core.refusals import NotInstalled, Unreadable
from referee.core.values import GAME, HOST, replace
from referee.core.wording import because
from referee.engine.entry import FORMAT, Entry, RunAgain
from referee.engine.steps import Move, Position
from referee.engine.table_events import (
    Held,
    Opened,
    RecordCorrected,
    Rewound,
    TableEvent,
    TimedOut,
    WoundBack,
)
from referee.engine.table_state import Revision, TableState, Turn
from referee.rules.events import Record
from referee.rules.flow import AlarmRang, Answered, ClockSet, Finished, Flow, Input, TurnStarted
from referee.rules.game import Game
from referee.rules.prompts import Moment

Past: TypeAlias = Callable[[int], Position | None]
"""The position just after an earlier entry."""

RECENT_ENTRIES = 4
_MOST_SINCE_A_TAP = 60


def blank(first: Entry, games: Mapping[str, Game]) -> TableState:
    """The table before its first entry."""
    opened = first.records[0].event if first.records else None
    if not isinstance(opened, Opened):
        raise Unreadable(because("log-has-no-opening"))
    if opened.format > FORMAT:
        raise Unreadable(because("log-too-new", format=opened.format))
    if opened.game not in games:
        package = f"the package {opened.package!r}" if opened.package else "its package"
        raise NotInstalled(because("game-not-installed", game=repr(opened.game), package=package))
    return TableState(game=games[opened.game])


def fold(
    entries: Iterable[Entry], games: Mapping[str, Game], rewound: Container[int] | None = None
) -> Iterator[TableState]:
    """The table after each entry of a log.

    Given the entries that were `rewound`, it keeps only the positions that play went back to.
    """
    positions: dict[int, Position | None] = {}
    table = None
    for entry in entries:
        table = evolve(table or blank(entry, games), entry, positions.__getitem__)
        if rewound is None or table.seq + 1 in rewound:
            positions[table.seq] = table.position
        yield table


def evolve(table: TableState, entry: Entry, past: Past) -> TableState:
    again, was_holding = entry.run_again, bool(table.held)
    clock = table.clock_at(entry.time)
    table = replace(
        table,
        seq=entry.seq,
        head=entry.head,
        time=entry.time,
        clock=clock,
        turn_ms=table.turn_ms_at(clock),
        recent=(*table.recent[1 - RECENT_ENTRIES :], entry),
        since_last_tap=table.since_last_tap if again else _since_last_tap(table, entry),
    )
    if table.started and not _is_play(entry):
        table = replace(table, not_play=table.not_play + (entry.seq,))  # noqa: RUF005 (copies once)
    if entry.texts:
        texts = {reference: salted.text for reference, salted in entry.texts.items()}
        table = replace(table, texts=table.texts | texts)
    now = Moment(entry.seq, again.clock if again else table.clock)
    played = []
    for record in entry.records:
        event = record.event
        if isinstance(event, TableEvent):
            table = event.apply(table)
            table = _wound_back(table, event, past) if isinstance(event, WoundBack) else table
        elif isinstance(event, RunAgain):
            table = replace(table, revised_at=entry.seq, deadlines_from=_now(table))
        else:
            played.append(record)
            if isinstance(event, ClockSet) and not again:
                table = replace(table, clock=event.ms, deadlines_from=Moment(entry.seq, event.ms))
    if not played:
        return table
    # A game that is mended after its end was still finished by the same people.
    keeps_finishers = table.finishers and (again or was_holding or table.is_over)
    table = _after_play(table, entry, played, now)
    if (table.is_over or table.finishers) and not keeps_finishers:
        table = replace(table, finishers=table.players if table.is_over else ())
    return _following(table.revision, table, again or was_holding) if table.revision else table


def _now(table: TableState) -> Moment:
    return Moment(table.seq, table.clock)


def _is_play(entry: Entry) -> bool:
    # An export may withhold the input, and these three only come first when it does.
    first = entry.records[0].event if entry.records else None
    return not isinstance(first, TableEvent) or isinstance(first, TimedOut | RecordCorrected | Held)


def _since_last_tap(table: TableState, entry: Entry) -> tuple[Entry, ...]:
    given = entry.records[0].event if entry.records else None
    people = table.people
    if (isinstance(given, Answered) and entry.by in people) or not (table.started and people):
        return (entry,)
    return (*table.since_last_tap[1 - _MOST_SINCE_A_TAP :], entry)


def _wound_back(table: TableState, event: WoundBack, past: Past) -> TableState:
    then, left = past(event.seq - 1), table.play
    assert then
    position = replace(then, undone=then.undone + ((event.seq, table.seq),))  # noqa: RUF005
    if isinstance(event, Rewound):
        revision = Revision(table.seq, left.state, then.state)
    else:
        begun, revision = Position.at(left.step.checkpoint, _now(table)), None
        position = replace(begun, undone=position.undone, turn_waits=left.turn_waits)
    table = replace(table, position=position, revision=revision)
    # The turn that play returns to gets a new number.
    return _next_turn(table) if position.state[Flow].open else table


def _after_play(table: TableState, entry: Entry, played: list[Record], now: Moment) -> TableState:
    given, before = played[0].event, table.play
    position = before.after(played, now)
    if isinstance(given, Input):
        position.move = Move(entry, now.clock, before.state[Flow].turns)
        position.undoable = _undoable(table, position.move, position)
    table = replace(table, position=position, meant=None)
    if table.shared_phones and isinstance(given, Answered) and given.how != "offered":
        seat = entry.by if entry.by in table.people else given.seat
        table = replace(table, passed_on=table.passed_on | {seat: _now(table)})
    if isinstance(given, AlarmRang):
        table = replace(table, rung_until=max(table.rung_until, given.at_ms))
    elif isinstance(given, Answered) and given.how == "offered":
        taken = table.offers_taken.get(given.seat, 0) + 1
        table = replace(table, offers_taken={**table.offers_taken, given.seat: taken})
    for record in played:
        if isinstance(record.event, TurnStarted):
            return _next_turn(table)
    return table


def _undoable(table: TableState, move: Move, after: Position) -> Move | None:
    """Without working the change out, so it errs towards a vote. A bot or a timer is nobody."""
    by, winners = move.entry.by, after.state[Flow].winners
    agreed = isinstance(move.entry.records[0].event, Finished) and table.present != (by,)
    if by == HOST or agreed or move.entry.reveals():
        return None
    undoable = move if by in table.people else table.play.undoable
    if undoable and winners != table.winners:
        return None if table.winners or set(winners) - {undoable.entry.by, GAME} else undoable
    return undoable


def _following(revision: Revision, table: TableState, is_part_of_it: object) -> TableState:
    if is_part_of_it:
        return replace(table, revision=replace(revision, after=table.play.state))
    return replace(table, revision=None) if table.recent[-1].by in (HOST, *table.people) else table


def _next_turn(table: TableState) -> TableState:
    flow = table.play.state[Flow]
    turn = Turn(flow.turns, flow.seat)
    if table.turn_starts[-1:] == (table.seq,):
        return replace(table, turns=(*table.turns[:-1], turn))
    turns, ms = table.turns, 0
    turns = turns and turns[:-1] + (replace(turns[-1], ms=table.turn_ms),)  # noqa: RUF005
    # A turn that a revision returns to keeps its time, or an undo would buy more.
    for at in reversed(range(len(turns) if table.revised_at == table.seq else 0)):
        if (earlier := replace(turns[at], ms=0)) == turn:
            turns, ms = (*turns[:at], earlier, *turns[at + 1 :]), turns[at].ms
            break
    # Unpacking would copy thousands of turns twice.
    return replace(
        table,
        turn_starts=table.turn_starts + (table.seq,),  # noqa: RUF005
        turns=turns + (turn,),  # noqa: RUF005
        turn_ms=ms,
    )
