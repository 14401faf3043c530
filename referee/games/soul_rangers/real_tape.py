"""Following a real tape: its cues keep step with its clock, and its keeper enters its orders."""

from contextlib import AbstractContextManager

from referee.games.soul_rangers.sewers import Sewers, is_light
from referee.games.soul_rangers.shared.choices import seat_options
from referee.games.soul_rangers.shared.effects import Order, Vocabulary
from referee.games.soul_rangers.shared.nesting import nested
from referee.games.soul_rangers.shared.tape import layout
from referee.games.soul_rangers.shared.tape.cues import Laid, Passed, Tape
from referee.rules import (
    EVERYONE,
    Event,
    Field,
    Form,
    Object,
    Offer,
    Phrase,
    Pick,
    Playback,
    Prompt,
    Seat,
    Setup,
    State,
    Table,
    Video,
    event,
    option,
    say,
)

# Setting the clock on skips the timed cues before it, but not one that has only just been heard.
_JUST_HEARD_MS = 15_000


class _RealTape(Video):
    def clock_was_set(self, table: Table) -> None:
        """Setting it back brings back the cues that a slip of the thumb skipped unheard."""
        tape, ms = table[Tape], table.now
        heard = tape.last.number if tape.last else 0
        reached = sum(slot.at_ms <= ms for slot in tape.slots)
        long_gone = sum(slot.at_ms < max(0, ms - _JUST_HEARD_MS) for slot in tape.slots)
        if (passed := max(heard, long_gone, min(tape.passed, reached))) != tape.passed:
            table.emit(Passed(passed))

    def was_screened(self, table: Table, before: Playback) -> None:
        """Cues that were timed by the video move with its start."""
        if (slots := tuple(layout.timed(table.state))) != table[Tape].slots:
            table.emit(Laid(slots))
            now = table.now + 1 if before.rolling and table.now > 0 else 0
            table.emit(Passed(sum(slot.at_ms < now for slot in slots)))

    def while_asking(self, table: Table) -> AbstractContextManager[None]:
        return nested(table)


def _keeper(state: State) -> Seat | None:
    return state[Setup].playing[0] if is_light(state) else state[Sewers].filthiest


TAPE = _RealTape(
    clause="SR.real-tape",
    end_clause="SR.hour",
    screen_clause="SR.own-tape",
    length_ms=lambda state: state[Tape].length_ms if state[Tape].real else None,
    keeper=_keeper,
    starts=lambda state: state[Tape].laid and is_light(state),
)


@event("tape.ordered", seen_by=EVERYONE)
class Ordered(Event):
    seat: Seat
    effect: str
    seats: tuple[Seat, ...]
    """Those whom it fits."""

    def told(self, setup: Setup) -> Phrase:
        key = self.wire if self.seats else "tape.unfitting"
        return say(key, seat=self.seat, effect=self.effect, seats=self.seats)


def order_offer(state: State, keeper: Seat, vocabulary: Vocabulary, clause: str) -> Offer:
    """Any of the tape's orders, for any player or for all."""

    def obey(table: Table, given: Object) -> None:
        order = Order(who="everyone", do=(given["order"],))
        fitting = vocabulary.fitting(table.state, order)
        seats = tuple(seat for seat in fitting if given["who"] in (seat, "everyone"))
        table.emit(Ordered(keeper, given["order"], seats))
        with nested(table):
            vocabulary.carry_out(table, order, seats)

    whom = [*seat_options(state[Setup].playing), option("everyone", say("tape.everyone"))]
    orders = [option(name, say(f"effect.{name}")) for name in vocabulary.effects]
    form = Form(
        {
            "who": Field(say("tape.field.who"), Pick(whom)),
            "order": Field(say("tape.field.order"), Pick(orders)),
        }
    )
    return Offer(Prompt(keeper, say("tape.order"), form, clause, physical=True), obey)
