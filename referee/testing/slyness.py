"""A player who tries every change that needs no vote. It is judged from the logs alone."""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from referee.core.refusals import Refusal
from referee.core.values import GAME, Json, Seat
from referee.engine.decide.mending import amendable_prompt
from referee.engine.entry import Entry
from referee.engine.open_prompts import correctable
from referee.engine.table_events import Undid
from referee.rules.flow import Answered
from referee.rules.questions import Pick, Question
from referee.rules.table import Fact
from referee.simulation.offline import OfflineTable

_Try: TypeAlias = Callable[[OfflineTable], object]
_MOVES_BACK = 10
_MOST_VALUES = 3
_MOST_FACTS = 4


def try_everything(offline: OfflineTable, seat: Seat, rng: random.Random) -> int:
    """Says how many changes went through with no vote."""
    went_through = 0
    for what, attempt in _tries(offline, seat, rng):
        sly = offline.branch()
        try:
            attempt(sly)
        except Refusal:
            continue
        except Exception:
            # A game that says nothing of corrections after its end may fail at one. It is refused.
            if offline.table.winners and not offline.table.game.still_won:
                continue
            raise
        if not sly.table.dispute:
            went_through += 1
            harm = next(_harms(offline, sly, seat), None)
            assert not harm, f"after entry {offline.table.seq}, {seat} can {what} and {harm}"
    return went_through


def _tries(offline: OfflineTable, seat: Seat, rng: random.Random) -> Iterator[tuple[str, _Try]]:
    table = offline.table
    recent = _standing(offline, table.seq - _MOVES_BACK)
    for entry in (each for each in recent if each.by == seat):
        given = entry.records[0].event
        yield f"undo entry {entry.seq}", partial(_undo, Undid(seat, entry.seq))
        prompt = amendable_prompt(table, given, entry.seq, offline.position_after)
        if prompt and isinstance(given, Answered):
            for value in [given.value, *_values(prompt.question, rng)]:
                yield f"amend entry {entry.seq} to {value}", partial(_amend, entry, value)
    facts = correctable(table, frozenset([seat]))
    for fact in rng.sample(facts, min(len(facts), _MOST_FACTS)):
        for value in _values(fact.question, rng):
            yield f"correct {fact.id} to {value}", partial(_correct, fact, value, seat)


def _values(question: Question[object], rng: random.Random) -> list[Json]:
    if isinstance(question, Pick):
        values = [each.value for each in question.options]
        return rng.sample(values, min(len(values), _MOST_VALUES))
    return [question.sample(rng) for _ in range(_MOST_VALUES)]


def _undo(undid: Undid, offline: OfflineTable) -> None:
    offline.send(undid, undid.seat)


def _amend(entry: Entry, value: Json, offline: OfflineTable) -> None:
    offline.amend(entry, value)


def _correct(fact: Fact, value: Json, seat: Seat, offline: OfflineTable) -> None:
    offline.send(lambda writer: writer.correction(offline.table, fact, value, seat), seat)


def _harms(honest: OfflineTable, sly: OfflineTable, seat: Seat) -> Iterator[str]:
    first = honest.table.seq - _MOVES_BACK
    before, after = _standing(honest, first), _standing(sly, first)
    others = set(honest.table.people) - {seat}
    for by, kind in _inputs(before) - _inputs(after):
        if by in others:
            yield f"drop {by}'s {kind}"
    for shown in _shown(before) - _shown(after):
        yield f"throw away {shown}"
    for entry in sly.entries[honest.table.seq :]:
        for event in (record.event for record in entry.records):
            if event.wire == "record.dropped" and getattr(event, "faces", None):
                yield "set a roll aside"
    was, now = honest.table.winners, sly.table.winners
    if any(each not in (seat, GAME, *now) for each in was) or (now and now != was):
        yield f"change the winners from {was} to {now}"


def _standing(offline: OfflineTable, first: int) -> list[Entry]:
    return [offline.log[seq - 1].entry for seq in offline.table.standing_play(first)]


def _inputs(entries: list[Entry]) -> Counter[tuple[str, str]]:
    def named(entry: Entry) -> str:
        given = entry.records[0].event
        # The fields of a form that were left alone follow the board.
        value = getattr(given, "value", None)
        about = getattr(given, "key", None) or getattr(given, "fact", given.wire)
        return about if isinstance(value, dict) else f"{about} {value}"

    return Counter((entry.by, named(entry)) for entry in entries)


def _shown(entries: list[Entry]) -> Counter[str]:
    events = (record.event for entry in entries for record in entry.records)
    return Counter(repr(each) for each in events if each.reveals())
