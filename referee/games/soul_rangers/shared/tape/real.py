"""Following a real tape: a count-in, a clock that gives way, and a person's word for the end."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from referee.games.soul_rangers.shared.choices import seat_options
from referee.games.soul_rangers.shared.effects import Order, Vocabulary
from referee.games.soul_rangers.shared.nesting import nested
from referee.games.soul_rangers.shared.tape import layout, run_out
from referee.games.soul_rangers.shared.tape.cues import Laid, Passed, Tape
from referee.rules import (
    EVERYONE,
    LONGEST_SECONDS,
    Alarm,
    Event,
    Field,
    Form,
    Number,
    Object,
    Offer,
    Option,
    Phrase,
    Pick,
    Prompt,
    Question,
    Seat,
    Setup,
    State,
    Table,
    event,
    option,
    replace,
    rule,
    say,
)

COUNT_IN_MS = 5000
ASK_AGAIN_MS = 60_000
# Setting the clock on skips the timed cues before it, but not one that has only just been heard.
_JUST_HEARD_MS = 15_000

_READY = Pick([option("count-in", say("tape.count-in"))])
_NUDGES = Pick(
    [
        Option(
            f"{seconds:+}", say("tape.on" if seconds > 0 else "tape.back", n=abs(seconds)), seconds
        )
        for seconds in (-10, -1, 1, 10)
    ],
    preferred="+1",
)
_TIME = Form(
    {
        "minutes": Field(say("tape.field.minutes"), Number(0, 999)),
        "seconds": Field(say("tape.field.seconds"), Number(0, 59)),
    }
)
_PUT_BACK = Pick([option("put-back", say("tape.put-back"))])
_REPORTS = ("gone", "loaded", "ended", "over")
_FILE = Form(
    {
        "file": Field(
            say("tape.field.file"),
            Pick([option(each, say(f"tape.file.{each}")) for each in _REPORTS]),
        ),
        "seconds": Field(say("tape.field.seconds"), Number(1, LONGEST_SECONDS)),
        "start_ms": Field(say("tape.field.start"), Number(0, 1000 * LONGEST_SECONDS)),
    }
)
_ENDED = option("ended", say("tape.ended"))
_RUNNING = option("running", say("tape.running"))


@event("tape.synced", Tape, seen_by=EVERYONE)
class Synced(Event):
    seat: Seat
    ms: int
    ask_at_ms: int
    shifted_ms: int = 0

    def apply(self, tape: Tape) -> Tape:
        return replace(tape, rolling=True, ask_at_ms=self.ask_at_ms, shifted_ms=self.shifted_ms)

    def told(self, setup: Setup) -> Phrase:
        minutes, seconds = divmod(self.ms // 1000, 60)
        key = "tape.counting-in" if self.ms < 0 else self.wire
        return say(key, seat=self.seat, time=f"{minutes}:{seconds:02}")

    def reveals(self) -> bool:
        return True  # No rewind moves the clock.


@event("tape.overran", Tape, seen_by=EVERYONE, silent=True)
class Overran(Event):
    ask_at_ms: int | None

    def apply(self, tape: Tape) -> Tape:
        return replace(tape, ask_at_ms=self.ask_at_ms)


@event("tape.screened", Tape, seen_by=EVERYONE)
class Screened(Event):
    """A screen has begun, or ceased, to play the owner's own copy in step with the clock."""

    file_ms: int | None
    start_ms: int = 0

    def apply(self, tape: Tape) -> Tape:
        return replace(tape, file_ms=self.file_ms, start_ms=self.start_ms)

    def told(self, setup: Setup) -> Phrase:
        return say(self.wire if self.file_ms else "tape.unscreened")


@event("tape.confirmed", seen_by=EVERYONE)
class Confirmed(Event):
    seat: Seat


@event("tape.ordered", seen_by=EVERYONE)
class Ordered(Event):
    seat: Seat
    effect: str
    seats: tuple[Seat, ...]
    """Those whom it fits."""

    def told(self, setup: Setup) -> Phrase:
        key = self.wire if self.seats else "tape.unfitting"
        return say(key, seat=self.seat, effect=self.effect, seats=self.seats)


def count_in(table: Table, keeper: Seat) -> None:
    """`keeper` is the player who minds the tape."""

    def ready() -> Pick[str] | None:
        return None if table[Tape].rolling else _READY

    if table.ask_if(keeper, say("tape.ready"), ready, physical=True):
        _sync(table, keeper, -COUNT_IN_MS)


def _sync(table: Table, seat: Seat, ms: int) -> None:
    tape = table[Tape]
    shifted_ms = ms - table.now if tape.rolling else 0
    table.set_clock(ms)
    table.emit(Synced(seat, ms, _time_to_ask(tape, ms), shifted_ms))
    if (passed := _passed_at(tape, ms)) != tape.passed:
        table.emit(Passed(passed))


def _time_to_ask(tape: Tape, now_ms: int) -> int:
    """The clock may be a little fast, and the last seconds are no time for a question."""
    length_ms = tape.file_ms or tape.length_ms
    return max(now_ms, length_ms) + length_ms // 100


def _passed_at(tape: Tape, ms: int) -> int:
    """Setting the clock back brings back the cues that a slip of the thumb skipped unheard."""
    heard = tape.last.number if tape.last else 0
    reached = sum(slot.at_ms <= ms for slot in tape.slots)
    long_gone = sum(slot.at_ms < max(0, ms - _JUST_HEARD_MS) for slot in tape.slots)
    return max(heard, long_gone, min(tape.passed, reached))


def alarm(state: State, keeper: Seat, clause: str) -> Alarm | None:
    at_ms = state[Tape].ask_at_ms
    return None if at_ms is None else Alarm(at_ms, partial(rule(clause)(_ask), keeper=keeper))


def _ask(table: Table, keeper: Seat) -> None:
    def question() -> Pick[str] | None:
        return Pick([_ENDED, _RUNNING]) if table[Tape].ask_at_ms is None else None

    table.emit(Overran(None))
    with nested(table):
        answer = table.ask_if(keeper, say("tape.has-it-ended"), question, physical=True)
    if answer:
        _report(table, keeper, answer)


def _report(table: Table, seat: Seat, answer: str) -> None:
    if answer == "ended":
        table.emit(Confirmed(seat))
        run_out(table)
    elif table[Tape].ask_at_ms is None:
        table.emit(Overran(table.now + ASK_AGAIN_MS))


def clock_offers(state: State, clause: str, end_clause: str) -> Iterator[Offer]:
    """To everybody, so that the table never waits for one phone."""

    def offer(seat: Seat, key: str, question: Question[Any], then: Callable[..., None]) -> Offer:
        return Offer(Prompt(seat, say(key), question, clause), partial(then, seat), True)

    def report(seat: Seat, table: Table, answer: str) -> None:
        with table.citing(end_clause):
            _report(table, seat, answer)

    for seat in state[Setup].seats:
        yield offer(seat, "tape.restart", _READY, _restart)
        yield offer(seat, "tape.set", _TIME, _set)
        if state[Tape].rolling:
            yield offer(seat, "tape.nudge", _NUDGES, _nudge)
            yield offer(seat, "tape.end", Pick([_RUNNING, _ENDED]), report)
        if state[Tape].shifted_ms:
            yield offer(seat, "tape.undo", _PUT_BACK, _put_back)


def _restart(seat: Seat, table: Table, _: str) -> None:
    _sync(table, seat, -COUNT_IN_MS)


def _set(seat: Seat, table: Table, time: Object) -> None:
    _sync(table, seat, 1000 * (60 * time["minutes"] + time["seconds"]))


def _nudge(seat: Seat, table: Table, seconds: int) -> None:
    _sync(table, seat, max(0, table.now + 1000 * seconds))


def _put_back(seat: Seat, table: Table, _: str) -> None:
    """To where it would be by now."""
    _sync(table, seat, max(0, table.now - table[Tape].shifted_ms))


def _screen(table: Table, file_ms: int | None, start_ms: int) -> None:
    """Cues that were timed by the video move with its start."""
    table.emit(Screened(file_ms, start_ms))
    tape = table[Tape]
    if (slots := tuple(layout.timed(tape))) != tape.slots:
        table.emit(Laid(slots))
        now = table.now + 1 if tape.rolling and table.now > 0 else 0
        table.emit(Passed(sum(slot.at_ms < now for slot in slots)))


def screen_offer(keeper: Seat, clause: str, end_clause: str) -> Offer:
    """What the screen that plays the owner's copy reports. Only a person says that it is over."""

    def hear(table: Table, told: Object) -> None:
        if told["file"] == "over":
            with table.citing(end_clause):
                _report(table, keeper, "ended")
        elif told["file"] == "loaded":
            _screen(table, 1000 * told["seconds"], told["start_ms"])
        elif told["file"] == "gone":
            _screen(table, None, table[Tape].start_ms)
        if table[Tape].ask_at_ms is not None:
            ended = told["file"] == "ended"
            table.emit(Overran(table.now if ended else _time_to_ask(table[Tape], table.now)))

    text, detail = say("tape.screen"), {"screen": True}
    prompt = Prompt(keeper, text, _FILE, clause, physical=True, detail=detail, acts=True)
    return Offer(prompt, hear, while_paused=True)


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
