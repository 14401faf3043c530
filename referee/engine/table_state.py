"""A table as its log has it so far."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import Literal, TypeAlias

from referee.core.refusals import Illegal, Stale
from referee.core.values import Object, Seat, Value
from referee.core.wording import because
from referee.engine.entry import NO_HEAD, Entry
from referee.engine.steps import Position
from referee.rules.chance import RandomSource
from referee.rules.flow import Flow, Input
from referee.rules.game import Game
from referee.rules.prompts import Moment
from referee.rules.setup import Setup
from referee.rules.state import State

Status: TypeAlias = Literal["lobby", "playing", "paused", "disputed", "over", "closed"]
VotingRule: TypeAlias = Literal["unanimous", "majority", "host"]
Subject: TypeAlias = Literal["move", "one-move", "proposal", "correction", "finish", "rewind"]
"""What a ballot asks about. A "move" goes with all that followed it, and "one-move" alone."""
Verdict: TypeAlias = Literal["stand", "rewind", "correct"]
"""A "rewind" is a yes to whatever is asked. Only older logs have "correct"."""

TABLE_RULES = 3
"""The version of the table's own rules, such as those for votes and stalling."""


class Player(Value):
    seat: Seat
    name: str
    """A reference to the text."""
    bot: bool
    entropy: str
    kit: Object | None = None
    colour: str = ""
    """Only if they have picked one."""
    member: str = ""
    """Who they are in the table's group, whatever they are called here. Old logs have none."""
    predecessors: tuple[tuple[int, str], ...] = ()
    """Each bot that had this seat before: the entry that ended that, and its name."""


class SeatRequest(Value):
    name: str
    """A reference to the text."""
    seat: Seat | None
    """A bot's, or None for a new one."""
    entropy: str = ""
    promised: bool = False
    """The host has given them a place in the rematch."""


class Dispute(Value):
    seq: int
    """The entry in question."""
    by: str
    note: str
    proposal: Object | None = None
    """A stored phrase: what they say should have been answered."""
    about: Subject = "move"
    back_to: int = 0
    """The first entry that would be taken back, if that is an earlier one."""
    rule: str = ""
    voters: tuple[Seat, ...] = ()
    opened: int = 0
    """The entry that opened this round of voting."""
    closes_at: int = 0
    votes: dict[Seat, Verdict] = {}  # noqa: RUF012 (msgspec copies it)
    extended_by: tuple[Seat, ...] = ()


class Countdown(Value):
    """What a player has asked for, and when it carries by itself."""

    seat: Seat
    closes_at: int


class Revision(Value):
    """The latest change to the past, until a person plays on from it."""

    seq: int
    before: State
    after: State
    """Once the later moves have been run again."""


# A long table has thousands in each bookmark, which the collector can then pass over.
class Turn(Value, gc=False):
    number: int
    """As people count: a turn that is played again keeps its number."""
    seat: Seat | None
    ms: int = 0
    """How long its player took, once the next has begun."""


class TableState(Value, kw_only=True, dict=True):
    """Only `position` is ever rewound: seats, the clock and the numbering go on regardless."""

    game: Game
    code: str = ""
    rules: int = 0
    table_rules: int = TABLE_RULES
    options: Object = {}  # noqa: RUF012 (msgspec copies these)
    content: Object = {}  # noqa: RUF012
    commitment: str = ""
    seed: str = ""

    seq: int = 0
    head: str = NO_HEAD
    time: int = 0
    clock: int = 0
    """The game clock at `time`."""
    texts: dict[str, str] = {}  # noqa: RUF012
    recent: tuple[Entry, ...] = ()

    players: tuple[Player, ...] = ()
    finishers: tuple[Player, ...] = ()
    """The players as they were when the game last ended, whose result it is."""
    out: tuple[Seat, ...] = ()
    """Those who are sitting out."""
    conceded: tuple[Seat, ...] = ()
    seats_made: int = 0
    seat_requests: dict[str, SeatRequest] = {}  # noqa: RUF012
    requests_made: int = 0

    started: int = 0
    """The entry that started the game."""
    random_source: RandomSource | None = None
    position: Position | None = None
    turn_starts: tuple[int, ...] = ()
    """The entry that opened each numbered turn."""
    turns: tuple[Turn, ...] = ()
    """For each of those."""
    turn_ms: int = 0
    """How long the latest turn had waited for its player, at `time`."""
    offers_taken: dict[Seat, int] = {}  # noqa: RUF012
    rung_until: int = -1
    """The latest alarm that has made its noise."""
    since_last_tap: tuple[Entry, ...] = ()
    """The last entry in which a person played, and all since."""
    not_play: tuple[int, ...] = ()
    """The entries since the start that no rewind touches, such as votes and pauses."""

    deadlines_from: Moment = Moment(0, 0)
    """A rewind or a new time on the clock starts every open deadline afresh."""
    shared_phones: tuple[tuple[Seat, ...], ...] = ()
    reached: dict[Seat, Moment] = {}  # noqa: RUF012
    """When a shared phone last came to each seat."""
    passed_on: dict[Seat, Moment] = {}  # noqa: RUF012
    """When each seat last finished with one."""

    rewinds: tuple[tuple[int, int], ...] = ()
    """For each, the first entry that it took back, and its own."""
    revised_at: int = 0
    """The latest entry that took a move back or ran one again."""
    revision: Revision | None = None
    held: tuple[int, ...] = ()
    """The moves that a revision will run again, once a question before them has a new answer."""
    meant: Input | None = None
    """The amendment, correction or finish that is being voted on, which may be a secret."""

    pause: Literal["host", "outage"] | None = None
    paused_at: int = 0
    dispute: Dispute | None = None
    claim: Countdown | None = None
    """To become the host."""
    closing: Countdown | None = None
    closed: bool = False
    rematch: str | None = None

    @cached_property
    def status(self) -> Status:
        if self.closed:
            return "closed"
        if self.position is None:
            return "lobby"
        if self.dispute:
            return "disputed"
        if self.position.state.parts[Flow].over:
            return "over"
        return "paused" if self.pause else "playing"

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple([player.seat for player in self.players])

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple([player.seat for player in self.players if not player.bot])

    @property
    def present(self) -> tuple[Seat, ...]:
        """The people who are not sitting out."""
        return tuple([seat for seat in self.people if seat not in self.out])

    @property
    def has_room(self) -> bool:
        """For a latecomer to the game that is being played."""
        joins = self.game.attendance and self.game.attendance.join
        return (
            bool(joins)
            and not self.is_over
            and len(self.players) < self.game.players(self.options)[-1]
        )

    @property
    def setup(self) -> Setup:
        if self.position:
            return self.position.state[Setup]
        kits = {player.seat: player.kit for player in self.players if player.kit is not None}
        return Setup(self.seats, self.options, self.content, kits, self.rules, self.colours)

    @cached_property
    def colours(self) -> dict[Seat, str]:
        """Those who have not picked one get what is left, in seat order."""
        picked = [player.colour for player in self.players]
        left = (colour for colour in self.game.colours if colour not in picked)
        every = {player.seat: player.colour or next(left, "") for player in self.players}
        return {seat: colour for seat, colour in every.items() if colour}

    @property
    def winners(self) -> tuple[Seat, ...]:
        return self.position.state[Flow].winners if self.position else ()

    @property
    def is_over(self) -> bool:
        return self.position is not None and self.position.state[Flow].over

    @property
    def result(self) -> tuple[Seat, ...] | None:
        """The winners, once the game is over."""
        return self.winners if self.is_over else None

    @property
    def play(self) -> Position:
        if self.position is None:
            raise Stale(because("status.lobby"))
        return self.position

    def player(self, seat: Seat) -> Player:
        for player in self.players:
            if player.seat == seat:
                return player
        raise Illegal(because("no-such-seat", seat=repr(seat)))

    def clock_at(self, time: int) -> int:
        return self.clock + max(0, time - self.time) if self.status == "playing" else self.clock

    def turn_ms_at(self, clock: int) -> int:
        runs = self.position and self.position.waits_for_its_player
        return self.turn_ms + clock - self.clock if runs else self.turn_ms

    @property
    def vote_ms(self) -> int:
        seconds: int = self.options["vote_seconds"]
        return 1000 * seconds

    @property
    def undoable(self) -> Entry | None:
        """The entry that its author can still take back without a vote."""
        move = self.position and self.position.undoable
        return move.entry if move and not self.closed else None

    def turn_of(self, seq: int) -> int:
        """An entry belongs to the turn that was open when its input arrived."""
        return bisect_left(self.turn_starts, seq)

    def played_turn_of(self, seq: int) -> Turn:
        number = self.turn_of(seq)
        return self.turns[number - 1] if number else Turn(0, None)

    def is_play(self, seq: int) -> bool:
        at = bisect_left(self.not_play, seq)
        return 0 < self.started < seq and self.not_play[at : at + 1] != (seq,)

    def is_undone(self, seq: int) -> bool:
        """Whether it lies in a stretch that was rewound. Only its play was taken back."""
        undone = self.position.undone if self.position else ()
        at = bisect_right(undone, seq, key=lambda each: each[0])
        return at > 0 and seq < undone[at - 1][1]

    def standing_play(self, first: int) -> Iterator[int]:
        """From that entry on, those that a rewind would take back."""
        since = range(first, self.seq + 1)
        return (seq for seq in since if self.is_play(seq) and not self.is_undone(seq))

    def require(self, *statuses: Status, clause: str | None = None) -> None:
        if self.status not in statuses:
            raise Stale(because(f"status.{self.status}"), clause)

    def require_open(self) -> None:
        if self.closed:
            raise Stale(because("status.closed"))
