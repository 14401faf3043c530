"""A game's twin: the same game played again, but for one hidden outcome or one secret answer."""

import random
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from referee.core.refusals import Illegal
from referee.core.values import Seat, Value, replace
from referee.engine.entry import RunAgain
from referee.engine.open_prompts import asked, first_sealed
from referee.engine.steps import Position, run
from referee.engine.table_events import Started, TableEvent, WoundBack
from referee.engine.table_state import TableState
from referee.log.writer import EntryWriter
from referee.rules.chance import Chanced, Counters, RandomSource, RolledInSecret
from referee.rules.events import EVERYONE, Event, Record
from referee.rules.flow import Answered, Input, Sensed, TurnWaits
from referee.rules.prompts import Moment, Prompt
from referee.rules.replay import Diverged, RunInputs
from referee.simulation.offline import OfflineTable


class Move(Value):
    """One run of the rules, and the tables either side of it."""

    before: TableState
    after: TableState
    records: list[Record]
    """Its input, unless it starts the game, and the rulings."""
    now: Moment

    @property
    def events(self) -> list[Event]:
        return [record.event for record in self.records]


def stretches(offline: OfflineTable) -> Iterator[list[Move]]:
    """The game's moves, cut wherever play went back."""
    moves: list[Move] = []
    for earlier, written in pairwise(offline.log):
        before, after = earlier.table, written.table
        events = [record.event for record in written.entry.records]
        if isinstance(events[0], Started):
            before = events[0].apply(replace(before, seq=after.seq))
        notes = TableEvent | RunAgain | TurnWaits
        played = [each for each in written.entry.records if not isinstance(each.event, notes)]
        if any(isinstance(each, WoundBack) for each in events):
            yield moves
            moves = []
        elif played:
            clock = after.play.move.clock if after.play.move else 0
            moves.append(Move(before, after, played, Moment(after.seq, clock)))
    yield moves


def is_secret(event: Event) -> bool:
    """Whether the game says so. An answer or an outcome is hidden even where nobody minds."""
    return event.audience is not EVERYONE and not isinstance(event, Input | Chanced)


def secret_prompt(move: Move) -> Prompt | None:
    """The one that the move answers, if the others are not meant to know how."""
    given = move.events[0]
    if not isinstance(given, Answered) or given.how != "asked":
        return None
    prompts = [each.prompt for each in asked(move.before)]
    prompt = next(each for each in prompts if (each.seat, each.key) == (given.seat, given.key))
    if prompt.amendable:
        return None if prompt.tells(given.value) else prompt
    with_others = len(prompts) > 1 or first_sealed(move.before)
    return prompt if prompt.sealed and (with_others or any(map(is_secret, move.events))) else None


def hidden_outcomes(move: Move) -> list[tuple[str, Seat, int]]:
    was, now = move.before.play.state[Counters], move.after.play.state[Counters]
    drawn = ((e.purpose, e.seat) for e in move.events if isinstance(e, Chanced | RolledInSecret))
    return [
        (*each, n) for each in dict.fromkeys(drawn) for n in range(was.of(*each), now.of(*each))
    ]


class _OtherLuck(Value):
    real: RandomSource
    shifts: dict[tuple[str, Seat, int], int]

    def below(self, bound: int, purpose: str, seat: Seat, counter: int) -> int:
        real = self.real.below(bound, purpose, seat, counter)
        shift = self.shifts.get((purpose, seat, counter))
        return real if shift is None else (real + 1 + shift % max(1, bound - 1)) % bound


def twin_of(moves: Sequence[Move], rng: random.Random) -> Iterator[Move]:
    """The first goes otherwise, and the rest are followed for as long as they can be."""
    table, outcomes = moves[0].before, hidden_outcomes(moves[0])
    prompt = secret_prompt(moves[0])
    by_luck = outcomes and (not prompt or rng.random() < 0.5)
    # The less that changes, the longer it goes unnoticed.
    changed = rng.sample(outcomes, rng.choice([1, 1, len(outcomes)])) if by_luck else []
    shifts = {each: rng.randrange(2**16) for each in changed}
    for at, move in enumerate(moves):
        assert move.before.random_source
        luck, given = _OtherLuck(move.before.random_source, shifts), move.events[0]
        if isinstance(given, Answered) and prompt and not (at or by_luck):
            given = _another(given, prompt, rng)
        elif isinstance(given, Answered) and given.how != "offered":
            given = _in_place_of(given, table, _nearest_first(moves, at), rng)
        twin = _fed(replace(table, random_source=luck), given, move)
        if twin is None:
            return
        yield twin
        table = twin.after


def _another(given: Answered, prompt: Prompt, rng: random.Random) -> Answered:
    value = prompt.question.accept(prompt.question.sample(rng), EntryWriter(0).keep)
    return replace(given, key=prompt.key, value=value)


def _nearest_first(moves: Sequence[Move], at: int) -> Iterator[Event]:
    for distance in range(len(moves)):
        near = (each for each in (at - distance, at + distance) if 0 <= each < len(moves))
        yield from (moves[each].events[0] for each in near)


def _in_place_of(
    given: Answered, table: TableState, real: Iterable[Event], rng: random.Random
) -> Answered:
    """A seat that is asked something else answers as whoever really was asked it."""
    prompts = [each.prompt for each in asked(table) if each.prompt.seat == given.seat]
    if not prompts:
        return given
    prompt = next((each for each in prompts if each.key == given.key), prompts[0])
    for each in real:
        if isinstance(each, Answered) and each.key == prompt.key:
            with suppress(Illegal):
                return replace(given, key=prompt.key, value=prompt.question.accept(each.value))
    return _another(given, prompt, rng)


def _fed(table: TableState, given: Event, real: Move) -> Move | None:
    assert table.random_source
    fed = given if isinstance(given, Input) else None
    sensed = {each.fact for each in real.events if isinstance(each, Sensed) and each.value}
    inputs = RunInputs(table.random_source, sensed.__contains__, real.now, fed)
    try:
        ran = run(table.game, table.play.step, inputs)
    except (Diverged, Illegal):
        return None
    records = [Record(fed, ""), *ran.records] if fed else ran.records
    after, like = table.play.after(records, real.now), real.after.play
    position: Position = replace(like, state=after.state, step=after.step, asked=ran.asked)
    twin = replace(real.after, position=position, random_source=table.random_source)
    return Move(table, twin, records, real.now)
