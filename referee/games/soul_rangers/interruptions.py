"""What can happen at any moment: the tape, a held card, a penalty, or a deed out of turn."""

from collections.abc import Iterator
from functools import partial

from referee.games.soul_rangers import booklet, landings, segments
from referee.games.soul_rangers.landings import Deed, deed
from referee.games.soul_rangers.orders import VOCABULARY
from referee.games.soul_rangers.real_tape import TAPE, order_offer
from referee.games.soul_rangers.sewers import is_light
from referee.games.soul_rangers.shared import fate, owed_turns, pit, tape
from referee.games.soul_rangers.shared.choices import seat_options
from referee.games.soul_rangers.shared.fate.cards import Fate
from referee.games.soul_rangers.shared.nesting import has_room, nested
from referee.games.soul_rangers.shared.tape.cues import Tape
from referee.games.soul_rangers.winning import is_home, try_the_pit
from referee.rules import (
    EVERYONE,
    Alarm,
    Event,
    Offer,
    Option,
    Pick,
    Prompt,
    Seat,
    Setup,
    State,
    Table,
    event,
    say,
)


@event("sr.disobeyed", seen_by=EVERYONE)
class Disobeyed(Event):
    seat: Seat
    judge: Seat


def alarm(state: State) -> Alarm | None:
    return tape.alarm(state, VOCABULARY, cue_clause="SR.tape", end_clause="SR.hour")


def offers(state: State) -> list[Offer]:
    keeper, setup = TAPE.keeper(state), state[Setup]
    if is_light(state):
        return []
    found = fate.offers(state, VOCABULARY, "SR.fate-cards") + pit.offers(state, "SR.slips")
    if keeper is None:
        return found
    whom = Pick(seat_options(setup.playing))
    penalty = Prompt(keeper, say("sr.penalty"), whom, "SR.disobeying", physical=True)
    found.append(Offer(penalty, partial(_penalise, keeper)))
    found += segments.offers(state, keeper) if setup.options["landings"] == "board" else []
    real_tape = state[Tape].real
    if (real_tape or state[Fate].real or setup.options["cards"] == "real") and has_room(state):
        found.append(order_offer(state, keeper, VOCABULARY, "SR.orders"))
    if (real_tape or setup.options["turns"] == "free") and has_room(state):
        found += _records(state)
    if has_room(state):
        found += _by_the_booklet(state)
    return found


def _penalise(keeper: Seat, table: Table, seat: Seat) -> None:
    table.emit(Disobeyed(seat, keeper))
    owed_turns.miss_a_turn(table, seat)


def _records(state: State) -> Iterator[Offer]:
    # A bot takes its own turns when they are called; otherwise a person has to move for it.
    free = state[Setup].options["turns"] == "free"
    for seat in state[Setup].seats:
        deeds = [
            *([deed("pit", try_the_pit)] if is_home(state, seat) else []),
            *landings.of_the_ranger(state, seat),
            *landings.of_the_grunt(state, seat),
            *landings.without_moving(state, seat),
            *(_settling_up(state, seat) if free else ()),
        ]
        if deeds:
            prompt = Prompt(seat, say("sr.record"), Pick(deeds), "SR.free-play", physical=free)
            yield Offer(prompt, partial(_record, seat))


def _by_the_booklet(state: State) -> Iterator[Offer]:
    for seat in state[Setup].seats:
        if results := [*booklet.results(state, seat)]:
            prompt = Prompt(seat, say("sr.booklet"), Pick(results), "SR.booklet", physical=True)
            yield Offer(prompt, partial(_record, seat))


def _settling_up(state: State, seat: Seat) -> Iterator[Option[Deed]]:
    """With no turns called, a player says when they have missed one or had an extra one."""
    owed = state[owed_turns.Owed]
    if owed.missed[seat]:
        yield deed("sit-out", owed_turns.take_a_missed_turn)
    if owed.extra[seat]:
        yield deed("go-again", owed_turns.go_again)


def _record(seat: Seat, table: Table, done: Deed) -> None:
    with nested(table):
        done(table, seat)
