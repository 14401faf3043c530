"""Whether what a seat is shown depends on anything that it may not know.

Each function here builds a table that differs from the real one only in what is hidden from the
seat. The seat must then be shown the same.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress

from referee.core.refusals import Illegal
from referee.core.values import Object, Seat, Value, replace
from referee.engine.steps import Position, run
from referee.engine.table_state import TableState
from referee.rules.acting import Abandoned
from referee.rules.chance import Dice, RandomSource
from referee.rules.events import Event, Record
from referee.rules.flow import Input, Sensed
from referee.rules.prompts import Asked
from referee.rules.replay import Diverged, Failed, RunInputs, StepReplay
from referee.rules.state import State
from referee.rules.table import Table, Waiting
from referee.views.outbound import Outbound

Alter = Callable[[State], Iterable[Value]]
"""Gives the parts of a state that the seat may not see, changed."""


def leaks(table: TableState, seats: Sequence[Seat], alter: Alter) -> Iterator[str]:
    """What those seats are sent that would be otherwise with other secrets."""
    real = _sent(table, seats)
    for other in _lookalikes(table, seats, alter):
        for name, told in _sent(other, seats).items():
            if told != real[name]:
                yield f"{name} can tell of a secret: {real[name]} would be {told}"


def _sent(table: TableState, seats: Sequence[Seat]) -> Object:
    outbound = Outbound(table, frozenset(seats))
    view = outbound.view(table.time)
    return {
        "view": view["state"],
        "prompts": [{**each, "id": None, "deadline": None} for each in view["prompts"]],
        "facts": outbound.facts(),
        "list of who is being asked": view["waiting_for"],
        "clock": (view["clock"]["limit_ms"], view["clock"].get("last_round_ms")),
        "recap's progress": dict(table.game.progress(table.play.state)),
        "count of sealed records": len(table.play.step.records),
    }


def _lookalikes(table: TableState, seats: Sequence[Seat], alter: Alter) -> Iterator[TableState]:
    state = _altered(table.play.state, alter)
    positions = [
        Position(state, table.play.step, asked=_asked_from(state, table) or table.play.asked),
        _played_again(table, seats, _altered(table.play.step.checkpoint, alter), None),
        _played_again(table, seats, table.play.step.checkpoint, _OtherDice(table, seats)),
    ]
    return (replace(table, position=each) for each in positions if each)


def _altered(state: State, alter: Alter) -> State:
    return State.of([*state.parts.values(), *alter(state)])


def _asked_from(state: State, table: TableState) -> tuple[Asked, ...] | None:
    """The open prompts, if the state had been this one when the rules came to build them."""
    step = replace(table.play.step, shortcuts={})
    left = sum(not isinstance(record.event, Input) for record in step.records)

    class Swapping(Table):
        def emit(self, event: Event, clause: str = "") -> None:
            nonlocal left
            super().emit(event, clause)
            left -= 1
            if not left:
                self.state = state

    assert table.random_source
    replay = StepReplay(step, RunInputs(table.random_source, lambda fact: False, step.began))
    try:
        with suppress(Abandoned, Failed):
            procedure = table.game.next_step(step.checkpoint)
            procedure(Swapping(table.game, step.checkpoint if left else state, replay))
    except Waiting as waiting:
        return None if replay.fresh else waiting.asked
    return None


def _played_again(
    table: TableState, seats: Sequence[Seat], checkpoint: State, chance: RandomSource | None
) -> Position | None:
    """The open step with the same inputs, unless the seat would have seen it go otherwise."""
    step, source = table.play.step, chance or table.random_source
    assert source
    sensed = {r.event.fact for r in step.records if isinstance(r.event, Sensed) and r.event.value}
    given = [record for record in step.records if isinstance(record.event, Input)]
    position = Position.at(checkpoint, step.began)
    for record, now in [(None, step.began), *zip(given, step.moments, strict=True)]:
        event = record.event if record and isinstance(record.event, Input) else None
        try:
            ran = run(table.game, position.step, RunInputs(source, sensed.__contains__, now, event))
        except (Diverged, Illegal):
            return None
        position = position.after([record, *ran.records] if record else ran.records, now)
        position.asked = ran.asked
    same = _seen(position.step.records, seats) == _seen(step.records, seats)
    return position if same and position.step.checkpoint is checkpoint else None


def _seen(records: Iterable[Record], seats: Sequence[Seat]) -> list[Record]:
    return [record for record in records if record.event.visible_to(seats)]


class _OtherDice:
    """Gives another face for each die of the open step that the seat did not see."""

    def __init__(self, table: TableState, seats: Sequence[Seat]) -> None:
        assert table.random_source
        self._real = table.random_source
        events = (record.event for record in table.play.step.records)
        draws = (each for each in events if isinstance(each, Dice))
        self._unseen = {(each.purpose, each.seat) for each in draws if not each.visible_to(seats)}

    def below(self, bound: int, purpose: str, seat: Seat, counter: int) -> int:
        real = self._real.below(bound, purpose, seat, counter)
        return (real + 1) % bound if (purpose, seat) in self._unseen else real
