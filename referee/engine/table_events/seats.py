"""Who sits at a table, on which phone, and who is its host."""

from typing import Any

from referee.core.values import HOST, Object, Seat, replace
from referee.core.wording import Phrase, say
from referee.engine.table_events.base import TableEvent
from referee.engine.table_state import Countdown, Player, SeatRequest, TableState
from referee.rules.chance import SeededSource
from referee.rules.events import EVERYONE, event
from referee.rules.prompts import Moment
from referee.rules.setup import Setup


def _with(table: TableState, seat: Seat, **changes: Any) -> TableState:
    players = (replace(each, **changes) if each.seat == seat else each for each in table.players)
    return replace(table, players=tuple(players))


def _without_a_claim_by(seat: Seat, table: TableState) -> TableState:
    return replace(table, claim=None) if table.claim and table.claim.seat == seat else table


@event("seat.taken", seen_by=EVERYONE)
class SeatTaken(TableEvent, omit_defaults=True):
    seat: Seat
    name: str
    bot: bool
    entropy: str
    request: str = ""
    """The latecomer's, which this grants."""
    member: str = ""

    def apply(self, table: TableState) -> TableState:
        player = Player(self.seat, self.name, self.bot, self.entropy, member=self.member)
        if isinstance(source := table.random_source, SeededSource):
            source = source.joined_by(self.seat, self.entropy)
        return replace(
            RequestDropped(self.request).apply(table),
            players=(*table.players, player),
            seats_made=table.seats_made + 1,
            random_source=source,
        )


@event("seat.out", seen_by=EVERYONE)
class SatOut(TableEvent, omit_defaults=True):
    seat: Seat
    concedes: bool = False

    def apply(self, table: TableState) -> TableState:
        ballot = table.dispute
        if ballot and self.seat not in ballot.votes:
            ballot = replace(ballot, voters=tuple(s for s in ballot.voters if s != self.seat))
        conceded = (*table.conceded, self.seat) if self.concedes else table.conceded
        return replace(table, out=(*table.out, self.seat), conceded=conceded, dispute=ballot)

    def told(self, setup: Setup) -> Phrase:
        return say("game.conceded" if self.concedes else self.wire, seat=self.seat)


@event("seat.in", seen_by=EVERYONE)
class SatIn(TableEvent):
    seat: Seat

    def apply(self, table: TableState) -> TableState:
        out = tuple(seat for seat in table.out if seat != self.seat)
        table = replace(table, out=out, conceded=tuple(s for s in table.conceded if s in out))
        ballot = table.dispute
        if ballot is None or ballot.rule == "host":
            return table
        voters = tuple(s for s in table.seats if s in (*ballot.voters, *table.present))
        return replace(table, dispute=replace(ballot, voters=voters))


@event("seat.entropy", seen_by=EVERYONE, silent=True)
class EntropyAdded(TableEvent):
    seat: Seat
    entropy: str

    def apply(self, table: TableState) -> TableState:
        return _with(table, self.seat, entropy=self.entropy)


@event("seat.kit", seen_by=EVERYONE)
class KitBrought(TableEvent):
    seat: Seat
    kit: Object | None

    def apply(self, table: TableState) -> TableState:
        return _with(table, self.seat, kit=self.kit)


@event("seat.colour", seen_by=EVERYONE, silent=True)
class ColourChosen(TableEvent):
    seat: Seat
    colour: str

    def apply(self, table: TableState) -> TableState:
        """Whoever had picked it gets this seat's in exchange."""
        for other in (each.seat for each in table.players if each.colour == self.colour != ""):
            table = _with(table, other, colour=table.colours[self.seat])
        return _with(table, self.seat, colour=self.colour)


@event("seat.renamed", seen_by=EVERYONE)
class Renamed(TableEvent):
    seat: Seat
    name: str

    def apply(self, table: TableState) -> TableState:
        return _with(table, self.seat, name=self.name)


@event("seat.removed", seen_by=EVERYONE)
class SeatRemoved(TableEvent):
    seat: Seat

    def apply(self, table: TableState) -> TableState:
        players = tuple(each for each in table.players if each.seat != self.seat)
        return _without_a_claim_by(self.seat, replace(table, players=players))


@event("seat.moved", seen_by=EVERYONE)
class SeatMoved(TableEvent, omit_defaults=True):
    """To another phone, or to a bot."""

    seat: Seat
    bot: bool
    member: str = ""
    """Who has it now, if it was a bot's."""

    def apply(self, table: TableState) -> TableState:
        member = self.member or table.player(self.seat).member
        moved = _with(table, self.seat, bot=self.bot, member=member)
        return _without_a_claim_by(self.seat, moved) if self.bot else moved

    def told(self, setup: Setup) -> Phrase:
        return say("seat.to-bot" if self.bot else "seat.moved", seat=self.seat)


@event("seat.asked", seen_by=EVERYONE)
class SeatAsked(TableEvent, omit_defaults=True):
    """A latecomer wants a bot's seat, or a new one."""

    request: str
    name: str
    seat: Seat | None
    entropy: str = ""

    def apply(self, table: TableState) -> TableState:
        asked = SeatRequest(self.name, self.seat, self.entropy)
        requests = table.seat_requests | {self.request: asked}
        return replace(table, seat_requests=requests, requests_made=table.requests_made + 1)

    def told(self, setup: Setup) -> Phrase:
        key = self.wire if self.seat else "seat.asked-to-join"
        return say(key, name=self.name, seat=self.seat)


@event("seat.request-dropped", seen_by=EVERYONE, silent=True)
class RequestDropped(TableEvent):
    request: str

    def apply(self, table: TableState) -> TableState:
        others = {key: each for key, each in table.seat_requests.items() if key != self.request}
        return replace(table, seat_requests=others)


@event("seat.promised", seen_by=EVERYONE)
class SeatPromised(TableEvent):
    """This game has no room for a latecomer, so the host gives them a place in the rematch."""

    request: str
    name: str

    def apply(self, table: TableState) -> TableState:
        promised = replace(table.seat_requests[self.request], promised=True)
        return replace(table, seat_requests=table.seat_requests | {self.request: promised})


@event("seat.given", seen_by=EVERYONE)
class SeatGiven(TableEvent, omit_defaults=True):
    """A bot's seat goes to the latecomer who asked for it."""

    request: str
    seat: Seat
    name: str
    member: str = ""

    def apply(self, table: TableState) -> TableState:
        answered = RequestDropped(self.request).apply(table)
        bot = table.player(self.seat)
        before = (*bot.predecessors, (table.seq, bot.name))
        return _with(
            answered, self.seat, name=self.name, bot=False, member=self.member, predecessors=before
        )


@event("seat.ordered", seen_by=EVERYONE)
class SeatsOrdered(TableEvent):
    seats: tuple[Seat, ...]

    def apply(self, table: TableState) -> TableState:
        return replace(table, players=tuple(table.player(seat) for seat in self.seats))


@event("host.changed", seen_by=EVERYONE)
class HostChanged(TableEvent):
    """The phone that holds this seat is now the host. For "host", it is a phone with a code."""

    seat: Seat

    def apply(self, table: TableState) -> TableState:
        return replace(table, claim=None)

    def told(self, setup: Setup) -> Phrase:
        return say("seat.moved" if self.seat == HOST else self.wire, seat=self.seat)


@event("host.claimed", seen_by=EVERYONE)
class HostClaimed(TableEvent):
    """It carries by itself, unless somebody objects in time."""

    seat: Seat

    def apply(self, table: TableState) -> TableState:
        return replace(table, claim=Countdown(self.seat, table.time + table.vote_ms))


@event("host.objected", seen_by=EVERYONE)
class ClaimOpposed(TableEvent):
    seat: Seat

    def apply(self, table: TableState) -> TableState:
        return replace(table, claim=None)


@event("seat.shared", seen_by=EVERYONE, silent=True)
class PhonesShared(TableEvent):
    """Which seats are on one phone. Only deadlines depend on it."""

    phones: tuple[tuple[Seat, ...], ...]

    def apply(self, table: TableState) -> TableState:
        return replace(table, shared_phones=self.phones)


@event("seat.ready", seen_by=EVERYONE, silent=True)
class PhoneReached(TableEvent):
    """A shared phone is now in this player's hands, so their deadline starts afresh."""

    seat: Seat

    def apply(self, table: TableState) -> TableState:
        return replace(table, reached=table.reached | {self.seat: Moment(table.seq, table.clock)})
