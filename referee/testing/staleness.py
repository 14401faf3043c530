"""Whether an open question still fits the state once something has interrupted it."""

import random
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from referee.core.refusals import Illegal
from referee.core.values import Json, replace
from referee.engine.open_prompts import asked, offered
from referee.engine.steps import run
from referee.engine.table_state import TableState
from referee.log.writer import EntryWriter
from referee.rules.acting import Abandoned
from referee.rules.events import Event, Record
from referee.rules.flow import AlarmRang, Answered, Input
from referee.rules.prompts import Asked, Moment
from referee.rules.questions import Form, Number, Numbers, Pick, Question, Roll
from referee.rules.replay import Failed, RunInputs, StepReplay
from referee.rules.state import State
from referee.rules.table import Table, Waiting

_MOST_CORRECTIONS = 6


def stale_questions(table: TableState, rng: random.Random) -> Iterator[str]:
    """Each is interrupted in every way, and compared with what the rules would now have built."""
    assert table.random_source
    step, now = table.play.step, Moment(table.seq + 1, table.clock)
    were_open = {(each.number, each.prompt.key) for each in asked(table)}
    for what, given in _interruptions(table, rng):
        try:
            ran = run(table.game, step, RunInputs(table.random_source, _unsensed, now, given))
        except Illegal:
            continue
        after = table.play.after([Record(given, ""), *ran.records], now)
        if after.step.checkpoint is not step.checkpoint or after.state == table.play.state:
            continue
        afresh = {(a.prompt.seat, a.prompt.key): a.prompt for a in asked_from(after.state, table)}
        for prompt in (a.prompt for a in ran.asked if (a.number, a.prompt.key) in were_open):
            takes = _answers(prompt.question)
            should = _answers(afresh.get((prompt.seat, prompt.key), prompt).question)
            if takes != should:
                yield f"{prompt.key} goes stale after {what}: it takes {takes}, and not {should}"


def _interruptions(table: TableState, rng: random.Random) -> Iterator[tuple[str, Input]]:
    game, state, writer = table.game, table.play.state, EntryWriter(table.time)
    facts = list(game.facts(state))
    for fact in rng.sample(facts, min(len(facts), _MOST_CORRECTIONS)):
        value, seat = fact.question.sample(rng), fact.secret_of or table.seats[0]
        yield f"a correction of {fact.id!r}", writer.correction(table, fact, value, seat)
    for offer in (each.prompt for each in offered(table)):
        value = offer.question.accept(offer.question.sample(rng), writer.keep)
        yield f"the offer {offer.key}", Answered(offer.seat, offer.key, value, "offered")
    if alarm := game.next_alarm(state):
        yield "an alarm", AlarmRang(alarm.at_ms)


def _answers(question: Question[Any]) -> Json:
    """Those that it takes. Its words and its default may stay as they were."""
    match question:
        case Pick():
            return sorted(each.value for each in question.options)
        case Number() | Numbers():
            return f"{question.low} to {question.high}"
        case Roll():
            return f"{question.dice} dice"
        case Form():
            return {name: _answers(field.question) for name, field in question.fields.items()}
    return None


def asked_from(state: State, table: TableState) -> tuple[Asked, ...]:
    """The open prompts, if the state had been this one when the rules came to build them.

    There are none if the step would then have gone another way.
    """
    real = table.play.state
    changed = {kind: part for kind, part in state.parts.items() if part != real[kind]}
    emitted = [r.event for r in table.play.step.records if not isinstance(r.event, Input)]
    # A question may be built from the state as it was several events ago.
    settled = max((n for n, each in enumerate(emitted, 1) if each.changes in changed), default=0)
    return _changing(table, changed, settled) or _changing(table, changed, len(emitted))


def _changing(table: TableState, parts: dict[type, Any], events: int) -> tuple[Asked, ...]:
    """Runs the open step again, with these parts put into the state after that many events."""
    step = replace(table.play.step, shortcuts={})

    class Changing(Table):
        def emit(self, event: Event, clause: str = "") -> None:
            nonlocal events
            super().emit(event, clause)
            events -= 1
            if not events:
                self.state = State(self.state.parts | parts)

    assert table.random_source
    replay = StepReplay(step, RunInputs(table.random_source, _unsensed, step.began))
    first = step.checkpoint if events else State(step.checkpoint.parts | parts)
    try:
        # What the step has done so far may make no sense in the other state.
        with suppress(Abandoned, Failed, LookupError, ValueError):
            table.game.step_from(step.checkpoint)(Changing(table.game, first, replay))
    except Waiting as waiting:
        return () if replay.fresh else waiting.asked
    return ()


def _unsensed(fact: str) -> bool:
    return False
