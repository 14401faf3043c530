"""The input that each command stands for."""

import math
import random
from collections.abc import Callable

from referee.core.refusals import Forbidden, Illegal, Stale
from referee.core.values import HOST, Object, Seat, Value, replace
from referee.core.wording import because
from referee.engine.authors import authors
from referee.engine.decide.feeding import STALLING, fact_named, finish_by
from referee.engine.decide.lobby import HOSTING
from referee.engine.decide.rerun import UNDO
from referee.engine.decide.votes import extenders
from referee.engine.open_prompts import offered_to, open_prompts, waited_on
from referee.engine.table_events import (
    ClaimOpposed,
    CloseAsked,
    Closed,
    ColourChosen,
    Configured,
    Disputed,
    EntropyAdded,
    HostChanged,
    HostClaimed,
    KitBrought,
    Paused,
    PhoneReached,
    Renamed,
    Resumed,
    SatIn,
    SatOut,
    SeatMoved,
    SeatRemoved,
    SeatsOrdered,
    Started,
    Undid,
    Voted,
    VoteExtended,
)
from referee.engine.table_state import Subject, TableState
from referee.log.writer import EntryWriter
from referee.rules.events import Event
from referee.rules.flow import Finished, Skipped
from referee.rules.options import left_alone, worked_out
from referee.tables.commands.validation import load_sent
from referee.tables.loaded import EntryMetadata, LoadedTable
from referee.tables.repository import PendingInput


class CommandContext(Value):
    """A command, with who sent it and the table that it finds."""

    command: Object
    seats: frozenset[Seat]
    loaded: LoadedTable
    writer: EntryWriter

    @property
    def table(self) -> TableState:
        return self.loaded.table

    @property
    def speaker(self) -> Seat:
        """The seat that a phone speaks as when it holds several."""
        return next((seat for seat in self.table.seats if seat in self.seats), HOST)

    def spoken(self, kind: Callable[[Seat], Event], seat: Seat | None = None) -> PendingInput:
        """An input that says only who sends it."""
        return PendingInput(kind(seat or self.speaker), seat or self.speaker)

    def enter(self, given: Event, grants: dict[Seat, str] | None = None) -> PendingInput:
        """As the seat that it concerns, else as the host, else as any seat of this phone."""
        table, concerns = self.table, self.command.get("seat")
        if concerns is not None:
            table.player(concerns)
        allowed = authors(given, table, self.writer.time) & self.seats
        first = HOST if isinstance(given, ColourChosen) else concerns
        for by in (first, concerns, HOST, *table.seats):
            if by in allowed:
                return PendingInput(given, by, EntryMetadata(grants=grants or {}))
        if isinstance(given, Skipped | Resumed | SeatMoved):
            raise Forbidden(because("host-only-for-now"), STALLING)
        if concerns is None or isinstance(given, HostChanged):
            raise Forbidden(because("host-only", command=repr(self.command["type"])))
        raise Forbidden(because("not-your-seat"))


def answer(context: CommandContext) -> PendingInput:
    named = context.command["prompt"]
    asked = {each.id: each for each in open_prompts(context.table)}.get(named)
    if asked and asked.answerer in context.seats:
        if context.table.clock_at(context.writer.time) > context.command.get("until", math.inf):
            raise Stale(because("tap-too-late"))
        given = context.writer.answer(asked, context.command["value"], context.table)
        return PendingInput(_for_the_whole_device(given, context), asked.answerer)
    if asked and not asked.optional:
        raise Forbidden(because("not-your-prompt"), asked.prompt.clause)
    # Whether another seat has an offer can tell of its hand, so only the id decides.
    if (seat := offered_to(named)) in context.table.people and seat not in context.seats:
        raise Forbidden(because("not-your-prompt"))
    context.table.require("playing")
    raise Stale(because("prompt-closed"))


def _for_the_whole_device(given: Event, context: CommandContext) -> Event:
    """People who share one agree with one tap. A no is only ever one person's."""
    if not (isinstance(given, Voted) and given.verdict == "rewind"):
        return given
    voters = (each.answerer for each in open_prompts(context.table))
    return replace(given, also=tuple(s for s in voters if s in context.seats and s != given.seat))


def undo(context: CommandContext) -> PendingInput:
    undoable = context.table.undoable
    seat = undoable.by if undoable and undoable.by in context.seats else context.speaker
    return PendingInput(Undid(seat, context.command["seq"]), seat)


def dispute(context: CommandContext) -> PendingInput:
    note = context.writer.keep(context.command.get("note", ""))
    about: Subject = "one-move" if context.command.get("alone") else "move"
    disputed = Disputed(context.speaker, context.command["seq"], note, about=about)
    return PendingInput(disputed, context.speaker)


def amend(context: CommandContext) -> PendingInput:
    entry, loaded = context.loaded.entry(context.command["seq"]), context.loaded
    if entry.by not in context.seats:
        raise Forbidden(because("not-your-answer"), UNDO)
    value = context.command["value"]
    return PendingInput(
        context.writer.amendment(loaded.table, entry, value, loaded.position_after), entry.by
    )


def correct(context: CommandContext) -> PendingInput:
    command = context.command
    fact = fact_named(command["fact"], context.table, context.seats)
    seat = fact.secret_of or context.speaker
    note = command.get("note", "")
    return PendingInput(
        context.writer.correction(context.table, fact, command["value"], seat, note), seat
    )


def more_time(context: CommandContext) -> PendingInput:
    ballot = context.table.dispute
    return context.spoken(
        VoteExtended, next(iter(extenders(ballot, context.seats)), None) if ballot else None
    )


def claim_host(context: CommandContext) -> PendingInput:
    if context.speaker == HOST:
        raise Forbidden(because("host-needs-seat"), HOSTING)
    if HOST in context.seats:
        raise Stale(because("already-host"), HOSTING)
    return context.spoken(HostClaimed)


def skip(context: CommandContext) -> PendingInput:
    """Where nobody else could report for a bot, skipping its reporter skips the bot."""
    table, seat = context.table, context.command["seat"]
    if table.status == "playing" and table.present == (seat,):
        owners = [each.prompt.seat for each in waited_on(table) if each.answerer == seat]
        seat = seat if seat in owners else next(iter(owners), seat)
    return context.enter(Skipped(seat, by_a_player=HOST not in context.seats))


def finish(context: CommandContext) -> PendingInput:
    """A concession is the player's own, even from the host's phone."""
    winners, table = tuple(context.command["winners"]), context.table
    own = (finish_by(seat, winners, table) for seat in table.seats if seat in context.seats)
    given = Finished(HOST if HOST in context.seats else context.speaker, winners)
    if context.command.get("concede") or HOST not in context.seats:
        given = next((each for each in own if each.concedes), given)
    return PendingInput(given, given.seat)


def configure(context: CommandContext) -> PendingInput:
    table = context.table
    pending = context.enter(Configured({}, None))
    schema, given = table.game.options(), context.command["options"]
    kept = {name: value for name, value in table.options.items() if name in schema.fields}
    usual = {name for name, value in given.items() if value is None and name in schema.fields}
    usual |= worked_out(schema, kept) - given.keys()
    options = load_sent(schema, {k: v for k, v in (kept | given).items() if k not in usual})
    memory = {name: kept for name, kept in table.content.items() if name == "memory"}
    content = options.pop("content", {}) | left_alone(schema, given, table.content) | memory
    # A file, such as a pack, is no option of the table: only the content that it became is.
    has_a_file = bool(given.keys() - options.keys())
    return replace(pending, given=Configured(options, content if has_a_file else None))


def rename(context: CommandContext) -> PendingInput:
    return context.enter(
        Renamed(context.command["seat"], context.writer.keep(context.command["name"]))
    )


def remove_seat(context: CommandContext) -> PendingInput:
    seat = context.command["seat"]
    leaves = SeatRemoved(seat) if context.table.status == "lobby" else SeatMoved(seat, bot=True)
    return context.enter(leaves, grants={seat: ""})


def hand_over(context: CommandContext) -> PendingInput:
    seat = context.command["seat"]
    pending = context.enter(HostChanged(seat))
    if seat not in context.loaded.holders:
        raise Illegal(because("seat-has-no-phone"), "TABLE.seats")
    return replace(pending, metadata=EntryMetadata(grants={HOST: context.loaded.holders[seat]}))


def order_seats(context: CommandContext) -> PendingInput:
    seats = context.command.get("seats") or random.sample(
        context.table.seats, len(context.table.seats)
    )
    return context.enter(SeatsOrdered(tuple(seats)))


def bring(context: CommandContext) -> PendingInput:
    game, seat, kit = context.table.game, context.command["seat"], context.command["kit"]
    pending = context.enter(KitBrought(seat, None))
    if game.kit is None:
        raise Illegal(because("no-kit", game=game.title))
    if kit is None:
        return pending
    return replace(pending, given=KitBrought(seat, load_sent(game.kit.schema(), kit)))


def choose_colour(context: CommandContext) -> PendingInput:
    return context.enter(ColourChosen(context.command["seat"], context.command["colour"] or ""))


def add_entropy(context: CommandContext) -> PendingInput:
    return context.enter(EntropyAdded(context.command["seat"], context.command["entropy"]))


HANDLERS: dict[str, Callable[[CommandContext], PendingInput]] = {
    "answer": answer,
    "undo": undo,
    "dispute": dispute,
    "amend": amend,
    "correct": correct,
    "more-time": more_time,
    "ready": lambda context: context.enter(PhoneReached(context.command["seat"])),
    "configure": configure,
    "claim-host": claim_host,
    "object": lambda context: context.spoken(ClaimOpposed),
    "ask-to-close": lambda context: context.spoken(CloseAsked),
    "start": lambda context: context.enter(Started()),
    "pause": lambda context: context.enter(Paused()),
    "resume": lambda context: context.enter(Resumed()),
    "skip": skip,
    "sit-out": lambda context: context.enter(
        SatOut(context.command["seat"], context.command.get("concede", False))
    ),
    "sit-in": lambda context: context.enter(SatIn(context.command["seat"])),
    "finish": finish,
    "close": lambda context: context.enter(Closed()),
    "rename": rename,
    "remove-seat": remove_seat,
    "hand-over": hand_over,
    "order-seats": order_seats,
    "bring": bring,
    "colour": choose_colour,
    "entropy": add_entropy,
}
